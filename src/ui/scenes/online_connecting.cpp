#include "tankcity/ui/scenes/online_connecting.hpp"

#include "tankcity/ui/online_widgets.hpp"

namespace tankcity::ui {
namespace {

class OnlineConnectingScene final : public Scene {
public:
    OnlineConnectingScene(SceneIo io, const net::OnlineSession& session) : Scene(io), session_(session) {}

    SceneTransition update(std::optional<UiAction> action) override {
        ++tick_;
        if (action != UiAction::Back) return {};
        getAudio().play(SoundEffect::MenuBack);
        return LeaveRoom{};
    }

    void draw(SceneFrame& frame) const override {
        constexpr Rect panel{62, 30, 260, 72};
        constexpr Point center{panel.getCenter().x, panel.y + 36};
        DrawList& list = frame.backgroundLayer;
        const bool hasReachedHost = session_.getStatus() == net::SessionStatus::AwaitingConsent;
        drawDimmedBackdrop(frame);
        drawPanel(list, panel);
        drawText(list, {center.x, panel.y + 10},
                 hasReachedHost ? translate("WAITING FOR THE HOST") : translate("CONNECTING"),
                 {Font::Bold, colors::yellow, Align::Center, panel.width - 16});
        drawDottedLine(list, center - Point{60, 0}, center + Point{60, 0},
                       hasReachedHost ? colors::mint : colors::steel, hasReachedHost ? 0 : tick_);
        list.drawSpriteCentered(render::getPlayerSprite(1, 0, {Direction::Right, tick_ / 6 % 2}),
                                center - Point{72, 0});
        list.drawSpriteCentered(render::getPlayerSprite(0, 0, {Direction::Left}), center + Point{72, 0},
                                hasReachedHost ? colors::untinted : colors::iron);
        drawText(list, {center.x, panel.y + 51},
                 hasReachedHost ? translate("The host has been asked to let you in.")
                                : translate("Trying every route to the host."),
                 {.align = Align::Center, .maxWidth = panel.width - 12});
        drawFooter(frame, {makePrompt(UiAction::Back, translate("cancel"))});
    }

private:
    const net::OnlineSession& session_;
    int tick_ = 0;
};

} // namespace

ScenePtr createOnlineConnectingScene(SceneIo io, const net::OnlineSession& session) {
    return std::make_unique<OnlineConnectingScene>(io, session);
}

} // namespace tankcity::ui
