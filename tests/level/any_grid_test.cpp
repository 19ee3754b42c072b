#include "support/digit_grid.hpp"
#include "support/level_errors.hpp"
#include "support/level_text.hpp"
#include "support/string_utils.hpp"
#include "tankcity/level/legend_draft.hpp"
#include "tankcity/level/level_patcher.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

level::Legend parseTestLegend(const std::string& entries) {
    level::Legend legend;
    legend.addEntries({decodeUtf8(entries), {}});
    return legend;
}

Level readSampleLevel() {
    return level::readLevel(formatNativeSample(), "file");
}

// Checks `grid` with `entries` in its own legend, in a pack's, and from the legend screen.
void checkWithEachLegend(const std::string& grid, const std::string& entries, const Level& expected) {
    CAPTURE(grid, entries);
    const level::Legend legend = parseTestLegend(entries);
    CHECK(parseTestLegend(legend.toString()) == legend);
    CHECK(level::readLevel("legend: " + entries + '\n' + grid, "file") == expected);
    CHECK(level::parseLevel(grid, "file", legend).level == expected);
    CHECK(contains(captureParseError(grid), "needs a legend (add the line 'legend: "));
    CHECK(level::resemblesLevel(grid));

    level::LegendDraft draft = level::createLegendDraft(grid).value();
    for (level::DraftSymbol& symbol : draft.symbols) {
        CHECK_FALSE(symbol.canonicalSymbol);
        symbol.canonicalSymbol = legend.findCanonicalSymbol(symbol.symbol);
    }
    const std::string saved = level::insertLegend(grid, draft.toLegend());
    CHECK(saved.ends_with(grid));
    CHECK(level::readLevel(saved, "file") == expected);
}

// Returns the sample with each block as 2x2 cells.
std::vector<std::string> listSampleCellRows() {
    std::vector<std::string> rows;
    for (const std::string& blocks : getSampleRows()) {
        std::string row;
        for (const char symbol : blocks) row.append(2, symbol);
        rows.insert(rows.end(), 2, row);
    }
    return rows;
}

} // namespace

TEST_CASE("a legend reads a grid of digits in any notation", "[legend]") {
    const GridStyle style = GENERATE(values<GridStyle>({
        {},
        {.cellSeparator = " "},
        {.cellSeparator = ",", .rowSuffix = ",", .rowSeparator = "\r\n"},
        {.rowPrefix = "\"", .cellSeparator = "\";\"", .rowSuffix = "\""},
        {.cellSeparator = "\t", .rowSeparator = "\n\n"},
        {"[", "[", ",", "]", ",", "]"},
        {"[\n", " [\n  ", ",\n  ", "\n ]", ",\n", "\n]"},
        {R"({"width": 13, "map": [)", "[", ", ", "]", ",\n", R"(], "enemies": 20})"},
        {"import x from 'y';\nexport const stage = [\n", "  [", ", ", "],", " // a row (top)\n", "\n];\n"},
        {"# The first stage\nSTAGE = (\n", "    ('", "', '", "'),", "\n", "\n)\n"},
        {"#include <a.h>\n/* 13 rows,\n 13 columns */\nint map[13][13] = {\n", "{", ",", "}", ",\n", "};\n"},
        {"const char map[] = { ", "", ", ", "", ",\n  ", " };"},
        {"rows = [\n", "  '", "", "'", ",\n", "\n]"},
        {R"({"rows": [)", "\"", " ", "\"", ",", "]}"},
        {"const char* map =\n", "  \"", "", "\\n\"", "\n", ";"},
        {.header = "const map = `\n", .footer = "\n`;\n"},
        {.header = "MAP = \"\"\"\n", .footer = "\n\"\"\"\n"},
    }));
    checkWithEachLegend(formatSampleGrid(style), getDigitLegend(), readSampleLevel());
}

TEST_CASE("a legend reads other symbols, and changes standard ones", "[legend]") {
    using Symbols = std::vector<std::string>;
    const auto [symbols, separator, entries] = GENERATE(table<Symbols, std::string, std::string>({
        {{"-1", "10", "11", "2", "255", "0", "99"},
         ", ",
         "-1=empty 10=wall 11=metal 2=grass 255=river 0=ice 99=eagle"},
        {{"E", "*", "#", "T", "W", "@", "H"},
         "",
         "E=empty, *=brick, #=steel, T=trees, W=water, @=ice, H=base"},
        {{"_", "=", ":", "/", "w", "W", "Ж"},
         "",
         "_=ground, ==brick, :=steel, /=forest, w=water, W=ice, Ж=base"},
        {{"AIR", "BRICK", "IRON", "BUSH", "SEA", "ICE", "HQ"},
         ",",
         "AIR=ground, BRICK=brick, IRON=steel, BUSH=forest, SEA=water, ICE=ice, HQ=base"},
        {{"", "10", "2", "3", "4", "5", "9"},
         ";",
         "space=ground, 10=brick, 2=steel, 3=forest, 4=water, 5=ice, 9=base"},
        {{" ", "*", "#", "T", "W", "I", "H"},
         "",
         "' '=ground, *=brick, #=steel, T=trees, W=water, I=ice, H=base"},
    }));
    checkWithEachLegend(formatSampleGrid({.cellSeparator = separator}, symbols), entries, readSampleLevel());
    checkWithEachLegend(formatSampleGrid({.cellSeparator = separator}, symbols, listSampleCellRows()),
                        entries, readSampleLevel());
}

