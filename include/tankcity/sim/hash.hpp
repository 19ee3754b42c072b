#pragma once

#include <cstdint>

namespace tankcity::sim {

struct World;

// A fingerprint of the world's fields, never of its bytes, so it is the same on every machine.
std::uint64_t computeHash(const World& world);

} // namespace tankcity::sim
