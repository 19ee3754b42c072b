#include "support/level_errors.hpp"
#include "support/level_text.hpp"
#include "tankcity/level/level_patcher.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// Returns the lines of `grid`, with formatCell(symbol) for each symbol and formatPrefix(rowNumber) before
// each.
std::string transformGridText(std::string_view grid, auto formatPrefix, auto formatCell) {
    std::istringstream lines{std::string{grid}};
    std::string text;
    int rowNumber = 0;
    for (std::string row; lines >> row; text += '\n') {
        text += formatPrefix(++rowNumber);
        for (const char symbol : row) text += formatCell(symbol);
    }
    return text;
}

std::string convertToSparseSheet(std::string_view grid) {
    return transformGridText(
        grid, [](int /*rowNumber*/) { return ""; },
        [](char symbol) { return symbol == '.' ? std::string{","} : std::string{symbol, ','}; });
}

std::string patchMissionText(const std::string& original, const Level& edited) {
    return level::rewriteNativeLevel(original, edited, "file").value();
}

} // namespace

TEST_CASE("a piece's letter is an unknown symbol without a legend", "[mission-format]") {
    checkError(
        formatLevelText(".O"),
        "2:2: unknown symbol 'O' (use . # @ % ~ - E 1 2 3 4 *, or declare it, as in 'legend: O=barrel')");
    for (const char* pattern : {".o", ".x", ".B", ".5"})
        checkError(formatLevelText(pattern, "legend: O=barrel"), "2:2: unknown symbol");
    checkError(formatLevelText(".").replace(1, 1, "\U0010FF00"), "2:1: unknown symbol");
}

TEST_CASE("a legend may be written in several ways, above or below the grid", "[mission-format]") {
    const Level expected = createLevel("OOOOOOOOOOOOOOOOOOOO.D", "legend: O=barrel, D=depot");
    CHECK(expected.map[{19, 0}].getTerrain() == Terrain::Barrel);
    const std::string legend =
        GENERATE("Legend = x = Barrel; + = DEPOT", "legend: x:barrel +:depot",
                 "legend：ｘ＝barrel，＋＝depot", "legend: x=barrel,\n  +=depot",
                 "legend:\n- x=barrel\n- +=depot", "legend: x=barrel\nlegend: +=depot, #=brick");
    CHECK(createLevel("xxxxxxxxxxxxxxxxxxxx.+", legend) == expected);
    CHECK(level::readLevel(formatLevelText("xxxxxxxxxxxxxxxxxxxx.+") + legend, "file") == expected);
}

TEST_CASE("a legend does not change titles, values or remarks", "[mission-format]") {
    const Level titled =
        createLevel("a", "legend: a=barrel, s=star, t=tank, 0=ground\nat last\npace: 10\nenemies: 20 fast");
    CHECK(titled.name == "at last");
    CHECK(titled.wave.arrivals.size() == 20);

    std::string sheet = convertToSparseSheet(formatLevelText("O.S"));
    sheet.insert(sheet.find('\n'), ",SOS");
    CHECK(level::readLevel("legend,O=barrel,S=star\nlives,2,,hard\n" +
                               sheet.replace(sheet.rfind(",\n") - 1, 0, "."),
                           "file") == createLevel("O.S", "legend: O=barrel, S=star\nlives: 2"));
}

TEST_CASE("a legend can name the terrains of a grid of digits", "[mission-format]") {
    const std::string grid = formatLevelText("#@..E.1.2.* @#");
    const auto toDigit = [](char symbol) {
        return std::string{"0129567"[std::string_view{".#@E12*"}.find(symbol)]};
    };
    const std::string legend = "legend: 0=ground, 1=brick, 2=steel, 9=base, 5=p1, 6=p2, 7=entry\n";
    const Level expected = level::readLevel(grid, "file");
    CHECK(level::readLevel(legend + transformGridText(
                                        grid, [](int /*rowNumber*/) { return ""; }, toDigit),
                           "file") == expected);
    CHECK(level::readLevel(legend +
                               ",1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26\n" +
                               transformGridText(
                                   grid, [](int rowNumber) { return std::to_string(rowNumber); },
                                   [&](char symbol) { return "," + toDigit(symbol); }),
                           "file") == expected);
}