TEST_CASE("rows with spaces for ground may lack their trailing spaces", "[legend]") {
    std::string grid = formatSampleGrid({}, {" ", "B", "S", "T", "W", "I", "H"});
    while (grid.contains(" \n")) grid = replaceAll(grid, " \n", "\n");
    checkWithEachLegend(grid, "space=ground, B=brick, S=steel, T=forest, W=water, I=ice, H=base",
                        readSampleLevel());
}

TEST_CASE("a legend may have one entry in each line, and keys may follow it", "[legend]") {
    const std::string grid =
        formatSampleGrid({"map = [\n", "'", "", "',", "\n", "\n]"}, {"E", "*", "#", "10", "~", "-", "H"});
    const Level level =
        level::readLevel("legend:\nE = empty\n* = brick\n- # = steel\n- 1: grass\nH=base\n"
                         "theme: forest\npace = 4\ndescription: Go (now)\nenemies: 3 fast,\n  2 basic\n" +
                             replaceAll(grid, "10", "1"),
                         "file");
    CHECK(level.map == readSampleLevel().map);
    CHECK(level.theme == Theme::Forest);
    CHECK(level.wave.pace == 4);
    CHECK(level.description == "Go (now)");
    CHECK(level.wave.arrivals.size() == 5);
}

TEST_CASE("a program's name for a level is used, and a title is no row", "[legend]") {
    for (const GridStyle& style : std::vector<GridStyle>{
             {"{\n \"name\": \"Battleground1\",\n \"size\": 13,\n \"grid\": [\n", "[", ",", "]", ",\n", "]}"},
             {.header = "13 13\nBattleground1\n"}})
        CHECK(level::parseLevel(formatSampleGrid(style), "file", parseTestLegend(getDigitLegend()))
                  .level.name == "Battleground1");
}

TEST_CASE("a base may be absent, or written in one of its cells", "[legend]") {
    std::vector<std::string> rows = listSampleCellRows();
    rows[24][13] = rows[25][12] = rows[25][13] = '.';
    checkWithEachLegend(formatSampleGrid({.cellSeparator = ","}, getSampleDigits(), rows), getDigitLegend(),
                        readSampleLevel());
    rows[24][12] = '.';
    checkWithEachLegend(formatSampleGrid({.cellSeparator = ","}, getSampleDigits(), rows), getDigitLegend(),
                        readSampleLevel());
}

TEST_CASE("a half block is a wall on one side, and needs a grid of blocks", "[legend]") {
    const std::string legend =
        "legend: 0=ground, 1=brick-left, 2=steel-top, 3=brick-bottom, 4=ice, 5=ice, 9=base\n";
    const Level level = level::readLevel(legend + formatSampleGrid(), "file");
    const auto listTerrains = [&](int column, int row) {
        return std::array{level.map[{column, row}].getTerrain(), level.map[{column + 1, row}].getTerrain(),
                          level.map[{column, row + 1}].getTerrain(),
                          level.map[{column + 1, row + 1}].getTerrain()};
    };
    using enum Terrain;
    CHECK(listTerrains(2, 2) == std::array{Brick, Empty, Brick, Empty});
    CHECK(listTerrains(12, 2) == std::array{Steel, Steel, Empty, Empty});
    CHECK(listTerrains(0, 6) == std::array{Empty, Empty, Brick, Brick});
    checkError(legend + formatSampleGrid({}, getSampleDigits(), listSampleCellRows()),
               "4:3: 'brick-left' is half a block");
}

TEST_CASE("another size needs a size key, which says whether symbols are cells or blocks", "[legend]") {
    std::vector<std::string> rows = listSampleCellRows();
    rows.resize(20);
    const std::string grid = formatSampleGrid({"[", "[", ",", "]", ",\n", "]"}, getSampleDigits(), rows);
    const std::string text = "legend: " + getDigitLegend() + '\n' + grid;
    checkError(text,
               "2:3: the grid has 26x20 symbols, not 26x26 or 13x13 (if no row is missing, add the line "
               "'size: 26x20' if each is a cell, or 'size: 52x40' if each is a block)");
    checkError("size: 26x26\n" + text, "1:7: the grid has 26x20 symbols, which does not fit this size");
    CHECK(level::readLevel("size: 26x20\n" + text, "file").map.getRowCount() == 20);
    const Level blocks = level::readLevel("size: 52x40\n" + text, "file");
    CHECK(blocks.map.getRowCount() == 40);
    CHECK(level::parseLevel(grid, "file", parseTestLegend(getDigitLegend() + ", size=52x40")).level ==
          blocks);

    CHECK_FALSE(level::createLegendDraft(grid).value().scale);
    CHECK(level::createLegendDraft("size: 52x40\n" + grid).value().scale == 2);
    rows.resize(15);
    CHECK(level::createLegendDraft(formatSampleGrid({}, getSampleDigits(), rows)).value().scale == 2);
}

