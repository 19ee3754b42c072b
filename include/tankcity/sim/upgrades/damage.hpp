#pragma once

#include "tankcity/sim/upgrades/combat_context.hpp"

// All damage that upgraded tanks deal goes through these.
namespace tankcity::sim {

struct Attack {
    int playerIndex = 0;
    Weapon weapon = Weapon::Gun;
    int damage = 1;
};

// Returns false if `enemy` is inactive or shielded. A kill queues its trigger.
bool damageEnemy(EnemyTank& enemy, const Attack& attack, CombatContext& context);

// Damages the enemies within the attacker's blast radius plus `extraRadius`. Walls give no cover.
void explodeAt(Point position, int extraRadius, const Attack& attack, CombatContext& context);

// Removes the flying bullets in `area`, and returns their count.
int destroyBullets(const Rect& area, int playerIndex, CombatContext& context);

} // namespace tankcity::sim
