#include "tankcity/ui/scenes/stage_results.hpp"

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/author_result.hpp"
#include "tankcity/ui/author_time_view.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/game_mode_info.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/kill_rows.hpp"
#include "tankcity/ui/medal_reveal.hpp"
#include "tankcity/ui/mission_text.hpp"
#include "tankcity/ui/stage_report_view.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

constexpr int rowDelayTicks = 30;
constexpr int ticksPerKill = 9;
constexpr int totalsDelayTicks = 40;
constexpr int bonusDelayTicks = 15;
constexpr int minAwardTicks = 100; // before Confirm leaves, since one of several humans is often still firing
constexpr int stageResultsHoldTicks = 300;

int countKills(const KillRow& row, const sim::PerEnemyKind<int>& killCounts) {
    int killCount = 0;
    for (const sim::EnemyKind kind : row) killCount += killCounts[kind];
    return killCount;
}

// Returns the points of the first `killCount` kills in `row`.
int sumPoints(const KillRow& row, const sim::PerEnemyKind<int>& killCounts, int killCount) {
    int points = 0;
    for (const sim::EnemyKind kind : row) {
        const int kindKillCount = std::min(killCounts[kind], killCount);
        points += kindKillCount * sim::enemyTraits[kind].points;
        killCount -= kindKillCount;
    }
    return points;
}

std::string_view getRowName(const KillRow& row) {
    return row.size() == 1 ? getEnemyName(row[0]) : translate("OTHERS");
}

// The tick on which each part of the table appears.
struct ResultsTimeline {
    ResultsTimeline(const sim::StageResult& result, const KillRows& rows) {
        int tick = 0;
        for (const KillRow& row : rows) {
            int maxKillCount = 0;
            for (const auto& kills : result.kills)
                maxKillCount = std::max(maxKillCount, countKills(row, kills));
            rowTicks.add(tick + rowDelayTicks);
            tick += rowDelayTicks + ticksPerKill * maxKillCount;
        }
        totalsTick = tick + totalsDelayTicks;
        bonusTick = totalsTick + bonusDelayTicks;
    }

    FixedVector<int, maxKillRowCount> rowTicks;
    int totalsTick = 0;
    int bonusTick = 0;
};

// Offsets from the top of the panel.
constexpr int firstEnemyRowY = 17;
constexpr int enemyRowsHeight = 72;
static_assert(enemyRowsHeight / maxKillRowCount >= textLineHeight);
constexpr int maxEnemyRowHeight = 18;
constexpr int totalsRowY = 95;
constexpr int bonusRowY = totalsRowY + textLineHeight;
constexpr int scoreRowY = bonusRowY + textLineHeight;
constexpr int awardRowY = 131; // or the medals

constexpr int minMedalPanelWidth = 334;

// With more than two players, the table omits the points for each enemy type.
struct ResultsColumns {
    int namesWidth;
    int playerWidth;
    bool hasPoints;
};

ResultsColumns selectColumns(int playerCount) {
    return playerCount <= 2 ? ResultsColumns{120, 102, true} : ResultsColumns{90, 276 / playerCount, false};
}

KillRows selectKillRows(const StageReport& report) {
    const store::EnemyKinds kinds = listTallyKinds(report.setup.level);
    sim::PerEnemyKind<int> killCounts{};
    for (const auto& playerKills : report.completion.result.kills)
        for (const sim::EnemyKind kind : kinds) killCounts[kind] += playerKills[kind];
    return groupKillRows(kinds, killCounts);
}

class StageResultsScene final : public Scene {
public:
    StageResultsScene(SceneIo io, ResultsController& match, StageReportPtr report)
        : Scene(io), match_(match), report_(std::move(report)), rows_(selectKillRows(*report_)),
          timeline_(getResult(), rows_) {
        const sim::MissionConfig& mission = report_->setup.level.mission;
        if (report_->records.medals.hasWon && (report_->storyStageId || mission.challenge))
            medalReveal_.emplace(report_->records, mission,
                                 report_->storyStageId ? NewMedalLabel::Shown : NewMedalLabel::Hidden);
    }

    bool hasUnsavedState() const override { return true; }

