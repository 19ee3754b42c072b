#include "tankcity/match/achievements/achievement_conditions.hpp"

#include "tankcity/sim/upgrades/upgrade_info.hpp"

#include <set>

namespace tankcity::match {
namespace {

// Of the whole stage, whoever drove the slot.
const PlayerStats& getSlotStats(const StagePlay& play, int playerIndex) {
    return play.stage.summary.players[playerIndex];
}

std::vector<int> listOtherPlayers(const StagePlay& play) {
    std::vector<int> indices;
    for (int index = 0; index < play.stage.completion.result.playerStates.size(); ++index)
        if (index != play.playerIndex) indices.push_back(index);
    return indices;
}

bool isTeammate(const StagePlay& play, int playerIndex) {
    const PlayerSlots& slots = play.getMatchInfo().players;
    return slots[playerIndex].team == slots[play.playerIndex].team;
}

bool isBotSlot(const StagePlay& play, int playerIndex) {
    return play.getMatchInfo().players[playerIndex].isBot();
}

} // namespace

bool isWonUnharmed(const StagePlay& play) {
    return play.isWon && getSlotStats(play, play.playerIndex).deathCount == 0;
}

bool isWonAccurately(const StagePlay& play) {
    return play.isWon && play.stats.shotCount >= 10 && 3 * play.stats.hitCount >= 2 * play.stats.shotCount;
}

// A hazard of an expedition also sets StageRules::difficulty, so this reads the players' choice.
bool isWonOnHard(const StagePlay& play) {
    return play.isWon && play.getMatchInfo().options.difficulty == sim::Difficulty::Hard;
}

int getBeatenBossKey(const StagePlay& play) {
    const std::optional<sim::BossPlacement>& boss = play.getLevel().mission.boss;
    return play.isWon && boss ? static_cast<int>(boss->kind) + 1 : 0;
}

bool isConvoyUnharmed(const StagePlay& play) {
    return play.isWon && play.getLevel().mission.getObjective() == sim::Objective::Escort &&
           play.stage.summary.allyHitCount == 0;
}

bool isVersusMatchWon(const StagePlay& play) {
    return play.isGameWon() && play.stage.completion.result.round;
}

int countRoundsLost(const StagePlay& play) {
    const MatchInfo& info = play.getMatchInfo();
    int roundCount = 0;
    for (const int index : listOtherPlayers(play))
        if (!isTeammate(play, index))
            roundCount = std::max(roundCount, info.roundsWon[info.players[index].team]);
    return roundCount;
}

bool hasOnlyBotOpponents(const StagePlay& play) {
    return std::ranges::all_of(listOtherPlayers(play),
                               [&](int index) { return isTeammate(play, index) || isBotSlot(play, index); });
}

bool hasDestroyedBaseWithin(const StagePlay& play, int seconds) {
    return std::ranges::any_of(play.actions, [&](const TrackedAction& action) {
        return action.type == TrackedActionType::BaseDestroyed && action.tick < seconds * sim::ticksPerSecond;
    });
}

int countTeammates(const StagePlay& play, ControllerType controller) {
    return static_cast<int>(std::ranges::count_if(listOtherPlayers(play), [&](int index) {
        return isTeammate(play, index) && play.getMatchInfo().players[index].controller == controller;
    }));
}

int countSharedKills(const StagePlay& play) {
    int killCount = 0;
    for (const int index : listOtherPlayers(play))
        if (isTeammate(play, index) && !isBotSlot(play, index))
            killCount = std::max(killCount, getSlotStats(play, index).killCount);
    return std::min(killCount, play.stats.killCount);
}

bool hasMostKills(const StagePlay& play) {
    return std::ranges::all_of(listOtherPlayers(play), [&](int index) {
        return getSlotStats(play, index).killCount < play.stats.killCount;
    });
}

bool hasRemoteHuman(const StagePlay& play) {
    const Participation& participation = play.stage.participation;
    return participation.isOnline && std::ranges::any_of(listOtherPlayers(play), [&](int index) {
               return !participation.isLocal[index] && !isBotSlot(play, index);
           });
}

int getWonStageNumber(const StagePlay& play, sim::GameMode mode) {
    return play.isWonWithGameShare && play.getMatchInfo().mode == mode ? play.getMatchInfo().stageNumber : 0;
}

int countWeaponsUsed(const StagePlay& play) {
    std::set<sim::Weapon> weapons;
    for (const TrackedAction& action : play.actions)
        if (action.type == TrackedActionType::Kill) weapons.insert(action.weapon);
    return static_cast<int>(weapons.size());
}

int getMasteryKey(const StagePlay& play) {
    if (!play.isWon) return 0;
    int key = 0;
    sim::Loadout picked;
    for (const sim::Upgrade upgrade :
         play.stage.completion.result.playerStates[play.playerIndex].loadout.upgrades) {
        const sim::UpgradeFamily family = sim::getUpgradeInfo(upgrade).family;
        picked.add(upgrade);
        if (countUpgrades(picked, family) == sim::masteryUpgradeCount) key = static_cast<int>(family) + 1;
    }
    return key;
}

bool isExpeditionBossBeaten(const StagePlay& play) {
    const int stageNumber = getWonStageNumber(play, sim::GameMode::Expedition);
    return stageNumber > 0 && level::isBossStage(stageNumber);
}

int getWonTier(const StagePlay& play) {
    const std::optional<ExpeditionState>& expedition = play.getMatchInfo().expedition;
    return play.isGameWon() && expedition ? expedition->config.tier : 0;
}

int countRiskyRoads(const StagePlay& play) {
    const std::optional<ExpeditionState>& expedition = play.getMatchInfo().expedition;
    if (!expedition) return 0;
    return static_cast<int>(std::ranges::count(expedition->route, level::Road::Risky, &RouteStep::road));
}

int countBaseHits(const StagePlay& play) {
    int hitCount = 0;
    if (const std::optional<ExpeditionState>& expedition =
            play.stage.completion.after.getMatchInfo().expedition)
        for (const RouteStep& step : expedition->route) hitCount += step.baseHitCount;
    return hitCount;
}

int getDailyKey(const StagePlay& play) {
    const std::optional<ExpeditionState>& expedition = play.getMatchInfo().expedition;
    return play.isWon && expedition ? expedition->config.dailyDate.value_or(0) : 0;
}

} // namespace tankcity::match
