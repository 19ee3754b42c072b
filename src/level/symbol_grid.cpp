#include "tankcity/level/symbol_grid.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/level/legend_pass.hpp"
#include "tankcity/level/level_keys.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace tankcity::level {
namespace {

using SymbolCounts = std::map<std::u32string_view, std::size_t>;

SymbolCounts countEachSymbol(std::span<const SymbolRow> rows) {
    SymbolCounts counts;
    for (const TextSpan cell : rows | std::views::join) ++counts[getCellSymbol(cell)];
    return counts;
}

std::size_t findMedianWidth(const RowRun& rows) {
    std::vector<std::size_t> widths{std::from_range, rows | std::views::transform(&SymbolRow::size)};
    std::ranges::sort(widths);
    return widths[widths.size() / 2];
}

bool isStandardSide(std::size_t symbolCount) {
    return symbolCount == sim::classicFieldCells || symbolCount == sim::classicFieldCells / 2;
}

// A title or a line of column labels consists mostly of symbols that no other row has.
bool isCaption(const SymbolRow& row, const SymbolCounts& totals) {
    const SymbolCounts own = countEachSymbol({&row, 1});
    const auto uniqueCount =
        std::ranges::count_if(own, [&](const auto& entry) { return totals.at(entry.first) == entry.second; });
    return own.size() > 4 && uniqueCount * 2 > std::ssize(own) &&
           std::ranges::max(own | std::views::values) * 3 < row.size();
}

void removeCaptions(RowRun& rows) {
    const auto fitsSquare = [&](const SymbolRow& row) { return row.size() == rows.size(); };
    if (isStandardSide(rows.size()) && std::ranges::all_of(rows, fitsSquare)) return;
    const SymbolCounts totals = countEachSymbol(rows);
    const auto isRow = [&](const SymbolRow& row) { return !isCaption(row, totals); };
    rows.erase(rows.begin(), std::ranges::find_if(rows, isRow));
    while (!rows.empty() && !isRow(rows.back())) rows.pop_back();
}

// Removes a first column that counts the rows from 0 or 1, and the line of column labels above it.
void removeRowNumbers(RowRun& rows) {
    const auto isNumbered = [&](std::size_t firstIndex, int number) {
        return std::ranges::all_of(rows | std::views::drop(firstIndex), [&](const SymbolRow& row) {
            return sanitizeText(row.front().text) == std::to_string(number++);
        });
    };
    for (const std::size_t firstIndex : {0UZ, 1UZ}) {
        if (!isNumbered(firstIndex, 0) && !isNumbered(firstIndex, 1)) continue;
        if (firstIndex > 0) rows.erase(rows.begin());
        for (SymbolRow& row : rows) row.erase(row.begin());
        return;
    }
}

bool hasInnerSpace(const SymbolRow& row) {
    return std::ranges::adjacent_find(row, [](TextSpan left, TextSpan right) {
               return left.text == U" " && right.text != U" ";
           }) != row.end();
}

// Editors strip trailing spaces. So short rows are padded, and the empty lines around the grid are rows if
// all of them together give it a standard height.
void completeSpacedRows(RowRun& rows) {
    const auto isFilled = [](const SymbolRow& row) {
        return row.size() >= minGridSide ||
               std::ranges::any_of(row, [](TextSpan cell) { return getCellSymbol(cell) != U" "; });
    };
    RowRun inner{std::ranges::find_if(rows, isFilled), rows.end()};
    while (!inner.empty() && !isFilled(inner.back())) inner.pop_back();
    if (isStandardSide(inner.size()) || !isStandardSide(rows.size())) rows = std::move(inner);
    if (std::ranges::count_if(rows, hasInnerSpace) < 3) {
        rows.clear();
        return;
    }
    const auto [minWidth, maxWidth] = std::ranges::minmax(rows | std::views::transform(&SymbolRow::size));
    const bool isStripped = minWidth < maxWidth && isStandardSide(rows.size()) && !isStandardSide(maxWidth);
    const std::size_t width = isStripped ? std::max(maxWidth, rows.size()) : maxWidth;
    if (width < minGridSide || width > sim::maxFieldCells) rows.clear();
    for (SymbolRow& row : rows) {
        TextSpan end = row.back();
        end.popFront(1);
        row.resize(width, end);
    }
}

// A field has few symbols, and much of one. If a space is a symbol, it is common too.
bool hasPlausibleSymbols(const RowRun& rows, GridNotation notation) {
    const bool isSpaced = notation == GridNotation::SpacedLines;
    SymbolCounts counts = countEachSymbol(rows);
    const std::size_t cellCount = std::ranges::fold_left(counts | std::views::values, 0UZ, std::plus{});
    const std::size_t groundCount = isSpaced ? counts[U" "] : std::ranges::max(counts | std::views::values);
    return counts.size() <= (isSpaced ? 18U : 48U) && groundCount * 7 >= cellCount &&
           std::ranges::all_of(counts | std::views::keys | std::views::join, isPrintableSymbol);
}

std::optional<ParseError> findRaggedRow(const RowRun& rows, std::size_t width) {
    const auto row = std::ranges::find_if(rows, [&](const SymbolRow& each) { return each.size() != width; });
    if (row == rows.end()) return std::nullopt;
    return ParseError{(*row)[std::min(width, row->size() - 1)].location,
                      row->size() < width
                          ? translatePlural("this row is too short: {} symbols, where the others have {}",
                                            "this row is too short: {} symbols, where the others have {}",
                                            row->size(), width)
                          : translatePlural("this row is too long: {} symbol, where the others have {}",
                                            "this row is too long: {} symbols, where the others have {}",
                                            row->size(), width)};
}

// Keeps the notation under which the most rows have equal lengths, and of equals the first.
class GridSelector {
public:
    void addCandidate(GridNotation notation, std::vector<RowRun> runs) {
        const auto longest = std::ranges::max_element(runs, {}, &RowRun::size);
        if (longest == runs.end() || longest->size() < minGridSide ||
            computeScore(notation, longest->size()) <= bestScore_)
            return;
        RowRun rows = std::exchange(*longest, {});
        if (notation == GridNotation::SheetLines || notation == GridNotation::SeparatedLines)
            removeRowNumbers(rows);
        if (notation != GridNotation::Array) removeCaptions(rows);
        if (notation == GridNotation::SpacedLines) completeSpacedRows(rows);
        if (rows.size() < minGridSide || !hasPlausibleSymbols(rows, notation)) return;

        const std::size_t width = findMedianWidth(rows);
        const auto regularCount = static_cast<std::size_t>(std::ranges::count(rows, width, &SymbolRow::size));
        if (regularCount * 2 <= rows.size() || computeScore(notation, regularCount) <= bestScore_) return;
        bestScore_ = computeScore(notation, regularCount);
        std::optional<ParseError> error = findRaggedRow(rows, width);
        for (const RowRun& run : runs)
            if (!error && std::ranges::count(run, width, &SymbolRow::size) >= 3)
                error = ParseError{run.front().front().location,
                                   translate("these rows are apart from the grid (keep one grid in a file, "
                                             "with no other text between its rows)")};
        best_ = SymbolGrid{.notation = notation, .rows = std::move(rows), .error = std::move(error)};
    }

