#include "tankcity/sim/upgrades/damage.hpp"

#include "tankcity/sim/hazards.hpp"
#include "tankcity/sim/upgrades/targeting.hpp"

namespace tankcity::sim {

bool damageEnemy(EnemyTank& enemy, const Attack& attack, CombatContext& context) {
    if (!enemy.isActive() || enemy.isShielded()) return false;
    const int frozenDamage = enemy.isFrozen() ? context.getStat(attack.playerIndex, Stat::FrozenDamage) : 0;
    enemy.takeDamage(attack.damage + frozenDamage, context.world.players[attack.playerIndex].getId(),
                     enemy.getCenter(), context.world, context.events);
    // A kill can be followed by the event of an extra life.
    for (Event& event : context.events | std::views::reverse) {
        if (event.target != enemy.getId()) continue;
        event.weapon = attack.weapon;
        break;
    }
    if (!enemy.isActive()) {
        context.enqueue(makeEnemyStimulus(EffectTrigger::Kill, attack.playerIndex, enemy));
        primeVolatileWreck(enemy, context.world, context.events);
    }
    return true;
}

void explodeAt(Point position, int extraRadius, const Attack& attack, CombatContext& context) {
    const int radius = context.getStat(attack.playerIndex, Stat::BlastRadius) + extraRadius;
    context.report(EventType::BlastLanded, attack.playerIndex, position, makeSquare(position, radius));
    context.events.back().weapon = attack.weapon;
    for (EnemyTank& enemy : context.world.enemies)
        if (isWithinRadius(enemy, position, radius)) damageEnemy(enemy, attack, context);
}

int destroyBullets(const Rect& area, int playerIndex, CombatContext& context) {
    int bulletCount = 0;
    for (const Bullet& bullet : context.world.bullets) {
        if (!area.containsPoint(bullet.position) || !bullet.isFlying()) continue;
        context.report(EventType::BulletBlocked, playerIndex, bullet.position);
        context.world.bullets.remove(bullet);
        ++bulletCount;
    }
    return bulletCount;
}

} // namespace tankcity::sim
