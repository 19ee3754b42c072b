#include "support/random_play.hpp"

#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/level/marker_placement.hpp"

#include <vector>

namespace tankcity::test {

using namespace sim;

namespace {

constexpr int classicEnemyKindCount = 4;

int pickRandomInt(int minValue, int maxValue, Random& random) {
    return minValue + random.nextInt(maxValue - minValue + 1);
}

SpawnLayout createRandomLayout(const TileMap& map, Random& random) {
    std::vector<Cell> blocks;
    const auto pickFreeBlock = [&] {
        for (;;) {
            const Cell cell{random.nextInt(map.getColumnCount() - 1), random.nextInt(map.getRowCount() - 1)};
            if (std::ranges::none_of(
                    blocks, [&](Cell other) { return other.getBlockRect().overlaps(cell.getBlockRect()); }))
                return blocks.emplace_back(cell);
        }
    };
    SpawnLayout layout{.bases = {pickFreeBlock()},
                       .playerSpawnPoints = {pickFreeBlock(), pickFreeBlock()},
                       .enemySpawnPoints = {}};
    for (int entries = pickRandomInt(1, maxEntries, random); entries > 0; --entries)
        layout.enemySpawnPoints.add(pickFreeBlock());
    std::ranges::sort(layout.enemySpawnPoints, {}, [&](Cell cell) { return map.getTileIndex(cell); });
    return layout;
}

// Adds a second base with a brick wall, and moves player 2's spawn point, each opposite player 1's.
void convertToArena(Level& arena) {
    SpawnLayout& layout = arena.layout;
    std::vector<Cell> occupiedBlocks{layout.bases[0], layout.playerSpawnPoints[0]};
    const auto placeOpposite = [&](Cell block) {
        const Rect bounds = arena.map.getBounds();
        return occupiedBlocks.emplace_back(
            level::findNearestFreeBlock(rotate180(block, bounds), occupiedBlocks, bounds).value_or(block));
    };
    layout.enemySpawnPoints = {};
    layout.playerSpawnPoints[1] = placeOpposite(layout.playerSpawnPoints[0]);
    const Cell secondBase = placeOpposite(layout.bases[0]);
    arena.map.fill(getClippedWallRect(secondBase, arena.map), Terrain::Brick);
    layout.bases.add(secondBase);
    orderBases(layout);
    if (layout.bases[0] == secondBase) std::swap(layout.playerSpawnPoints[0], layout.playerSpawnPoints[1]);
    applyLayout(layout, arena.map);
}

// Adds the third and fourth bases to a duel's arena. Leaves the arena unchanged if it has no room for them.
void convertToFreeForAll(Level& arena, Random& random) {
    SpawnLayout layout = arena.layout;
    std::vector<Cell> occupiedBlocks{layout.bases[0], layout.bases[1]};
    occupiedBlocks.append_range(layout.playerSpawnPoints);
    while (!layout.bases.full()) {
        const Cell target{random.nextInt(arena.map.getColumnCount() - 1),
                          random.nextInt(arena.map.getRowCount() - 1)};
        const std::optional<Cell> base =
            level::findNearestFreeBlock(target, occupiedBlocks, arena.map.getBounds());
        if (!base) return;
        layout.bases.add(occupiedBlocks.emplace_back(*base));
    }
    orderBases(layout);
    arena.layout = layout;
    applyLayout(layout, arena.map);
}

} // namespace

Level generateRandomLevel(Random& random) {
    Level level;
    level.name = "Random";
    const int maxSide = random.rollOneIn(2) ? classicFieldCells : maxFieldCells; // small fields are crowded
    level.map =
        TileMap{pickRandomInt(minFieldCells, maxSide, random), pickRandomInt(minFieldCells, maxSide, random)};
    for (int patches = random.nextInt(level.map.getColumnCount() * level.map.getRowCount() / 8); patches > 0;
         --patches) {
        const Rect patch{random.nextInt(level.map.getColumnCount()) * cellSize,
                         random.nextInt(level.map.getRowCount()) * cellSize,
                         pickRandomInt(1, 4, random) * cellSize, pickRandomInt(1, 4, random) * cellSize};
        level.map.fill(level.map.getBounds().clip(patch), static_cast<Terrain>(random.nextInt(6)));
    }
    level.layout = createRandomLayout(level.map, random);
    applyLayout(level.layout, level.map);

    level.wave.pace = pickRandomInt(1, maxPace, random);
    if (random.rollOneIn(2)) level.wave.atOnce.values.fill(pickRandomInt(1, maxEnemiesAtOnce, random));
    for (int count = pickRandomInt(1, 60, random); count > 0; --count)
        level.wave.arrivals.add({static_cast<EnemyKind>(random.nextInt(classicEnemyKindCount)),
                                 static_cast<Cargo>(random.nextInt(2))});
    level.theme = static_cast<Theme>(random.nextInt(7));
    level.ruleSet = static_cast<RuleSet>(random.nextInt(2));
    return level;
}

match::StageSetup generateRandomSetup(Seed seed) {
    Random random{seed};
    const GameOptions options{static_cast<RuleSet>(seed / 4 % 2), static_cast<Difficulty>((seed + 1) % 3)};
    const match::Roster twoPlayers =
        seed / 8 % 2 == 0 ? match::Roster{.humanCount = 2} : match::Roster{.partnerCount = 1};
    match::StageSetup setup;
    setup.level = generateRandomLevel(random);
    setup.seed = ~seed;
    match::MatchInfo& matchInfo = setup.matchInfo;
    matchInfo.options = options;
    matchInfo.stageNumber = 3;
    matchInfo.stageCount = 7;
    if (seed % 4 == 3) {
        matchInfo.mode = GameMode::Duel;
        convertToArena(setup.level);
    } else if (seed % 5 == 4) {
        matchInfo.mode = GameMode::Endless;
        setup.level = level::generateStage(seed, 1 + random.nextInt(40));
        matchInfo.endlessSeed = seed;
        matchInfo.stageCount = matchInfo.stageNumber;
    }
    matchInfo.players =
        match::createPlayerSlots(matchInfo.mode, seed % 2 == 0 ? match::Roster{} : twoPlayers);
    setup.rules = options.getStageRules(setup.level, static_cast<FriendlyFire>(random.nextInt(2)));
    for (int index = 0; index < matchInfo.players.size(); ++index)
        setup.playerStates.add({.lives = 30, .stars = random.nextInt(4), .score = 700});
    if (gameModeDefinitions[matchInfo.mode].hasRounds())
        for (const TeamId team : listTeams(matchInfo.mode))
            matchInfo.roundsWon[team] = random.nextInt(roundsToWin);
    return setup;
}

match::StageSetup generateRandomDuelSetup(Seed seed) {
    return generateRandomSetup(4 * seed + 3);
}

match::StageSetup generateRandomMultiplayerSetup(Seed seed) {
    // Every odd seed is an arena, and every other arena has four bases.
    match::StageSetup setup =
        seed % 2 == 1 ? generateRandomDuelSetup(seed / 4) : generateRandomSetup(seed / 2 + seed / 6);
    Random random{Random::mixBits(seed)};
    match::MatchInfo& matchInfo = setup.matchInfo;
    if (seed % 4 == 3) {
        convertToFreeForAll(setup.level, random);
        matchInfo.mode = setup.level.getMode();
    }
    const GameModeDefinition& definition = gameModeDefinitions[matchInfo.mode];
    if (definition.hasRounds()) matchInfo.roundsWon = {};
    const int slotCount = random.rollOneIn(2) ? maxPlayers : pickRandomInt(2, maxPlayers, random);
    matchInfo.players = match::createPlayerSlots(matchInfo.mode, {.humanCount = slotCount, .teamSize = 2});
    setup.playerStates = {};
    for (int count = random.rollOneIn(2)
                         ? matchInfo.players.size()
                         : pickRandomInt(definition.minPlayers, matchInfo.players.size(), random);
         count > 0; --count)
        setup.playerStates.add({.lives = 30, .stars = random.nextInt(4), .score = 700});
    return setup;
}

Inputs RandomMultiplayerKeys::generateInputs(const World& world) {
    Inputs inputs = keys_.next();
    for (int index = 0; index < slotCount_; ++index) {
        if (random_.rollOneIn(hasHelp_[index] ? 300 : 1500)) hasHelp_[index] = !hasHelp_[index];
        inputs[index].help = hasHelp_[index] ? Help::On : Help::Off;
    }
    if (world.players.size() < slotCount_ && random_.rollOneIn(200))
        inputs[world.players.size()].trigger = Trigger::Join;
    return inputs;
}

Inputs RandomKeys::next() {
    for (Input& input : std::span{inputs_.values}.first(static_cast<std::size_t>(playerCount_))) {
        if (!random_.rollOneIn(12)) continue;
        input.steers = !random_.rollOneIn(6);
        input.heading = rotateClockwise(Direction::Up, input.steers ? random_.nextInt(4) : 0);
        input.trigger = random_.rollOneIn(3) ? Trigger::Released : Trigger::Held;
        input.cornerAssist = random_.rollOneIn(4) ? CornerAssist::Off : CornerAssist::On;
        input.turbo = random_.rollOneIn(4) ? Turbo::On : Turbo::Off;
    }
    return inputs_;
}

} // namespace tankcity::test