    std::optional<SymbolGrid> takeGrid() && { return std::move(best_); }

private:
    // Any lines are equally long once they are padded, so SpacedLines must win by a margin.
    static std::size_t computeScore(GridNotation notation, std::size_t rowCount) {
        return rowCount * (notation == GridNotation::SpacedLines ? 3 : 4);
    }

    std::optional<SymbolGrid> best_;
    std::size_t bestScore_ = 0;
};

// Returns the lines that are neither keys nor comments.
std::vector<TextSpan> listPossibleRows(const NormalizedText& text,
                                       const std::vector<TextSpan>& legendValues) {
    std::vector<TextSpan> lines;
    for (const TextSpan line : splitRawLines(text.getNormalized())) {
        // '/' can be a symbol, so a row can start as a comment does.
        const bool continuesRows = line.text.starts_with(U"//") && !line.text.contains(U' ') &&
                                   !lines.empty() && lines.back().text.size() == line.text.size();
        if (continuesRows || !isKeyOrCommentLine(line, text, CellSeparator::None, legendValues))
            lines.push_back(line);
    }
    if (text.getNormalized().ends_with(U'\n') || text.getNormalized().ends_with(U'\r')) lines.pop_back();
    return lines;
}

bool isInSourceCode(const SymbolGrid& grid, const std::vector<TextSpan>& lines,
                    const std::vector<CodeToken>& tokens) {
    const TextSpan firstCell = grid.rows.front().front();
    if (grid.notation < GridNotation::PackedLines) {
        const auto next = std::ranges::find_if(tokens, [&](const CodeToken& token) {
            return std::to_address(token.span.text.end()) > firstCell.text.data();
        });
        if (next != tokens.begin() && std::prev(next)->type == CodeToken::Type::OpeningBracket) return true;
    }
    // A multi-line string, or a sequence of strings, opens at the end of the line above.
    const auto firstLine = std::ranges::find(lines, firstCell.location.line,
                                             [](const TextSpan& line) { return line.location.line; });
    if (firstLine == lines.begin()) return false;
    TextSpan opening = *std::prev(firstLine);
    opening.trim([](char32_t character) { return isSpace(character) || character == U'\\'; });
    return opening.text.contains(U" =") && std::u32string_view{U"=`\"'("}.contains(opening.text.back());
}

} // namespace

std::optional<SymbolGrid> findSymbolGrid(const NormalizedText& text,
                                         const std::vector<TextSpan>& legendValues) {
    // The largest grid has a third of this length as indented JSON, with one number in each line.
    constexpr std::size_t maxTextLength = 200'000;
    if (text.getNormalized().size() > maxTextLength) return std::nullopt;
    const std::vector<TextSpan> lines = listPossibleRows(text, legendValues);
    const std::vector<CodeToken> tokens = tokenizeCode(lines);

    GridSelector selector;
    selector.addCandidate(GridNotation::Array, findArrayRows(tokens));
    selector.addCandidate(GridNotation::SeparatedStrings, findSeparatedStringRows(tokens));
    selector.addCandidate(GridNotation::PackedStrings, findPackedStringRows(tokens));
    selector.addCandidate(GridNotation::SheetLines, findSheetLineRows(lines));
    selector.addCandidate(GridNotation::SeparatedLines, findSeparatedLineRows(tokens));
    selector.addCandidate(GridNotation::PackedLines, findPackedLineRows(lines));
    selector.addCandidate(GridNotation::SpacedLines, findSpacedLineRows(lines));
    std::optional<SymbolGrid> grid = std::move(selector).takeGrid();
    if (grid) grid->isInSourceCode = isInSourceCode(*grid, lines, tokens);
    return grid;
}

} // namespace tankcity::level