TEST_CASE("an invalid legend is the error of a grid that needs it", "[mission-format]") {
    const auto [legend, expected] = GENERATE(table<std::string, std::string>({
        {"legend: O=barel, D=depot",
         "1:11: unknown name 'barel' in the legend (use barrel, bridge, current-up"},
        {"legend: O barrel", "1:9: write each legend entry as one symbol, '=' and a name"},
        {"legend: barrel=O", "1:9: write each legend entry"},
        {"legend: O=barrel, O=depot", "1:19: 'O' already stands for 'barrel'"},
        {"legend: O=barrel, 123456789=depot", "1:19: '123456789' cannot be a symbol"},
        {"legend: O=barrel // red", "1:18: a comment takes a whole line"},
    }));
    checkError(formatLevelText("O", legend), expected);
}

TEST_CASE("the patcher adds, changes and removes mission keys and pieces, and keeps comments",
          "[mission-format]") {
    const std::string plain = formatLevelText("#", "// A comment\nChallenge: do not die");
    const Level raid = createLevel(
        "#.O.D.S", "legend: O=barrel, D=depot, S=star\nlives: 2\ndescription: Go, \"Ace\"\nchallenge: wall");
    const std::string withRaid = patchMissionText(plain, raid);
    CHECK(withRaid.starts_with(
        "// A comment\nChallenge: do not die\ndescription: \"Go, \"\"Ace\"\"\"\nlives: 2\n"
        "challenge: wall\nlegend: S=star, D=depot, O=barrel\n#.O.DDSS."));

    const std::string survival =
        patchMissionText(withRaid, createLevel("#", "objective: survive 30\nlives: 4"));
    CHECK(survival.starts_with("// A comment\nChallenge: do not die\nlives: 4\n"
                               "legend: S=star, D=depot, O=barrel\nobjective: survive 30\n#......."));
    CHECK_FALSE(patchMissionText(survival, createLevel("#")).contains("objective"));
}

TEST_CASE("the patcher keeps a file's own symbols, and declares unused ones", "[mission-format]") {
    const std::string original = formatLevelText("D", "Legend = D=barrel");
    CHECK(patchMissionText(original, createLevel("OO", "legend: O=barrel"))
              .starts_with("Legend = D=barrel\nDD.."));
    CHECK(patchMissionText(original, createLevel("OD", "legend: O=barrel, D=depot"))
              .starts_with("Legend = D=barrel, F=depot\nDFF."));
}

TEST_CASE("the patcher writes a mission into a spreadsheet and into a resized grid", "[mission-format]") {
    const std::string sheet =
        "lives,2,,hard\n" + transformGridText(
                                formatLevelText("#"), [](int /*rowNumber*/) { return ""; },
                                [](char symbol) { return std::string{symbol, ','}; });
    const Level edited =
        createLevel("O.B", "legend: O=barrel, B=boss\nlives: 3\nenemies: 2 fast from 1 at 9s, 1 basic");
    const std::string patchedSheet = patchMissionText(sheet, edited);
    CHECK(patchedSheet.starts_with("lives,3,,hard\n"));
    CHECK(level::readLevel(patchedSheet, "file") == edited);

    std::string smallGrid = "// Small\nsize: 16x16\n";
    for (int rowIndex = 0; rowIndex < 16; ++rowIndex) smallGrid += std::string(16, '.') + '\n';
    const std::string resized = patchMissionText(smallGrid, edited);
    CHECK(resized.starts_with("// Small\n"));
    CHECK(level::readLevel(resized, "file") == edited);
}
