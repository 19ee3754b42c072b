#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/level/normalized_text.hpp"
#include "tankcity/level/row_candidates.hpp"

// Finds a grid by its shape alone, whatever its symbols mean. This header is private to `level`.
namespace tankcity::level {

enum class GridNotation : std::uint8_t {
    Array,
    SeparatedStrings,
    PackedStrings,
    SheetLines,
    SeparatedLines,
    PackedLines,
    SpacedLines,
};

struct SymbolGrid {
    GridNotation notation{};

    // Spans of the normalized text. An empty one is an empty cell, or a trailing space that its line omits.
    RowRun rows;

    // Whether the grid is a literal in a program or in JSON, so that the lines around it are not a level's.
    bool isInSourceCode = false;

    // Set if the rows differ in length, or if the text has a second grid.
    std::optional<ParseError> error{};

    Size getSize() const { return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}; }
};

// Returns the symbol in `cell`, an element of SymbolGrid::rows.
inline std::u32string_view getCellSymbol(TextSpan cell) {
    return cell.empty() ? U" " : cell.text;
}

// `legendValues` has a span in each line of the legend. Those lines, keys and comments are never rows.
std::optional<SymbolGrid> findSymbolGrid(const NormalizedText& text,
                                         const std::vector<TextSpan>& legendValues);

} // namespace tankcity::level
