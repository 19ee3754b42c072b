#include "tankcity/ui/scenes/expedition_end.hpp"

#include "tankcity/render/fireworks.hpp"
#include "tankcity/render/hud_expedition.hpp"
#include "tankcity/render/upgraded_tank.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/menu.hpp"
#include "tankcity/ui/scenes/expedition_builds.hpp"
#include "tankcity/ui/screen_elements.hpp"
#include "tankcity/ui/stage_report_view.hpp"

namespace tankcity::ui {
namespace {

enum class ExpeditionEndItem : std::uint8_t { NewRun, CopyResult, Builds, EnterName, Exit };

constexpr Rect runSummaryPanel{4, 24, 376, 60};
constexpr Rect runBuildsPanel{4, 109, 216, 89};
constexpr Rect runMenuPanel{221, 109, 159, 89};

class ExpeditionEndScene final : public Scene {
public:
    ExpeditionEndScene(SceneIo io, ResultsController& match, StageReportPtr report,
                       const ExpeditionSummary& summary)
        : Scene(io), match_(match), report_(std::move(report)), summary_(summary),
          expedition_(
              report_->completion.before.getMatchInfo().expedition.value_or(match::ExpeditionState{})),
          result_(store::createExpeditionResult(report_->completion, summary.localPlayerIndex)),
          canEnterName_(report_->records.rank.has_value()), menu_(createMenu()) {}

    void onEnter() override {
        if (tick_ > 0) return;
        getAudio().newTrack = result_.isWon() ? MusicTrack::Victory : MusicTrack::GameOver;
        getInput().lockConfirm();
        getInput().suppressInputUntilIdle();
    }

    SceneTransition update(std::optional<UiAction> action) override {
        using enum ExpeditionEndItem;
        ++tick_;
        if (action == UiAction::Secondary && canWatchLastSeconds(*report_)) return match_.watchLastSeconds();
        std::optional<ExpeditionEndItem> item = menu_.update(action, getMouse(), getAudio());
        if (action == UiAction::Back) item = Exit;
        if (action == UiAction::Copy) item = CopyResult;
        if (!item) return {};
        switch (*item) {
        case NewRun: return match_.playAgain();
        case CopyResult: copyExpeditionResult(getIo(), result_, summary_.tryKind); return {};
        case Builds:
            return PushScene{createBuildsScene(getIo(), getSession().getPlayerStates(),
                                               getPlayerLabels(*report_), summary_.localPlayerIndex)};
        case EnterName:
            canEnterName_ = false;
            menu_ = createMenu();
            return match_.openNameEntry();
        case Exit: return match_.leaveFinishedMatch();
        }
        std::unreachable();
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawBackground(list);
        drawTitle(list, 5, result_.isWon() ? translate("EXPEDITION WON!") : translate("EXPEDITION LOST"),
                  result_.isWon() ? colors::headlineGold : colors::red, maxExpeditionTitleWidth);
        if (result_.isWon() && tick_ < 6 * sim::ticksPerSecond) drawFireworks(list, tick_);
        drawOutcome(list);
        drawRouteStrip(list, runSummaryPanel.getBottom() + 1, expedition_, result_.outcome);
        drawBuilds(list);
        drawPanel(list, runMenuPanel);
        menu_.draw(frame, getInput());
        drawFooter(frame, {makePrompt(UiAction::Confirm, translate("select")),
                           makeWatchPrompt(getPrompts(), *report_)});
    }

private:
    const match::GameSession& getSession() const { return report_->completion.after; }

    Menu<ExpeditionEndItem> createMenu() const {
        using enum ExpeditionEndItem;
        std::vector<MenuItem<ExpeditionEndItem>> items{{CopyResult, markTranslatable("COPY RESULT")},
                                                       {Builds, markTranslatable("UPGRADES")}};
        if (canEnterName_) items.push_back({EnterName, markTranslatable("SIGN TOP TEN")});
        if (report_->online) {
            items.insert(items.begin(), {Exit, markTranslatable("TO THE LOBBY")});
            return {runMenuPanel, items};
        }
        if (result_.dailyDate)
            items.insert(items.begin() + 1, {NewRun, markTranslatable("PRACTISE")});
        else
            items.insert(items.begin(), {NewRun, markTranslatable("NEW RUN")});
        items.push_back({Exit, markTranslatable("TO THE MENU")});
        return {runMenuPanel, items};
    }

