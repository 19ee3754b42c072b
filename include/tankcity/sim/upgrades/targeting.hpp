#pragma once

#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

// The queries by which shots and gadgets select an enemy.
namespace tankcity::sim {

// Whether `enemy` can be seen and damaged.
inline bool isTargetable(const EnemyTank& enemy) {
    return enemy.isActive() && !enemy.isShielded() && !enemy.isCloaked();
}

// Returns the targetable enemy that is nearest to `position` among those that satisfy `predicate`, or null.
auto* findNearestEnemy(auto& world, Point position, auto predicate) {
    decltype(&world.enemies[0]) nearest = nullptr;
    int minDistance = std::numeric_limits<int>::max();
    for (auto& enemy : world.enemies) {
        const int distance = getManhattanDistance(position, enemy.getCenter());
        if (distance < minDistance && isTargetable(enemy) && predicate(enemy)) {
            nearest = &enemy;
            minDistance = distance;
        }
    }
    return nearest;
}

// Whether any part of `tank` is about within `radius` of `position`.
inline bool isWithinRadius(const Tank& tank, Point position, int radius) {
    const Point gap = tank.getCenter() - position;
    return gap.x * gap.x + gap.y * gap.y < (radius + halfBlock) * (radius + halfBlock);
}

inline Rect makeSquare(Point center, int radius) {
    return Rect{center.x, center.y, 0, 0}.inflate(radius);
}

// Whether `position` is at or beside an entry. Gadgets and shells leave that area alone, or they would
// destroy each wave as it arrives (R5).
bool isNearEntry(Point position, const World& world);

// Whether `position` is within the time field of an active player. False outside an expedition.
bool isInTimeField(Point position, const World& world);

// Returns what a player's shot meets after `distance` pixels: Empty over its own base and wall (R4).
Terrain findObstacle(const Ray& flight, int distance, const World& world);

// Whether a targetable enemy is on `flight` within `range`, whatever is in between.
bool hasEnemyInLine(const Ray& flight, int range, const World& world);

// Returns the direction in which a shot from `position` would hit `enemy` within `range`, if there is one.
std::optional<Direction> findClearShot(Point position, const EnemyTank& enemy, int range, const World& world);

} // namespace tankcity::sim
