#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/world.hpp"

// The announcements of pending strikes.
namespace tankcity::render {

// Forest cells are drawn after the tanks, since the forest that occludes a tank would erase their warning and
// so reveal the tank (F11).
enum class WarningLayer : std::uint8_t { Ground, Forest };

// Returns Forest if any cell under `area` is forest.
WarningLayer selectWarningLayer(const Rect& area, const sim::TileMap& map);

// Marks each cell of `layer` that a pending strike would hit, more brightly as the strike nears, and draws
// the reticle of each mortar strike and the chevrons of each charge.
void drawStrikeWarnings(DrawList& list, const sim::World& world, WarningLayer layer,
                        AccessibilityOptions accessibility);

// Draws each lit barrel over the plain one in the terrain.
void drawLitBarrels(DrawList& list, const sim::World& world, AccessibilityOptions accessibility);

} // namespace tankcity::render
