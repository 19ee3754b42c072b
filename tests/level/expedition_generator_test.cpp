#include "support/catch.hpp"
#include "tankcity/level/generator/expedition_generator.hpp"
#include "tankcity/level/generator/expedition_regions.hpp"
#include "tankcity/sim/boss_definitions.hpp"
#include "tankcity/sim/cell_mask.hpp"
#include "tankcity/sim/level_warnings.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/validation.hpp"

#include <functional>
#include <map>
#include <set>

using namespace tankcity;
using namespace tankcity::level;
using namespace tankcity::sim;

namespace {

struct ExpeditionSample {
    ExpeditionStageConfig config;
    Level level;
};

constexpr std::array generatorHazards{Hazard::Swarm, Hazard::Blitz, Hazard::Demolishers, Hazard::Turrets,
                                      Hazard::BlackIce};

// Both roads to every stage of some runs, with random tiers and hazards.
const std::vector<ExpeditionSample>& getExpeditionSamples() {
    static const std::vector<ExpeditionSample> samples = [] {
        constexpr Seed runCount = 24;
        std::vector<ExpeditionSample> generated;
        Random random{1};
        for (Seed seed = 0; seed < runCount; ++seed)
            for (int stageNumber = 1; stageNumber <= expeditionStageCount; ++stageNumber)
                for (const Road road : {Road::Safe, Road::Risky}) {
                    ExpeditionStageConfig config{seed, stageNumber, road, 1 + random.nextInt(maxTier)};
                    for (const Hazard hazard : generatorHazards)
                        if (random.rollOneIn(4)) config.hazards.add(hazard);
                    generated.push_back({config, generateExpeditionStage(config)});
                }
        return generated;
    }();
    return samples;
}

std::string getLayoutNoun(const Level& level) {
    return level.name.substr(level.name.find(' ') + 1);
}

void replaceTerrain(TileMap& map, Terrain from, Terrain to) {
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (map[cell].getTerrain() == from) map[cell] = Tile{to};
    });
}

// The blocks that player 1 can reach without opening a gate or crossing the base's wall.
class PlayerRange {
public:
    PlayerRange(TileMap map, const SpawnLayout& layout) {
        replaceTerrain(map, Terrain::Gate, Terrain::Steel);
        map.fill(getClippedWallRect(layout.bases[0], map), Terrain::Steel);
        const TerrainMasks terrain{map};
        land = terrain.getPassableBlocks(Hull::Tracks).floodFill(layout.playerSpawnPoints[0]);
        openBlocks = terrain.getPassableBlocks(Hull::Boat);
    }

    // Whether a shot from that land reaches `target` within 7 cells, through brick too.
    bool canHit(Cell target) const {
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            Cell block = target;
            for (int distance = 1; distance <= 7; ++distance) {
                block = block.getNeighbor(direction);
                if (!openBlocks.contains(block) || land.contains(block)) break;
            }
            return land.contains(block);
        });
    }

    CellMask land;
    CellMask openBlocks;
};

bool canBossMove(BossMovement movement, Direction direction) {
    if (movement == BossMovement::Charge) return true;
    if (direction == Direction::Down)
        return movement == BossMovement::Advance || movement == BossMovement::Sweep;
    return !isVertical(direction) && (movement == BossMovement::Patrol || movement == BossMovement::Sweep);
}

// Adds each position that the boss can get to from one of `positions` (Z3, Z7).
void addBossPositions(std::vector<BossPlacement>& positions, BossMovement movement, const Level& level) {
    using enum Terrain;
    const BossPlacement start = positions.front();
    const auto isObstacle = [&](Terrain terrain) {
        if (start.kind == BossKind::Gunboat) return terrain != Water;
        return !std::ranges::contains(std::array{Empty, Brick, Forest, Ice, Base, Barrel, ThinIce, Sand},
                                      terrain);
    };
    TileMap map = level.map;
    map.fill(start.getBodyRect(), bossDefinitions[start.kind].wake);
    for (std::size_t index = 0; index < positions.size(); ++index)
        for (const Direction direction : allDirections) {
            const BossPlacement next{start.kind, positions[index].cell.getNeighbor(direction)};
            const Rect body = next.getBodyRect();
            if (canBossMove(movement, direction) && map.getBounds().contains(body) &&
                !level.layout.hasSpawnPointOn(body) && !map.hasTerrain(body, isObstacle) &&
                !std::ranges::contains(positions, next))
                positions.push_back(next);
        }
}

