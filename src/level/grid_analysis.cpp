#include "tankcity/level/grid_analysis.hpp"

#include "tankcity/level/level_markers.hpp"
#include "tankcity/level/level_rows.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::level {
namespace {

bool isNumberSymbol(std::u32string_view symbol) {
    if (symbol.size() > 1 && symbol.starts_with(U'-')) symbol.remove_prefix(1);
    return std::ranges::all_of(symbol, isDigit);
}

bool isStandardSymbol(std::u32string_view symbol) {
    return symbol.size() == 1 && isGridSymbol(symbol.front());
}

std::vector<SymbolUsage> listSymbolUsages(const SymbolGrid& grid) {
    std::vector<SymbolUsage> usages;
    for (const TextSpan cell : grid.rows | std::views::join) {
        auto usage = std::ranges::find(usages, getCellSymbol(cell), &SymbolUsage::symbol);
        if (usage == usages.end()) usage = usages.insert(usage, {getCellSymbol(cell), cell.location});
        ++usage->count;
    }
    std::ranges::sort(usages, {}, [](const SymbolUsage& usage) {
        return std::tuple{!isNumberSymbol(usage.symbol), !usage.symbol.starts_with(U'-'), usage.symbol.size(),
                          usage.symbol};
    });
    return usages;
}

// Whether a standard marker's symbol is too frequent for a mistake, as an 'E' for "empty" is.
bool isTooFrequent(const SymbolUsage& usage, const SymbolGrid& grid) {
    const std::optional<MarkerKind> kind = parseMarkerSymbol(usage.symbol.front());
    const int cellsPerMarker = grid.getSize().width < sim::minFieldCells ? 1 : 4;
    return kind && usage.count > (getMaxMarkerCount(*kind) + 2) * cellsPerMarker;
}

// An undeclared standard symbol keeps its meaning, except for 1 to 4 among other numbers.
void markUndeclaredSymbols(GridAnalysis& analysis) {
    const bool hasOtherNumbers =
        analysis.legend.declaresNumber() ||
        std::ranges::any_of(analysis.symbols, [](const SymbolUsage& usage) {
            return isNumberSymbol(usage.symbol) && !isStandardSymbol(usage.symbol) && usage.count > 1;
        });
    const bool isSheet = analysis.grid.notation == GridNotation::SheetLines; // whose empty cells are ground
    for (SymbolUsage& usage : analysis.symbols)
        usage.needsEntry = !analysis.legend.findCanonicalSymbol(usage.symbol) &&
                           !(isSheet && usage.symbol == U" ") &&
                           (!isStandardSymbol(usage.symbol) || isTooFrequent(usage, analysis.grid) ||
                            (hasOtherNumbers && isNumberSymbol(usage.symbol)));
}

// A native level with a mistake must not be read in the pack's symbols. So if `packLegend` changes a standard
// symbol of the grid, all others need entries too.
void applyPackLegend(GridAnalysis& analysis, const Legend& packLegend) {
    const bool changesStandardSymbol = std::ranges::any_of(analysis.symbols, [&](const SymbolUsage& usage) {
        const std::optional<char32_t> meaning = packLegend.findCanonicalSymbol(usage.symbol);
        return isStandardSymbol(usage.symbol) && meaning && meaning != usage.symbol.front() &&
               !analysis.legend.findCanonicalSymbol(usage.symbol);
    });
    const bool isRelevant = std::ranges::any_of(analysis.symbols, [&](const SymbolUsage& usage) {
        return (usage.needsEntry || analysis.grid.isInSourceCode) &&
               packLegend.findCanonicalSymbol(usage.symbol);
    });
    if (!isRelevant) return;
    analysis.legend.merge(packLegend);
    markUndeclaredSymbols(analysis);
    if (!changesStandardSymbol) return;
    for (SymbolUsage& usage : analysis.symbols)
        usage.needsEntry = !analysis.legend.findCanonicalSymbol(usage.symbol);
}

} // namespace

int GridAnalysis::countUndeclaredCells() const {
    int count = 0;
    for (const SymbolUsage& usage : symbols) count += usage.needsEntry ? usage.count : 0;
    return count;
}

bool GridAnalysis::needsLegend() const {
    return countUndeclaredCells() > (legend.empty() ? 1 : 0);
}

std::optional<GridAnalysis> analyzeGrid(const NormalizedText& text, const Legend& packLegend) {
    LegendSource ownLegend = readLegend(splitRawLines(text.getNormalized()), LegendSyntax::Extended);
    std::optional<SymbolGrid> grid = findSymbolGrid(text, ownLegend.values);
    if (!grid) return std::nullopt;
    GridAnalysis analysis{ownLegend, std::move(ownLegend.legend), std::move(*grid), {}};
    analysis.symbols = listSymbolUsages(analysis.grid);
    markUndeclaredSymbols(analysis);
    applyPackLegend(analysis, packLegend);
    // Another program's '#' need not be brick.
    if (analysis.legend.empty() && analysis.grid.isInSourceCode)
        for (SymbolUsage& usage : analysis.symbols) usage.needsEntry = true;
    return analysis;
}

std::vector<int> listValidScales(Size gridSize) {
    std::vector<int> scales;
    for (const int scale : {1, 2})
        if (sim::isFieldSide(std::ptrdiff_t{gridSize.width} * scale) &&
            sim::isFieldSide(std::ptrdiff_t{gridSize.height} * scale))
            scales.push_back(scale);
    return scales;
}

std::optional<int> findScale(Size gridSize, Size fieldSize) {
    for (const int scale : {1, 2})
        if (Size{gridSize.width * scale, gridSize.height * scale} == fieldSize) return scale;
    return std::nullopt;
}

std::optional<int> findImplicitScale(Size gridSize, const Legend& legend) {
    return legend.getFieldSize().and_then([&](Size size) { return findScale(gridSize, size); }).or_else([&] {
        return findScale(gridSize, {sim::classicFieldCells, sim::classicFieldCells});
    });
}

} // namespace tankcity::level
