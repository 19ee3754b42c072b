#include "tankcity/ui/scenes/online_play.hpp"

#include "tankcity/render/debug_view.hpp"
#include "tankcity/render/hud_messages.hpp"
#include "tankcity/ui/online_pause_menu.hpp"
#include "tankcity/ui/pause_panel.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr int pointerVisibleTicks = 2 * sim::ticksPerSecond;

class OnlinePlayScene final : public Scene {
public:
    OnlinePlayScene(SceneIo io, const store::Settings& settings, std::shared_ptr<OnlineGameplay> gameplay,
                    DebugView debugView)
        : Scene(io), settings_(settings), gameplay_(std::move(gameplay)), debugView_(debugView) {}

    InputMode getInputMode() const override { return menu_ ? InputMode::Paused : InputMode::Play; }
    TransitionStyle getTransitionStyle() const override {
        return menu_ ? TransitionStyle::Fade : TransitionStyle::Cut;
    }
    bool hasUnsavedState() const override { return true; }

    void onEnter() override {
        if (menu_) getAudio().newTrack = MusicTrack::Silence;
    }

    SceneTransition update(std::optional<UiAction> action) override {
        ++elapsedTicks_;
        const bool isPauseRequested = getInput().pollPauseRequest() && !isSpectating();
        const bool isPaused = gameplay_->isPaused();
        const bool isNewPause = !std::exchange(wasPaused_, isPaused) && isPaused;
        getAudio().isPaused = isPaused;
        if (menu_) return updateMenu(*menu_, action);

        if (action == UiAction::Back || isPauseRequested) {
            if (!isSpectating() && !isPaused) getSession().sendRequest(net::SetPaused{true});
            openMenu();
        } else if (isNewPause && !isSpectating()) {
            openMenu();
            getInput().suppressInputUntilIdle(); // this player is still pressing keys
        } else {
            if (action == UiAction::Debug) debugView_.isEnabled = !debugView_.isEnabled;
            updateMouse();
        }
        return {};
    }

    void draw(SceneFrame& frame) const override {
        gameplay_->draw(frame, makeMenuPrompt());
        playfieldRect_ = frame.playfieldRect;
        if (debugView_.isEnabled)
            drawDebugOverlay(frame, gameplay_->getWorld(), debugView_.platform.frameTime);
        if (menu_) {
            const Rect panel = menu_->draw(frame, getAccessibilityOptions(settings_));
            drawChallengePanel(frame.overlayLayer, panel.getBottom() + 2, gameplay_->getWorld());
            drawPauseBuilds(
                frame, panel, gameplay_->getWorld(),
                {getBotFlags(gameplay_->getGame().getPlayers()), gameplay_->getPlayers().listNames()});
            if (!isSpectating() && !isHudMessageInline(frame))
                drawHudPrompt(frame, gameplay_->makeMarkerPrompt(), colors::sky);
            return;
        }
        frame.usesMouse = elapsedTicks_ < pointerEndTick_;
        gameplay_->drawMessage(frame);
        drawStatus(frame);
    }

private:
    net::OnlineSession& getSession() const { return gameplay_->getOnlineSession(); }
    bool isSpectating() const { return gameplay_->getPlayers().isSpectating(); }

    ButtonPrompt makeMenuPrompt() const {
        return getPrompts().makePausePrompt(isSpectating() ? translate("menu") : translate("pause"));
    }

    void openMenu() {
        menu_.emplace(getIo(), getSession());
        if (gameplay_->getPlayers().getLocalPlayers().size() > 1) getInput().suppressInputUntilIdle();
        getAudio().play(SoundEffect::Pause);
    }

    SceneTransition updateMenu(OnlinePauseMenu& menu, std::optional<UiAction> action) {
        if (std::optional<SceneTransition> transition = menu.update(action)) return std::move(*transition);
        if (!isSpectating()) getSession().sendRequest(net::SetPaused{false});
        getInput().buttons.releaseFire();
        gameplay_->resume();
        menu_.reset();
        return {};
    }

    void updateMouse() {
        if (getMouse().movedTo || getMouse().clickedAt) pointerEndTick_ = elapsedTicks_ + pointerVisibleTicks;
        const std::optional<Point> click = getMouse().clickedAt;
        if (!click || !playfieldRect_.containsPoint(*click)) return;
        const Rect bounds = gameplay_->getWorld().map.getBounds();
        const Point offset = *click - playfieldRect_.getTopLeft();
        gameplay_->placeMarker({offset.x * bounds.width / playfieldRect_.width,
                                offset.y * bounds.height / playfieldRect_.height});
    }

    void drawStatus(SceneFrame& frame) const {
        if (getSession().getStatus() == net::SessionStatus::Reconnecting) {
            drawNotice(frame, translate("Reconnecting..."), translate("menu, to leave"));
        } else if (gameplay_->isPaused()) {
            drawNotice(frame, formatPauseOwner(getSession().getRoom()), translate("menu"));
        } else if (const std::optional<int> ticks = gameplay_->findCountdownTicks()) {
            const Rect panel = centerIn(virtualScreen, {36, 32});
            drawPanel(frame.overlayLayer, panel);
            drawTitle(frame.overlayLayer, panel.y + 8,
                      FixedString{"{}", std::max(countdownStepCount - *ticks / countdownStepTicks, 1)},
                      colors::headlineGold);
        }
        if (isSpectating())
            drawOutlinedText(frame.overlayLayer,
                             {frame.playfieldRect.getCenter().x, frame.playfieldRect.y + 2},
                             translate("WATCHING"),
                             {Font::Bold, colors::frost, Align::Center, render::playfieldViewport.width});
    }

    void drawNotice(SceneFrame& frame, std::string_view text, std::string_view promptDescription) const {
        const Rect panel = centerIn(virtualScreen, {168, 43});
        drawPanel(frame.overlayLayer, panel);
        drawText(frame.overlayLayer, {panel.getCenter().x, panel.y + 7}, text,
                 {Font::Text, colors::yellow, Align::Center, panel.width - 12});
        drawClickablePrompts(frame, {panel.getCenter().x, panel.y + 22},
                             {getPrompts().makePausePrompt(promptDescription)}, panel.width - 12);
    }

    const store::Settings& settings_;
    std::shared_ptr<OnlineGameplay> gameplay_;
    DebugView debugView_;
    std::optional<OnlinePauseMenu> menu_;
    mutable Rect playfieldRect_; // of the displayed frame, which a click refers to
    bool wasPaused_ = false;
    int elapsedTicks_ = 0;
    int pointerEndTick_ = 0;
};

} // namespace

ScenePtr createOnlinePlayScene(SceneIo io, const store::Settings& settings,
                               std::shared_ptr<OnlineGameplay> gameplay, DebugView debugView) {
    return std::make_unique<OnlinePlayScene>(io, settings, std::move(gameplay), debugView);
}

} // namespace tankcity::ui
