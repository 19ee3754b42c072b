#pragma once

#include "tankcity/core/varint_stream.hpp"
#include "tankcity/sim/level.hpp"

// The binary form of a level in a share code, before compression (docs/sharing.md).
namespace tankcity::level {

// A rule set is stored as its index in this table. Append only.
inline constexpr std::array storedRuleSets{sim::RuleSet::Classic, sim::RuleSet::Tank1990};

// `level` must pass validateLevel().
std::string encodeLevelPayload(const sim::Level& level);

// The result passes validateLevel(). Throws FormatError.
sim::Level decodeLevelPayload(std::string_view bytes);

} // namespace tankcity::level
