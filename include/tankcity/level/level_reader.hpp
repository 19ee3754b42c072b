#pragma once

#include "tankcity/level/author_time.hpp"
#include "tankcity/level/legend.hpp"
#include "tankcity/sim/level.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tankcity::level {

inline constexpr std::size_t maxLevelBytes = std::size_t{1} << 20U;

struct ParsedLevel {
    sim::Level level;
    std::vector<std::string> warnings; // where the level may differ from what its file was meant to describe
    std::optional<AuthorTime> authorTime;
};

// Reads a level of any format (docs/levels.md), which it detects from the content. `fileStem`
// gives the default name and pace. `packLegend` is for a grid that does not read without it. Throws
// ParseError.
ParsedLevel parseLevel(std::string_view bytes, std::string_view fileStem, const Legend& packLegend = {});

// As parseLevel, without the warnings.
sim::Level readLevel(std::string_view bytes, std::string_view fileStem);

// `bytes` must be valid for readLevel.
bool isNativeLevel(std::string_view bytes);

// For `bytes` that failed to parse: false if they have the marks of a format with fixed symbols, or of
// markup.
bool mayHaveOwnSymbols(std::string_view bytes);

// For `bytes` that failed to parse: whether they were probably meant as a level, rather than as a note.
bool resemblesLevel(std::string_view bytes);

} // namespace tankcity::level
