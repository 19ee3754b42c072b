#include "tankcity/app/online_flow.hpp"

#include "tankcity/app/game_offer.hpp"
#include "tankcity/core/overloaded.hpp"
#include "tankcity/ui/scenes/online_connecting.hpp"
#include "tankcity/ui/scenes/online_lobby.hpp"
#include "tankcity/ui/scenes/online_message.hpp"

#include <utility>

namespace tankcity::app {
namespace {

// Returns `config`, with the name of the settings if it has none.
template <class Config>
Config applyDefaultName(Config config, const store::Settings& settings) {
    config.name = net::makeMemberName(config.name.empty() ? settings.online.name : config.name);
    return config;
}

} // namespace

ui::SceneTransition OnlineFlow::update() {
    if (!room_) return {};
    net::OnlineSession& session = room_->session;
    const net::SessionUpdate update = session.update(room_->matchFlow.getLocalInputs());
    ui::SceneTransition transition = room_->matchFlow.handleUpdate(update);
    const bool isEntering = !session.getRoom().members.empty() && !std::exchange(room_->hasEntered, true);
    if (const std::optional<net::SessionEnd> end = session.getEnd()) {
        // A finished game's scenes need no session, and the player may be entering initials.
        if (room_->matchFlow.isShowingFinalResults()) return transition;
        transition = {}; // its scene must not outlive the session
        return endSession(*end);
    }
    room_->notifier.update(session, update);
    offerNextStoryStage(update);

    if (isEntering) room_->notifier.reportMissingTanks(session, room_->requestedPlayerCount);
    if (isEntering && std::holds_alternative<std::monostate>(transition)) return openLobby();
    return transition;
}

std::optional<ui::SceneTransition> OnlineFlow::resolveRequest(const ui::AppRequest& request) {
    if (room_) return resolveRequestInRoom(request);
    if (const auto* host = std::get_if<ui::HostRoom>(&request)) return hostRoom(*host);
    if (const auto* join = std::get_if<ui::JoinRoom>(&request)) return joinRoom(*join);
    return std::nullopt;
}

std::optional<ui::SceneTransition> OnlineFlow::resolveRequestInRoom(const ui::AppRequest& request) {
    using Result = std::optional<ui::SceneTransition>;
    return std::visit(
        Overloaded{[&](const ui::OpenLobby& /*lobby*/) -> Result { return openLobby(); },
                   [&](const ui::ReturnToMenu& /*menu*/) -> Result { return openLobby(); },
                   [&](const ui::LeaveRoom& /*leave*/) -> Result { return leaveRoom(); },
                   [&](const ui::StartMatch& start) -> Result { return offerGame(start.session); },
                   [&](const ui::OpenStory& /*story*/) -> Result {
                       ui::ScenePtr map = sceneFactory_.createStoryMap({});
                       return map ? ui::PushScene{std::move(map)} : ui::SceneTransition{};
                   },
                   [&](const ui::ContinueMatch& resume) -> Result { return offerSavedRun(resume.sessionId); },
                   [&](const ui::OpenEditor& /*editor*/) -> Result { return refuseRequest(); },
                   [&](const ui::OpenTutorial& /*tutorial*/) -> Result { return refuseRequest(); },
                   [&](const ui::HostRoom& /*host*/) -> Result { return refuseRequest(); },
                   [&](const ui::JoinRoom& /*join*/) -> Result { return refuseRequest(); },
                   [](const auto& /*other*/) -> Result { return std::nullopt; }},
        request);
}

ui::SceneTransition OnlineFlow::refuseRequest() const {
    dependencies_.io.toast.showWarning(translate("Leave the online game first"), {});
    return {};
}

ui::SceneTransition OnlineFlow::hostRoom(const ui::HostRoom& request) {
    std::optional<net::GameOffer> offer = createGameOffer(
        dependencies_, request.session ? *request.session : createDefaultOnlineSession(dependencies_));
    if (!offer) return {};
    room_ = std::make_unique<OpenRoom>(
        dependencies_, applyDefaultName(request.config, dependencies_.stores.settings.getSettings()),
        std::move(*offer));
    if (const std::optional<net::SessionEnd> end = room_->session.getEnd()) {
        destroyRoom();
        return ui::PushScene{createOnlineMessageScene(dependencies_.io, ui::createEndMessage(*end))};
    }
    dependencies_.sessions.setOnlineSession(&room_->session);
    selectOfferedChassis(room_->session);
    room_->hasEntered = true;
    return openLobby();
}

ui::SceneTransition OnlineFlow::joinRoom(const ui::JoinRoom& request) {
    room_ = std::make_unique<OpenRoom>(
        dependencies_, applyDefaultName(request.config, dependencies_.stores.settings.getSettings()));
    dependencies_.sessions.setOnlineSession(&room_->session);
    room_->requestedPlayerCount = request.config.playerCount;
    return ui::PushScene{createOnlineConnectingScene(dependencies_.io, room_->session)};
}

ui::SceneTransition OnlineFlow::openLobby() {
    if (!room_->hasEntered) return {};
    room_->matchFlow.onLobbyOpened();
    return ui::ReplaceAllScenes{createOnlineLobbyScene(
        dependencies_.io, room_->session, dependencies_.sessions, dependencies_.clipboard,
        dependencies_.stores.scores.getProgress().expedition.getUnlockedChassisCount())};
}

ui::SceneTransition OnlineFlow::openApplicants() {
    if (!room_) return {};
    if (room_->session.getRoom().phase == net::RoomPhase::Playing)
        room_->session.sendRequest(net::SetPaused{true});
    return ui::OpenScreen{ui::ScreenId::OnlineMembers};
}

bool OnlineFlow::canOfferGame() const {
    return room_ && room_->session.isHost() && room_->session.getRoom().phase == net::RoomPhase::Lobby;
}

ui::SceneTransition OnlineFlow::offerGame(const match::GameSession& session,
                                          std::shared_ptr<const match::StageProgress> savedProgress) {
    if (!canOfferGame()) return refuseRequest();
    std::optional<net::GameOffer> offer = createGameOffer(dependencies_, session);
    if (!offer) return {};
    offer->savedProgress = std::move(savedProgress);
    room_->session.setOffer(std::move(*offer));
    selectOfferedChassis(room_->session);
    dependencies_.io.input.lockConfirm(input::LockoutEnd::OnIdleOrNavigation); // the lobby opens on Start
    return openLobby();
}

ui::SceneTransition OnlineFlow::offerSavedRun(match::SessionId id) {
    if (!canOfferGame()) return refuseRequest();
    store::SaveStore& saves = dependencies_.stores.saves;
    if (const store::SaveGamePtr saveGame = saves.load(id);
        saveGame && !saveGame->setup.matchInfo.expedition) {
        dependencies_.io.toast.showWarning(translate("Only an expedition can be continued online"), {});
        return {};
    }
    const std::optional<store::ResumedGame> game = resumeSavedGame(saves, id, dependencies_.io.toast);
    if (!game) return {};
    return offerGame(game->session, std::make_shared<const match::StageProgress>(
                                        game->runner ? game->runner->getProgress() : match::StageProgress{}));
}

// It runs after OnlineMatchFlow has recorded the medals, which unlock the next stage.
void OnlineFlow::offerNextStoryStage(const net::SessionUpdate& update) {
    net::OnlineSession& session = room_->session;
    for (const net::SessionEvent& event : update.events) {
        const auto* finished = std::get_if<net::StageFinished>(&event);
        if (finished != nullptr && sim::StageResult{finished->runner->getWorld()}.medals.hasWon)
            room_->wonStoryStageId = findStoryStageId(finished->session, dependencies_.stores.paths);
    }
    if (session.getRoom().phase != net::RoomPhase::Lobby) return;
    const std::optional<store::StoryStageId> wonId = std::exchange(room_->wonStoryStageId, std::nullopt);
    if (!wonId || !session.isHost()) return;
    const std::optional<match::GameSession> next = createNextStorySession(dependencies_, *wonId);
    if (std::optional<net::GameOffer> offer = next ? createGameOffer(dependencies_, *next) : std::nullopt)
        session.setOffer(std::move(*offer));
}

// An attempt to join returns to the scene that began it.
ui::SceneTransition OnlineFlow::leaveRoom() {
    if (!room_->hasEntered) {
        destroyRoom();
        return ui::PopScene{};
    }
    closeRoom();
    dependencies_.io.input.lockConfirm(input::LockoutEnd::OnIdleOrNavigation);
    return ui::ReplaceAllScenes{sceneFactory_.createScene(ui::ReturnToMenu{})};
}

ui::SceneTransition OnlineFlow::endSession(const net::SessionEnd& end) {
    ui::OnlineMessage message = ui::createEndMessage(end);
    if (!room_->hasEntered) {
        destroyRoom();
        return ui::ReplaceScene{createOnlineMessageScene(dependencies_.io, std::move(message))};
    }
    if (closeRoom()) message.paragraphs.emplace_back(translate("The game is kept under CONTINUE."));
    dependencies_.io.input.lockConfirm(); // the player may be firing
    return ui::ReplaceAllScenes{createOnlineMessageScene(dependencies_.io, std::move(message))};
}

bool OnlineFlow::closeRoom() {
    scenes_.clear();
    if (!room_) return false;
    const bool isGameSaved = room_->matchFlow.saveState();
    dependencies_.stores.saves.close();
    destroyRoom();
    return isGameSaved;
}

void OnlineFlow::destroyRoom() {
    if (dependencies_.io.toast.isShowing(ui::Toast::Type::Prompt)) dependencies_.io.toast.dismiss();
    dependencies_.sessions.setOnlineSession(nullptr);
    dependencies_.sessions.setRoster(room_->offlineRoster);
    room_.reset();
}

} // namespace tankcity::app
