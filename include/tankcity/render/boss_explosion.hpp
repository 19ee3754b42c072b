#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/boss.hpp"

#include <optional>

// The chain of explosions that turns a destroyed boss into its wreck. It depends on the boss's state alone.
namespace tankcity::render {

inline constexpr int bossChainIntervalTicks = 6;
inline constexpr int bossFinalBlastTicks = 12 * bossChainIntervalTicks; // from the boss's destruction

// Returns nullopt unless `boss` is destroyed.
std::optional<int> getTicksSinceDestruction(const sim::Boss& boss, int tick);

// Returns the center of the chain's explosion with that index.
Point getChainExplosionCenter(const sim::Boss& boss, int explosionIndex);

// Draws nothing unless `boss` is destroyed. Flames remain on the wreck after the chain.
void drawBossExplosion(DrawList& list, const sim::Boss& boss, int tick, AccessibilityOptions accessibility);

} // namespace tankcity::render
