#pragma once

#include "tankcity/level/code_tokens.hpp"
#include "tankcity/sim/tile_map.hpp"

// The ways in which the lines of a text can be rows of unknown symbols. This header is private to `level`.
namespace tankcity::level {

// The smallest field, in blocks.
inline constexpr std::size_t minGridSide = sim::minFieldCells / 2;

// One span for each symbol.
using SymbolRow = std::vector<TextSpan>;

// Rows with no other text between them.
using RowRun = std::vector<SymbolRow>;

// [0, 1, 2] or {'B', ' '}, over any number of lines.
std::vector<RowRun> findArrayRows(const std::vector<CodeToken>& tokens);

// "0 1 2", and "012".
std::vector<RowRun> findSeparatedStringRows(const std::vector<CodeToken>& tokens);
std::vector<RowRun> findPackedStringRows(const std::vector<CodeToken>& tokens);

// A spreadsheet's rows, if some have an empty cell between two others.
std::vector<RowRun> findSheetLineRows(const std::vector<TextSpan>& lines);

// A line of separated symbols, and one with neither separators nor inner spaces.
std::vector<RowRun> findSeparatedLineRows(const std::vector<CodeToken>& tokens);
std::vector<RowRun> findPackedLineRows(const std::vector<TextSpan>& lines);

// A line in which a space is a symbol. Rows may be short, and an empty line is one empty span.
std::vector<RowRun> findSpacedLineRows(const std::vector<TextSpan>& lines);

} // namespace tankcity::level
