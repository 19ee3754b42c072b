#include "tankcity/ui/scenes/replay_viewer.hpp"

#include "tankcity/match/replay_player.hpp"
#include "tankcity/render/hud_bar.hpp"
#include "tankcity/render/hud_panels.hpp"
#include "tankcity/render/sound_bank.hpp"
#include "tankcity/render/world_presenter.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/hud_info.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

struct ReplaySpeed {
    std::string_view label;
    int quarterTicksPerFrame;
    render::AudioMode audioMode;
};

constexpr auto replaySpeeds = makeEnumArray<int, ReplaySpeed>({
    {"1/4x", 1, render::AudioMode::EffectsOnly},
    {"1/2x", 2, render::AudioMode::EffectsOnly},
    {"1x", 4, render::AudioMode::Full},
    {"2x", 8, render::AudioMode::EffectsOnly},
    {"4x", 16, render::AudioMode::Silent},
    {"8x", 32, render::AudioMode::Silent},
});
constexpr int normalSpeedIndex = 2;

constexpr int timelineHeight = 4;
constexpr int timelineClickMargin = 28; // above the timeline
constexpr int replayHelpTicks = 4 * sim::ticksPerSecond;

class ReplayViewerScene final : public Scene {
public:
    ReplayViewerScene(SceneIo io, const store::Settings& settings, match::Replay replay,
                      std::optional<int> startTick, std::filesystem::path levelFile)
        : Scene(io), settings_(settings), levelFile_(std::move(levelFile)), player_(std::move(replay)),
          presenter_({.botFlags = getBotFlags(getSetup().matchInfo.players)}),
          helpTicksLeft_(startTick ? 0 : replayHelpTicks) {
        player_.seek(startTick.value_or(0));
    }

    void onEnter() override { getAudio().newTrack = MusicTrack::Silence; }

    std::filesystem::path getSkinSource() const override { return levelFile_; }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        if (helpTicksLeft_ > 0) --helpTicksLeft_;
        if (getMouse().movedTo) helpTicksLeft_ = replayHelpTicks / 2;
        if (action) handleAction(*action);
        const std::optional<Point> pointer = getMouse().draggedTo;
        if (pointer && pointer->y >= virtualScreen.getBottom() - timelineHeight - timelineClickMargin)
            seek(getTickCount() * pointer->x / (virtualScreen.width - 1));
        else if (!isStopped())
            advance();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        const sim::World& world = player_.getWorld();
        frame.usesMouse = true;
        const render::HudLayout layout = drawHudFrame(frame, world);
        render::HudInfo info = makeHudInfo(getSetup().matchInfo, getSetup().level);
        info.statuses = {}; // orders are not recorded
        drawPlayerPanels(frame.hudLayer, layout, world, info);
        presenter_.draw(frame, world, getSetup().level, getAccessibilityOptions(settings_));
        if (layout.isBar()) {
            drawBarStatus(frame.hudLayer, layout.stagePanel,
                          getIconSprite(isStopped() ? Icon::Clock : Icon::ArrowRight),
                          speedIndex_ == normalSpeedIndex ? render::formatClock(player_.getTick())
                                                          : replaySpeeds[speedIndex_].label,
                          colors::yellow);
        } else {
            drawStatus(frame.hudLayer, layout.stagePanel);
            if (layout.sparePanel) drawLevelName(frame.backgroundLayer, *layout.sparePanel);
        }
        drawTimeline(frame.overlayLayer, frame.canvas);
        if (helpTicksLeft_ > 0 || player_.isFinished()) drawHelp(frame);
    }