bool canHitEveryWeakPoint(const BossPlacement& boss, const BossPhaseDefinition& phase, const Level& level) {
    for (int index = 0; const char symbol : phase.partPattern) {
        const Cell part{boss.cell.column + index % 3 * 2, boss.cell.row + index / 3 * 2};
        ++index;
        if (symbol != 'x') continue;
        TileMap map = level.map;
        map.fill(boss.getBodyRect(), Terrain::Steel);
        map.fill(part.getBlockRect(), Terrain::Water);
        if (!PlayerRange{map, level.layout}.canHit(part)) return false;
    }
    return true;
}

int countArrivals(const Level& level, EnemyKind kind) {
    return countByKind(level.wave.arrivals)[kind];
}

} // namespace

TEST_CASE("an expedition's stages are valid, and suit their road and region", "[expedition]") {
    for (const auto& [config, level] : getExpeditionSamples()) {
        CAPTURE(config.runSeed, config.stageNumber, level.name);
        const MissionConfig& mission = level.mission;
        REQUIRE_FALSE(validateLevel(level).has_value());
        REQUIRE(findWarnings(level).empty());
        REQUIRE(level.name.size() <= 20);
        REQUIRE(level == generateExpeditionStage(config));
        REQUIRE((mission.powerUps.empty() && !mission.startingLives && !mission.startingStars &&
                 !mission.challenge));
        REQUIRE((config.road == Road::Risky || !mission.ally));
        REQUIRE((config.stageNumber > 1 || mission.getObjective() == Objective::Defend));
        REQUIRE(mission.boss.has_value() == isBossStage(config.stageNumber));

        const Region region = getExpeditionRegion(config.runSeed, getActNumber(config.stageNumber));
        int fixtureCount = mission.targets.size() + mission.turrets.size();
        if (mission.boss) {
            REQUIRE(mission.boss->kind == static_cast<BossKind>(region)); // both are in the chapters' order
            fixtureCount += std::ranges::max(bossDefinitions[mission.boss->kind].phases, {},
                                             &BossPhaseDefinition::getPartCount)
                                .getPartCount();
        }
        const int fourPlayerLimit = (level.wave.atOnce[1] * 160 + 50) / 100; // E15
        REQUIRE(fixtureCount + fourPlayerLimit <= maxEnemiesAtOnce);
    }
}

TEST_CASE("an expedition's base is covered, and every enemy is within a short gun's range", "[expedition]") {
    for (const auto& [config, level] : getExpeditionSamples()) {
        CAPTURE(config.runSeed, config.stageNumber, level.name);
        const Cell base = level.layout.bases[0];
        const Rect wall = getClippedWallRect(base, level.map);
        REQUIRE(base.row == level.map.getRowCount() - 2);
        REQUIRE_FALSE(level.map.hasTerrain(
            wall, [](Terrain terrain) { return terrain != Terrain::Brick && terrain != Terrain::Base; }));
        const Rect cover = level.map.getBounds().clip(wall.inflate(cellSize));
        if (level.mission.boss) REQUIRE_FALSE(level.map.hasTerrain(cover, std::not_fn(stopsBullets)));
        for (const Cell entry : level.layout.enemySpawnPoints)
            for (const Direction direction : allDirections)
                REQUIRE_FALSE(countShotsToBase(
                    level.map, makeShotRay(entry.getBlockRect().getCenter(), direction), base));

        const PlayerRange range{level.map, level.layout};
        int joinedStartCount = 0;
        level.layout.forEachSpawnPoint(
            [&](int /*playerIndex*/, Cell start) { joinedStartCount += range.land.contains(start) ? 1 : 0; });
        REQUIRE(joinedStartCount == maxPlayers);
        for (const Cell entry : level.layout.enemySpawnPoints) REQUIRE(range.land.contains(entry));
        // Fixtures stand on open blocks too.
        (range.openBlocks - range.land).forEachCell([&](Cell block) {
            if (!range.canHit(block))
                FAIL("no shot reaches column " << block.column << ", row " << block.row);
        });
    }
}

