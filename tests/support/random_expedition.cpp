#include "support/random_expedition.hpp"

#include "support/random_mission.hpp"
#include "tankcity/level/generator/expedition_generator.hpp"
#include "tankcity/match/expedition/offers.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

namespace tankcity::test {

using namespace sim;

namespace {

// Mostly of a size that a run reaches, and sometimes with every upgrade that fits.
Loadout generateRandomLoadout(Random& random) {
    Loadout loadout = createLoadout(static_cast<Chassis>(random.nextInt(chassisCount)));
    const int count = random.rollOneIn(6) ? upgradeCount : random.nextInt(level::expeditionStageCount + 5);
    match::addRandomUpgrades(loadout, count, random);
    return loadout;
}

ExpeditionRules generateRandomExpeditionRules(Random& random) {
    ExpeditionRules rules;
    if (random.rollOneIn(2)) {
        rules.base.hitPoints = 1 + random.nextInt(maxBaseHitPoints);
        for (std::uint8_t& pieces : rules.base.lostPieces.values)
            pieces = static_cast<std::uint8_t>(random.nextInt(allPieces + 1));
    }
    for (int index = 0; index < hazardCount; ++index)
        if (random.rollOneIn(4)) rules.hazards.add(static_cast<Hazard>(index));
    rules.bossHitPercent = bossHitPercentRange.min + random.nextInt(bossHitPercentRange.max / 4);
    return rules;
}

Level generateRandomExpeditionLevel(Seed seed, const Hazards& hazards, Random& random) {
    if (seed % 3 == 2) {
        Level level = generateRandomMissionSetup(seed).level;
        if (level.getMode() == GameMode::Campaign) return level;
    }
    const int stageNumber = seed % 3 == 0 ? level::stagesPerAct * (1 + random.nextInt(level::actCount))
                                          : 1 + random.nextInt(level::expeditionStageCount);
    const auto road = static_cast<level::Road>(random.nextInt(2));
    return level::generateExpeditionStage(
        {seed, stageNumber, road, 1 + random.nextInt(level::maxTier), hazards});
}

} // namespace

match::StageSetup generateRandomExpeditionSetup(Seed seed) {
    Random random{Random::mixBits(seed + 1)};
    const int slotCount = 1 + random.nextInt(maxPlayers);
    match::StageSetup setup;
    setup.seed = ~seed;
    setup.matchInfo = match::createMatchInfo(
        match::createMatchConfig(GameMode::Expedition, {.humanCount = slotCount}, {}, seed));
    setup.rules.expedition = generateRandomExpeditionRules(random);
    if (setup.rules.expedition.hasHazard(Hazard::Tactics)) setup.rules.difficulty = Difficulty::Hard;
    setup.level = generateRandomExpeditionLevel(seed, setup.rules.expedition.hazards, random);
    for (int count = random.rollOneIn(2) ? slotCount : 1 + random.nextInt(slotCount); count > 0; --count)
        setup.playerStates.add({.lives = 30, .loadout = generateRandomLoadout(random)});
    return setup;
}

} // namespace tankcity::test
