#include "tankcity/sim/gridlock.hpp"

#include "tankcity/sim/connectivity.hpp"
#include "tankcity/sim/sight.hpp"

namespace tankcity::sim {
namespace {

// Brick does not count as an obstacle, since the enemy can shoot it away.
bool isImmobile(const EnemyTank& enemy, const World& world) {
    const auto canMove = [&](Direction direction) {
        return enemy.findObstacleAhead(direction, world) != Obstacle::Tank &&
               countShotsToEnter(world, toCell(enemy.getPosition()), direction, enemy.getHull()).has_value();
    };
    return enemy.isActive() && enemy.isAligned() && std::ranges::none_of(allDirections, canMove);
}

} // namespace

// Out of line, or the flattened advanceWorld() would inline it.
[[gnu::noinline]] void resolveGridlock(World& world, Events& events) {
    for (const EnemyTank& enemy : world.enemies)
        if (!isImmobile(enemy, world)) return;
    for (const EnemyTank& enemy : world.enemies)
        if (findPathToLineOfFire(enemy, world).value_or(Path{}).empty()) return;
    if (!world.enemies.empty()) (*world.enemies.begin()).takeGrenade(world.players[0].getId(), events);
}

} // namespace tankcity::sim
