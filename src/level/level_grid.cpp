#include "tankcity/level/level_grid.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/level/import/sparse_grid.hpp"
#include "tankcity/sim/enum_names.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

using GridRows = std::vector<GridRow>;

GridShape readSize(TextSpan value) {
    const Size size = parseFieldSize(value);
    return {size.width, size.height};
}

// Skips empty rows.
GridRows tokenizeRows(const std::vector<TextSpan>& lines, CellSeparator separator) {
    GridRows rows;
    for (const TextSpan line : lines)
        if (GridRow row = tokenizeRow(line, separator); !row.cells.empty()) rows.push_back(std::move(row));
    return rows;
}

// Returns the cell count that more than half of `rows` have.
std::optional<int> findCommonWidth(const GridRows& rows) {
    if (rows.empty()) return std::nullopt;
    std::vector<int> widths;
    for (const GridRow& row : rows) widths.push_back(row.getCellCount());
    std::ranges::sort(widths);
    const int median = widths[widths.size() / 2];
    return std::ranges::count(widths, median) * 2 > std::ssize(widths) ? std::optional{median} : std::nullopt;
}

// Without a `size` key only two shapes are levels, so a file that was cut short is never a smaller one.
GridShape inferShape(const GridRows& rows) {
    const auto fitsBlocks = [](const GridRow& row) {
        return row.getCellCount() <= blockGridShape.columnCount;
    };
    const bool isBlocks =
        findCommonWidth(rows) == blockGridShape.columnCount ||
        (std::ssize(rows) == blockGridShape.rowCount && std::ranges::all_of(rows, fitsBlocks));
    return isBlocks ? blockGridShape : GridShape{};
}

bool isValidRow(const GridRow& row, int columnCount) {
    return row.getCellCount() == columnCount &&
           std::ranges::all_of(row.cells, isGridSymbol, &GridCell::symbol);
}

[[noreturn]] void throwUnknownSymbol(TextSpan symbol) {
    std::string entry;
    for (const SymbolDefinition& definition : listSymbolDefinitions())
        if (symbol.text == std::u32string(1, static_cast<char32_t>(definition.standardSymbol)) &&
            isPieceSymbol(definition.canonicalSymbol))
            entry = formatText("{}={}", definition.standardSymbol, definition.name);
    const std::string quoted = symbol.toQuotedString();
    symbol.throwError(entry.empty()
                          ? translate("unknown symbol {} (use {})", quoted, gridSymbolList)
                          : translate("unknown symbol {} (use {}, or declare it, as in 'legend: {}')", quoted,
                                      gridSymbolList, entry));
}

void checkRow(const GridRow& row, int columnCount) {
    for (int index = 0; const GridCell& cell : row.cells) {
        if (!isGridSymbol(cell.symbol)) throwUnknownSymbol({{&cell.symbol, 1}, row.getLocation(cell)});
        if (index++ < columnCount) continue;
        throw ParseError{row.getLocation(cell),
                         translatePlural("this row is too long: {} cell, not {} (remove the extra ones)",
                                         "this row is too long: {} cells, not {} (remove the extra ones)",
                                         row.getCellCount(), columnCount)};
    }
    if (row.getCellCount() == columnCount) return;
    if (TextSpan remark = row.source.remark; !remark.empty()) {
        remark.popWhile(isCellPadding);
        throwUnknownSymbol(remark.popWhile([](char32_t character) { return !isSeparator(character); }));
    }
    TextSpan end = row.source.cells;
    end.trim(isSpace);
    end.popFront(end.text.size());
    end.throwError(translatePlural(
        "this row is too short: {1} of {0} cells (write '.' for empty ground; spaces do not count)",
        "this row is too short: {1} of {0} cells (write '.' for empty ground; spaces do not count)",
        columnCount, row.getCellCount()));
}

// A top row with spaces for ground, or with many wrong symbols, passes for text. When rows are missing, the
// first such line is the likelier error, and checking it as a row names the cause.
void diagnoseTextLines(const LevelLines& lines, int columnCount) {
    const auto resemblesRow = [&](TextSpan line) {
        const SymbolCount count = countSymbols(line);
        return (count.others == 0 || count.getCellCount() == columnCount) && count.symbols > 0 &&
               !isColumnHeader(line);
    };
    const auto first =
        std::find_if_not(lines.textLines.rbegin(), lines.textLines.rend(), resemblesRow).base();
    if (first != lines.textLines.end()) checkRow(tokenizeRow(*first, lines.separator), columnCount);
}