    void onEnter() override {
        getAudio().newTrack = getResult().winningTeam ? MusicTrack::StageClear : MusicTrack::Silence;
        getInput().suppressInputUntilIdle();
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Secondary && canWatchLastSeconds(*report_)) return match_.watchLastSeconds();
        if (action == UiAction::Secondary && report_->authorRun) return match_.watchAuthorRun();
        if (offersRetry() && action == UiAction::Confirm) return match_.playAgain();
        if (offersRetry() && action == UiAction::Back) return match_.leaveStageResults();
        const bool isSkipped = action == UiAction::Confirm || action == UiAction::Back; // D12
        const bool isFiring = action == UiAction::Confirm && countHumans(getMatchInfo().players) > 1;
        const int minTicks = isFiring ? minAwardTicks : 0;
        if (tick_ >= timeline_.bonusTick + (isSkipped ? minTicks : stageResultsHoldTicks) &&
            (isSkipped || !report_->storyStageId))
            return match_.leaveStageResults();
        if (medalReveal_ && isSkipped) medalReveal_->skip(getAudio());
        if (medalReveal_) medalReveal_->update(getAudio());
        advanceTally(isSkipped ? timeline_.bonusTick : 0);
        return {};
    }

    void draw(SceneFrame& frame) const override {
        ResultsColumns columns = selectColumns(getPlayerCount());
        const int playersWidth = getPlayerCount() * columns.playerWidth + 10;
        if (medalReveal_)
            columns.namesWidth = std::max(columns.namesWidth, minMedalPanelWidth - playersWidth);
        const int width = columns.namesWidth + playersWidth;
        const Rect panel{(virtualScreen.width - width) / 2, 35, width, 163};
        const FixedString stage = report_->storyStageId ? formatStoryStageId(*report_->storyStageId)
                                                        : FixedString{"{}", getMatchInfo().stageNumber};
        DrawList& list = frame.backgroundLayer;
        drawBackground(list);
        if (isCelebrating())
            drawAuthorBeatenTitle(list, tick_ - timeline_.bonusTick);
        else if (getResult().winningTeam)
            drawTitle(list, 5, translateFixed("STAGE {} CLEAR", stage.toView()), colors::headlineGold);
        else
            drawTitle(list, 5, translateFixed("STAGE {} LOST", stage.toView()), colors::red);
        drawSubtitle(list);
        drawPanel(list, panel);
        drawRowNames(list, panel, columns);
        if (report_->authorRun) drawAuthorRow(list, panel, columns);
        if (medalReveal_)
            medalReveal_->draw(frame.hudLayer, {panel.x + 5, panel.y + awardRowY, width - 10, 28});
        drawFooter(frame,
                   {makePrompt(UiAction::Confirm, offersRetry() ? translate("retry") : translate("continue")),
                    report_->authorRun && !canWatchLastSeconds(*report_)
                        ? makePrompt(UiAction::Secondary, translate("watch the author's run"))
                        : makeWatchPrompt(getPrompts(), *report_),
                    offersRetry() ? makePrompt(UiAction::Back, translate("map")) : ButtonPrompt{}});
        for (int index = 0; index < getPlayerCount(); ++index)
            drawColumn(frame.hudLayer,
                       {panel.x + columns.namesWidth + 4 + index * columns.playerWidth, panel.y,
                        columns.playerWidth, panel.height},
                       index);
    }

