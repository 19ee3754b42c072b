#include "tankcity/match/achievements/stage_play.hpp"

namespace tankcity::match {
namespace {

// What a bot has set off can land this long after its last input: a shot, a barrel's fuse, a bridge.
constexpr int absenceMarginTicks = 2 * sim::ticksPerSecond;

std::vector<TrackedAction> selectOwnTrackedActions(const FinishedStage& stage, int playerIndex) {
    const Absences& absences = stage.participation.absences[playerIndex];
    auto absence = absences.begin();
    std::vector<TrackedAction> actions;
    for (const TrackedAction& action : stage.summary.actions) {
        while (absence != absences.end() && absence->endTick + absenceMarginTicks <= action.tick) ++absence;
        if (action.playerIndex == playerIndex &&
            (absence == absences.end() || action.tick < absence->startTick))
            actions.push_back(action);
    }
    return actions;
}

// Whether `amount` is above 0, and at least half of an equal share of the sum of getAmount(index) over the
// team of `play`.
bool hasFairShare(const StagePlay& play, std::int64_t amount, auto getAmount) {
    const PlayerSlots& slots = play.getMatchInfo().players;
    std::int64_t total = 0;
    int memberCount = 0;
    for (int index = 0; index < play.stage.completion.result.playerStates.size(); ++index) {
        if (slots[index].team != slots[play.playerIndex].team) continue;
        total += getAmount(index);
        ++memberCount;
    }
    return amount > 0 && 2 * amount * memberCount >= total;
}

StagePlay createStagePlay(const FinishedStage& stage, int playerIndex) {
    StagePlay play{stage, playerIndex, selectOwnTrackedActions(stage, playerIndex)};
    play.stats = computePlayerStats(play.actions, playerIndex);
    const sim::StageResult& result = stage.completion.result;
    const auto countDamage = [&](int index) {
        return std::ranges::count_if(stage.summary.actions, [&](const TrackedAction& action) {
            return action.type == TrackedActionType::Damage && action.playerIndex == index;
        });
    };
    const auto getPoints = [&](int index) { return result.playerStates[index].score; };
    play.isWon = result.winningTeam == play.getMatchInfo().players[playerIndex].team &&
                 play.stats.shotCount + play.stats.pixelsDriven > 0 &&
                 hasFairShare(play, play.countTrackedActions(TrackedActionType::Damage), countDamage);
    play.isWonWithGameShare = play.isWon && hasFairShare(play, getPoints(playerIndex), getPoints);
    return play;
}

} // namespace

int StagePlay::countTrackedActions(TrackedActionType type) const {
    return static_cast<int>(std::ranges::count(actions, type, &TrackedAction::type));
}

int StagePlay::countKills(sim::Weapon weapon) const {
    return countBurst(TrackedActionType::Kill, stage.completion.result.ticks, weapon);
}

int StagePlay::countBurst(TrackedActionType type, int windowTicks, std::optional<sim::Weapon> weapon) const {
    std::vector<int> ticks;
    std::ptrdiff_t maxCount = 0;
    for (const TrackedAction& action : actions) {
        if (action.type != type || action.weapon != weapon.value_or(action.weapon)) continue;
        ticks.push_back(action.tick);
        maxCount =
            std::max(maxCount, ticks.end() - std::ranges::lower_bound(ticks, action.tick - windowTicks));
    }
    return static_cast<int>(maxCount);
}

std::vector<StagePlay> listStagePlays(const FinishedStage& stage) {
    std::vector<StagePlay> plays;
    for (int index = 0; index < stage.completion.result.playerStates.size(); ++index)
        if (stage.participation.isLocal[index] && !stage.setup.matchInfo.players[index].isBot())
            plays.push_back(createStagePlay(stage, index));
    return plays;
}

std::vector<AchievementMeasure> measureAchievements(const FinishedStage& stage) {
    std::vector<AchievementMeasure> measures;
    if (stage.setup.matchInfo.isAssisted || !stage.summary.isComplete) return measures;
    for (const StagePlay& play : listStagePlays(stage)) {
        for (const AchievementInfo& achievement : listAchievements()) {
            const bool isInScope =
                stage.origin != LevelOrigin::Custom || achievement.levelScope == LevelScope::Any;
            if (achievement.measure == nullptr || !isInScope) continue;
            if (const int value = achievement.measure(play); value > 0)
                measures.push_back({&achievement, value});
        }
    }
    return measures;
}

} // namespace tankcity::match
