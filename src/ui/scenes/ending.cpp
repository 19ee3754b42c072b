#include "tankcity/ui/scenes/ending.hpp"

#include "tankcity/render/fireworks.hpp"
#include "tankcity/ui/session_summary.hpp"
#include "tankcity/ui/stage_report_view.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

constexpr std::array endingLines{
    markTranslatable("The last engine falls silent."),
    markTranslatable("The beacon burned all night, and it burns still."),
    markTranslatable("One by one, the shutters open."),
    markTranslatable("The whole city comes out to meet you."),
    markTranslatable("Thank you for playing!"),
};
constexpr int ticksPerLine = 210;
constexpr int ticksPerCharacter = 2;
constexpr int storyTicks = ticksPerLine * (static_cast<int>(endingLines.size()) - 1);
constexpr int dawnTicks = 2 * ticksPerLine;
constexpr int paradeY = 180;
constexpr int paradeSpacing = 26;
constexpr int paradeLength = virtualScreen.width + 2 * paradeSpacing;

// Draws `line` in a panel, up to `visibleCount` code points.
void drawTypedLine(DrawList& list, std::string_view line, int visibleCount) {
    constexpr int maxTextWidth = virtualScreen.width - 32;
    const Font font = render::selectTextFont(line, maxTextWidth);
    const Rect panel = centerIn({0, 12, virtualScreen.width, 25}, {measureText(line, font) + 24, 25});
    drawPanel(list, panel);
    drawText(list, panel.getTopLeft() + Point{12, 7}, render::takeCodePoints(line, visibleCount),
             {font, colors::untinted});
}

class EndingScene final : public Scene {
public:
    EndingScene(SceneIo io, ResultsController& match, StageReportPtr report)
        : Scene(io), match_(match), report_(std::move(report)) {}

    void onEnter() override {
        getAudio().newTrack = MusicTrack::Ending;
        getInput().suppressInputUntilIdle();
        getInput().lockConfirm();
    }

    SceneTransition update(std::optional<UiAction> action) override {
        ++tick_;
        if (action != UiAction::Confirm && action != UiAction::Back) return {};
        if (tick_ >= storyTicks) return match_.leaveEnding();
        tick_ = storyTicks; // D12
        getInput().lockConfirm();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        constexpr Color nightColor{0x10, 0x0c, 0x38};
        DrawList& list = frame.overlayLayer;
        frame.backgroundLayer.drawSprite(getSprite(SpriteId::EndingBackdrop), {});
        drawParade(list);
        if (tick_ < dawnTicks)
            list.fillRect(virtualScreen, nightColor.withAlpha(210 * (dawnTicks - tick_) / dawnTicks));
        else
            drawFireworks(list, tick_ - dawnTicks);
        const bool isStoryFinished = tick_ >= storyTicks;
        const std::string_view line =
            translate(endingLines[static_cast<std::size_t>(std::min(tick_, storyTicks) / ticksPerLine)]);
        if (isStoryFinished) {
            drawTitle(list, 10, translate("VICTORY!"), colors::headlineGold);
            const SummaryText text{std::string{line}};
            drawSummary(list, {12, 34, 164, getSummaryHeight(getSession(), text, 164)}, text, getSession(),
                        getPlayerLabels(*report_));
        } else {
            drawTypedLine(list, line, tick_ % ticksPerLine / ticksPerCharacter);
        }
        if (getInput().isConfirmLocked()) return;
        drawClickablePrompts(
            frame, {virtualScreen.getCenter().x, virtualScreen.getBottom() - 15},
            {makePrompt(UiAction::Confirm, isStoryFinished ? translate("continue") : translate("skip"))});
    }

private:
    const match::GameSession& getSession() const { return report_->completion.after; }

    // Each player's tank at every star level.
    void drawParade(DrawList& list) const {
        const render::TankPose pose{Direction::Right, tick_ / 4 % 2};
        int distance = tick_ / 2;
        for (int stars = sim::maxStars; stars >= 0; --stars)
            for (int index = 0; index < getSession().getPlayers().size() && distance >= 0;
                 ++index, distance -= paradeSpacing)
                list.drawSprite(getPlayerSprite(index, stars, pose),
                                {distance % paradeLength - blockSize, paradeY});
    }

    ResultsController& match_;
    StageReportPtr report_;
    int tick_ = 0;
};

} // namespace

ScenePtr createEndingScene(SceneIo io, ResultsController& match, StageReportPtr report) {
    return std::make_unique<EndingScene>(io, match, std::move(report));
}

} // namespace tankcity::ui
