#include "tankcity/ui/scenes/online_lobby.hpp"

#include "tankcity/ui/invite_code_view.hpp"
#include "tankcity/ui/online_text.hpp"
#include "tankcity/ui/online_widgets.hpp"
#include "tankcity/ui/room_menu.hpp"
#include "tankcity/ui/room_view.hpp"
#include "tankcity/ui/route_report.hpp"
#include "tankcity/ui/scenes/dialog.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr Rect lobbyInvitePanel{4, 1, 376, 45};
constexpr Rect roomCardsRect{4, 46, 376, 47};
constexpr Rect lobbyGamePanel{4, 93, 174, 85};
constexpr Rect lobbyMenuPanel{179, 93, 201, 85};

class OnlineLobbyScene final : public Scene {
public:
    OnlineLobbyScene(SceneIo io, net::OnlineSession& session, SessionFactory& sessions,
                     input::Clipboard& clipboard, int unlockedChassisCount)
        : Scene(io), session_(session), sessions_(sessions), inviteCode_(io, clipboard),
          menu_(session, unlockedChassisCount), cursor_(menu_.listRows()[0]) {}

    void onEnter() override {
        getAudio().newTrack = MusicTrack::Title;
        getInput().pollPauseRequest(); // it was for a stage that has ended
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (isLeaving_) return LeaveRoom{};
        if (action == UiAction::Back) return confirmLeaving();
        // Right Ctrl is a fire key, and here the first half of Ctrl+C.
        if (action == UiAction::Confirm && getInput().isControlKeyHeld &&
            getInput().activeDevice == DeviceType::Keyboard && !getMouse().clickedAt)
            action = std::optional<UiAction>{};
        if (session_.isHost()) updateHostActions(action);
        return updateRows(action);
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        const net::Room& room = session_.getRoom();
        drawBackground(list);
        if (session_.isHost())
            drawInvitePanel(frame);
        else
            drawGuestHeading(list);
        drawRoomCards(list, roomCardsRect, session_, room.game.mode, room.slots);
        drawGamePanel(list, lobbyGamePanel, session_);
        drawRows(list);
        drawStatus(frame);
        drawFooter(
            frame,
            {RoomMenu::hasValue(cursor_) ? makePrompt(UiAction::Left, UiAction::Right, translate("change"))
                                         : makePrompt(UiAction::Confirm, getConfirmLabel()),
             session_.isHost() ? makePrompt(UiAction::Secondary, translate("copy the code")) : ButtonPrompt{},
             makePrompt(UiAction::Back, translate("leave"))});
    }

private:
    // The chassis rows are in the game's panel.
    ValueRow getValueRow(int index) const {
        const RoomRows rows = menu_.listRows();
        const auto chassisRowCount = static_cast<int>(std::ranges::count_if(rows, isChassisRow));
        if (isChassisRow(rows[index]))
            return getChassisRow(lobbyGamePanel, getChassisRowIndex(rows[index]), chassisRowCount);
        const auto precedingCount =
            static_cast<int>(std::count_if(rows.begin(), rows.begin() + index, isChassisRow));
        ValueRow row = getPanelRow(lobbyMenuPanel, index - precedingCount,
                                   std::min(72 / (rows.size() - chassisRowCount), 16), 104);
        // The main button has an outline, so it needs more height than the other rows.
        if (rows[index] == RoomRow::Start || rows[index] == RoomRow::Ready)
            row.rect.height = std::max(row.rect.height, textHeight + 4);
        else
            row.rect.y += 4;
        return row;
    }

    std::string_view getConfirmLabel() const {
        if (cursor_ == RoomRow::Start) return translate("start");
        if (cursor_ != RoomRow::Ready) return translate("select");
        return menu_.isReady() ? translate("not ready") : translate("ready");
    }

    // A key answers only the applicant that the last frame has shown.
    void updateHostActions(std::optional<UiAction> action) {
        const std::optional<Point> click = getMouse().clickedAt;
        if (action == UiAction::Secondary || action == UiAction::Copy ||
            (click && lobbyInvitePanel.containsPoint(*click)))
            inviteCode_.copyCode(session_.getHostRoutes());
        inviteCode_.update();
        if (applicant_ && action == UiAction::Reload) session_.admitApplicant(applicant_->connection);
        if (applicant_ && action == UiAction::Edit) session_.declineApplicant(applicant_->connection);
        const std::vector<net::Applicant> applicants = session_.listApplicants();
        applicant_ = applicants.empty() ? std::nullopt : std::optional{applicants.front()};
        if (getToast().isShowing(Toast::Type::Prompt)) getToast().dismiss(); // drawStatus() asks instead
    }

