#pragma once

#include <cstdint>

namespace tankcity {

// Any JSON tool represents a number of this width exactly.
inline constexpr unsigned uniqueIdBitCount = 48;

// Returns a nondeterministic id. It is not derived from a game's seed, which the player can repeat.
std::uint64_t generateUniqueId();

} // namespace tankcity
