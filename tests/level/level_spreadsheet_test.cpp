#include "support/catch.hpp"
#include "support/level_errors.hpp"
#include "support/level_text.hpp"
#include "support/random_play.hpp"
#include "support/string_utils.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/level/level_patcher.hpp"
#include "tankcity/level/level_reader.hpp"

#include <sstream>

using namespace tankcity;
using namespace tankcity::level;
using namespace tankcity::test;
using level::readLevel;
using level::rewriteNativeLevel;

namespace {

struct SheetFormat {
    std::string separator = ",";
    std::string ground = ".";
    std::string quote{};
    std::string rowSuffix{};
    bool hasRowNumbers = false;
};

// Its top row, a middle row and its outer columns are all ground.
std::string makePondGrid() {
    return createEmptyRows(1, 13) + ".#.@.....@.#.\n..~~~...%%%..\n" + createEmptyRows(8, 13) +
           ".....###.....\n.....#E#.....\n";
}

std::string formatSheet(const std::string& grid, const SheetFormat& format) {
    std::istringstream lines{grid};
    std::string sheet;
    int rowNumber = 0;
    for (std::string line; std::getline(lines, line);) {
        std::vector<std::string> cells;
        if (format.hasRowNumbers) cells.push_back(std::to_string(++rowNumber));
        for (const char symbol : line)
            cells.push_back(format.quote + (symbol == '.' ? format.ground : std::string{symbol}) +
                            format.quote);
        sheet += joinText(cells, format.separator) + format.rowSuffix + '\n';
    }
    return sheet;
}

void resizeToEmptyMap(Level& level, int columnCount, int rowCount) {
    level.map = {columnCount, rowCount};
    level.layout = createClassicLayout(level.map);
    applyLayout(level.layout, level.map);
}

} // namespace

TEST_CASE("an empty spreadsheet cell is ground") {
    const SheetFormat format = GENERATE(values<SheetFormat>({{",", ""},
                                                             {";", ""},
                                                             {"\t", ""},
                                                             {",", "", "\""},
                                                             {",", " "},
                                                             {",", "", "", ",checked"},
                                                             {",", "", "", "", true}}));
    const std::string grid =
        GENERATE(makePondGrid(), "#" + createEmptyRows(23).substr(1) + createEmptyRows(1) +
                                     "............E.............\n...........#..#...........\n");
    const std::string spacer = formatSheet(createEmptyRows(1, 13), {format.separator, ""});
    const std::string sheet = formatSheet(grid, format);
    INFO(sheet);
    CHECK(readLevel(sheet, "file") == readLevel(grid, "file"));
    CHECK(readLevel("pace" + format.separator + "3\n" + spacer + sheet, "file") ==
          readLevel("pace: 3\n" + grid, "file"));
}

TEST_CASE("a spreadsheet whose size is ambiguous is an error") {
    const std::string sheet = formatSheet(makePondGrid(), {",", ""});
    checkError(replaceAll(sheet, "\n", ",,\n"), "2:1: the filled cells span 11x12, not 13x13 (write '.'");
    checkError(replaceAll(sheet, ",,~", ",~"), "3:1: this row is too short: 12 cells, not 13");
    checkError(replaceAll(sheet, "%,%,%", "%,o,%"), "3:14: unknown symbol 'o'");
    // A spacer row must not stand in for a row that was cut off.
    checkError("pace,3\n,,,,,,,,,,,,\n" + formatSheet(createEmptyRows(12, 13), {}), "14:1: too few rows");
}

TEST_CASE("a spreadsheet's separator line, labels and remarks are not part of the level") {
    const std::string grid = GENERATE(makePondGrid(), createEmptyRows(26));
    const Level expected = readLevel(grid, "file");
    std::vector<std::size_t> numbers;
    while (numbers.size() < grid.find('\n')) numbers.push_back(numbers.size() + 1);
    const std::string header = joinText(numbers, ",") + '\n';

    CHECK(readLevel("\xEF\xBB\xBFsep=;\n" + formatSheet(grid, {";"}), "file") == expected);
    CHECK(readLevel("\"sep=,\"\n" + header + formatSheet(grid, {}), "file") == expected);
    CHECK(readLevel("," + header + formatSheet(grid, {.hasRowNumbers = true}), "file") == expected);
    CHECK(readLevel("Column1,Column2,Column3\n" + formatSheet(grid, {}), "file") == expected);
    for (const char* remark : {",checked", ",,\"left lane: too narrow, see 2.1\"", ",2020-02-02"})
        CHECK(readLevel(formatSheet(grid, {.rowSuffix = remark}), "file") == expected);
    CHECK(readLevel("name,Ford,,,checked\n" + formatSheet(grid, {}), "file").name == "Ford");
    checkError(formatSheet(grid, {.rowSuffix = ",pace,3"}),
               formatText("1:{}: a key must start its line", 2 * numbers.size() + 1));
    checkError("them,moon\n" + formatSheet(grid, {}), "1:1: unknown key 'them' (the nearest key is 'theme'");
}

