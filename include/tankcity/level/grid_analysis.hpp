#pragma once

#include "tankcity/level/legend_pass.hpp"
#include "tankcity/level/symbol_grid.hpp"

// Compares the symbols of a grid with its legends. This header is private to `level`.
namespace tankcity::level {

struct SymbolUsage {
    std::u32string_view symbol;
    SourceLocation firstLocation;
    int count = 0;
    bool needsEntry = false; // the legend has none, and no standard meaning applies
};

struct GridAnalysis {
    LegendSource ownLegend;
    Legend legend; // ownLegend, and the pack's if that applies
    SymbolGrid grid;
    std::vector<SymbolUsage> symbols; // numbers first, by value

    // Returns the number of cells whose symbol needs an entry.
    int countUndeclaredCells() const;

    // Whether the grid lacks a legend, or some entries of it. One stray symbol is a typing error instead.
    bool needsLegend() const;
};

// Returns nullopt if `text` has no grid. The result points into `text`.
std::optional<GridAnalysis> analyzeGrid(const NormalizedText& text, const Legend& packLegend);

// Returns the numbers of cells across a symbol, of 1 and 2, with which a grid of `gridSize` is a valid field.
std::vector<int> listValidScales(Size gridSize);

// Returns the scale with which a grid of `gridSize` has `fieldSize`, in cells.
std::optional<int> findScale(Size gridSize, Size fieldSize);

// Returns the scale of a grid without a `size` key, if `legend` or a standard size gives one.
std::optional<int> findImplicitScale(Size gridSize, const Legend& legend);

} // namespace tankcity::level