TEST_CASE("an arena keeps its boss off the base's wall, and its weak points in range", "[expedition]") {
    std::map<std::string, int> checkCounts;
    for (const auto& [config, level] : getExpeditionSamples()) {
        if (!level.mission.boss || ++checkCounts[getLayoutNoun(level)] > 3) continue;
        std::vector positions{*level.mission.boss};
        for (const BossPhaseDefinition& phase : bossDefinitions[level.mission.boss->kind].phases) {
            addBossPositions(positions, phase.movement, level);
            for (const BossPlacement& boss : positions) {
                CAPTURE(config.runSeed, level.name, boss.cell.column, boss.cell.row);
                REQUIRE_FALSE(boss.getBodyRect().overlaps(getBaseWallRect(level.layout.bases[0])));
                // A boss that charges never stays where a weak point is covered.
                if (phase.movement != BossMovement::Charge) REQUIRE(canHitEveryWeakPoint(boss, phase, level));
            }
        }
    }
    CHECK(static_cast<int>(checkCounts.size()) == 2 * regionCount);
}

TEST_CASE("no layout repeats within an expedition, and runs differ", "[expedition]") {
    std::map<Seed, std::set<std::string>> nounsByRun;
    std::map<Region, std::set<std::string>> nounsByRegion;
    std::set<Objective> objectives;
    std::set<std::vector<Terrain>> fields;
    for (const auto& [config, level] : getExpeditionSamples()) {
        CAPTURE(config.runSeed, level.name);
        const int actNumber = getActNumber(config.stageNumber);
        const Region region = getExpeditionRegion(config.runSeed, actNumber);
        if (actNumber > 1) REQUIRE(getExpeditionRegion(config.runSeed, actNumber - 1) < region);
        REQUIRE(nounsByRun[config.runSeed].insert(getLayoutNoun(level)).second);
        nounsByRegion[region].insert(getLayoutNoun(level));
        objectives.insert(level.mission.getObjective());
        std::vector<Terrain> field;
        for (const Tile tile : level.map.getTiles()) field.push_back(tile.getTerrain());
        fields.insert(field);
    }
    CHECK(nounsByRegion.size() == regionCount);
    for (const auto& [region, nouns] : nounsByRegion)
        CHECK(static_cast<int>(nouns.size()) == 2 * stagesPerAct);
    CHECK(objectives.size() == 6);
    CHECK(fields.size() * 100 >= getExpeditionSamples().size() * 95);
}

TEST_CASE("the generator applies its hazards to every stage of an expedition", "[expedition]") {
    for (const ExpeditionSample& sample : getExpeditionSamples()) {
        if (sample.config.runSeed >= 8) break;
        ExpeditionStageConfig config = sample.config;
        const auto generateWith = [&](const Hazards& hazards) {
            config.hazards = hazards;
            return generateExpeditionStage(config);
        };
        const Level plain = generateWith({});
        CAPTURE(config.runSeed, config.stageNumber, plain.name);
        CHECK(generateWith({Hazard::Swarm}).wave.arrivals.size() > plain.wave.arrivals.size());
        CHECK(2 * countArrivals(generateWith({Hazard::Blitz}), EnemyKind::Fast) > plain.wave.arrivals.size());
        CHECK(generateWith({Hazard::Turrets}).mission.turrets.size() > plain.mission.turrets.size());

        const Level demolished = generateWith({Hazard::Demolishers});
        CHECK(countArrivals(demolished, EnemyKind::Bulldozer) > 0);
        CHECK(countArrivals(demolished, EnemyKind::Plough) > 0);
        CHECK_FALSE(demolished.mission.ally.has_value());

        const auto countIceCells = [](const Level& level) {
            return std::ranges::count(level.map.getTiles(), Tile{Terrain::Ice});
        };
        CHECK(countIceCells(generateWith({Hazard::BlackIce})) >= countIceCells(plain) + 16);
    }
}