TEST_CASE("a size error gives the true size, and only advice that works") {
    checkError(formatSheet(createEmptyRows(13, 12), {}),
               "1:1: the grid is 12x13 (use 26x26, 13x13, or 16 to 64");
    checkError(formatSheet(createEmptyRows(13, 12), {.rowSuffix = ",checked"}),
               "1:1: the grid is 12x13 (use");
    checkError(createEmptyRows(13, 12), "1:1: the grid is 12x13 (use");
    checkError(createEmptyRows(5, 20) + createEmptyRows(1, 19) + createEmptyRows(14, 20),
               "6:20: this row is too short: 19 of 20");
    CHECK(captureParseError(createEmptyRows(14, 13)) ==
          "14:1: too many rows: 14, not 13 (remove the extra rows)");
    CHECK(captureParseError(createEmptyRows(9)) ==
          "9:1: too few rows: the grid ends after 9 of 26 (add the missing rows)");
    CHECK(captureParseError(createEmptyRows(20)).ends_with("or set 'size: 26x20')"));
    CHECK(captureParseError("size: 26x20\n" + createEmptyRows(20)) == "no error");
}

TEST_CASE("rewriting a spreadsheet changes only the edited cells and keys") {
    const SheetFormat format = GENERATE(values<SheetFormat>({{";"},
                                                             {";", ""},
                                                             {";", ".", "\""},
                                                             {";", "", "\""},
                                                             {";", ".", "", "", true},
                                                             {";", ".", "", ";checked"}}));
    const auto formatFile = [&](const std::string& keys, const std::string& grid) {
        return replaceAll("\xEF\xBB\xBFsep=;\n" + keys + formatSheet(grid, format), "\n", "\r\n");
    };
    const std::string original = formatFile("name;Łąka;;\nenemies;2 fast\n;1 power\n", makePondGrid());
    INFO(original);
    Level level = readLevel(original, "file");
    CHECK(rewriteNativeLevel(original, level, "file") == original);

    const std::string editedGrid = replaceAll(makePondGrid(), "..~~~", ".@~-~");
    level.map = readLevel(editedGrid, "file").map;
    CHECK(rewriteNativeLevel(original, level, "file") ==
          formatFile("name;Łąka;;\nenemies;2 fast\n;1 power\n", editedGrid));

    level.name = "A; \"B\"";
    level.wave.arrivals[0].kind = EnemyKind::Basic;
    level.theme = Theme::Desert;
    const std::string text = rewriteNativeLevel(original, level, "file").value_or("");
    CHECK(readLevel(text, "file") == level);
    for (const char* row :
         {"\nname;\"A; \"\"B\"\"\";;", "\nenemies;\"1 basic, 1 fast, 1 power\";;", "\ntheme;desert;;"})
        CHECK(contains(text, row));
}

TEST_CASE("a resized spreadsheet keeps its separators") {
    const std::string original = formatSheet(createEmptyRows(26), {.quote = "\""});
    Level level = readLevel(original, "file");
    resizeToEmptyMap(level, 30, 20);
    CHECK(rewriteNativeLevel(original, level, "file") ==
          "size,30x20" + std::string(24, ',') + '\n' + formatSheet(createEmptyRows(20, 30), {.quote = "\""}));
}

TEST_CASE("a file is not rewritten if its form or encoding cannot hold the level") {
    const std::string original = "// caf\xE9\n" + makePondGrid();
    Level level = readLevel(original, "file");
    level.name = "Ford";
    CHECK(rewriteNativeLevel(original, level, "file") == "// caf\xE9\nname: Ford\n" + makePondGrid());
    CHECK_FALSE(rewriteNativeLevel("no level", level, "file"));
    SECTION("a name outside ASCII") {
        level.name = "Брод";
    }
    SECTION("one cell of a block") {
        level.map[{7, 7}] = Tile{Terrain::Steel};
    }
    SECTION("another size") {
        resizeToEmptyMap(level, 30, 26);
    }
    CHECK_FALSE(rewriteNativeLevel(original, level, "file"));
}

TEST_CASE("a second key on a spreadsheet row is an error, and a remark there survives a new name") {
    const std::string grid = formatSheet(makePondGrid(), {","});
    for (const std::string row :
         {"name,Moat,,theme,winter", "name,Moat,enemies,5 fast", R"("name","Moat","pace","3")"})
        CHECK(contains(captureParseError(formatText("{}\n{}", row, grid)), "must start its own row"));

    for (const std::string oldName : {"Moat", R"("Moat, pace: 3")"}) {
        const std::string original = formatText("name,{},,second draft,\n{}", oldName, grid);
        Level level = readLevel(original, "file");
        level.name = "Ford";
        CHECK(rewriteNativeLevel(original, level, "file") == "name,Ford,,second draft,\n" + grid);
    }
}
