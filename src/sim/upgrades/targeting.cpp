#include "tankcity/sim/upgrades/targeting.hpp"

namespace tankcity::sim {

bool isNearEntry(Point position, const World& world) {
    return std::ranges::any_of(world.layout.enemySpawnPoints, [&](Cell entry) {
        return isWithinChebyshevDistance(3 * cellSize, position, entry.getBlockRect().getCenter());
    });
}

bool isInTimeField(Point position, const World& world) {
    const auto* expedition = world.findModeState<ExpeditionMode>();
    return expedition != nullptr && std::ranges::any_of(world.players, [&](const PlayerTank& player) {
               const int radius = expedition->arsenal.tanks[player.getIndex()].stats[Stat::TimeFieldRadius];
               const Point gap = position - player.getCenter();
               return player.isActive() && gap.x * gap.x + gap.y * gap.y < radius * radius;
           });
}

Terrain findObstacle(const Ray& flight, int distance, const World& world) {
    const auto [first, second] = getProbePoints(flight, distance);
    const Terrain obstacle =
        std::max(getObstacleTerrain(world.map, first), getObstacleTerrain(world.map, second));
    if (obstacle == Terrain::Empty) return obstacle;
    const Rect defendedRect = getDefendedRect(world);
    return defendedRect.containsPoint(first) || defendedRect.containsPoint(second) ? Terrain::Empty
                                                                                   : obstacle;
}

bool hasEnemyInLine(const Ray& flight, int range, const World& world) {
    return findNearestEnemy(world, flight.origin, [&](const EnemyTank& enemy) {
               const int distance = flight.getForwardDistance(enemy.getCenter());
               return flight.getLateralDistance(enemy.getCenter()) < hitDistance && 0 < distance &&
                      distance < range;
           }) != nullptr;
}

std::optional<Direction> findClearShot(Point position, const EnemyTank& enemy, int range,
                                       const World& world) {
    const Ray flight{position, getDirectionTo(enemy.getCenter() - position)};
    const int distance = flight.getForwardDistance(enemy.getCenter()) - hitDistance;
    if (flight.getLateralDistance(enemy.getCenter()) >= halfBlock || distance > range ||
        enemy.deflects(flight.direction, Strength::Normal))
        return std::nullopt;
    for (int flown = pieceSize; flown < distance; flown += pieceSize)
        if (findObstacle(flight, flown, world) != Terrain::Empty) return std::nullopt;
    return flight.direction;
}

} // namespace tankcity::sim
