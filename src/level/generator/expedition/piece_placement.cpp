#include "piece_placement.hpp"

#include "field_analysis.hpp"
#include "tankcity/level/generator/map_builder.hpp"
#include "tankcity/sim/ally.hpp"
#include "tankcity/sim/sight.hpp"

#include <functional>
#include <vector>

namespace tankcity::level::generator {
namespace {

constexpr int firstFixtureRow = 3; // clear of the entries
constexpr int lastFixtureRow = 12; // a turret there cannot see the starts
constexpr int arenaSideColumnCount = 6;
constexpr int minFixtureDistance = 5 * cellSize;
constexpr int twinScoreBonus = 12;
constexpr int scoreJitter = 4;

enum class FixtureSite : std::uint8_t { Enclosed, Exposed };

bool canHoldFixture(Terrain terrain) {
    using enum Terrain;
    return std::ranges::contains(std::array{Empty, Brick, Steel, Barrel, Forest, Ice, ThinIce, Sand},
                                 terrain);
}

// Picks the blocks for one kind of fixture.
class FixtureSiteFinder {
public:
    FixtureSiteFinder(const sim::Level& level, FixtureSite site, GeneratorRandom& random)
        : level_(level), site_(site), land_(findPlayerLand(level)),
          ground_(sim::TerrainMasks{level.map}.ground), forest_(findCells(level.map, Terrain::Forest)),
          brick_(findCells(level.map, Terrain::Brick)) {
        const int lastColumn = level.map.getColumnCount() - laneCells;
        for (int row = firstFixtureRow; row <= lastFixtureRow; ++row)
            for (int column = 0; column <= lastColumn; ++column) {
                const Cell block{column, row};
                if (isCandidate(block))
                    candidates_.push_back({block, getScore(block) + random.nextInt(scoreJitter)});
            }
        level.mission.forEachPieceRect([&](const Rect& piece) { excludeAround(piece.getTopLeft()); });
    }

    std::optional<Cell> takeBestBlock() {
        if (candidates_.empty()) return std::nullopt;
        const Cell block = std::ranges::max_element(candidates_, {}, &Candidate::score)->block;
        excludeAround(block.getTopLeft());
        const Cell twin{level_.map.getColumnCount() - laneCells - block.column, block.row};
        for (Candidate& candidate : candidates_)
            if (candidate.block == twin) candidate.score += twinScoreBonus;
        return block;
    }

private:
    struct Candidate {
        Cell block;
        int score = 0;
    };

    bool isCandidate(Cell block) const {
        const int columnsFromSide =
            std::min(block.column, level_.map.getColumnCount() - laneCells - block.column);
        // A block nearer to the center would be too near to its twin.
        const int sideColumnCount = level_.mission.boss ? arenaSideColumnCount : centerColumn - 2;
        const auto isBesideLand = [&](Direction direction) {
            return land_.contains(block.getNeighbor(direction).getNeighbor(direction));
        };
        return columnsFromSide + laneCells <= sideColumnCount &&
               !level_.layout.hasSpawnPointOn(block.getBlockRect().inflate(cellSize)) &&
               std::ranges::any_of(allDirections, isBesideLand) &&
               !level_.map.hasTerrain(block.getBlockRect(), std::not_fn(canHoldFixture));
    }

    int getScore(Cell block) const {
        int solidCount = 0; // a fixture in place of solid cells blocks no lane
        forEachCellUnder(block.getBlockRect(),
                         [&](Cell cell) { solidCount += ground_.contains(cell) ? 0 : 1; });
        const int forestCount = countCellsAround(block, forest_);
        if (site_ == FixtureSite::Enclosed)
            return solidCount + 2 * countCellsAround(block, brick_) + forestCount;
        const bool isHidden = forestCount > 4;
        return 5 * solidCount + countCellsAround(block, ground_) - (isHidden ? forestCount : 0);
    }

    void excludeAround(Point position) {
        std::erase_if(candidates_, [&](const Candidate& candidate) {
            return sim::getManhattanDistance(candidate.block.getTopLeft(), position) < minFixtureDistance;
        });
    }

    const sim::Level& level_;
    FixtureSite site_;
    sim::CellMask land_;
    sim::CellMask ground_;
    sim::CellMask forest_;
    sim::CellMask brick_;
    std::vector<Candidate> candidates_;
};

void addFixtures(sim::Level& level, auto& blocks, int count, FixtureSite site, GeneratorRandom& random) {
    FixtureSiteFinder finder{level, site, random};
    for (int index = 0; index < count && !blocks.full(); ++index)
        if (const std::optional<Cell> block = finder.takeBestBlock()) {
            blocks.add(*block);
            level.map.fill(block->getBlockRect(), Terrain::Empty);
        }
    std::ranges::sort(blocks, {}, [](Cell block) { return std::pair{block.row, block.column}; });
}

// Turns the brick around the lower half of `depot` into steel, so that a raider must get behind it. Does
// nothing if that would put any block out of reach.
void addDepotArmor(sim::Level& level, Cell depot) {
    const sim::TileMap originalMap = level.map;
    const Rect lowerHalf{(depot.column - 1) * cellSize, (depot.row + 1) * cellSize, 2 * blockSize, blockSize};
    forEachCellUnder(level.map.getBounds().clip(lowerHalf), [&](Cell cell) {
        if (level.map[cell].getTerrain() == Terrain::Brick) level.map[cell] = sim::Tile{Terrain::Steel};
    });
    if (!canReachEveryEnemy(level)) level.map = originalMap;
}

} // namespace

void addDepots(sim::Level& level, int depotCount, GeneratorRandom& random) {
    addFixtures(level, level.mission.targets, depotCount, FixtureSite::Enclosed, random);
    for (const Cell depot : level.mission.targets) addDepotArmor(level, depot);
}

void addTurrets(sim::Level& level, int turretCount, GeneratorRandom& random) {
    if (turretCount > 0) addFixtures(level, level.mission.turrets, turretCount, FixtureSite::Exposed, random);
}

bool addConvoy(sim::Level& level, GeneratorRandom& random) {
    std::array corners{Cell{0, 0}, Cell{level.map.getColumnCount() - laneCells, 0}};
    if (random.rollOneIn(2)) std::swap(corners[0], corners[1]);
    for (const Cell corner : corners) {
        sim::Level escort = level;
        escort.layout.enemySpawnPoints.removeIf([corner](Cell entry) { return entry == corner; });
        escort.mission.ally = sim::AllyPlacement{sim::AllyKind::Convoy, corner};
        if (sim::findConvoyRoute(escort).empty()) continue;
        level = std::move(escort);
        return true;
    }
    return false;
}

} // namespace tankcity::level::generator