private:
    const match::StageSetup& getSetup() const { return player_.getHeader().setup; }
    int getTickCount() const { return player_.getHeader().ticks; }
    bool isStopped() const { return isPaused_ || player_.isFinished(); }

    void handleAction(UiAction action) {
        if (action == UiAction::Confirm) {
            isPaused_ = !isStopped();
            if (player_.isFinished()) seek(0);
            if (isPaused_) helpTicksLeft_ = replayHelpTicks;
            return;
        }
        const int seekTicks = isPaused_ ? 1 : std::max(3 * sim::ticksPerSecond, getTickCount() / 50);
        speedIndex_ = std::clamp(speedIndex_ - getVerticalDelta(action), 0, replaySpeeds.size() - 1);
        if (const int delta = getHorizontalDelta(action); delta != 0)
            seek(player_.getTick() + delta * seekTicks);
        if (isPaused_) helpTicksLeft_ = 0; // it would cover the playfield while stepping
    }

    void seek(int tick) {
        player_.seek(tick);
        presenter_.reset();
    }

    void advance() {
        getAudio().bank = render::selectSoundBank(player_.getWorld(), getSetup().level);
        const ReplaySpeed& speed = replaySpeeds[speedIndex_];
        for (pendingQuarterTicks_ += speed.quarterTicksPerFrame; pendingQuarterTicks_ >= 4;
             pendingQuarterTicks_ -= 4) {
            player_.advance(events_);
            presenter_.handleTick(player_.getWorld(), events_, getAudio(), speed.audioMode);
        }
    }

    void drawStatus(DrawList& list, const Rect& panel) const {
        const auto drawLine = [&](int y, std::string_view text, Font font, Color color) {
            drawText(list, {panel.getCenter().x, panel.y + y}, text,
                     {font, color, Align::Center, render::panelTextWidth});
        };
        const std::string_view runningState = isPaused_ ? translate("PAUSED") : translate("PLAYING");
        drawPanelHeading(list, panel, translate("REPLAY"));
        drawLine(23, render::formatClock(player_.getTick()), Font::Bold, colors::untinted);
        drawLine(33,
                 translateFixed(IN_CONTEXT("a replay's length", "of {}"),
                                render::formatClock(getTickCount()).toView()),
                 Font::Text, colors::steel);
        drawLine(52, player_.isFinished() ? translate(IN_CONTEXT("of a replay", "THE END")) : runningState,
                 Font::Bold, colors::yellow);
        drawLine(63, translateFixed("speed {}", replaySpeeds[speedIndex_].label), Font::Text, colors::silver);
        drawBadgesAround(list, panel, 21, player_.getWorld().rules);
        if (isPaused_) drawLine(75, translateFixed("tick {}", player_.getTick()), Font::Text, colors::steel);
    }

    void drawLevelName(DrawList& list, const Rect& panel) const {
        drawPanelHeading(list, panel,
                         translateFixed("STAGE {}", std::min(getSetup().matchInfo.stageNumber, 99)));
        drawParagraph(list, {panel.x + 6, panel.y + 24, panel.width - 12, panel.height - 28},
                      formatStageName(getSetup().matchInfo, getSetup().level),
                      makeLevelNameStyle(colors::silver, Align::Center));
    }

    void drawTimeline(DrawList& list, const Rect& canvas) const {
        const Rect timelineRect{0, canvas.getBottom() - timelineHeight, virtualScreen.width, timelineHeight};
        constexpr int thumbWidth = 5;
        const int thumbX =
            (timelineRect.width - thumbWidth) * player_.getTick() / std::max(getTickCount(), 1);
        list.fillRect(timelineRect, colors::slate);
        list.fillRect({timelineRect.x, timelineRect.y, thumbX, timelineRect.height}, colors::orange);
        list.fillRect({thumbX, timelineRect.y - 3, thumbWidth, timelineRect.height + 3}, colors::untinted);
    }

    void drawHelp(SceneFrame& frame) const {
        constexpr Rect bounds = render::playfieldViewport.inflate(-4);
        constexpr Rect panel{bounds.x, bounds.y + 12, bounds.width, 52};
        constexpr int centerX = panel.getCenter().x;
        constexpr int textWidth = panel.width - 10;
        const std::string_view toggle =
            isPaused_ ? translate(IN_CONTEXT("playback", "play")) : translate("pause");
        drawPanel(frame.overlayLayer, panel);
        drawClickablePrompts(
            frame, {centerX, panel.y + 6},
            {makePrompt(UiAction::Confirm, player_.isFinished() ? translate("again") : toggle),
             makeBackPrompt()},
            textWidth);
        drawClickablePrompts(
            frame, {centerX, panel.y + 21},
            {makePrompt(UiAction::Left, UiAction::Right, isPaused_ ? translate("step") : translate("seek")),
             makePrompt(UiAction::Down, UiAction::Up, translate("speed"))},
            textWidth);
        drawText(frame.overlayLayer, {centerX, panel.y + 35}, translate("or drag the bar at the bottom"),
                 {Font::Text, colors::steel, Align::Center, textWidth});
    }

    const store::Settings& settings_;
    std::filesystem::path levelFile_;
    match::ReplayPlayer player_;
    render::WorldPresenter presenter_;
    sim::Events events_;
    int speedIndex_ = normalSpeedIndex;
    int pendingQuarterTicks_ = 0;
    int helpTicksLeft_;
    bool isPaused_ = false;
};

} // namespace

ScenePtr createReplayViewerScene(SceneIo io, const store::Settings& settings, match::Replay replay,
                                 std::optional<int> startTick, std::filesystem::path levelFile) {
    return std::make_unique<ReplayViewerScene>(io, settings, std::move(replay), startTick,
                                               std::move(levelFile));
}

} // namespace tankcity::ui
