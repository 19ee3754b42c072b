#include "tankcity/level/declared_source.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/author_time_line.hpp"
#include "tankcity/level/grid_analysis.hpp"
#include "tankcity/level/grid_symbols.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::level {
namespace {

[[noreturn]] void throwMissingEntries(const GridAnalysis& analysis) {
    constexpr std::size_t maxListedCount = 10;
    auto missing = analysis.symbols | std::views::filter(&SymbolUsage::needsEntry);
    const auto formatEntry = [](const SymbolUsage& usage) {
        return formatLegendSymbol(usage.symbol) + "=NAME";
    };
    const std::string entries =
        joinText(std::vector{std::from_range,
                             missing | std::views::take(maxListedCount) | std::views::transform(formatEntry)},
                 ", ");
    const SymbolUsage& first = *std::ranges::min_element(missing, {}, [](const SymbolUsage& usage) {
        return std::tuple{isGridSymbol(usage.symbol.front()), usage.firstLocation.line,
                          usage.firstLocation.column};
    });
    const Size size = analysis.grid.getSize();
    const std::string symbol = sanitizeText(first.symbol);
    throw ParseError{
        first.firstLocation,
        analysis.legend.empty()
            ? translate("unknown symbol '{}': this {}x{} grid needs a legend (add the line 'legend: {}', "
                        "with names such as {} and {})",
                        symbol, size.width, size.height, entries, terrainLegendNames, baseLegendName)
            : translate(
                  "unknown symbol '{}': the legend is incomplete (add '{}', with names such as {} and {})",
                  symbol, entries, terrainLegendNames, baseLegendName)};
}

[[noreturn]] void throwUnknownScale(const SymbolGrid& grid, std::optional<TextSpan> sizeValue) {
    const Size size = grid.getSize();
    std::string options;
    for (const int scale : listValidScales(size)) {
        const std::string line = formatText("'size: {}x{}'", size.width * scale, size.height * scale);
        // TRANSLATORS: a line such as 'size: 26x26'; "each" is each symbol of the grid
        const std::string option =
            scale == 1 ? translate("{} if each is a cell", line) : translate("{} if each is a block", line);
        options = options.empty() ? option : translate("{}, or {}", options, option);
    }
    std::string advice =
        translate("a field has {} to {} cells a side", sim::minFieldCells, sim::maxFieldCells);
    if (!options.empty())
        advice = sizeValue ? translate("if no row is missing, write {}", options)
                           : translate("if no row is missing, add the line {}", options);
    if (sizeValue)
        sizeValue->throwError(translate("the grid has {}x{} symbols, which does not fit this size ({})",
                                        size.width, size.height, advice));
    grid.rows.front().front().throwError(
        translate("the grid has {}x{} symbols, not 26x26 or 13x13 ({})", size.width, size.height, advice));
}

// Whether `line`, beside a program's array, is meant for Tank City. Of the program's own, only names are.
bool isLevelLineInCode(TextSpan line, const NormalizedText& text, bool followsLevelLine) {
    const std::optional<KeyLine> key = parseKeyLine(line, text, CellSeparator::None).or_else([&] {
        return parseMissionKeyLine(line, text, CellSeparator::None);
    });
    if (key && key->isDelimited && isFreeText(key->key)) return true;
    if (key && key->label.location.column == 1 && !isMissionKey(key->key) &&
        isPlausibleValue(key->key, key->value))
        return true;
    if (line.text.find_first_of(U"[]{}()=;") != std::u32string_view::npos) return false;
    const TextSpan label = line.popWhile([](char32_t next) { return isLetter(next) || next == U'-'; });
    if (!label.empty() && line.text.starts_with(U':')) return true;
    line.popWhile(isSpace);
    return followsLevelLine && !line.empty() && isDigit(line.front());
}

// Whether `line` only has numbers, as the header "13 13" does.
bool isDimensionLine(TextSpan line) {
    return std::ranges::any_of(line.text, isDigit) &&
           std::ranges::all_of(line.text, [](char32_t next) { return isDigit(next) || isCellPadding(next); });
}

// Leaves only the lines that classifyLevelLines should see.
void commentOutGrid(NormalizedText& text, const GridAnalysis& analysis) {
    const SymbolGrid& grid = analysis.grid;
    const int firstLineNumber = grid.rows.front().front().location.line;
    const int lastLineNumber = grid.rows.back().back().location.line;
    bool followsLevelLine = false;
    for (const TextSpan line : splitRawLines(text.getNormalized())) {
        const int lineNumber = line.location.line;
        bool isKept = true;
        if (firstLineNumber <= lineNumber && lineNumber <= lastLineNumber)
            isKept = isKeyOrCommentLine(line, text, CellSeparator::None, analysis.ownLegend.values);
        else if (grid.isInSourceCode)
            isKept = containsLine(analysis.ownLegend.values, lineNumber) ||
                     isLevelLineInCode(line, text, followsLevelLine);
        else
            isKept = followsLevelLine || lineNumber > lastLineNumber || !isDimensionLine(line);
        followsLevelLine = isKept && (grid.isInSourceCode || parseKeyLine(line, text, CellSeparator::None));
        if (!isKept) text.commentOut(line);
    }
}

CellSeparator findGridSeparator(const SymbolGrid& grid) {
    if ((grid.notation != GridNotation::SheetLines && grid.notation != GridNotation::SeparatedLines) ||
        grid.isInSourceCode)
        return CellSeparator::None;
    const std::u32string_view gap{std::to_address(grid.rows[0][0].text.end()),
                                  std::to_address(grid.rows[0][1].text.begin())};
    for (const CellSeparator separator : {CellSeparator::Semicolon, CellSeparator::Comma, CellSeparator::Tab})
        if (gap.contains(static_cast<char32_t>(separator))) return separator;
    return CellSeparator::None;
}

std::vector<GridRow> toCanonicalRows(const GridAnalysis& analysis) {
    std::vector<GridRow> rows;
    rows.reserve(analysis.grid.rows.size());
    for (const SymbolRow& symbols : analysis.grid.rows) {
        GridRow& row = rows.emplace_back(RowParts{symbols.front(), {}});
        row.cells.reserve(symbols.size());
        for (const TextSpan cell : symbols) {
            const std::u32string_view symbol = getCellSymbol(cell);
            row.cells.push_back(
                {analysis.legend.findCanonicalSymbol(symbol).value_or(cell.empty() ? U'.' : symbol.front()),
                 cell.location.column, static_cast<int>(cell.text.size()),
                 cell.location.line - symbols.front().location.line});
        }
    }
    return rows;
}

// Returns false if the error of parseNativeSource, which knows more forms of a native grid, should stand.
bool checkAnalysis(const GridAnalysis& analysis) {
    const SymbolGrid& grid = analysis.grid;
    if (analysis.ownLegend.deferredError && analysis.countUndeclaredCells() > 0)
        throw ParseError{*analysis.ownLegend.deferredError};
    const bool needsThisReader = grid.isInSourceCode || analysis.ownLegend.syntax == LegendSyntax::Extended ||
                                 analysis.legend != analysis.ownLegend.legend;
    if (grid.error) {
        if (!needsThisReader && !analysis.legend.declaresNumber()) return false;
        throw ParseError{*grid.error};
    }
    if (analysis.needsLegend()) throwMissingEntries(analysis);
    return !analysis.legend.empty() && (needsThisReader || grid.notation != GridNotation::SheetLines);
}

} // namespace

