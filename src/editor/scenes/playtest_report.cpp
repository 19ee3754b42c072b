#include "tankcity/editor/scenes/playtest_report.hpp"

#include "tankcity/editor/level_edits.hpp"
#include "tankcity/editor/playtest_labels.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/scenes/replay_viewer.hpp"
#include "tankcity/ui/screen_elements.hpp"
#include "tankcity/ui/scroll_list.hpp"

#include <algorithm>

namespace tankcity::ui::editor {
namespace {

constexpr Rect summaryPanel{4, 28, 186, 166};
constexpr Rect summaryBounds = summaryPanel.inflate(-10);

// Advances `y` by one line.
void drawStatistic(DrawList& list, int& y, std::string_view name, std::string_view value) {
    drawText(list, {summaryBounds.x, y}, name, {.maxWidth = summaryBounds.width - measureText(value) - 4});
    drawText(list, {summaryBounds.getRight(), y}, value, {Font::Text, colors::untinted, Align::Right});
    y += textLineHeight;
}

bool isWon(const match::PlaytestRun& run) {
    return run.outcome == match::PlaytestOutcome::Won;
}

class PlaytestReportScene final : public Scene {
public:
    PlaytestReportScene(SceneIo io, const store::Settings& settings, match::PlaytestReport report)
        : Scene(io), settings_(settings), report_(std::move(report)) {
        std::ranges::stable_partition(report_.runs, std::logical_not{}, isWon);
        runList_.reset(report_.runs.size(), 0);
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        if (!runList_.update(action, getMouse(), getAudio())) return {};
        return PushScene{createReplayViewerScene(getIo(), settings_,
                                                 report_.createReplay(report_.runs[runList_.getCursor()]))};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("TEST REPORT"));
        drawSummary(list);
        runList_.draw(list, [&](const ScrollList::Row& row) { drawRun(list, row); });
        drawFooter(frame, {makePrompt(UiAction::Confirm, translate("watch this run")), makeBackPrompt()});
    }

private:
    bool isCompetitive() const { return getModeDefinition(report_.level).isCompetitive(); }

    void drawRun(DrawList& list, const ScrollList::Row& row) const {
        const match::PlaytestRun& run = report_.runs[row.index];
        list.drawSpriteCentered(isCompetitive() ? render::getPlayerIcon(isWon(run) ? 0 : 1)
                                                : getIconSprite(isWon(run) ? Icon::Tick : Icon::Warning),
                                row.thumbnail.getCenter());
        drawText(list, row.firstLine.getTopLeft(), getOutcomeName(run.outcome, report_.level),
                 {.color = row.color, .maxWidth = row.firstLine.width});
        const FixedString duration = render::formatClock(run.getTickCount());
        drawText(list, row.secondLine.getTopLeft(),
                 translatePlural("{1}, {2}, {0} death", "{1}, {2}, {0} deaths", run.deaths.size(),
                                 getSkillName(run.spec.skill), duration.toView()),
                 {.color = colors::steel, .maxWidth = row.secondLine.width});
    }

    void drawSummary(DrawList& list) const {
        drawPanel(list, summaryPanel);
        int y = summaryBounds.y;
        drawHeadline(list, y);
        if (!isCompetitive()) drawSkillRows(list, y);

        const int winCount = report_.countOutcome(match::PlaytestOutcome::Won);
        if (isCompetitive())
            drawStatistic(list, y, translate("1P's win rate"),
                          translateFixed("{}%", std::ptrdiff_t{winCount} * 100 / std::ssize(report_.runs)));
        drawStatistic(list, y, winCount > 0 ? translate("typical time to win") : translate("typical time"),
                      render::formatClock(report_.getMedianTicks()));
        for (const match::PlaytestOutcome outcome : lossOutcomes)
            if (const int runCount = report_.countOutcome(outcome); runCount > 0)
                drawStatistic(list, y, getOutcomeName(outcome, report_.level), FixedString{"{}", runCount});
        if (isCompetitive())
            drawParagraph(list, {summaryBounds.x, y + 8, summaryBounds.width, 5 * textLineHeight},
                          translate("The computer plays both sides, and these are player 1's "
                                    "results. A fair arena gives about half."),
                          {.color = colors::steel});
    }

    // The rating, or else the wins. Advances `y`.
    void drawHeadline(DrawList& list, int& y) const {
        const int centerX = summaryBounds.getCenter().x;
        const std::optional<match::DifficultyRating> rating = report_.computeRating();
        const std::string headline =
            rating ? std::string{getGradeHeadline(rating->grade)}
                   : translate("WON {}/{}", report_.countOutcome(match::PlaytestOutcome::Won),
                               report_.runs.size());
        drawText(list, {centerX, y}, headline,
                 {Font::Headline, colors::untinted, Align::Center, summaryBounds.width});
        y += 20;
        if (rating) {
            constexpr int indent = difficultyPipsWidth + 5;
            const FixedString text = formatScore(*rating);
            const TextStyle style{.color = getGradeColor(rating->grade),
                                  .maxWidth = summaryBounds.width - indent};
            const int x = centerX - (indent + measureFittedText(text, style)) / 2;
            drawDifficultyPips(list, {x, y + 2}, rating->grade, getRatingStatus(report_));
            drawText(list, {x + indent, y}, text, style);
            y += textLineHeight;
        }
        y += 5;
    }

    FixedString formatScore(match::DifficultyRating rating) const {
        if (getRatingStatus(report_) == RatingStatus::Provisional)
            return translateFixed("about {} of {}, so far", rating.score, match::maxDifficultyScore);
        if (rating.grade == match::DifficultyGrade::Unwinnable) return translateFixed("no run was won");
        return translateFixed("{} of {}", rating.score, match::maxDifficultyScore);
    }

    // Each skill's win rate, as a bar and a percentage. Advances `y`.
    void drawSkillRows(DrawList& list, int& y) const {
        constexpr int nameWidth = 62;
        constexpr int barWidth = 70;
        const std::string options = formatGameOptions(report_.options);
        drawText(list, {summaryBounds.x, y},
                 options.empty() ? translateFixed("win rate") : translateFixed("win rate on {}", options),
                 {.color = colors::steel, .maxWidth = summaryBounds.width});
        y += textLineHeight;
        for (const bot::SkillLevel skill : match::ratingSkills) {
            const int runCount = report_.tally.getRunCount(skill);
            const int percent = report_.tally.getWinCount(skill) * 100 / std::max(runCount, 1);
            const Rect bar{summaryBounds.x + nameWidth + 2, y + 3, barWidth, 5};
            drawText(list, {summaryBounds.x, y}, getSkillName(skill), {.maxWidth = nameWidth});
            list.fillRect(bar, colors::slate);
            list.fillRect({bar.x, bar.y, bar.width * percent / 100, bar.height}, colors::mint);
            drawText(list, {summaryBounds.getRight(), y},
                     runCount > 0 ? translateFixed("{}%", percent) : FixedString{"-"},
                     {Font::Text, colors::untinted, Align::Right});
            y += textLineHeight;
        }
        y += 5;
    }

    const store::Settings& settings_;
    match::PlaytestReport report_;
    ScrollList runList_{{192, 28, 188, 166}, {14, 25}};
};

} // namespace

ScenePtr createPlaytestReportScene(SceneIo io, const store::Settings& settings,
                                   match::PlaytestReport report) {
    return std::make_unique<PlaytestReportScene>(io, settings, std::move(report));
}

} // namespace tankcity::ui::editor