// A rule of dashes or a banner above the grid is classified as its first row.
void diagnoseBanner(const GridRows& rows, GridShape shape) {
    const auto isValid = [&](const GridRow& row) { return isValidRow(row, shape.columnCount); };
    const auto grid = rows.end() - std::min<std::ptrdiff_t>(shape.rowCount, std::ssize(rows));
    if (grid == rows.begin() || isValid(rows.front()) || !std::all_of(grid, rows.end(), isValid)) return;
    throw ParseError{
        rows.front().getLocation(rows.front().cells.front()),
        translate("this line is above the grid but looks like a row (remove it, or start it with //)")};
}

// Returns a quoted `size` line if one would make the grid valid, and else "".
std::string formatSizeLine(int columnCount, std::ptrdiff_t rowCount) {
    if (!sim::isFieldSide(columnCount) || !sim::isFieldSide(rowCount)) return "";
    return formatText("'size: {}x{}'", columnCount, rowCount);
}

// For rows that agree on a width which needs a `size` key, or which no key allows.
void diagnoseUnstatedSize(const LevelLines& lines, const GridRows& rows) {
    const std::optional<int> width = findCommonWidth(rows);
    if (!width || rows.size() < 2 || width == blockGridShape.columnCount || width == sim::classicFieldCells)
        return;
    if (rows.size() == lines.rows.size() && !lines.textLines.empty() &&
        countSymbols(lines.textLines.back()).getCellCount() == *width)
        diagnoseTextLines(lines, *width);
    for (const GridRow& row : rows) checkRow(row, *width);
    const std::string sizeLine = formatSizeLine(*width, std::ssize(rows));
    throw ParseError{
        rows.front().getLocation(rows.front().cells.front()),
        sizeLine.empty()
            ? translate("the grid is {}x{} (use 26x26, 13x13, or {} to {} a side with a 'size:' line)",
                        *width, rows.size(), sim::minFieldCells, sim::maxFieldCells)
            : translate("the grid is {}x{}, not 26x26 or 13x13 (add the line {})", *width, rows.size(),
                        sizeLine)};
}

// Throws the error that best explains why `rows` do not have `shape`.
[[noreturn]] void diagnoseGrid(const LevelLines& lines, const GridRows& rows, GridShape shape) {
    if (rows.empty())
        throw ParseError{{},
                         translate("no grid found (a level is 26 rows of 26 symbols: {})", gridSymbolList)};
    if (!lines.findValue(LevelKey::Size)) diagnoseUnstatedSize(lines, rows);
    diagnoseBanner(rows, shape);
    const auto expectedCount = static_cast<std::size_t>(shape.rowCount);
    for (std::size_t index = 0; index < std::min(expectedCount, rows.size()); ++index)
        checkRow(rows[index], shape.columnCount);
    std::string sizeLine = formatSizeLine(shape.columnCount, std::ssize(rows));
    if (rows.size() < expectedCount) {
        diagnoseTextLines(lines, shape.columnCount);
        throw ParseError{
            {rows.back().source.cells.location.line, 1},
            sizeLine.empty()
                ? translate("too few rows: the grid ends after {} of {} (add the missing rows)", rows.size(),
                            expectedCount)
                : translate("too few rows: the grid ends after {} of {} (add the missing rows, or set {})",
                            rows.size(), expectedCount, sizeLine)};
    }
    const GridRow& extra = rows[std::min(expectedCount, rows.size() - 1)];
    const SourceLocation location = extra.getLocation(extra.cells.front());
    if (const SymbolCount count = countSymbols(extra.source.cells); count.others > count.symbols)
        throw ParseError{location, translate("text below the grid (remove it, or start the line with //)")};
    if (!std::ranges::all_of(rows, [&](const GridRow& row) { return isValidRow(row, shape.columnCount); }))
        sizeLine.clear();
    throw ParseError{location, sizeLine.empty()
                                   ? translate("too many rows: {}, not {} (remove the extra rows)",
                                               rows.size(), expectedCount)
                                   : translate("too many rows: {}, not {} (remove the extra rows, or set {})",
                                               rows.size(), expectedCount, sizeLine)};
}

Marker createMarker(MarkerKind kind, Cell cell, SourceLocation location, char32_t symbol,
                    const Legend& legend) {
    Marker marker{kind, cell, location};
    if (kind == MarkerKind::PowerUp)
        marker.powerUp = static_cast<sim::PowerUpKind>(symbol - firstPowerUpSymbol);
    if (const std::optional<std::u32string> written = legend.findWrittenSymbol(symbol))
        marker.writtenSymbol = formatLegendSymbol(*written);
    return marker;
}