    SceneTransition updateRows(std::optional<UiAction> action) {
        const RoomRows rows = menu_.listRows();
        auto index = static_cast<int>(std::ranges::find(rows, cursor_) - rows.begin()) % rows.size();
        const std::optional<Point> click = moveCursor(
            index, rows.size(), [this](int row) { return getValueRow(row).rect; }, action, getMouse(),
            getAudio());
        cursor_ = rows[index];
        if (!RoomMenu::hasValue(cursor_))
            return action == UiAction::Confirm || click ? activateRow() : SceneTransition{};
        const int delta = getHorizontalDelta(action) + getValueRow(index).getClickDelta(click);
        if (delta != 0 && menu_.canChange(cursor_, delta)) {
            menu_.change(cursor_, delta);
            if (session_.isHost()) sessions_.setRoster(session_.getOffer().roster); // for the next offer
            getAudio().play(SoundEffect::MenuMove);
        }
        return {};
    }

    SceneTransition activateRow() {
        const bool isRefused = cursor_ == RoomRow::Start && !session_.getRoom().areAllReady();
        getAudio().play(isRefused ? SoundEffect::MenuBack : SoundEffect::MenuSelect);
        switch (cursor_) {
        case RoomRow::Start:
            if (!isRefused) session_.startGame();
            break;
        case RoomRow::Ready: session_.sendRequest(net::SetReady{!menu_.isReady()}); break;
        case RoomRow::Game: return openGames();
        case RoomRow::EndGame: session_.returnToLobby(); break;
        case RoomRow::Invite: return OpenScreen{ScreenId::OnlineInvite};
        case RoomRow::Members: return OpenScreen{ScreenId::OnlineMembers};
        case RoomRow::Leave: return confirmLeaving();
        case RoomRow::Players:
        case RoomRow::Partners:
        case RoomRow::Teams:
        case RoomRow::FirstChassis:
        case RoomRow::SecondChassis:
        case RoomRow::ThirdChassis:
        case RoomRow::FourthChassis: break;
        }
        return {};
    }

    // The scenes that select a game start from the room's players.
    SceneTransition openGames() {
        match::Roster roster = session_.getOffer().roster;
        roster.humanCount = std::max(session_.getRoom().countPlayers(), 1);
        roster.helpedHumanIndex.reset();
        sessions_.setRoster(roster);
        return OpenScreen{ScreenId::OnlineGames};
    }

    SceneTransition confirmLeaving() {
        getAudio().play(SoundEffect::MenuBack);
        const net::Room& room = session_.getRoom();
        std::string_view question = translate("Leave this online game?");
        if (session_.isHost() && room.phase == net::RoomPhase::Lobby)
            question = room.members.size() == 1
                           ? translate("Close the lobby? Its code stops working.")
                           : translate("Close the lobby? That ends it for everyone in it.");
        return PushScene{createDialogScene(
            getIo(), std::string{question},
            {{{markTranslatable("STAY")}}, {{markTranslatable("LEAVE")}, [this] { isLeaving_ = true; }}})};
    }

    void drawInvitePanel(SceneFrame& frame) const {
        constexpr Rect panel = lobbyInvitePanel;
        DrawList& list = frame.backgroundLayer;
        const net::HostRoutes& routes = session_.getHostRoutes();
        const std::vector<RouteStatus> statuses = listRouteStatuses(routes);
        drawPanel(list, panel);
        drawText(list, panel.getTopLeft() + Point{7, 6}, translate("INVITE CODE"),
                 {Font::Bold, colors::untinted, Align::Left, 96});
        int x = panel.x + 116;
        for (const RouteStatus& status : statuses) x += drawRouteName(list, {x, panel.y + 4}, status, 48) + 6;
        if (routes.reach == transport::Reach::LocalNetwork)
            drawText(list, {panel.getRight() - 7, panel.y + 4}, translate("this network only"),
                     {Font::Text, colors::steel, Align::Right, panel.getRight() - 7 - x});
        inviteCode_.draw(list, {panel.x + 6, panel.y + 17, panel.width - 12, 2 * textLineHeight + 1}, routes);
    }

    void drawGuestHeading(DrawList& list) const {
        const net::Room& room = session_.getRoom();
        drawTitle(list, 9, translate("LOBBY"), colors::headlineGold);
        if (const net::Member* host = room.findMember(room.hostId))
            drawText(list, {virtualScreen.getCenter().x, 30},
                     translate("hosted by {}", formatMemberName(host->name).toView()),
                     {.align = Align::Center});
    }

