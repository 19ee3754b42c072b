#include "tankcity/ui/online_pause_menu.hpp"

#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/online_players.hpp"
#include "tankcity/ui/online_text.hpp"
#include "tankcity/ui/pause_panel.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/scenes/expedition_builds.hpp"

namespace tankcity::ui {
namespace {

constexpr int onlinePausePanelWidth = 176;
constexpr int pauseReplyTicks = 40; // by when the room shows a requested pause

} // namespace

FixedString formatPauseOwner(const net::Room& room) {
    const net::Member* member = room.pause ? room.findMember(room.pause->member) : nullptr;
    return member != nullptr ? translateFixed("Paused by {}", formatMemberName(member->name).toView())
                             : FixedString{};
}

OnlinePauseMenu::OnlinePauseMenu(SceneIo io, net::OnlineSession& session)
    : io_(io), session_(session), menu_(createMenu(listItems())) {}

bool OnlinePauseMenu::canPause() const {
    return !session_.listLocalSlots().empty() && session_.getRoom().phase == net::RoomPhase::Playing;
}

std::vector<MenuItem<OnlinePauseMenu::Item>> OnlinePauseMenu::listItems() const {
    using enum Item;
    const net::Room& room = session_.getRoom();
    const bool isSpectating = session_.listLocalSlots().empty();
    std::vector<MenuItem<Item>> items{
        {Resume, canPause() ? markTranslatable("RESUME") : markTranslatable("BACK")}};
    if (isSpectating && room.canAddPlayer(session_.getLocalId()))
        items.push_back({Join, markTranslatable("JOIN IN")});
    if (room.game.expedition) items.push_back({Upgrades, markTranslatable("UPGRADES")});
    if (session_.isHost()) items.push_back({Invite, markTranslatable("INVITE FRIENDS")});
    items.push_back({Members, markTranslatable("PLAYERS")});
    items.push_back({Options, markTranslatable("OPTIONS")});
    items.push_back({HowToPlay, markTranslatable("HOW TO PLAY")});
    if (session_.isHost()) items.push_back({BackToLobby, markTranslatable("BACK TO THE LOBBY")});
    items.push_back({Leave, markTranslatable("LEAVE")});
    return items;
}

Menu<OnlinePauseMenu::Item> OnlinePauseMenu::createMenu(std::vector<MenuItem<Item>> items) {
    const Rect panel = getPausePanel(items.size(), onlinePausePanelWidth);
    return {panel, std::move(items)};
}

std::optional<SceneTransition> OnlinePauseMenu::update(std::optional<UiAction> action) {
    if (isLeaving_) return LeaveRoom{};
    ++elapsedTicks_;
    if (std::vector<MenuItem<Item>> items = listItems(); items != menu_.getItems())
        menu_ = createMenu(std::move(items)); // as after a change of host
    const std::optional<Item> item = menu_.update(action, io_.input.mouse, io_.audio);
    if (!item) return action == UiAction::Back ? std::nullopt : std::optional{SceneTransition{}};
    switch (*item) {
    case Item::Resume: return std::nullopt;
    case Item::Join: session_.sendRequest(net::SetPlayerCount{1}); return std::nullopt;
    case Item::Upgrades: return openBuilds();
    case Item::Invite: return OpenScreen{ScreenId::OnlineInvite};
    case Item::Members: return OpenScreen{ScreenId::OnlineMembers};
    case Item::Options: return OpenScreen{ScreenId::Options};
    case Item::HowToPlay: return OpenHowToPlay{session_.getRoom().game.mode};
    case Item::BackToLobby:
        return confirmItem(translate("End this game for everyone?"), markTranslatable("END IT"),
                           [this] { session_.returnToLobby(); });
    case Item::Leave:
        return confirmItem(translate("Leave this online game?"), markTranslatable("LEAVE"),
                           [this] { isLeaving_ = true; });
    }
    std::unreachable();
}

// Another player's pause opens this menu under keys that are still driving and firing.
SceneTransition OnlinePauseMenu::confirmItem(std::string_view question, std::string_view label,
                                             std::function<void()> onConfirm) const {
    return PushScene{createDialogScene(io_, std::string{question},
                                       {{{markTranslatable("STAY")}}, {{label}, std::move(onConfirm)}})};
}

SceneTransition OnlinePauseMenu::openBuilds() const {
    const net::OnlineStage* stage = session_.findStage();
    if (stage == nullptr) return {};
    const match::GameSession* pending = stage->findChoiceSession();
    const match::GameSession& game = pending != nullptr ? *pending : stage->getSession();
    OnlinePlayers players;
    players.update(session_.getRoom(), session_.getLocalId());
    const int localIndex = players.isSpectating() ? 0 : players.getLocalPlayers()[0];
    return PushScene{createBuildsScene(io_, game.getPlayerStates(),
                                       {getBotFlags(game.getPlayers()), players.listNames()},
                                       std::min(localIndex, game.getPlayerStates().size() - 1))};
}

FixedString OnlinePauseMenu::formatStatus() const {
    const net::Room& room = session_.getRoom();
    if (session_.getStatus() == net::SessionStatus::Reconnecting) return translateFixed("Reconnecting...");
    if (room.ballot && room.ballot->step != net::BallotStep::Closed)
        return translateFixed("Time left to choose: {} s", room.ballot->secondsLeft);
    // The host refuses to pause again soon after another player has resumed.
    if (!room.pause && canPause() && elapsedTicks_ >= pauseReplyTicks)
        return translateFixed("The game is not paused");
    return formatPauseOwner(room);
}

Rect OnlinePauseMenu::draw(SceneFrame& frame, render::AccessibilityOptions accessibility) const {
    const Rect panel = getPausePanel(menu_.getItems().size(), onlinePausePanelWidth);
    const bool expectsPause = canPause() && elapsedTicks_ < pauseReplyTicks &&
                              session_.getStatus() == net::SessionStatus::Connected;
    const bool isPaused = session_.getRoom().pause || expectsPause;
    drawPauseBackground(frame, panel, isPaused ? translate("PAUSED") : translate("MENU"),
                        isPaused && accessibility.areFlashesEnabled ? elapsedTicks_ : 0);
    drawOutlinedText(frame.overlayLayer, {panel.getCenter().x, panel.y - 38}, formatStatus(),
                     {Font::Text, colors::yellow, Align::Center, render::playfieldViewport.width - 4});
    menu_.draw(frame);
    return panel;
}

} // namespace tankcity::ui
