#include "tankcity/sim/mission.hpp"

#include "tankcity/sim/enemy_hits.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"
#include "tankcity/sim/world.hpp"

#include <algorithm>
#include <bit>

namespace tankcity::sim {
namespace {

// O5
void completeObjective(World& world, Events& events) {
    world.mission.isCompleted = true;
    world.spawner.cancelReserve();
    world.mission.strikes.removeIf([](const Strike& strike) { return strike.kind != StrikeKind::Barrel; });
    events.push_back(
        {EventType::ObjectiveCompleted, world.map.getBounds().getCenter(), world.players[0].getId()});
}

void updateObjective(World& world, Events& events) {
    const Mission& mission = world.mission;
    // A target falls only on a tick that has events.
    const bool mayBeMet = !events.empty() || mission.ally || mission.objective == Objective::Survive;
    if (mayBeMet && !mission.isCompleted && !world.isLossCertain(defendingTeam) &&
        getObjectiveProgress(world).remaining == 0)
        completeObjective(world, events);

    if (mission.isCompleted) {
        for (EnemyTank& enemy : world.enemies) enemy.destroy(enemy.getId(), events);
    } else if (world.spawner.getReserveCount() == 0) {
        world.spawner.restartWave();
    }
}

bool isChallengeMet(Challenge challenge, const World& world) {
    switch (challenge.kind) {
    case ChallengeKind::TimeLimit: // without the last explosion and the pause after it
        return world.tick - world.phaseTicks - 2 * explosionSteps <= challenge.amount * ticksPerSecond;
    case ChallengeKind::BarrelKills: return world.mission.barrelKillCount >= challenge.amount;
    case ChallengeKind::IntactWall: return countWallPieces(world) >= world.mission.initialWallPieceCount;
    case ChallengeKind::AllPowerUps: break;
    }
    return world.mission.powerUps.empty();
}

bool usesStoryPieces(const Level& level) {
    const MissionConfig& config = level.mission;
    return config.getObjective() != Objective::Defend || !config.powerUps.empty() ||
           !config.turrets.empty() ||
           std::ranges::any_of(level.map.getTiles(),
                               [](Tile tile) { return tile.getTerrain() > Terrain::Base; }) ||
           std::ranges::any_of(level.wave.arrivals,
                               [](Arrival arrival) { return arrival.kind > EnemyKind::Armour; });
}

} // namespace

Mission::Mission(const Level& level)
    : config(level.mission), objective(config.getObjective()), hasStoryPieces(usesStoryPieces(level)),
      powerUps(config.powerUps) {
    if (!hasStoryPieces) return;
    convoyRoute = findConvoyRoute(level);
    initialBricks = findCellsIf(level.map, [](Tile tile) { return tile.getTerrain() == Terrain::Brick; });
}

int countWallPieces(const World& world) {
    int pieceCount = 0;
    forEachCellUnder(getDefendedRect(world), [&](Cell cell) {
        const Tile tile = world.map[cell];
        pieceCount += std::popcount(tile.getTerrain() == Terrain::Steel ? allPieces : tile.getPieces());
    });
    return pieceCount;
}

int rebuildBricks(const Rect& area, int maxCellCount, World& world, Events& events) {
    int cellCount = 0;
    forEachCellUnder(world.map.getBounds().clip(area), [&](Cell cell) {
        const Tile tile = world.map[cell];
        const bool isMissing =
            world.mission.initialBricks.contains(cell) && (tile == Tile{} || tile.isPartBrick());
        if (!isMissing || cellCount == maxCellCount || world.hasTankOn(cell.getRect()) ||
            world.layout.hasSpawnPointOn(cell.getRect()) || getDefendedRect(world).contains(cell.getRect()))
            return;
        changeTerrain(cell, Tile{Terrain::Brick}, world, events);
        ++cellCount;
    });
    return cellCount;
}

void addFixture(EnemyKind kind, Cell block, int hitCount, World& world) {
    const int slot = world.enemies.findHighestFree(maxEnemiesAtOnce);
    world.enemies.insert(EnemyTank::createFixture(slot, kind, block, hitCount));
}

void deployMission(World& world) {
    Mission& mission = world.mission;
    mission.initialWallPieceCount = countWallPieces(world);
    for (const Cell target : mission.config.targets)
        addFixture(EnemyKind::Depot, target, getDepotHits(world), world);
    for (const Cell turret : mission.config.turrets)
        addFixture(EnemyKind::Turret, turret, enemyTraits[EnemyKind::Turret].hitsToKill, world);
    if (mission.config.ally) mission.ally.emplace(*mission.config.ally).deploy(world);
    if (mission.config.boss) mission.boss.emplace(*mission.config.boss).deploy(world);
}

// Out of line, or the flattened advanceWorld() would inline it.
[[gnu::noinline]] void updateMission(World& world, Events& events) {
    Mission& mission = world.mission;
    updateStrikes(world, events);
    if (mission.boss && !events.empty()) mission.boss->closeHull(world); // terrain and abilities move tanks
    updateTerrain(world, events);
    for (EnemyTank& enemy : world.enemies)
        if (enemy.getAbility() > EnemyAbility::Swim) enemy.updateAbility(world, events);
    if (mission.ally) mission.ally->update(world, events);
    if (mission.boss) mission.boss->update(world, events);
    if (!mission.powerUps.empty()) collectPlacedPowerUps(world, events);
    if (mission.repeatsWave()) updateObjective(world, events);
}

ObjectiveProgress getObjectiveProgress(const World& world) {
    const Mission& mission = world.mission;
    if (mission.boss) return {mission.boss->countHitsLeft(world), mission.boss->getTotalHits()};
    if (const std::optional<int> seconds = mission.config.surviveSeconds)
        return {std::max(*seconds - world.tick / ticksPerSecond, 0), *seconds};
    if (!mission.repeatsWave())
        return {world.countRemainingEnemies(), world.spawner.getTotalCount() + mission.config.turrets.size()};
    if (mission.ally) {
        const int cellCount =
            std::max(mission.convoyRoute.size(), 1); // a convoy without a route never arrives
        return {cellCount - mission.ally->getRouteIndex(), cellCount};
    }
    int targetCount = 0;
    for (const EnemyTank& enemy : world.enemies)
        if (enemy.getKind() == EnemyKind::Depot && enemy.isActive()) ++targetCount;
    return {targetCount, mission.config.targets.size()};
}

Medals computeMedals(const World& world) {
    if (world.phase != StagePhase::Won || world.getModeDefinition().isCompetitive()) return {};
    const std::optional<Challenge>& challenge = world.mission.config.challenge;
    return {.hasWon = true,
            .lostNoTank = world.mission.lostTankCount == 0,
            .metChallenge = challenge && isChallengeMet(*challenge, world)};
}

} // namespace tankcity::sim