std::optional<NativeSource> parseDeclaredSource(NormalizedText& text, const Legend& packLegend) {
    NativeSource source;
    source.authorTimeValues = extractAuthorTimeValues(text, splitRawLines(text.getNormalized()));
    std::optional<GridAnalysis> analysis = analyzeGrid(text, packLegend);
    if (!analysis) {
        if (readLegend(splitRawLines(text.getNormalized()), LegendSyntax::Extended).syntax ==
            LegendSyntax::Basic)
            return std::nullopt;
        throw ParseError{{},
                         translatePlural("no grid found (write at least {} row with equally many symbols)",
                                         "no grid found (write at least {} rows with equally many symbols)",
                                         minGridSide)};
    }
    if (!checkAnalysis(*analysis)) return std::nullopt;

    const SymbolGrid& grid = analysis->grid;
    const CellSeparator separator = findGridSeparator(grid);
    source.grid.rows = toCanonicalRows(*analysis);
    commentOutGrid(text, *analysis);
    source.lines = classifyLevelLines(text, analysis->ownLegend.values, separator);
    if (!source.lines.rows.empty())
        source.lines.rows.front().throwError(
            translate("this line is outside the grid but looks like a row (remove it, or start it with //)"));
    if (const std::vector<TextSpan>& textLines = source.lines.textLines;
        !textLines.empty() && textLines.back().location.line > grid.rows.back().back().location.line)
        source.lines.warnings.push_back(
            translate("line {} is ignored: it is text below the grid (start a comment with //)",
                      textLines.back().location.line));

    const std::optional<TextSpan> sizeValue = source.lines.findValue(LevelKey::Size);
    const std::optional<int> scale = sizeValue ? findScale(grid.getSize(), parseFieldSize(*sizeValue))
                                               : findImplicitScale(grid.getSize(), analysis->legend);
    if (!scale) throwUnknownScale(grid, sizeValue);
    source.grid.shape = {grid.getSize().width, grid.getSize().height, *scale};
    source.legend = std::move(analysis->legend);
    return source;
}

} // namespace tankcity::level
