#include "tankcity/match/expedition/route.hpp"

#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/match/expedition/draws.hpp"
#include "tankcity/match/expedition/offers.hpp"
#include "tankcity/match/expedition/tuning.hpp"

#include <utility>

namespace tankcity::match {
namespace {

void awardPrize(const Prize& prize, ExpeditionState& expedition, sim::PlayerStates& playerStates) {
    if (prize.kind == PrizeKind::Repair) expedition.base = {};
    for (sim::PlayerState& playerState : playerStates) {
        if (prize.kind == PrizeKind::BonusUpgrade) grantUpgrade(playerState, prize.upgrade);
        if (prize.kind == PrizeKind::ExtraLife) ++playerState.lives;
        if (prize.kind == PrizeKind::Points) playerState.score += prize.points;
    }
}

} // namespace

ExpeditionState createExpeditionState(const ExpeditionConfig& config, Seed seed) {
    if (!config.dailyDate) return {config, seed};
    return {createDailyConfig(*config.dailyDate),
            getDailyExpeditionSeed(*config.dailyDate),
            {.hitPoints = getTwist(config).baseHitPoints.value_or(sim::maxBaseHitPoints)}};
}

sim::PlayerState createStartingState(const ExpeditionState& expedition, int playerIndex) {
    const Twist& twist = getTwist(expedition.config);
    const int startingLives = twist.startingLives.value_or(tuning::startingLives);
    sim::PlayerState playerState{
        .lives = std::min(startingLives, expedition.departedLives[playerIndex].value_or(startingLives)),
        .loadout = sim::createLoadout(expedition.config.chassis[playerIndex])};
    for (const sim::Upgrade gift : twist.gifts) playerState.loadout.add(gift);
    return playerState;
}

sim::Difficulty selectDifficulty(const sim::ExpeditionRules& rules) {
    return rules.hasHazard(sim::Hazard::Tactics) ? sim::Difficulty::Hard : sim::Difficulty::Normal;
}

sim::StageRules createExpeditionRules(const ExpeditionState& expedition) {
    const int actIndex = level::getActNumber(expedition.route.size()) - 1;
    const int bossHitPercent =
        tuning::bossHitPercents[actIndex] * tuning::tiers[expedition.config.tier - 1].bossHitPercent / 100;
    sim::ExpeditionRules rules{
        expedition.base, listStageHazards(expedition),
        std::clamp(bossHitPercent, sim::bossHitPercentRange.min, sim::bossHitPercentRange.max),
        tuning::teamPlatePercents[actIndex]};
    for (int index = 0; index < sim::maxPlayers; ++index)
        rules.joinerLives[index] = createStartingState(expedition, index).lives;
    return {sim::FriendlyFire::PassThrough, sim::RuleSet::Classic, selectDifficulty(rules), rules};
}

sim::LevelPtr generateCurrentLevel(const ExpeditionState& expedition) {
    return std::make_shared<const sim::Level>(
        level::generateExpeditionStage({.runSeed = expedition.seed,
                                        .stageNumber = expedition.route.size(),
                                        .road = expedition.getCurrentStep().road,
                                        .tier = expedition.config.tier,
                                        .hazards = listStageHazards(expedition)}));
}

void equipJoiners(const ExpeditionState& expedition, sim::PlayerStates& playerStates, int firstJoinerIndex) {
    int gainedCount = 0;
    for (int index = 0; index < playerStates.size(); ++index) {
        sim::Loadout& loadout = playerStates[index].loadout;
        const sim::Loadout startingLoadout = createStartingState(expedition, index).loadout;
        if (index < firstJoinerIndex) {
            gainedCount = std::max(gainedCount, loadout.upgrades.size() - startingLoadout.upgrades.size());
        } else {
            Random random =
                createDrawRandom(expedition.seed, DrawPurpose::CatchUp, expedition.route.size(), index);
            const sim::Loadout prizes = std::exchange(loadout, startingLoadout);
            for (const sim::Upgrade upgrade : prizes.upgrades) loadout.add(upgrade);
            addRandomUpgrades(loadout, startingLoadout.upgrades.size() + gainedCount, random);
        }
    }
}

void grantUpgrade(sim::PlayerState& playerState, sim::Upgrade upgrade) {
    if (sim::canAddUpgrade(playerState.loadout, upgrade))
        playerState.loadout.add(upgrade);
    else
        ++playerState.lives;
}

Stage loadRouteStage(const SessionState& state) {
    return {generateCurrentLevel(state.matchInfo.expedition.value_or(ExpeditionState{}))};
}

StageTransition advanceRoute(SessionState& state, const sim::StageResult& result) {
    if (!state.matchInfo.expedition) return StageTransition::GameOver;
    ExpeditionState& expedition = *state.matchInfo.expedition;
    RouteStep& step = expedition.getCurrentStep();
    if (result.expedition) {
        expedition.base = result.expedition->base;
        step.lostTankCount = result.expedition->lostTankCount;
        step.baseHitCount = result.expedition->baseHitCount;
    }
    if (!result.winningTeam) return StageTransition::GameOver;

    const bool isLastStage = expedition.route.full();
    const int bossLives = level::isBossStage(expedition.route.size())
                              ? tuning::tiers[expedition.config.tier - 1].livesPerBoss
                              : 0;
    if (!isLastStage)
        for (sim::PlayerState& playerState : state.playerStates)
            playerState.lives = std::max(playerState.lives, 1) + bossLives;
    if (step.prize) awardPrize(*step.prize, expedition, state.playerStates);
    if (isLastStage) return StageTransition::Ending;

    expedition.route.add({});
    expedition.isChoicePending = true;
    state.matchInfo.stageNumber = expedition.route.size();
    state.stage = {generateCurrentLevel(expedition)};
    return StageTransition::NextStage;
}

} // namespace tankcity::match
