#pragma once

#include "tankcity/sim/world.hpp"

// The visible signs that a bulldozer is pushing (E17).
namespace tankcity::render {

// Whether `enemy` is a bulldozer that is pushing, and no clock has frozen it.
inline bool isBladeWorking(const sim::EnemyTank& enemy, const sim::World& world) {
    return enemy.isPushing() && enemy.isActive() && !world.enemiesAreFrozen();
}

// Returns the displacement of the sprite of `enemy`, which is zero unless isBladeWorking().
Point getShudderOffset(const sim::EnemyTank& enemy, const sim::World& world);

// Whether `enemy` is pushing against a player or the base, which it will crush.
bool isAboutToCrush(const sim::EnemyTank& enemy, const sim::World& world);

} // namespace tankcity::render
