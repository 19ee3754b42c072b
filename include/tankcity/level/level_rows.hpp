#pragma once

#include "tankcity/core/text_scanner.hpp"

// Tokenizes the rows of a level's grid. All spans are of normalized text.
namespace tankcity::level {

inline constexpr std::string_view gridSymbolList = ". # @ % ~ - E 1 2 3 4 *"; // as error messages show it

// The width of the narrowest valid grid, which is one of blocks.
inline constexpr int minRowLength = 13;

// The character between the cells of a spreadsheet export.
enum class CellSeparator : std::uint8_t { None = 0, Comma = ',', Semicolon = ';', Tab = '\t' };

// Whether `character` is a canonical symbol (grid_symbols.hpp), or 'e'.
bool isGridSymbol(char32_t character);

// A comma, a semicolon or whitespace.
bool isSeparator(char32_t character);

// A separator or a quotation mark.
bool isCellPadding(char32_t character);

// How many of a line's characters are grid symbols, and how many are neither that nor padding.
struct SymbolCount {
    int symbols = 0;
    int others = 0;

    int getCellCount() const { return symbols + others; }
};

SymbolCount countSymbols(TextSpan line);

// Returns the character that occurs at least `minCount` times in each of several rows of `lines`.
CellSeparator findCellSeparator(const std::vector<TextSpan>& lines, int minCount);

// Whether `line` only labels the columns, as "1,2,3,...", "A B C ..." and "0123456789012" do.
bool isColumnHeader(TextSpan line);

// Removes the leading numbers from any minRowLength or more consecutive rows that are numbered in sequence.
void stripRowNumbers(std::vector<TextSpan>& lines);

struct RowParts {
    TextSpan cells;
    TextSpan remark; // the spreadsheet cells to the right of the grid, from the first that holds a word
};

RowParts splitRemark(TextSpan line, CellSeparator separator);

// Whether `line` has enough separators for a row of the grid.
bool isSheetRow(TextSpan line, CellSeparator separator);

// Whether `line` is such a row, with at most one character in each cell before its remark.
bool hasSingleCharacterCells(TextSpan line, CellSeparator separator);

struct GridCell {
    char32_t symbol;
    int column;         // in the line, from 1
    int length;         // in characters: 0 for an empty spreadsheet cell
    int lineOffset = 0; // from the row's first line, in an array that spans several
};

struct GridRow {
    RowParts source;
    std::vector<GridCell> cells;

    int getCellCount() const { return static_cast<int>(cells.size()); }
    SourceLocation getLocation(const GridCell& cell) const {
        return {source.cells.location.line + cell.lineOffset, cell.column};
    }
};

// Returns a cell for each character that is not padding, and three for an autocorrected "...".
GridRow tokenizeRow(TextSpan line, CellSeparator separator);

} // namespace tankcity::level
