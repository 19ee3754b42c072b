#include "tankcity/level/import/sparse_grid.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"

#include <algorithm>
#include <limits>

namespace tankcity::level {
namespace {

bool isFilled(const GridCell& cell) {
    return cell.length > 0;
}

// Returns one cell for each field of `line`, or nullopt if a field holds several characters.
std::optional<GridRow> tokenizeSheetRow(TextSpan line, CellSeparator separator) {
    GridRow row{splitRemark(line, separator), {}};
    TextSpan rest = row.source.cells;
    do {
        TextSpan field = rest.popFront(rest.text.find(static_cast<char32_t>(separator)));
        const int emptyColumn = field.location.column + static_cast<int>(field.text.size()) -
                                (field.text.ends_with(U"\"\"") ? 1 : 0);
        field.trim(isCellPadding);
        if (field.text.size() > 1) return std::nullopt;
        row.cells.push_back(field.empty() ? GridCell{U'.', emptyColumn, 0}
                                          : GridCell{field.front(), field.location.column, 1});
    } while (!rest.popFront(1).empty());
    return row;
}

// The filled part of one axis of a sheet, as the half-open range [begin, end) within [0, total).
struct SheetExtent {
    int begin = std::numeric_limits<int>::max();
    int end = 0;
    int total = 0;

    int getLength() const { return end - begin; }

    void include(int index) {
        begin = std::min(begin, index);
        end = std::max(end, index + 1);
    }
};

struct SheetBounds {
    SheetExtent columns;
    SheetExtent rows;
    int baseRow = -1;     // the last row with an 'E'
    bool hasGaps = false; // some non-empty row has an empty cell within `columns`
};

SheetBounds measureSheet(const std::vector<GridRow>& rows) {
    SheetBounds bounds;
    bounds.columns.total = std::numeric_limits<int>::max();
    std::ptrdiff_t minFilledCount = std::numeric_limits<int>::max();
    for (const GridRow& row : rows) {
        const int rowIndex = bounds.rows.total++;
        const std::ptrdiff_t filledCount = std::ranges::count_if(row.cells, isFilled);
        if (filledCount == 0) continue;
        minFilledCount = std::min(minFilledCount, filledCount);
        bounds.rows.include(rowIndex);
        bounds.columns.total = std::min(bounds.columns.total, row.getCellCount());
        for (int index = 0; const GridCell& cell : row.cells) {
            if (isFilled(cell)) bounds.columns.include(index);
            if (parseMarkerSymbol(cell.symbol) == MarkerKind::Base) bounds.baseRow = rowIndex;
            ++index;
        }
    }
    bounds.hasGaps = minFilledCount < bounds.columns.getLength();
    return bounds;
}

// A row with a different cell count has lost or gained a cell, which shifts the cells after it.
void checkCellCounts(const std::vector<GridRow>& rows) {
    std::vector<const GridRow*> checkedRows;
    for (const GridRow& row : rows)
        if (row.source.remark.empty() && std::ranges::any_of(row.cells, isFilled))
            checkedRows.push_back(&row);
    if (checkedRows.empty()) return;
    std::vector<int> counts;
    counts.reserve(checkedRows.size());
    for (const GridRow* row : checkedRows) counts.push_back(row->getCellCount());
    std::ranges::sort(counts);
    const int expected = counts[counts.size() / 2];
    for (const GridRow* row : checkedRows) {
        if (row->getCellCount() == expected) continue;
        row->source.cells.throwError(
            row->getCellCount() < expected
                ? translatePlural("this row is too short: {} cells, not {} (empty cells count)",
                                  "this row is too short: {} cells, not {} (empty cells count)",
                                  row->getCellCount(), expected)
                : translatePlural("this row is too long: {} cell, not {} (empty cells count)",
                                  "this row is too long: {} cells, not {} (empty cells count)",
                                  row->getCellCount(), expected));
    }
}

// Returns the index at which a grid of `length` cells must start on one axis.
std::optional<int> findGridStart(const SheetExtent& extent, int length) {
    if (extent.end > extent.total || extent.getLength() > length || extent.total < length)
        return std::nullopt;
    if (extent.getLength() == length || extent.begin == 0) return extent.begin;
    return extent.total == length ? std::optional{0} : std::nullopt;
}

// Empty rows above the grid may be spacing, and a spreadsheet omits those below it. So below other lines,
// only a base in the bottom block shows that the rows above are ground.
std::optional<int> findFirstRow(const SheetBounds& bounds, GridShape shape, int firstLineNumber) {
    const SheetExtent& rows = bounds.rows;
    if (rows.getLength() >= shape.rowCount || rows.begin == 0 || rows.end < rows.total ||
        firstLineNumber == 1)
        return findGridStart(rows, shape.rowCount);
    const bool hasBaseAtBottom = bounds.baseRow >= rows.end - 2 / shape.scale;
    if (bounds.hasGaps && hasBaseAtBottom && rows.end >= shape.rowCount) return rows.end - shape.rowCount;
    return std::nullopt;
}

GridShape inferSheetShape(const SheetBounds& bounds) {
    const GridShape cells;
    const bool exceedsBlocks =
        std::max(bounds.columns.getLength(), bounds.rows.getLength()) > blockGridShape.rowCount;
    return exceedsBlocks || (bounds.columns.total >= cells.columnCount && bounds.rows.total >= cells.rowCount)
               ? cells
               : blockGridShape;
}

} // namespace

std::optional<GridSource> parseSparseGrid(const LevelLines& lines, std::optional<GridShape> statedShape) {
    if (lines.separator == CellSeparator::None) return std::nullopt;
    std::vector<GridRow> rows;
    for (const TextSpan line : lines.possibleRows) {
        std::optional<GridRow> row = tokenizeSheetRow(line, lines.separator);
        if (!row) return std::nullopt;
        rows.push_back(std::move(*row));
    }
    const SheetBounds bounds = measureSheet(rows);
    if (bounds.rows.end == 0) return std::nullopt;
    if (bounds.hasGaps) checkCellCounts(rows);

    const GridShape shape = statedShape.value_or(inferSheetShape(bounds));
    const std::optional<int> firstColumn = findGridStart(bounds.columns, shape.columnCount);
    const std::optional<int> firstRow = findFirstRow(bounds, shape, lines.possibleRows.front().location.line);
    // Where all ground is written out, surplus empty cells are margins and not part of the grid.
    const bool needsMargin =
        (bounds.columns.getLength() < shape.columnCount && bounds.columns.total > shape.columnCount) ||
        (bounds.rows.getLength() < shape.rowCount && bounds.rows.total > shape.rowCount);
    if (!bounds.hasGaps && (!firstColumn || !firstRow || needsMargin)) return std::nullopt;
    if (!firstColumn || !firstRow) {
        rows[static_cast<std::size_t>(bounds.rows.begin)].source.cells.throwError(translate(
            "the filled cells span {}x{}, not {}x{} (write '.' in the grid's empty corners; any size but "
            "26x26 or 13x13 needs a 'size:' line)",
            bounds.columns.getLength(), bounds.rows.getLength(), shape.columnCount, shape.rowCount));
    }

    GridSource source{shape, {rows.begin() + *firstRow, rows.begin() + *firstRow + shape.rowCount}};
    for (GridRow& row : source.rows) {
        row.cells.resize(static_cast<std::size_t>(*firstColumn) + static_cast<std::size_t>(shape.columnCount),
                         row.cells.back()); // an empty row may be shorter
        row.cells.erase(row.cells.begin(), row.cells.begin() + *firstColumn);
    }
    return source;
}

} // namespace tankcity::level
