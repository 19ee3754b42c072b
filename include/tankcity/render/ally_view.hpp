#pragma once

#include "tankcity/render/strike_warnings.hpp"

// The convoy or the outpost in play. Each function draws nothing in a stage that has neither.
namespace tankcity::render {

inline constexpr int convoyGlideTicks = 40;

// Returns the color of the health of `ally`, which turns from green to red.
Color getAllyHealthColor(const sim::Ally& ally);

// Whether a tank stands where the convoy must drive next.
bool isConvoyBlocked(const sim::World& world);

// Marks the parts of the convoy's remaining route that belong to `layer`.
void drawConvoyRoute(DrawList& list, const sim::World& world, WarningLayer layer);

void drawAlly(DrawList& list, const sim::World& world, AccessibilityOptions accessibility);

// Draws its health, with a label at the start of the stage, or else its explosion.
void drawAllyOverlays(DrawList& list, const sim::World& world);

} // namespace tankcity::render
