#include "support/random_mission.hpp"

#include "support/random_play.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/validation.hpp"

namespace tankcity::test {

using namespace sim;

namespace {

Cell pickRandomCell(const TileMap& map, Random& random) {
    return {random.nextInt(map.getColumnCount()), random.nextInt(map.getRowCount())};
}

// Tries addPiece(level, cell) at random cells, with `side` pixels of ground cleared, until the level is
// valid.
void placeRandomPiece(Level& level, int side, Random& random, auto addPiece) {
    constexpr int maxAttemptCount = 40;
    for (int attempt = 0; attempt < maxAttemptCount; ++attempt) {
        Level candidate = level;
        const Cell cell = pickRandomCell(level.map, random);
        const Point corner = cell.getTopLeft();
        candidate.map.fill(level.map.getBounds().clip({corner.x, corner.y, side, side}), Terrain::Empty);
        addPiece(candidate.mission, cell);
        if (validateLevel(candidate)) continue;
        level = candidate;
        return;
    }
}

void scatterStoryTerrain(Level& level, Random& random) {
    for (int count = random.nextInt(50); count > 0; --count) {
        const Rect patch = pickRandomCell(level.map, random).getRect().inflate(random.nextInt(3) * cellSize);
        const auto terrain = static_cast<Terrain>(random.nextInt(terrainTraits.size()));
        if (terrain > Terrain::Base)
            level.map.fill(level.map.getBounds().clip(patch),
                           isTransient(terrain) ? Terrain::Barrel : terrain);
    }
    applyLayout(level.layout, level.map);
}

void randomizeWave(Level& level, Random& random) {
    for (Arrival& arrival : level.wave.arrivals) {
        arrival.kind = waveEnemyKinds.at(static_cast<std::size_t>(random.nextInt(waveEnemyKinds.size())));
        if (random.rollOneIn(3))
            arrival.entryIndex =
                static_cast<std::uint8_t>(random.nextInt(level.layout.enemySpawnPoints.size()));
        arrival.startSecond = static_cast<std::uint16_t>(random.nextInt(4));
    }
}

void addObjective(Level& level, Objective objective, Random& random) {
    switch (objective) {
    case Objective::Defend: break;
    case Objective::Survive: level.mission.surviveSeconds = 5 + random.nextInt(60); break;
    case Objective::Raid:
        for (int count = 1 + random.nextInt(maxTargets); count > 0; --count)
            placeRandomPiece(level, blockSize, random,
                             [](MissionConfig& config, Cell cell) { config.targets.add(cell); });
        break;
    case Objective::Boss: {
        const auto kind = static_cast<BossKind>(random.nextInt(bossDefinitions.size()));
        placeRandomPiece(level, bossSize, random,
                         [&](MissionConfig& config, Cell cell) { config.boss = {kind, cell}; });
        break;
    }
    case Objective::Escort:
    case Objective::Hold: {
        const AllyKind kind = objective == Objective::Hold ? AllyKind::Outpost : AllyKind::Convoy;
        placeRandomPiece(level, blockSize, random,
                         [&](MissionConfig& config, Cell cell) { config.ally = {kind, cell}; });
        break;
    }
    }
}

} // namespace

match::StageSetup generateRandomMissionSetup(Seed seed) {
    Random random{Random::mixBits(~seed)};
    const bool isArena = seed % 7 == 6;
    match::StageSetup setup = generateRandomMultiplayerSetup(2 * seed + (isArena ? 1 : 0));
    for (Seed retry = 1; !isArena && setup.matchInfo.mode != GameMode::Campaign; ++retry)
        setup = generateRandomMultiplayerSetup(2 * (seed + 1000 * retry + retry));
    Level& level = setup.level;
    scatterStoryTerrain(level, random);
    if (isArena) return setup;

    randomizeWave(level, random);
    addObjective(level,
                 seed % 2 == 0 ? Objective::Boss
                               : static_cast<Objective>(seed / 2 % enumNames<Objective>.size()),
                 random);
    for (int count = random.nextInt(maxTurrets + 1); count > 0; --count)
        placeRandomPiece(level, blockSize, random,
                         [](MissionConfig& config, Cell cell) { config.turrets.add(cell); });
    for (int count = random.nextInt(4); count > 0; --count) {
        const auto kind = static_cast<PowerUpKind>(random.nextInt(static_cast<int>(PowerUpKind::Boat)));
        placeRandomPiece(level, blockSize, random,
                         [&](MissionConfig& config, Cell cell) { config.powerUps.add({kind, cell}); });
    }
    return setup;
}

} // namespace tankcity::test
