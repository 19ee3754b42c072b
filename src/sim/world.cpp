#include "tankcity/sim/world.hpp"

#include "tankcity/sim/connectivity.hpp"
#include "tankcity/sim/gridlock.hpp"
#include "tankcity/sim/spawn_placement.hpp"
#include "tankcity/sim/validation.hpp"

namespace tankcity::sim {
namespace {

constexpr int gridlockCheckTicks = 64; // A12
constexpr int maxEasyStoryEnemies = 3; // at once, against one player (H9)

// Returns how long `wave` takes to arrive if no enemy has to wait for a slot.
int getArrivalTicks(const Wave& wave, int playerCount) {
    const Spawner spawner{wave, playerCount};
    return spawner.getTotalCount() * spawner.getIntervalTicks();
}

// R9. Upgraded tanks multiply a team's fire by more than E15 allows for. The pace keeps the stage's length.
Wave scaleForUpgradedTeam(Wave wave, int playerCount) {
    const int soloTicks = getArrivalTicks(wave, 1);
    wave.arrivals = scaleArrivals(wave.arrivals, playerCount + 1);
    wave.pace = maxPace;
    while (wave.pace > 1 && getArrivalTicks(wave, playerCount) < soloTicks) --wave.pace;
    return wave;
}

// U1, H2
Wave createWave(const Level& level, GameMode mode, const DifficultyTraits& difficulty, bool hasStoryPieces,
                int playerCount) {
    Wave wave = gameModeDefinitions[mode].hasEnemies ? level.wave : Wave{};
    if (mode == GameMode::Expedition && playerCount > 1) wave = scaleForUpgradedTeam(wave, playerCount);
    wave.pace = (wave.pace - 1) / difficulty.paceDivisor + 1;
    for (int& limit : wave.atOnce.values)
        limit = std::max(limit - difficulty.fewerAtOnce, std::min(limit, 1));
    if (difficulty.fewerAtOnce > 0 && hasStoryPieces)
        wave.atOnce[0] = std::min(wave.atOnce[0], maxEasyStoryEnemies);
    return wave;
}

// H1. Removes a boat or forest shots that were gained under another rule set.
PlayerState applyStageRules(PlayerState playerState, StageRules rules) {
    playerState.lives = std::max(playerState.lives, rules.getDifficultyConfig().minLives);
    if (!rules.getRuleSetConfig().hasBoats) playerState.hull = Hull::Tracks;
    if (!rules.getRuleSetConfig().hasForestShots) playerState.clearsForest = false;
    return playerState;
}

// Returns the cells of the placed pieces, of the boss now, of the convoy's route, and of the switches and
// gates.
CellMask findObjectiveCells(const Mission& mission, const TileMap& map) {
    CellMask cells = findCellsIf(map, [](Tile tile) {
        const Terrain terrain = tile.getTerrain();
        return terrain == Terrain::Switch || terrain == Terrain::Gate || terrain == Terrain::OpenGate;
    });
    const auto addRect = [&](const Rect& rect) { cells = cells | CellMask{rect}; };
    mission.config.forEachPieceRect(addRect);
    if (mission.boss) addRect(mission.boss->getBodyRect());
    if (mission.config.ally) {
        Cell block = mission.config.ally->block;
        for (const Direction direction : mission.convoyRoute) {
            block = block.getNeighbor(direction);
            addRect(block.getBlockRect());
        }
    }
    return cells;
}

void addPlayer(World& world, PlayerState playerState) {
    const int index = world.players.size();
    auto& spawnPoints = world.layout.playerSpawnPoints;
    if (index == spawnPoints.size()) {
        spawnPoints.add(placeNextSpawnPoint(world.layout, world.map, world.getTeam(index),
                                            findObjectiveCells(world.mission, world.map)));
        world.map.fill(spawnPoints[index].getBlockRect(), Terrain::Empty);
    }
    playerState.lives = world.mission.config.startingLives.value_or(playerState.lives); // O8
    playerState.stars = world.mission.config.startingStars.value_or(playerState.stars);
    world.players.add({index, spawnPoints[index], applyStageRules(playerState, world.rules)});
}

void updateEnemyFire(World& world, Events& events) {
    if (world.enemiesAreFrozen()) {
        --world.clockTicks; // here, so that moving and firing stop for the same number of ticks
        return;
    }
    const std::uint32_t firingMask = world.bullets.getOccupiedMask() >> playerBulletSlots;
    for (const EnemyTank& enemy : world.enemies.selectSlots(~firingMask)) enemy.maybeFire(world, events);
}

} // namespace

PlayerStates createInitialPlayerStates(int playerCount) {
    PlayerStates playerStates;
    for (int index = 0; index < playerCount; ++index) playerStates.add({});
    return playerStates;
}

World::World(const Level& level, const PlayerStates& playerStates, Seed seed, StageRules stageRules)
    : World(level, playerStates, seed, stageRules, level.getMode(),
            createDefaultTeams(level.getMode(), playerStates.size())) {}

World::World(const Level& level, const PlayerStates& playerStates, Seed seed, StageRules stageRules,
             GameMode gameMode, const PlayerTeams& playerTeams)
    : rules(stageRules), mode(gameMode), teams(playerTeams), random(seed), modeState(createModeState(mode)),
      mission(level), spawner(createWave(level, mode, rules.getDifficultyConfig(), mission.hasStoryPieces,
                                         playerStates.size()),
                              playerStates.size()),
      layout(level.layout), map(level.map) {
    assert(teams.size() == playerStates.size() && !validateTeams(level, mode, teams));
    for (const PlayerState& playerState : playerStates) addPlayer(*this, playerState);
    deployMission(*this);
    if (auto* expedition = findModeState<ExpeditionMode>()) expedition->deploy(*this);
}

// Out of line, or the flattened advanceWorld() would inline it.
[[gnu::cold, gnu::noinline]] void World::addJoiningPlayer(Events& events) {
    teams.add(getDefaultTeam(mode, players.size()));
    PlayerState playerState;
    if (mode == GameMode::Expedition) playerState.lives = rules.expedition.joinerLives[players.size()];
    addPlayer(*this, playerState);
    spawner.setPlayerCount(players.size());
    PlayerTank& player = players[players.size() - 1];
    player.spawnIfAbsent(*this);
    events.push_back({EventType::PlayerJoined, player.getCenter(), player.getId(), player.getId()});
}

void World::destroyBase(TeamId team, TankId attacker, Point position, Events& events) {
    if (getModeRules().absorbBaseHit(attacker, *this, events)) return;
    bases[team].destroy();
    events.push_back(
        {.type = EventType::BaseDestroyed, .position = position, .source = attacker, .baseTeam = team});
}

void World::removeBaseWall(TeamId team, int durationTicks, Events& events) {
    const Cell baseCell = layout.getBaseCell(team);
    bases[team].removeWall(baseCell, durationTicks, *this);
    events.push_back({.type = EventType::WallStripped,
                      .position = baseCell.getBlockRect().getCenter(),
                      .source = {},
                      .baseTeam = team});
}

// The order is a rule of the game (T4). This and the tanks' driving are flattened, since calls would be a
// tenth of a tick.
[[gnu::flatten]] void advanceWorld(World& world, const Inputs& inputs, Events& events) {
    events.clear();
    if (world.isOver()) return;
    const Inputs activeInputs = world.isLost() ? Inputs{} : inputs;
    if (!world.players.full() && activeInputs[world.players.size()].trigger == Trigger::Join)
        world.addJoiningPlayer(events);

    // std::visit rather than getModeRules(), so that the calls are not virtual.
    std::visit([&](auto& modeRules) { modeRules.startTick(world); }, world.modeState);
    world.forEachPlayerInTurn(
        [&](PlayerTank& player) { player.steer(activeInputs[player.getIndex()], world); });
    world.forEachPlayerInTurn([&](PlayerTank& player) {
        if (player.isActionTick(world.tick)) player.update(world, events);
    });
    for (EnemyTank& enemy : world.enemies)
        if (enemy.isActionTick(world.tick)) enemy.update(world, events);
    if (world.tick >= firstStalemateTick && world.tick % gridlockCheckTicks == 0)
        resolveGridlock(world, events);
    moveBullets(world);
    for (int index = 0; index < world.layout.bases.size(); ++index)
        world.bases[static_cast<TeamId>(index)].updateTimers(world.layout.bases[index], world);
    std::visit([&](auto& modeRules) { modeRules.updateTimers(world, events); }, world.modeState);
    for (PlayerTank& player : world.players) player.updateShield();
    for (PlayerTank& player : world.players)
        player.handleFireInput(activeInputs[player.getIndex()], world, events);
    updateEnemyFire(world, events);
    if (world.tick == 0)
        for (PlayerTank& player : world.players) player.spawnIfAbsent(world);
    world.spawner.run(world);
    collideBulletsWithTerrain(world, events);
    collideBulletsWithBullets(world);
    collideBulletsWithTanks(world, events);
    if (world.mission.needsUpdate()) updateMission(world, events);
    collectPowerUp(world, events);

    std::visit([&](auto& modeRules) { modeRules.updatePhase(world); }, world.modeState);
    ++world.tick;
}

} // namespace tankcity::sim
