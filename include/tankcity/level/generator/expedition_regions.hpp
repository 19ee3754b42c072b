#pragma once

#include "tankcity/core/random.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::level {

// The setting of an act: the theme, terrain, enemies and boss of one of Story's chapters, in their order.
enum class Region : std::uint8_t { Town, River, Forest, Winter, Desert, Foundry, Fortress };
inline constexpr int regionCount = static_cast<int>(Region::Fortress) + 1;

// `actNumber` is from 1 to actCount. A run has a different region in each act, in rising order.
Region getExpeditionRegion(Seed runSeed, int actNumber);

} // namespace tankcity::level
