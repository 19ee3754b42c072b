#include "tankcity/ui/scenes/round_result.hpp"

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/game_mode_info.hpp"
#include "tankcity/ui/stage_report_view.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::ui {
namespace {

constexpr int pipDelayTicks = 30;       // before the winner's new pip appears
constexpr int minRoundResultTicks = 90; // a player is often still firing
constexpr int roundResultHoldTicks = 360;
constexpr int roundNamesWidth = 62;
constexpr int roundColumnWidth = 76;

class RoundResultScene final : public Scene {
public:
    RoundResultScene(SceneIo io, ResultsController& match, StageReportPtr report,
                     const sim::StageResult::Round& round)
        : Scene(io), match_(match), report_(std::move(report)), round_(round) {}

    bool hasUnsavedState() const override { return true; }

    void onEnter() override {
        const bool hasHumanWon = hasLocalHuman(*report_, round_.result.winningTeam);
        getAudio().newTrack = hasHumanWon && tick_ == 0 ? MusicTrack::RoundWon : MusicTrack::Silence;
        getInput().suppressInputUntilIdle();
    }

    SceneTransition update(std::optional<UiAction> action) override {
        ++tick_;
        if (action == UiAction::Secondary && canWatchLastSeconds(*report_)) return match_.watchLastSeconds();
        const bool isSkipped = action == UiAction::Confirm || action == UiAction::Back; // D12
        if (tick_ < (isSkipped ? minRoundResultTicks : roundResultHoldTicks)) return {};
        return match_.leaveStageResults();
    }

    void draw(SceneFrame& frame) const override {
        const match::MatchInfo& info = getMatchInfo();
        const int playerCount = report_->completion.result.playerStates.size();
        const int width = roundNamesWidth + playerCount * roundColumnWidth + 8;
        const Rect panel{(virtualScreen.width - width) / 2, 46, width, 146};
        DrawList& list = frame.backgroundLayer;
        drawBackground(list);
        drawTitle(list, 10,
                  translateFixed("ROUND {} TO {}", info.getRoundNumber(),
                                 getTeamName(*report_, round_.result.winningTeam).toView()),
                  colors::headlineGold);
        drawText(list, {panel.getCenter().x, 30}, formatReason(), {.align = Align::Center});
        drawPanel(list, panel);
        list.drawSprite(getEmblemSprite(getMatchEmblem(info.mode, playerCount)),
                        panel.getTopLeft() + Point{16, 6});
        drawText(list, panel.getTopLeft() + Point{32, 38},
                 render::formatClock(report_->completion.result.ticks - sim::clearedTicks),
                 {Font::Text, colors::untinted, Align::Center, roundNamesWidth - 10});
        const auto drawName = [&](int y, std::string_view name) {
            drawText(list, panel.getTopLeft() + Point{10, y}, name,
                     {.color = colors::steel, .maxWidth = roundNamesWidth - 10});
        };
        drawName(51, translate("rounds"));
        drawName(69, translate("kills"));
        drawName(87, translate("score"));
        drawName(112, translate("award"));
        // Teammates stand side by side.
        Rect column{panel.x + roundNamesWidth, panel.y, roundColumnWidth, panel.height};
        for (const sim::TeamId team : listTeams(info.mode)) {
            list.fillRect({column.x, column.y + 8, 1, column.height - 16}, colors::slate);
            for (int index = 0; index < playerCount; ++index)
                if (info.players[index].team == team)
                    drawColumn(list, std::exchange(column, column.translate(Direction::Right, column.width)),
                               index);
        }
        if (info.isAssisted)
            drawAssistedMark(list, {panel.x + 6, panel.getBottom() - 20}, Align::Left, roundNamesWidth - 6);
        drawFooter(frame, {makePrompt(UiAction::Confirm, translate("continue")),
                           makeWatchPrompt(getPrompts(), *report_)});
    }

private:
    const match::MatchInfo& getMatchInfo() const { return report_->completion.before.getMatchInfo(); }

    std::string formatReason() const {
        switch (round_.result.reason) {
        case sim::WinReason::Base: break;
        case sim::WinReason::Kills: return std::string{translate("Time ran out, and the most kills won.")};
        case sim::WinReason::Ground:
            return std::string{translate("Time ran out, and the tank nearest a rival's base won.")};
        case sim::WinReason::TieBreaker:
            return std::string{translate("Time ran out in a tie, and a coin toss picked the winner.")};
        }
        if (getMatchInfo().mode != sim::GameMode::FreeForAll) return formatLossCause(*report_);
        return translate("{} has the last base standing.",
                         getTeamName(*report_, round_.result.winningTeam).toView());
    }

    void drawColumn(DrawList& list, const Rect& column, int playerIndex) const {
        const match::MatchInfo& info = getMatchInfo();
        const sim::TeamId team = info.players[playerIndex].team;
        const int x = column.getCenter().x;
        list.drawSprite(render::getPlayerSprite(playerIndex, 0), {x - blockSize - 1, column.y + 10});
        list.drawSprite(
            render::getBaseSprite(report_->setup.level.layout, toIndex(team), round_.intactBases[team]),
            {x + 1, column.y + 10});
        drawPlayerName(list, {x, column.y + 29}, playerIndex, getPlayerLabels(*report_), Align::Center,
                       column.width - 4);
        if (const std::optional<int> destroyer = report_->summary.baseDestroyers[team])
            drawText(list, {x, column.y + 39},
                     translateFixed("lost to {}", getShortPlayerName(*report_, *destroyer)),
                     {Font::Text, colors::salmon, Align::Center, column.width - 3});
        drawPips(list, {x, column.y + 53}, team,
                 (tick_ < pipDelayTicks ? info : report_->completion.after.getMatchInfo()).roundsWon[team]);
        const TextStyle style{Font::Bold, colors::untinted, Align::Center, column.width - 4};
        drawText(list, {x, column.y + 71}, FixedString{"{}", round_.kills[playerIndex]}, style);
        drawText(list, {x, column.y + 89},
                 FixedString{"{}", report_->completion.result.playerStates[playerIndex].score}, style);
        drawAward(list, {column.x + 2, column.y + 108, column.width - 4, 28}, report_->awards[playerIndex]);
    }

    ResultsController& match_;
    StageReportPtr report_;
    sim::StageResult::Round round_;
    int tick_ = 0;
};

} // namespace

ScenePtr createRoundResultScene(SceneIo io, ResultsController& match, StageReportPtr report,
                                const sim::StageResult::Round& round) {
    return std::make_unique<RoundResultScene>(io, match, std::move(report), round);
}

} // namespace tankcity::ui
