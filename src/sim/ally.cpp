#include "tankcity/sim/ally.hpp"

#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {
namespace {

constexpr int allyRecoveryTicks = 45; // after a hit, in which it takes no other
constexpr int roughCellCost = 6;      // against 1 for open ground, so that it keeps to a road

// A convoy flattens what it drives over, so it keeps off terrain that has a function.
bool canFlatten(Terrain terrain) {
    return terrain == Terrain::Empty || terrain == Terrain::Brick || terrain == Terrain::Forest ||
           terrain == Terrain::Ice || terrain == Terrain::Sand;
}

int getRouteCost(Cell block, const Level& level) {
    const Rect rect = block.getBlockRect();
    if (!level.map.getBounds().contains(rect) || level.layout.hasSpawnPointOn(rect) ||
        rect.overlaps(getBaseWallRect(level.layout.getBaseCell(defendingTeam))) ||
        std::ranges::any_of(level.mission.turrets,
                            [&](Cell turret) { return turret.getBlockRect().overlaps(rect); }))
        return DistanceField::unreachable;
    int cost = 1;
    forEachCellUnder(rect, [&](Cell cell) {
        const Terrain terrain = level.map[cell].getTerrain();
        if (terrain != Terrain::Empty)
            cost += canFlatten(terrain) ? roughCellCost : DistanceField::unreachable;
    });
    return std::min(cost, DistanceField::unreachable);
}

} // namespace

ConvoyRoute findConvoyRoute(const Level& level) {
    if (!level.mission.ally || level.mission.ally->kind != AllyKind::Convoy) return {};
    DistanceFieldBuilder builder{level.map};
    const Rect wall = getBaseWallRect(level.layout.getBaseCell(defendingTeam));
    forEachCellUnder(level.map.getBounds(), [&](Cell block) {
        if (block.getBlockRect().overlaps(wall.inflate(cellSize)) && block != level.mission.ally->block)
            builder.addGoal(block);
    });
    const auto getMoveCost = [&](Cell block, Direction direction) {
        return getRouteCost(block.getNeighbor(direction), level);
    };
    builder.propagate(getMoveCost);

    ConvoyRoute route;
    Cell block = level.mission.ally->block;
    for (Direction facing = Direction::Down; builder.getField()[block] > 0;
         block = block.getNeighbor(facing)) {
        const std::optional<Direction> direction =
            followGradient(builder.getField(), block, listTurnOrder(facing), 0, getMoveCost);
        if (!direction || route.full() || builder.getField()[block] == DistanceField::unreachable) return {};
        facing = *direction;
        route.add(facing);
    }
    return route;
}

void Ally::deploy(World& world) const {
    world.map.fill(getBlock().getBlockRect(), Terrain::Ally);
}

void Ally::update(World& world, Events& events) {
    const ConvoyRoute& route = world.mission.convoyRoute;
    if (routeIndex_ >= route.size() || world.tick < lastMoveTick_ + getConvoyCellTicks(world) ||
        world.isLossCertain(defendingTeam))
        return;
    const Direction direction = route[routeIndex_];
    if (world.hasTankOn(getAdjacentRect(getBlock().getBlockRect(), direction, cellSize))) return;

    for (const Cell cell : getEnteredCells(getBlock(), direction))
        crushCell(cell, terrainSource, barrelFuseTicks, world, events);
    world.map.fill(getBlock().getBlockRect(), Terrain::Empty);
    placement_.block = getBlock().getNeighbor(direction);
    deploy(world);
    ++routeIndex_;
    lastMoveTick_ = world.tick;
}

void Ally::takeHit(TankId attacker, const World& world, Events& events) {
    const int recoveryTicks = allyRecoveryTicks * world.rules.getDifficultyConfig().threatDelayFactor;
    if (!isAlive() || world.mission.isCompleted ||
        (lastHitTick_ > 0 && world.tick < lastHitTick_ + recoveryTicks))
        return;
    --hitsLeft_;
    lastHitTick_ = world.tick;
    events.push_back({isAlive() ? EventType::AllyHit : EventType::AllyDestroyed,
                      getBlock().getBlockRect().getCenter(), attacker});
}

int getConvoyCellTicks(const World& world) {
    return world.mode == GameMode::Expedition ? 2 * convoyCellTicks : convoyCellTicks;
}

} // namespace tankcity::sim