private:
    const sim::StageResult& getResult() const { return report_->completion.result; }
    const match::MatchInfo& getMatchInfo() const { return report_->completion.before.getMatchInfo(); }
    int getPlayerCount() const { return getResult().playerStates.size(); }
    int getEnemyRowHeight() const {
        return std::min(enemyRowsHeight / std::max(rows_.size(), 1), maxEnemyRowHeight);
    }
    bool offersRetry() const { return report_->storyStageId && !getResult().winningTeam && !report_->online; }
    bool isCelebrating() const { return tick_ >= timeline_.bonusTick && hasBeatenAuthor(*report_); }

    // One player has no kill bonus, which leaves a row for the author time below the score.
    int getScoreRowY() const { return report_->authorRun && getPlayerCount() == 1 ? bonusRowY : scoreRowY; }

    // Advances by one tick, or to `minTick` if that is later.
    void advanceTally(int minTick) {
        const int previousKillCount = countDisplayedKills();
        tick_ = std::max(tick_ + 1, minTick);
        if (countDisplayedKills() > previousKillCount) getAudio().play(SoundEffect::TallyTick);
        const sim::StageResult& result = getResult();
        if (tick_ == timeline_.bonusTick && isCelebrating()) getAudio().play(SoundEffect::ExtraLife);
        if (tick_ == timeline_.bonusTick && result.bonusWinner) {
            const int winner = *result.bonusWinner;
            getAudio().play(SoundEffect::KillBonus);
            if (result.playerStates[winner].lives > result.statesBeforeBonus[winner].lives)
                getAudio().play(SoundEffect::ExtraLife);
        }
    }

    int countDisplayedKills(int playerIndex, int rowIndex) const {
        return std::clamp((tick_ - timeline_.rowTicks[rowIndex]) / ticksPerKill, 0,
                          countKills(rows_[rowIndex], getResult().kills[playerIndex]));
    }

    int countDisplayedKills() const {
        int count = 0;
        for (int index = 0; index < getPlayerCount(); ++index)
            for (int rowIndex = 0; rowIndex < rows_.size(); ++rowIndex)
                count += countDisplayedKills(index, rowIndex);
        return count;
    }

    // The time, followed by a new best, the cause of a loss, or else the level's name.
    void drawSubtitle(DrawList& list) const {
        const store::StageRecords& records = report_->records;
        const match::GameSession& session = report_->completion.before;
        std::string text = formatLossCause(*report_);
        const FixedString stageName = formatStageName(session.getMatchInfo(), session.getLevel());
        TextStyle style{Font::Text, colors::salmon, Align::Left, 300};
        if (text.empty() && tick_ >= timeline_.bonusTick && (records.isStageRecord || records.isBestTime)) {
            style.color = colors::yellow;
            text = translate(gameModeInfos[session.getMode()].newRecordText);
            if (records.isBestTime)
                text = records.isStageRecord ? translate("A new best score and time!")
                                             : translate("A new best time!");
        } else if (text.empty()) {
            style = {Font::Text, colors::silver, Align::Left, 300, TextOverflow::Truncate};
            text = stageName;
        }
        const FixedString clock = report_->authorRun ? level::formatRunTime(getResult().ticks)
                                                     : render::formatClock(getResult().ticks);
        const int clockWidth = measureText(clock) + 22;
        const int left =
            virtualScreen.getCenter().x - (clockWidth + render::measureFittedText(text, style)) / 2;
        list.drawSprite(getIconSprite(Icon::Clock), {left, 25});
        drawText(list, {left + 11, 23}, clock, {.color = colors::untinted});
        drawText(list, {left + clockWidth, 23}, text, style);
    }

    void drawRowNames(DrawList& list, const Rect& panel, ResultsColumns columns) const {
        const int left = panel.x + 9;
        const sim::BossKind boss = report_->setup.level.mission.boss.value_or(sim::BossPlacement{}).kind;
        const int nameWidth = columns.namesWidth - 6;
        const auto drawName = [&](int y, std::string_view name) {
            drawText(list, {left, panel.y + y}, name, {Font::Bold, colors::steel, Align::Left, nameWidth});
        };
        // All the names share a font.
        const int enemyNameWidth = columns.hasPoints ? columns.namesWidth - 60 : 60;
        const bool fitsBold = std::ranges::all_of(rows_, [&](const KillRow& row) {
            return measureText(getRowName(row), Font::Bold) <= enemyNameWidth;
        });
        for (int y = panel.y + firstEnemyRowY; const KillRow& row : rows_) {
            const bool isMerged = row.size() > 1;
            list.drawSpriteCentered(isMerged ? getIconSprite(Icon::Enemy)
                                             : getKillRowSprite(row[0], getEnemyRowHeight() - 1, boss),
                                    {left + blockSize / 2, y + blockSize / 2});
            drawText(list, {left + 22, y + (fitsBold ? 4 : 2)}, getRowName(row),
                     {fitsBold ? Font::Bold : Font::Text, colors::silver, Align::Left, enemyNameWidth});
            if (columns.hasPoints && !isMerged)
                drawText(list, {left + columns.namesWidth - 36, y + 2},
                         FixedString{"{}", sim::enemyTraits[row[0]].points}, {.color = colors::steel});
            y += getEnemyRowHeight();
        }
        for (const int y : {totalsRowY - 4, awardRowY - 2})
            list.fillRect({left, panel.y + y, panel.width - 18, 1}, colors::slate);
        drawName(totalsRowY, translate("TOTAL"));
        if (getResult().bonusWinner) drawName(bonusRowY, translate("MOST KILLS"));
        drawName(getScoreRowY(), translate("SCORE"));
        if (!medalReveal_) drawName(awardRowY + 4, translate("AWARD"));
        if (getMatchInfo().isAssisted)
            drawAssistedMark(list, {left, panel.y + (medalReveal_ ? 5 : awardRowY + 16)}, Align::Left,
                             nameWidth);
    }

    void drawAuthorRow(DrawList& list, const Rect& panel, ResultsColumns columns) const {
        const match::AuthorRun& run = *report_->authorRun;
        if (getPlayerCount() > 1) {
            if (!medalReveal_ || !getMatchInfo().isAssisted) // the assisted mark is there
                drawAuthorTime(list, {panel.x + 9, panel.y + 5}, run, columns.namesWidth - 6);
            return;
        }
        const int y = panel.y + scoreRowY - 2;
        drawAuthorTime(list, {panel.x + 9, y}, run, columns.namesWidth - 6);
        if (tick_ >= timeline_.bonusTick)
            drawAuthorComparison(list, {panel.getRight() - 12, y}, *report_, columns.playerWidth - 10);
    }

    void drawColumn(DrawList& list, const Rect& column, int playerIndex) const {
        const sim::StageResult& result = getResult();
        const auto drawNumber = [&](int right, int y, std::string_view text, Color color) {
            drawText(list, {right, column.y + y}, text,
                     {Font::Bold, color, Align::Right, right - column.x - 2});
        };
        const int pointsRight = column.getRight() - 6;
        const auto drawKillRow = [&](int y, int killCount, int points) {
            const bool hasPoints = selectColumns(getPlayerCount()).hasPoints;
            drawNumber(hasPoints ? column.x + 34 : pointsRight, y, FixedString{"{}", killCount},
                       colors::untinted);
            if (hasPoints) drawNumber(pointsRight, y, FixedString{"{}", points}, colors::silver);
        };
        list.fillRect({column.x, column.y + 7, 1, medalReveal_ ? awardRowY - 9 : column.height - 14},
                      colors::charcoal);
        list.drawSprite(render::getPlayerIcon(playerIndex), {column.x + 6, column.y + 7});
        drawPlayerName(list, {column.x + 17, column.y + 7}, playerIndex, getPlayerLabels(*report_),
                       Align::Left, 48);
        if (selectColumns(getPlayerCount()).hasPoints)
            drawText(list, {pointsRight, column.y + 5}, translate("points"),
                     {Font::Text, colors::steel, Align::Right, 44});

        int y = firstEnemyRowY + 4;
        int totalPoints = 0;
        for (int rowIndex = 0; rowIndex < rows_.size() && tick_ >= timeline_.rowTicks[rowIndex]; ++rowIndex) {
            const int killCount = countDisplayedKills(playerIndex, rowIndex);
            const int points = sumPoints(rows_[rowIndex], result.kills[playerIndex], killCount);
            drawKillRow(y, killCount, points);
            totalPoints += points;
            y += getEnemyRowHeight();
        }
        if (tick_ >= timeline_.totalsTick)
            drawKillRow(totalsRowY, result.getTotalKills(playerIndex), totalPoints);

        const bool isComplete = tick_ >= timeline_.bonusTick;
        if (isComplete && result.bonusWinner == playerIndex)
            drawNumber(pointsRight, bonusRowY, FixedString{"+{}", sim::killBonusPoints}, colors::orange);
        drawNumber(
            pointsRight, getScoreRowY(),
            FixedString{"{}",
                        (isComplete ? result.playerStates : result.statesBeforeBonus)[playerIndex].score},
            getPlayerColor(playerIndex));
        if (isComplete && !medalReveal_)
            drawAward(list, {column.x + 2, column.y + awardRowY, column.width - 4, 28},
                      report_->awards[playerIndex]);
    }

    ResultsController& match_;
    StageReportPtr report_;
    KillRows rows_;
    ResultsTimeline timeline_;
    std::optional<MedalReveal> medalReveal_; // after a win in Story, or of a level with a challenge
    int tick_ = 0;
};

} // namespace

ScenePtr createStageResultsScene(SceneIo io, ResultsController& match, StageReportPtr report) {
    return std::make_unique<StageResultsScene>(io, match, std::move(report));
}

} // namespace tankcity::ui
