#pragma once

#include "tankcity/level/level_keys.hpp"

namespace tankcity::level {

// The lines of a native level by purpose. Spans are of normalized text, except for free text and titles.
struct LevelLines {
    CellSeparator separator = CellSeparator::None;

    // Empty for an absent key. A list has one span for each line that it continues on.
    PerLevelKey<std::vector<TextSpan>> values{};

    std::vector<TextSpan> titles;       // lines above the grid that can name the level
    std::vector<TextSpan> textLines;    // all lines above the grid that are neither keys nor `//` comments
    std::vector<TextSpan> rows;         // from the first line with at least minRowLength symbols
    std::vector<TextSpan> possibleRows; // also the shorter rows above that, and empty spreadsheet rows

    std::vector<std::string> warnings; // about lines that could be settings as well as text

    std::optional<TextSpan> findValue(LevelKey key) const {
        return values[key].empty() ? std::nullopt : std::optional{values[key].front()};
    }
};

// Throws ParseError for a key that is unknown, misspelt, misplaced or repeated. `legendValues` has the
// lines that readLegend has read. `separator` is for a text whose grid is commented out.
LevelLines classifyLevelLines(const NormalizedText& text, const std::vector<TextSpan>& legendValues,
                              std::optional<CellSeparator> separator = std::nullopt);

} // namespace tankcity::level
