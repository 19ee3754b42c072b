#include "tankcity/render/bulldozer_effects.hpp"

#include <algorithm>

namespace tankcity::render {

Point getShudderOffset(const sim::EnemyTank& enemy, const sim::World& world) {
    if (!isBladeWorking(enemy, world)) return {};
    const Point forward = toUnitVector(enemy.getFacing());
    const Point sideways = toUnitVector(rotateClockwise(enemy.getFacing(), 1));
    const EnumArray<int, Point, 4> offsets{{forward, sideways, forward, Point{} - sideways}};
    return offsets[world.tick / 2 % offsets.size()];
}

bool isAboutToCrush(const sim::EnemyTank& enemy, const sim::World& world) {
    if (!isBladeWorking(enemy, world)) return false;
    const Rect reach = enemy.getHitbox().translate(enemy.getFacing(), 1);
    if (world.bases[sim::defendingTeam].isAlive() &&
        reach.overlaps(world.layout.getBaseCell(sim::defendingTeam).getBlockRect()))
        return true;
    return std::ranges::any_of(world.players, [&](const sim::PlayerTank& player) {
        return player.isActive() && player.getShieldTicks() == 0 && reach.overlaps(player.getHitbox());
    });
}

} // namespace tankcity::render
