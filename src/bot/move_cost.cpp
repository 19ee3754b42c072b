#include "tankcity/bot/move_cost.hpp"

#include "tankcity/bot/bot_config.hpp"
#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

constexpr int digTicks = 13;         // for each shot
constexpr int breachTicks = 200;     // more, for a cell of its own base's wall
constexpr int otherPlayerTicks = 60; // more, for a block that another player occupies

constexpr int hazardTicks = 120; // more, for a cell that is or soon will be deadly
constexpr int riskTicks = 12;    // more, for a piston or thin ice

int computeTerrainPenalty(Cell block, Direction direction, const TileMap& map) {
    int penalty = 0;
    for (const Cell cell : getEnteredCells(block, direction)) {
        const Terrain terrain = map[cell].getTerrain();
        if (terrain < Terrain::Bridge) continue;
        if (terrain == Terrain::Piston || (terrain == Terrain::ThinIce && !isHazardous(map[cell])))
            penalty += riskTicks;
        else if (isHazardous(map[cell]))
            penalty += hazardTicks;
        else if (terrain == Terrain::Sand || getDriftDirection(terrain).value_or(direction) != direction)
            penalty += cellTicks / 2;
    }
    return penalty;
}

bool entersBaseWall(const World& world, BotConfig config, Cell block, Direction direction) {
    return std::ranges::any_of(getEnteredCells(block, direction), [&](Cell cell) {
        return !world.map[cell].isDrivable(Hull::Boat) && config.getBaseArea(world).overlaps(cell.getRect());
    });
}

// Returns a few ticks for each region of the map, so that the choice between similar paths varies by seed.
int computeCostNoise(Cell block, Seed variationSeed) {
    constexpr int regionCells = 4;
    constexpr int maxCostNoiseTicks = 5;
    if (variationSeed == 0) return 0;
    const int regionIndex = block.row / regionCells * maxFieldCells + block.column / regionCells;
    return Random{variationSeed + static_cast<Seed>(regionIndex)}.nextInt(maxCostNoiseTicks + 1);
}

} // namespace

MoveCostFunction::MoveCostFunction(const World& world, BotConfig config, Hull hull,
                                   std::optional<SliverRule> sliverRule)
    : world_(world), config_(config),
      model_{.hull = hull, .cellTicks = cellTicks, .shotTicks = digTicks, .cachedSliverRule = sliverRule} {}

CellMask MoveCostFunction::findOccupiedCells() const {
    CellMask cells;
    for (const PlayerTank& player : world_.players)
        if (config_.isOtherPlayer(player)) cells = cells | CellMask{player.getHitbox()};
    return cells;
}

[[gnu::flatten]] int MoveCostFunction::operator()(Cell block, Direction direction) const {
    return model_.computeCost(world_, block, direction, [&](int shotCount) {
        const bool breachesWall = shotCount > 0 && entersBaseWall(world_, config_, block, direction);
        if (breachesWall && config_.wallPolicy == WallPolicy::Protect) return DistanceField::unreachable;

        const Rect destination = block.getNeighbor(direction).getBlockRect();
        const bool isOccupied = std::ranges::any_of(world_.players, [&](const PlayerTank& player) {
            return player.getHitbox().overlaps(destination) && config_.isOtherPlayer(player);
        });
        return (isOccupied ? otherPlayerTicks : 0) + (breachesWall ? breachTicks : 0) +
               computeCostNoise(block, config_.variationSeed) +
               (world_.mission.hasStoryPieces ? computeTerrainPenalty(block, direction, world_.map) : 0);
    });
}

} // namespace tankcity::bot
