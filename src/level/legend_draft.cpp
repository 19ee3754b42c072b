#include "tankcity/level/legend_draft.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/level/grid_analysis.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/line_edits.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::level {
namespace {

// Returns nullopt if `text` has no valid `size` key. The error of an invalid one is reported by parseLevel.
std::optional<Size> findStatedSize(const NormalizedText& text) {
    for (const TextSpan line : splitRawLines(text.getNormalized())) {
        const std::optional<KeyLine> key = parseKeyLine(line, text, CellSeparator::None);
        if (!key || key->key != LevelKey::Size) continue;
        try {
            return parseFieldSize(key->value);
        } catch (const ParseError&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace

Legend LegendDraft::toLegend() const {
    Legend legend;
    for (const DraftSymbol& each : symbols)
        if (each.canonicalSymbol) legend.declareSymbol(each.symbol, *each.canonicalSymbol);
    if (scale && !hasSizeKey && findImplicitScale(gridSize, {}) != scale)
        legend.setFieldSize(Size{gridSize.width * *scale, gridSize.height * *scale});
    return legend;
}

Grid LegendDraft::buildPreview() const {
    GridSource source{{gridSize.width, gridSize.height, getPreviewScale()}, {}};
    for (const auto indices : symbolIndices | std::views::chunk(gridSize.width)) {
        GridRow& row = source.rows.emplace_back();
        for (const std::size_t index : indices) {
            const char32_t symbol = symbols[index].canonicalSymbol.value_or(U'.');
            row.cells.push_back({source.shape.scale == 1 && findHalfBlock(symbol) ? U'.' : symbol, 1, 1});
        }
    }
    return buildGrid(source, {});
}

std::optional<LegendDraft> createLegendDraft(std::string_view bytes, const Legend& packLegend) {
    if (!mayHaveOwnSymbols(bytes)) return std::nullopt;
    const NormalizedText text{bytes};
    const std::optional<GridAnalysis> analysis = analyzeGrid(text, packLegend);
    if (!analysis || analysis->grid.error || analysis->ownLegend.deferredError) return std::nullopt;

    const Size gridSize = analysis->grid.getSize();
    const std::vector<int> validScales = listValidScales(gridSize);
    const std::optional<Size> statedSize = findStatedSize(text);
    LegendDraft draft{gridSize,
                      {},
                      {},
                      statedSize ? findScale(gridSize, *statedSize)
                                 : findImplicitScale(gridSize, analysis->legend),
                      statedSize.has_value()};
    // The levels of a pack may share its legend and differ in size.
    const bool needsSize = !draft.scale && !statedSize && analysis->legend != analysis->ownLegend.legend;
    if (validScales.empty() || (!analysis->needsLegend() && !needsSize)) return std::nullopt;
    if (!draft.scale && (validScales.size() == 1 || statedSize)) draft.scale = validScales.front();

    for (const SymbolUsage& usage : analysis->symbols)
        draft.symbols.push_back(
            {std::u32string{usage.symbol}, usage.count, analysis->legend.findCanonicalSymbol(usage.symbol)});
    for (const TextSpan cell : analysis->grid.rows | std::views::join)
        draft.symbolIndices.push_back(static_cast<std::size_t>(
            std::ranges::find(draft.symbols, getCellSymbol(cell), &DraftSymbol::symbol) -
            draft.symbols.begin()));
    return draft;
}

std::string insertLegend(std::string_view bytes, Legend legend) {
    const NormalizedText text{bytes};
    const std::vector<TextSpan> lines = splitRawLines(text.getNormalized());
    const LegendSource own = readLegend(lines, LegendSyntax::Extended);
    const std::optional<Size> size = legend.getFieldSize();
    legend.merge(own.legend);
    if (size) legend.setFieldSize(std::nullopt);
    const std::string legendLine = "legend: " + legend.toString();

    // A spreadsheet reads "sep=;" only in the first line.
    int lineNumber = lines.front().text.starts_with(U"sep=") ? 2 : 1;
    std::string result;
    if (own.values.empty()) {
        result = insertLine(bytes, lineNumber, legendLine);
    } else {
        LineReplacements replacements;
        for (const TextSpan value : own.values) replacements[value.location.line];
        lineNumber = own.values.front().location.line;
        replacements[lineNumber] = {decodeUtf8(legendLine)};
        result = replaceLines(bytes, replacements);
    }
    return size ? insertLine(result, lineNumber, formatText("size: {}x{}", size->width, size->height))
                : result;
}

} // namespace tankcity::level
