#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/world.hpp"

// The visible signs of the enemies' abilities (E18-E26).
namespace tankcity::render {

// Whether a plough has announced a charge that has yet to start, and no clock has frozen it.
inline bool isRevving(const sim::EnemyTank& enemy, const sim::World& world) {
    return enemy.isActive() && enemy.isCharging() && enemy.isAimingAtPlayer() && !world.enemiesAreFrozen();
}

inline bool isDashing(const sim::EnemyTank& enemy, const sim::World& world) {
    return enemy.isActive() && enemy.isCharging() && !enemy.isAimingAtPlayer() && !world.enemiesAreFrozen();
}

// Returns the displacement of the sprite of `enemy`, which is zero unless isRevving().
Point getRevvingOffset(const sim::EnemyTank& enemy, const sim::World& world);

// Returns the mound of a burrower that is spawning. It grows until the burrower surfaces.
Sprite getMoundSprite(const sim::EnemyTank& burrower);

// Draws `sprite` faintly, in strips that waver.
void drawShimmer(DrawList& list, const Sprite& sprite, Point topLeft, int tick,
                 AccessibilityOptions accessibility);

// Draws fading copies of `sprite` behind `enemy`.
void drawAfterimages(DrawList& list, const Sprite& sprite, const sim::EnemyTank& enemy);

// Draws ripples that spread from `hull`, on the water around it.
void drawRipples(DrawList& list, const Rect& hull, const sim::TileMap& map, int tick);

// Draws stars that orbit `center` on an ellipse with the horizontal radius `radius`.
void drawStunStars(DrawList& list, Point center, int radius, int tick);

} // namespace tankcity::render