    void drawRows(DrawList& list) const {
        drawPanel(list, lobbyMenuPanel);
        for (int index = 0; const RoomRow row : menu_.listRows()) {
            const ValueRow valueRow = getValueRow(index++);
            if (row == RoomRow::Start || row == RoomRow::Ready)
                drawMainButton(list, valueRow.rect, row);
            else if (isChassisRow(row))
                drawChassisRow(list, valueRow, row);
            else
                drawValueRow(list, valueRow,
                             {menu_.getName(row), menu_.formatValue(row), row == cursor_,
                              menu_.canChange(row, -1), menu_.canChange(row, 1), Font::Bold});
        }
    }

    void drawChassisRow(DrawList& list, const ValueRow& valueRow, RoomRow row) const {
        const net::SlotIndices slots = session_.listLocalSlots();
        const FixedString name = slots.size() == 1
                                     ? FixedString{"{}", menu_.getName(row)}
                                     : translateFixed("{}P", slots[getChassisRowIndex(row)] + 1);
        drawValueRow(list, valueRow,
                     {name, menu_.formatValue(row), row == cursor_, menu_.canChange(row, -1),
                      menu_.canChange(row, 1)});
    }

    void drawMainButton(DrawList& list, const Rect& rect, RoomRow row) const {
        const bool isLit = row == RoomRow::Start ? session_.getRoom().areAllReady() : menu_.isReady();
        const bool isSelected = row == cursor_ && !getInput().isConfirmLocked();
        list.fillRect(rect, isLit ? colors::leaf : colors::slate);
        if (isSelected) list.drawOutline(rect, colors::yellow);
        drawText(list, rect.getCenter() - Point{0, 3}, menu_.getName(row),
                 {Font::Bold, isSelected ? colors::yellow : colors::untinted, Align::Center, rect.width - 4});
    }

    void drawStatus(SceneFrame& frame) const {
        DrawList& list = frame.backgroundLayer;
        const net::Room& room = session_.getRoom();
        if (applicant_ && session_.isHost())
            drawApplicant(frame, *applicant_);
        else if (session_.getStatus() == net::SessionStatus::Reconnecting)
            drawHelpLine(list, translate("The host does not answer. Reconnecting..."), colors::salmon);
        else if (inviteCode_.isJustCopied())
            drawHelpLine(list, InviteCodeView::getCopiedText(), colors::mint);
        else if (room.phase == net::RoomPhase::Playing)
            drawHelpLine(list, translate("A stage is in progress. Joining it..."), colors::yellow);
        else if (cursor_ == RoomRow::Start && room.members.size() == 1 &&
                 lacksInternetRoute(session_.getHostRoutes()))
            drawHelpLine(list, menu_.formatHelp(cursor_), colors::salmon);
        else
            drawHelpLine(list, menu_.formatHelp(cursor_));
    }

    void drawApplicant(SceneFrame& frame, const net::Applicant& applicant) const {
        constexpr Rect panel = onlineHelpPanel;
        constexpr int promptsWidth = 170;
        DrawList& list = frame.backgroundLayer;
        drawPanel(list, panel);
        list.drawOutline(panel, colors::yellow);
        drawText(list, panel.getTopLeft() + Point{7, 4},
                 applicant.playerCount == 0
                     ? translate("{} asks to watch", formatMemberName(applicant.name).toView())
                     : translate("{} asks to join", formatMemberName(applicant.name).toView()),
                 {.color = colors::yellow, .maxWidth = panel.width - promptsWidth - 12});
        drawClickablePrompts(frame, {panel.getRight() - promptsWidth / 2 - 4, panel.y + 3},
                             {makePrompt(UiAction::Reload, translate("let in")),
                              makePrompt(UiAction::Edit, translate("decline"))},
                             promptsWidth);
    }

    net::OnlineSession& session_;
    SessionFactory& sessions_;
    InviteCodeView inviteCode_;
    RoomMenu menu_;
    RoomRow cursor_;
    std::optional<net::Applicant> applicant_; // the one that has waited longest
    bool isLeaving_ = false;
};

} // namespace

ScenePtr createOnlineLobbyScene(SceneIo io, net::OnlineSession& session, SessionFactory& sessions,
                                input::Clipboard& clipboard, int unlockedChassisCount) {
    return std::make_unique<OnlineLobbyScene>(io, session, sessions, clipboard, unlockedChassisCount);
}

} // namespace tankcity::ui
