#include "tankcity/level/level_rows.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/level/grid_symbols.hpp"

#include <algorithm>
#include <array>

namespace tankcity::level {
namespace {

constexpr char32_t ellipsis = U'…';
constexpr std::u32string_view expandedEllipsis = U"...";

// Removes and returns a leading number of at most two digits that a separator or a quote follows.
std::optional<int> popRowNumber(TextSpan& line) {
    line.popWhile(isCellPadding);
    TextSpan digits = line.popWhile(isDigit);
    if (digits.empty() || digits.text.size() > 2 || line.empty() || !isCellPadding(line.front()))
        return std::nullopt;
    line.skipOneOf(U"\"");
    line.popFront(1);
    const SymbolCount count = countSymbols(TextSpan{line}.popFront(minRowLength));
    if (count.others > count.symbols) return std::nullopt;
    return digits.parseInteger(0, 99, translate("a row number"));
}

bool isRemarkCell(TextSpan cell) {
    const SymbolCount count = countSymbols(cell);
    return count.others > 0 &&
           (count.getCellCount() > 1 || std::ranges::any_of(cell.text, [](char32_t character) {
                return character > U'\xFF' && isLetter(character);
            }));
}

} // namespace

bool isGridSymbol(char32_t character) {
    static constexpr auto asciiTable = [] {
        std::array<bool, 128> table{};
        for (const char symbol : gridSymbolList) table[static_cast<unsigned char>(symbol)] = symbol != ' ';
        table['e'] = true;
        return table;
    }();
    return character < asciiTable.size() ? asciiTable[character] : isPieceSymbol(character);
}

bool isSeparator(char32_t character) {
    return character == U',' || character == U';' || isSpace(character);
}

bool isCellPadding(char32_t character) {
    if (U'#' <= character && character <= U'~')
        return character == U',' || character == U';' || character == U'\'';
    return isSeparator(character) || character == U'"' || character == U'“' || character == U'”';
}

SymbolCount countSymbols(TextSpan line) {
    SymbolCount count;
    for (const char32_t character : line.text) {
        if (isGridSymbol(character))
            ++count.symbols;
        else if (character == ellipsis)
            count.symbols += static_cast<int>(expandedEllipsis.size());
        else if (!isCellPadding(character))
            ++count.others;
    }
    return count;
}

CellSeparator findCellSeparator(const std::vector<TextSpan>& lines, int minCount) {
    constexpr int minRowCount = 8;
    const auto hasSeparator = [](TextSpan line) {
        return std::ranges::any_of(
            line.text, [](char32_t next) { return next == U',' || next == U';' || next == U'\t'; });
    };
    if (std::ranges::count_if(lines, hasSeparator) < minRowCount) return CellSeparator::None;
    for (const CellSeparator separator :
         {CellSeparator::Semicolon, CellSeparator::Comma, CellSeparator::Tab}) {
        const auto isSeparatedRow = [&](TextSpan line) {
            if (std::ranges::count(line.text, static_cast<char32_t>(separator)) < minCount) return false;
            const SymbolCount count = countSymbols(line.popFront(minRowLength)); // a remark may follow
            return count.symbols >= count.others;
        };
        if (std::ranges::count_if(lines, isSeparatedRow) >= minRowCount) return separator;
    }
    return CellSeparator::None;
}

bool isColumnHeader(TextSpan line) {
    line.popWhile(isCellPadding);
    if (line.empty() || (!isDigit(line.front()) && !isLetter(line.front()))) return false;
    std::u32string labels{line.text};
    std::erase_if(labels, isCellPadding);
    if (std::ssize(labels) < minRowLength) return false;
    // A ruler's line of tens may have only the digits 1 to 4, but no grid row has so many player markers.
    return toLowerCase(labels).starts_with("abcdefghijkl") ||
           (std::ranges::all_of(labels, isDigit) && labels.find_first_not_of(U"12") != std::u32string::npos);
}

void stripRowNumbers(std::vector<TextSpan>& lines) {
    std::vector<TextSpan> run; // consecutively numbered lines, without their numbers
    int previousNumber = 0;
    const auto endRun = [&] {
        if (std::ssize(run) >= minRowLength)
            for (const TextSpan row : run) lines[static_cast<std::size_t>(row.location.line - 1)] = row;
        run.clear();
    };
    for (TextSpan line : lines) {
        if (line.empty()) continue;
        const std::optional<int> number = popRowNumber(line);
        if (number != previousNumber + 1) endRun();
        if (number) run.push_back(line);
        previousNumber = number.value_or(0);
    }
    endRun();
}

RowParts splitRemark(TextSpan line, CellSeparator separator) {
    TextSpan rest = line;
    int cellCount = 0;
    while (separator != CellSeparator::None && !rest.empty()) {
        const std::size_t offset = line.text.size() - rest.text.size();
        const TextSpan cell = rest.popFront(rest.text.find(static_cast<char32_t>(separator)));
        if (cellCount >= minRowLength - 1 && isRemarkCell(cell)) {
            const TextSpan cells = line.popFront(offset - 1);
            line.popFront(1);
            return {cells, line};
        }
        cellCount += std::max(countSymbols(cell).getCellCount(), 1);
        rest.popFront(1);
    }
    return {line, {}};
}

bool isSheetRow(TextSpan line, CellSeparator separator) {
    return separator != CellSeparator::None &&
           std::ranges::count(line.text, static_cast<char32_t>(separator)) >= minRowLength - 1;
}

bool hasSingleCharacterCells(TextSpan line, CellSeparator separator) {
    const std::u32string_view cells = splitRemark(line, separator).cells.text;
    const auto isWord = [](char32_t first, char32_t second) {
        return !isCellPadding(first) && !isCellPadding(second);
    };
    return isSheetRow(line, separator) && std::ranges::adjacent_find(cells, isWord) == cells.end();
}

GridRow tokenizeRow(TextSpan line, CellSeparator separator) {
    GridRow row{splitRemark(line, separator), {}};
    row.cells.reserve(row.source.cells.text.size());
    int column = line.location.column;
    for (const char32_t character : row.source.cells.text) {
        if (character == ellipsis)
            row.cells.insert(row.cells.end(), expandedEllipsis.size(), {U'.', column, 1});
        else if (isGridSymbol(character) || !isCellPadding(character))
            row.cells.push_back({character, column, 1});
        ++column;
    }
    return row;
}

} // namespace tankcity::level
