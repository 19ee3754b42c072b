#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/world.hpp"

// The base of an expedition.
namespace tankcity::render {

inline constexpr int heartAdvance = 8;
inline constexpr int heartRowWidth = sim::maxBaseHitPoints * heartAdvance;

// Draws a heart for each of sim::maxBaseHitPoints, of which `hitPoints` are full.
void drawHeartRow(DrawList& list, Point topLeft, int hitPoints);

// Draws over the base's sprite: its damage, the gear of the players' upgrades, and its grace time.
void drawBaseGear(DrawList& list, const sim::World& world, const sim::ExpeditionMode& expedition);

// Draws the alert for a hit point that the base lost `ageTicks` ago, or nothing once that is over.
void drawBaseHitAlert(DrawList& list, const sim::World& world, const sim::ExpeditionMode& expedition,
                      int ageTicks, AccessibilityOptions accessibility);

} // namespace tankcity::render