    std::string formatCause() const {
        if (result_.isWon())
            return translatePlural("All {} stage is won.", "All {} stages are won.",
                                   level::expeditionStageCount);
        const std::string cause = formatLossCause(*report_);
        return cause.empty() ? translate("Lost on stage {}", expedition_.route.size()) : cause;
    }

    // The most important of what the run has unlocked or achieved, or an empty string.
    std::string formatReward() const {
        const store::ExpeditionRecords& records = report_->records.expedition;
        const std::string unlocks = joinListItems(
            records.unlockedTier ? translate("tier {}", *records.unlockedTier) : "",
            records.unlockedChassis ? translate(getChassisText(*records.unlockedChassis).title) : "");
        if (!unlocks.empty()) return translate("Unlocked: {}", unlocks);
        if (summary_.tryKind == store::TryKind::Practice) return std::string{translate("This was practice.")};
        if (result_.dailyDate)
            return translatePlural("A streak of {} day", "A streak of {} days", summary_.streak);
        if (records.isBestRun) return std::string{translate("Your best run at this tier!")};
        return report_->records.isBestScore ? std::string{translate("A new best score!")} : "";
    }

    void drawOutcome(DrawList& list) const {
        const Rect& panel = runSummaryPanel;
        const int left = panel.x + 76;
        const int width = panel.getRight() - 6 - left;
        const auto drawLine = [&](int index, std::string_view text, Color color, int maxWidth) {
            drawText(list, {left, panel.y + 6 + index * iconLineHeight}, text,
                     {.color = color, .maxWidth = maxWidth});
        };
        drawPanel(list, panel);
        list.drawSprite(getSprite(SpriteId::ExpeditionOutcome, result_.isWon() ? 0 : 1),
                        panel.getTopLeft() + Point{6, 6});
        drawLine(0, formatCause(), result_.isWon() ? colors::untinted : colors::salmon, width);
        drawLine(1,
                 translate("Stage {} of {}, time {}, score {}", expedition_.route.size(),
                           level::expeditionStageCount, render::formatClock(result_.ticks).toView(),
                           result_.points),
                 colors::silver, width);
        drawLine(2,
                 result_.dailyDate ? formatExpeditionTitle(expedition_.config)
                                   : translate("{}, seed {}", formatTier(result_.tier), expedition_.seed),
                 colors::steel, width);
        drawLine(3, formatReward(), colors::yellow, width - (result_.isAssisted ? assistedMarkWidth + 4 : 0));
        if (result_.isAssisted)
            drawAssistedMark(list, {left + width, panel.y + 6 + 3 * iconLineHeight}, Align::Right,
                             assistedMarkWidth);
    }

    // With up to two players, each build has a line for its name.
    void drawBuilds(DrawList& list) const {
        const sim::PlayerStates& states = getSession().getPlayerStates();
        const Rect content = runBuildsPanel.inflate(-4);
        const int rowHeight = content.height / std::max(states.size(), 2);
        drawPanel(list, runBuildsPanel);
        for (int index = 0; index < states.size(); ++index) {
            const sim::Loadout& loadout = states[index].loadout;
            const int top = content.y + index * rowHeight;
            const bool hasName = states.size() <= 2;
            const Rect icons{content.x + 26, top + (hasName ? 14 : 1), content.width - 26,
                             states.size() == 1 ? 2 * rowHeight - 14 : rowHeight - (hasName ? 14 : 1)};
            render::drawUpgradedTank(list, loadout, index,
                                     {content.x + 14, top + std::min(rowHeight / 2, 18)});
            if (hasName)
                drawText(list, {icons.x, top + 3}, store::describeBuild(loadout),
                         {.color = getPlayerColor(index), .maxWidth = icons.width});
            render::drawUpgradeIcons(list, icons, loadout);
        }
    }

    ResultsController& match_;
    StageReportPtr report_;
    ExpeditionSummary summary_;
    match::ExpeditionState expedition_; // at the start of the last stage
    store::ExpeditionResult result_;
    bool canEnterName_;
    Menu<ExpeditionEndItem> menu_;
    int tick_ = 0;
};

} // namespace

ScenePtr createExpeditionEndScene(SceneIo io, ResultsController& match, StageReportPtr report,
                                  const ExpeditionSummary& summary) {
    return std::make_unique<ExpeditionEndScene>(io, match, std::move(report), summary);
}

} // namespace tankcity::ui