TEST_CASE("a grid with a legend is never cropped or completed", "[legend]") {
    const std::string legend = "legend: " + getDigitLegend() + '\n';
    const std::string grid = formatSampleGrid({"[\n", "[", ",", "]", ",\n", "\n]\n"});
    for (std::size_t length = 0; length + 3 < grid.size() - 2; length += 3)
        CHECK(captureParseError(legend + grid.substr(0, length)) != "no error");
    checkError(legend + replaceAll(grid, "1,9,1", "1,9"), "15:24: this row is too short: 12 symbols");
    checkError(legend + grid + grid, "18:2: these rows are apart from the grid");
    checkError("legend: 0=ground, 1=brick, 2=steel\n" + grid,
               "8:12: unknown symbol '5': the legend is incomplete (add '3=NAME, 4=NAME, 5=NAME, 9=NAME'");
    checkError("legend: 0=grond\n" + grid, "1:11: unknown name 'grond'");
}

TEST_CASE("a pack's legend never changes a native level, even an invalid one", "[legend]") {
    const level::Legend legend =
        parseTestLegend(".=ground, #=steel, *=brick, E=empty, 1=water, 2=ice, 0=ground");
    CHECK(level::parseLevel(formatNativeSample(), "file", legend).level == readSampleLevel());
    for (const char* pattern : {"E1", "*.*.*.*.*.*.*.*.*", "#o"}) {
        const std::string text = formatLevelText(pattern);
        const std::string error = captureParseError(text);
        CHECK_THROWS_WITH(level::parseLevel(text, "file", legend), error.substr(error.find(' ') + 1));
        CHECK_FALSE(level::createLegendDraft(text, legend));
    }
}

TEST_CASE("a level's own entries win over its pack's", "[legend]") {
    const level::Legend legend = parseTestLegend(replaceAll(getDigitLegend(), "2=steel", "2=water"));
    CHECK(level::parseLevel("legend: 2=steel\n" + formatSampleGrid(), "file", legend).level ==
          readSampleLevel());
}

TEST_CASE("a legend applies to a grid that is also valid in the standard symbols", "[legend]") {
    for (const std::string legend :
         {"legend: #=steel, @=brick\n", "legend: #=steel,@=brick\n", "Legend: #=steel\n"}) {
        CAPTURE(legend);
        const level::ParsedLevel parsed = level::parseLevel(legend + formatNativeSample(), "file");
        CHECK(parsed.level.map[{2, 2}].getTerrain() == Terrain::Steel);
        CHECK(parsed.warnings.empty());
    }
    CHECK(level::parseLevel("Legend: # = wall, E = eagle\n" + formatNativeSample(), "file").warnings.empty());
}

TEST_CASE("saving a legend keeps the rest of the file byte for byte", "[legend]") {
    const std::string grid = formatSampleGrid({.cellSeparator = ";", .rowSeparator = "\r\n", .footer = ""});
    const level::Legend legend = parseTestLegend(getDigitLegend());
    CHECK(level::insertLegend("\xEF\xBB\xBFsep=;\r\n// \xE9\r\n" + grid, legend) ==
          "\xEF\xBB\xBFsep=;\r\nlegend: " + getDigitLegend() + "\r\n// \xE9\r\n" + grid);
    CHECK(level::insertLegend("// A\nlegend: 0=ice,\n  7=sand\n" + grid, legend) ==
          "// A\nlegend: " + getDigitLegend() + ", 7=sand\n" + grid);
}

TEST_CASE("the patcher edits a grid in its own notation, with a pack's legend", "[legend]") {
    const GridStyle style =
        GENERATE(GridStyle{"map = [", "[", ",", "]", ",", "]"}, GridStyle{.cellSeparator = " "});
    const std::vector<std::string> symbols{"-1", "10", "2", "3", "4", "5", "9"};
    const level::Legend legend = parseTestLegend(getDigitLegend() + ", -1=ground, 10=brick");
    std::vector<std::string> rows = getSampleRows();
    rows[4] = "@@..@...@..@@";
    const std::string expected = formatSampleGrid(style, symbols, rows);
    Level edited = level::parseLevel(expected, "file", legend).level;
    const level::Legend ownSymbols =
        parseTestLegend(replaceAll(getDigitLegend(), "0=ground, 1", "-1=ground, 10"));
    const std::string original = formatSampleGrid(style, symbols);
    CHECK(level::rewriteNativeLevel(original, edited, "file", std::nullopt, ownSymbols) == expected);
    edited.wave.pace = 3;
    const std::string patched =
        level::rewriteNativeLevel(original, edited, "file", std::nullopt, ownSymbols).value();
    CHECK(level::parseLevel(patched, "file", ownSymbols).level == edited);
}
