#pragma once

#include "tankcity/level/level_grid.hpp"

namespace tankcity::level {

struct DraftSymbol {
    std::u32string symbol;
    int count = 0;
    std::optional<char32_t> canonicalSymbol{}; // absent until a legend or the player gives one
};

// The answers that a grid without a complete legend needs to become a level.
struct LegendDraft {
    Size gridSize;                          // in symbols
    std::vector<DraftSymbol> symbols;       // numbers first, by value
    std::vector<std::size_t> symbolIndices; // into `symbols`, in reading order

    // The number of cells across a symbol. It starts absent if both 1 and 2 are possible.
    std::optional<int> scale;
    bool hasSizeKey = false;

    // Returns an entry for each assigned symbol, and the size if neither a key nor the default gives it.
    Legend toLegend() const;

    // Returns the terrain and the unmerged markers, with ground for each unassigned symbol.
    Grid buildPreview() const;

    // Returns the scale of buildPreview().
    int getPreviewScale() const { return scale.value_or(1); }
};

// For `bytes` that failed to parse. Returns nullopt unless they have a grid of a valid size, with symbols
// that neither their own legend nor `packLegend` declares.
std::optional<LegendDraft> createLegendDraft(std::string_view bytes, const Legend& packLegend = {});

// Returns `bytes` with the entries of `legend`, which replace those for the same symbols. Only the lines of
// the legend and a new `size` line differ.
std::string insertLegend(std::string_view bytes, Legend legend);

} // namespace tankcity::level
