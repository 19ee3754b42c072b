#pragma once

#include "tankcity/level/level_grid.hpp"

// Spreadsheets that leave ground empty. This header is private to `level`.
namespace tankcity::level {

// Reads `lines.possibleRows` by cell position, with empty cells as ground. Returns nullopt if they are not
// such a spreadsheet, and throws ParseError if they are one but its extent is ambiguous.
std::optional<GridSource> parseSparseGrid(const LevelLines& lines, std::optional<GridShape> statedShape);

} // namespace tankcity::level
