#include "tankcity/ui/scenes/online_wait.hpp"

#include "tankcity/ui/online_pause_menu.hpp"
#include "tankcity/ui/online_players.hpp"

namespace tankcity::ui {
namespace {

constexpr int waitRowHeight = 20;

class OnlineWaitScene final : public Scene {
public:
    OnlineWaitScene(SceneIo io, net::OnlineSession& session, const int& maxTicksLeft)
        : Scene(io), session_(session), maxTicksLeft_(maxTicksLeft) {}

    bool hasUnsavedState() const override { return true; }

    SceneTransition update(std::optional<UiAction> action) override {
        // A new host may not have received the request.
        const net::Room& room = session_.getRoom();
        if (room.phase == net::RoomPhase::Intermission && !session_.listLocalSlots().empty() &&
            session_.getStatus() == net::SessionStatus::Connected &&
            std::exchange(notifiedHostId_, room.hostId) != room.hostId)
            session_.sendRequest(net::SetReady{});

        if (!menu_) {
            if (action == UiAction::Back) menu_.emplace(getIo(), session_);
            return {};
        }
        if (std::optional<SceneTransition> transition = menu_->update(action)) return std::move(*transition);
        menu_.reset();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        if (menu_) {
            drawBackground(list);
            menu_->draw(frame);
            return;
        }
        drawMenuBackground(list, translate("WAITING"));
        const net::Room& room = session_.getRoom();
        OnlinePlayers players;
        players.update(room, session_.getLocalId());
        const Rect panel = centerIn(virtualScreen, {260, 14 + room.countPlayers() * waitRowHeight});
        drawPanel(list, panel);
        Rect row{panel.x + 10, panel.y + 7, panel.width - 20, waitRowHeight};
        for (int index = 0; index < sim::maxPlayers; ++index) {
            const std::optional<net::MemberId> ownerId = room.owners[index];
            if (const net::Member* owner = ownerId ? room.findMember(*ownerId) : nullptr)
                drawRow(list, std::exchange(row, row.translate(Direction::Down, waitRowHeight)), index,
                        players.listNames()[index], *owner);
        }
        drawText(list, {panel.getCenter().x, panel.getBottom() + 6}, formatStatus(),
                 {.align = Align::Center});
        drawFooter(frame, {makePrompt(UiAction::Back, translate("menu"))});
    }

private:
    std::string formatStatus() const {
        if (session_.getStatus() == net::SessionStatus::Reconnecting)
            return std::string{translate("Reconnecting...")};
        const int secondsLeft = std::max((maxTicksLeft_ + sim::ticksPerSecond - 1) / sim::ticksPerSecond, 1);
        return translatePlural("The game goes on when all are ready, or in {} second.",
                               "The game goes on when all are ready, or in {} seconds.", secondsLeft);
    }

    void drawRow(DrawList& list, const Rect& row, int playerIndex, std::string_view name,
                 const net::Member& owner) const {
        const bool isReady = owner.isReady || owner.id == session_.getLocalId();
        TextStyle nameStyle = makeUserTextStyle(getPlayerColor(playerIndex));
        nameStyle.maxWidth = 116;
        list.drawSprite(render::getPlayerSprite(playerIndex, 0), {row.x, row.y + 2});
        drawText(list, {row.x + 22, row.y + 4}, name, nameStyle);
        std::string_view status = isReady ? translate("ready") : translate("not ready yet");
        if (!owner.isPresent) status = translate("not connected");
        drawText(list, {row.getRight(), row.y + 4}, status,
                 {Font::Text, isReady && owner.isPresent ? colors::mint : colors::yellow, Align::Right, 98});
    }

    net::OnlineSession& session_;
    const int& maxTicksLeft_;
    std::optional<OnlinePauseMenu> menu_;
    std::optional<net::MemberId> notifiedHostId_;
};

} // namespace

ScenePtr createOnlineWaitScene(SceneIo io, net::OnlineSession& session, const int& maxTicksLeft) {
    return std::make_unique<OnlineWaitScene>(io, session, maxTicksLeft);
}

} // namespace tankcity::ui