// A table of the terrains with standard symbols, which nearly every cell has.
std::optional<sim::Terrain> findStandardTerrain(char32_t symbol) {
    static constexpr auto table = [] {
        std::array<std::optional<sim::Terrain>, 128> terrains{};
        for (std::size_t index = 0; index < std::to_underlying(sim::Terrain::Base); ++index)
            terrains[static_cast<unsigned char>(sim::terrainSymbols[index])] =
                static_cast<sim::Terrain>(index);
        return terrains;
    }();
    return symbol < table.size() ? table[symbol] : std::nullopt;
}

// Adds `symbol`, a marker's or one that only a legend gives, at `cell`.
void addPiece(Grid& grid, char32_t symbol, Cell cell, int scale, SourceLocation location,
              const Legend& legend) {
    if (const std::optional<MarkerKind> kind = parseMarkerSymbol(symbol)) {
        grid.markers.push_back(createMarker(*kind, cell, location, symbol, legend));
    } else if (const std::optional<sim::Terrain> terrain = parseTerrainSymbol(symbol)) {
        grid.map.fill(scale == 1 ? cell.getRect() : cell.getBlockRect(), *terrain);
    } else if (const std::optional<HalfBlock> half = findHalfBlock(symbol)) {
        if (scale == 1)
            throw ParseError{
                location,
                translate(
                    "'{}' is half a block, but each symbol of this grid is one cell (use brick or steel)",
                    getSymbolDefinition(symbol).name)};
        grid.map.fill(half->getRect(cell.getBlockRect()), half->terrain);
    }
}

} // namespace

Size parseFieldSize(TextSpan value) {
    if (toLowerCase(value.text) == "13x13")
        value.throwError(translate("the size is in cells, so 13x13 blocks are 26x26 (remove this line)"));
    // TRANSLATORS: the subject of "{} must be from {} to {}, not {}"
    const int width = value.parseInteger(sim::minFieldCells, sim::maxFieldCells, translate("the width"));
    value.popWhile(isSpace);
    if (!value.skipOneOf(U"xX×*")) value.throwError(translate("write the size as WIDTHxHEIGHT, like 26x26"));
    value.popWhile(isSpace);
    const int height = value.parseInteger(sim::minFieldCells, sim::maxFieldCells, translate("the height"));
    if (!value.empty())
        value.throwError(translate("unexpected {} after the size (remove it)", value.toQuotedString()));
    return {width, height};
}

GridSource parseGrid(const LevelLines& lines) {
    const std::optional<GridShape> statedShape = lines.findValue(LevelKey::Size).transform(readSize);
    GridRows rows = tokenizeRows(lines.rows, lines.separator);
    const GridShape shape = statedShape ? *statedShape : inferShape(rows);
    if (std::ssize(rows) == shape.rowCount &&
        std::ranges::all_of(rows, [&](const GridRow& row) { return isValidRow(row, shape.columnCount); }))
        return {shape, std::move(rows)};

    if (std::optional<GridSource> sparse = parseSparseGrid(lines, statedShape)) {
        for (const GridRow& row : sparse->rows) checkRow(row, sparse->shape.columnCount);
        return std::move(*sparse);
    }
    // Most rows of a grid that is too narrow, or has spaces for ground, are too short to start it.
    if (GridRows allRows = tokenizeRows(lines.possibleRows, lines.separator);
        allRows.size() > rows.size() * 2)
        rows = std::move(allRows);
    diagnoseGrid(lines, rows, statedShape.value_or(inferShape(rows)));
}

Grid buildGrid(const GridSource& source, const Legend& legend) {
    const int scale = source.shape.scale;
    Grid grid{{source.shape.columnCount * scale, source.shape.rowCount * scale}, {}};
    Cell cell{0, 0};
    for (const GridRow& row : source.rows) {
        for (const GridCell& gridCell : row.cells) {
            if (const std::optional<sim::Terrain> terrain = findStandardTerrain(gridCell.symbol); !terrain)
                addPiece(grid, gridCell.symbol, cell, scale, row.getLocation(gridCell), legend);
            else if (scale == 1)
                grid.map[cell] = sim::Tile{*terrain};
            else
                grid.map.fill(cell.getBlockRect(), *terrain);
            cell.column += scale;
        }
        cell = {0, cell.row + scale};
    }
    return grid;
}

} // namespace tankcity::level
