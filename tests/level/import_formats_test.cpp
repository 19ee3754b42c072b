#include "support/level_errors.hpp"
#include "support/random_play.hpp"
#include "support/string_utils.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/level/native_level.hpp"

using namespace tankcity::level;
using namespace tankcity;
using namespace tankcity::test;
using level::readLevel;

namespace {

// Each row is on a line of its own: the first on line 2.
std::string makeTokenJson(std::string_view firstRow, std::string_view otherKeys = "") {
    std::string text = formatText("{{\"map\": [\n\"{}\"", firstRow);
    for (int row = 1; row < 13; ++row) text += ",\n\"X X X X X X X X X X X X X\"";
    return formatText("{}\n]{}}}", text, otherKeys);
}

std::string makeRegionsJson(std::string_view list) {
    return formatText("{{\"terrain\": {{\"regions\": [\n{}]}}}}", list);
}

std::string makeRegion(std::string_view type, const Rect& units) {
    return formatText(R"({{"type": "{}", "x": {}, "y": {}.0, "width": {}, "height": {}}})", type, units.x,
                      units.y, units.width, units.height);
}

std::string makeTankWarGrid(const TileMap& map) {
    std::string text;
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        text += std::string_view{"SBIRTCS"}[static_cast<std::size_t>(map[cell].getTerrain())];
        text += cell.column == map.getColumnCount() - 1 ? '\n' : ' ';
    });
    return text;
}

std::vector<EnemyKind> listEnemyKinds(const Level& level) {
    std::vector<EnemyKind> kinds;
    for (const Arrival& arrival : level.wave.arrivals) kinds.push_back(arrival.kind);
    return kinds;
}

} // namespace

TEST_CASE("token JSON gives blocks, cells, a base and enemies") {
    const Level level = readLevel(
        "\xEF\xBB\xBF" + makeTokenJson("X r FF S B9 t6 Bf EE XX X X X X",
                                       R"(, "name": "Брод", "bots": ["2*armor", "3*fast"], "difficulty": 2)"),
        "stage-3");
    CHECK(level == readLevel("name: Брод\npace: 3\nenemies: 2 armour, 3 fast\n"
                             "..~~%%--#..@##E...........\n"
                             "..~~%%--.#@.##............\n" +
                                 createEmptyRows(24),
                             "file"));
}

TEST_CASE("JSON may come in a chat's fences, and with comment lines") {
    const std::string clean = makeRegionsJson(makeRegion("ice", {64, 64, 32, 32}));
    CHECK(readLevel("// from Ada\r\n```json\n" + replaceAll(clean, "[\n", "[\n  // [a pond\n") + "\n```",
                    "file") == readLevel(clean, "file"));
    checkError("```\n" + makeRegionsJson(makeRegion("lava", {0, 0, 32, 32})), "3:10: unknown type");
}

TEST_CASE("part-bricked cells keep their pieces, and are rounded up in native text") {
    const Level tokens = readLevel(makeTokenJson("X B1c0f X X X X X X X X X X X"), "file");
    const auto hasPiece = [&](Point pixel) {
        return (tokens.map[toCell(pixel)].getPieces() & getPieceMask(pixel)) != 0;
    };
    CHECK(tokens.map.countBrickPieces() == 7);
    for (const Point pixel : {Point{16, 0}, {24, 4}, {28, 4}, {24, 8}, {28, 12}}) CHECK(hasPiece(pixel));

    const Level rectangles = readLevel(makeRegionsJson(makeRegion("brick", {64, 0, 16, 16}) + ',' +
                                                       makeRegion("brick", {96, 16, 32, 48}) + ',' +
                                                       makeRegion("brick", {96, 32, 32, 16})),
                                       "file");
    CHECK(rectangles.map[{2, 0}] == tokens.map[{2, 0}]);
    CHECK(rectangles.map[{3, 0}] == tokens.map[{3, 0}]);

    CHECK(level::countPartBricks(tokens.map) == 2);
    CHECK(readLevel(level::writeNativeLevel(tokens), "file").map.countBrickPieces() == 12);
}

TEST_CASE("rectangle JSON gains its base and wall, and a later rectangle replaces forest") {
    const Level level = readLevel(makeRegionsJson(makeRegion("jungle", {64, 64, 128, 32}) + ',' +
                                                  makeRegion("steel", {96, 64, 32, 32}) + ',' +
                                                  makeRegion("water", {160, 64, 32, 32}) + ',' +
                                                  makeRegion("ice", {192, 64, 32, 32})),
                                  "file");
    const std::string wall =
        "...........####...........\n...........#..#...........\n...........#..#...........\n";
    CHECK(level == readLevel(createEmptyRows(2) + "..%@%~-...................\n" + createEmptyRows(20) + wall,
                             "file"));
    CHECK(readLevel(R"({"spawn": {"enemy": {"list": [], "locations": []}}})", "file") ==
          readLevel(createEmptyRows(23) + wall, "file"));
}

TEST_CASE("rectangle JSON names its enemies by tier, or in the dialect by type") {
    using enum EnemyKind;
    const Level classic = readLevel(
        R"({"spawn": {"enemy": {"list": [{"tier": "d", "drop": true}, {"tier": "c"}, {"tier": "b", "drop": false}, {"tier": "a", "drop": null}]}}})",
        "file");
    const Level dialect = readLevel(R"({"width": 1024, "height": 640, "spawn": {
        "bases": [{"x": 64, "y": 576}],
        "player": {"locations": [{"x": 0, "y": 0}, {"x": 64, "y": 0}, {"x": 128, "y": 0}]},
        "enemy": {"maxAliveCount": 9, "locations": [{"x": 960, "y": 32}],
                  "list": [{"type": "heavy", "drop": "random"}, {"type": "medium"}, {"type": "fast_bomber"}, {"type": "basic"}]}}})",
                                    "file");
    CHECK(listEnemyKinds(classic) == std::vector{Armour, Power, Fast, Basic});
    CHECK(std::ranges::count(classic.wave.arrivals, Cargo::PowerUp, &Arrival::cargo) == 1);
    CHECK(dialect.wave.arrivals == classic.wave.arrivals);
    CHECK(dialect.wave.atOnce.values == std::array{9, 9});
    CHECK(dialect.map.getBounds() == Rect{0, 0, 256, 160});
    CHECK(dialect.map.countBrickPieces() == 0); // its wall is among its regions
    CHECK(dialect.layout.bases[0] == Cell{2, 18});
    CHECK(dialect.layout.playerSpawnPoints == FixedVector<Cell, maxPlayers>{Cell{0, 0}, Cell{2, 0}});
    CHECK(dialect.layout.enemySpawnPoints[0] == Cell{30, 1});
}

TEST_CASE("any classic field reads back from TankWar's format, however its lines end", "[property]") {
    const char* lineEnd = GENERATE("\n", "\r\n", " \r", "\n\n  ");
    int testedCount = 0;
    for (Seed seed = 0; testedCount < 3; ++seed) {
        Random random{seed};
        const Level level = generateRandomLevel(random);
        if (level.map.getBounds() != Rect{0, 0, 208, 208}) continue;
        ++testedCount;
        const auto formatCell = [](Cell cell) { return formatText("{},{} ", cell.column, cell.row); };
        std::string entries;
        for (const Cell entry : level.layout.enemySpawnPoints) entries += formatCell(entry);
        const std::string text = formatText(
            "# 注释: a remark\n%TOTALENEMYNUM:60\n%MAXENEMYNUM:12\n%HOMEPOS:{}\n%HOMEAROUNDPOS:1,1 "
            "2,2\n%PLAYERTANKPOS:{}{}\n%ENEMYTANKPOS:{}\n{}",
            formatCell(level.layout.bases[0]), formatCell(level.layout.playerSpawnPoints[0]),
            formatCell(level.layout.playerSpawnPoints[1]), entries, makeTankWarGrid(level.map));
        const Level read = readLevel(replaceAll(text, "\n", lineEnd), "file");
        CHECK(read.map == level.map);
        CHECK(read.layout == level.layout);
        CHECK(countByKind(read.wave.arrivals) == PerEnemyKind<int>{{21, 12, 21, 6}});
        CHECK(read.wave.atOnce.values == std::array{12, 12});
    }
}

TEST_CASE("an error in an imported file is reported with its line and column") {
    const std::string row = "X X X X X X X X X X X X X";
    checkError(makeTokenJson("X Q X X X X X X X X X X X"), "2:4: unknown token 'Q'");
    checkError(makeTokenJson("X B12 X X X X X X X X X X X"), "2:4: unknown token 'B12'");
    checkError(makeTokenJson("X X"), "2:5: this row is too short: 2 of 13 tokens");
    checkError(makeTokenJson(row + " X"), "2:28: this row is too long");
    checkError(makeTokenJson(row, R"(, "bots": ["2*boss"])"), "15:16: 'boss' cannot arrive in a wave");
    checkError(R"({"map": ["X"]})", "1:9: 'map' has 1 rows (it needs 13)");
    checkError(makeRegionsJson(makeRegion("lava", {0, 0, 32, 32})), "2:10: unknown type 'lava'");
    checkError(makeRegionsJson(makeRegion("ice", {816, 0, 32, 32})), "2:22: 'x' must be a multiple of 32");
    checkError(makeRegionsJson(makeRegion("ice", {800, 0, 64, 32})),
               "2:1: this rectangle is outside the field");
    checkError(makeRegionsJson(R"({"type": "ice"})"), "2:1: 'x' is missing here");
    checkError(R"({"terrain": 1,})", "1:15: this is not valid JSON");
    checkError(std::string(33, '[') + std::string(33, ']'), "1:33: the JSON is nested more than 32 deep");
    checkError(std::string(500'000, '['), "1:33: the JSON is nested more than 32 deep");

    CHECK(captureParseError(makeTokenJson(row, R"(, "name": "\" )" + std::string(40, '[') + '"')) ==
          "no error");

    const std::string grid = makeTankWarGrid(TileMap{26, 26});
    checkError("%TOTALENEMYNUM:0\n" + grid, "1:16: the number of enemies must be from 1 to 200");
    checkError("%HOMEPOS:12,25\n" + grid, "1:13: a row must be from 0 to 24");
    checkError("%SPEED:2\n" + grid, "1:2: unknown key 'SPEED'");
    checkError("%HOMEPOS:1,1\nS X" + grid.substr(3), "2:3: unknown symbol 'X' (use S B I R C T)");
}

TEST_CASE("an imported file that is truncated anywhere is an error") {
    const std::string fullText = GENERATE(makeTokenJson("X X X X X X X X X X X X X"),
                                          makeRegionsJson(makeRegion("ice", {0, 0, 32, 32})),
                                          "%MAXENEMYNUM:4\n" + makeTankWarGrid(TileMap{26, 26}));
    for (std::size_t length = 0; length + 1 < fullText.size(); length += 3)
        CHECK(captureParseError(fullText.substr(0, length)) != "no error");
}

TEST_CASE("a rectangle with no area draws nothing, wherever it is") {
    for (const char* type : {"brick", "steel"})
        for (const Rect& area : {Rect{160, 64, 0, 64}, Rect{160, 64, 64, 0}, Rect{832, 832, 0, 0}})
            CHECK(readLevel(makeRegionsJson(makeRegion(type, area)), "file") ==
                  readLevel(makeRegionsJson(""), "file"));
    CHECK(readLevel(makeRegionsJson(makeRegion("brick", {144, 80, 0, 64})), "file") ==
          readLevel(makeRegionsJson(""), "file"));
}

TEST_CASE("an invalid marker's location is correct after any number of duplicates") {
    std::string text = R"({"spawn": {"enemy": {"locations": [)";
    for (int line = 0; line < 40; ++line) text += "\n{\"x\": 0, \"y\": 0},";
    checkError(text + "\n{\"x\": 32, \"y\": 0}]}}}", "42:1: '*' (an enemy entry) overlaps the '*' at line 2");
}

TEST_CASE("comments do not affect the detection of TankWar's format") {
    const std::string comment = GENERATE("// Strict Critics Brits\n", "; Strict Critics Brits: 2\n");
    CHECK(captureParseError("\"####################\"\n%MAXENEMYNUM:4\n" + makeTankWarGrid({26, 26})) ==
          "no error");
    CHECK(readLevel(comment + createEmptyRows(26), "file") == readLevel(createEmptyRows(26), "file"));
    CHECK(readLevel(comment + makeTankWarGrid({26, 26}), "file") == readLevel(createEmptyRows(26), "file"));
}

TEST_CASE("a region never replaces terrain that blocks more than it does") {
    const auto [lower, upper, expected] = GENERATE(table<const char*, const char*, Terrain>({
        {"steel", "jungle", Terrain::Steel},
        {"brick", "jungle", Terrain::Brick},
        {"water", "ice", Terrain::Water},
        {"steel", "brick", Terrain::Steel},
        {"steel", "water", Terrain::Steel},
        {"jungle", "water", Terrain::Water},
        {"ice", "jungle", Terrain::Forest},
    }));
    const Rect area{64, 64, 32, 32};
    CHECK(readLevel(makeRegionsJson(makeRegion(lower, area) + ',' + makeRegion(upper, area)), "file")
              .map[{2, 2}] == Tile{expected});
    CHECK(readLevel(makeRegionsJson(makeRegion("steel", {352, 736, 32, 32})), "file").map[{11, 23}] ==
          Tile{Terrain::Steel});
}

TEST_CASE("a JSON level takes its name from 'name' or 'title'") {
    const std::string row = "X X X X X X X X X X X X X";
    CHECK(readLevel(R"({"title": "Ｆord", "terrain": {}})", "file").name == "Ｆord");
    CHECK(readLevel(R"({"title": "B", "name": "A", "terrain": {}})", "file").name == "A");
    CHECK(readLevel(R"({"title": [], "terrain": {}})", "file").name == "file");
    const Level level = readLevel(makeTokenJson(row, R"(, "title": "Ford", "author": "Ada")"), "file");
    CHECK((level.name == "Ford" && level.author == "Ada"));
}

TEST_CASE("an added base, and a base with no wall, are warnings in every format") {
    using Warnings = std::vector<std::string>;
    const auto listWarnings = [](const std::string& text) {
        return level::parseLevel(text, "file").warnings;
    };
    const std::string added = "the file has no base, so one was added at row 25, column 13";
    const std::string noWall = "the base at row 25, column 13 has no wall (draw one around it)";
    CHECK(listWarnings(makeTokenJson("X X X X X X X X X X X X X")) == Warnings{added, noWall});
    CHECK(listWarnings(makeTokenJson("X Bf E Bf X X X X X X X X X")).empty());
    CHECK(listWarnings(R"({"width": 832, "height": 832, "terrain": {}})") == Warnings{added, noWall});
    CHECK(listWarnings(makeRegionsJson("")).empty());
    CHECK(listWarnings(makeTankWarGrid({26, 26})) == Warnings{added, noWall});
    CHECK(listWarnings("%HOMEPOS:12,24\n" + makeTankWarGrid({26, 26})) == Warnings{noWall});
    CHECK(listWarnings(createEmptyRows(26)) == Warnings{noWall});
    CHECK(listWarnings(createEmptyRows(12, 13) + "......E......") == Warnings{noWall});
    CHECK(listWarnings(createEmptyRows(12, 13) + "....1.E.2....").empty());
}

TEST_CASE("an imported file may be in a chat message, or typed in full-width characters") {
    const std::string tokens = makeTokenJson("X R X X X X X X X X X X X", R"(, "bots": ["2*fast"])");
    const std::string text =
        GENERATE_COPY(std::string{tokens}, makeRegionsJson(makeRegion("ice", {64, 64, 32, 32})),
                      "%MAXENEMYNUM:2\n%HOMEPOS:2,4\n" + makeTankWarGrid({26, 26}));
    const Level expected = readLevel(text, "file");
    CHECK(readLevel("Ada: try this one\n```\n" + text + "\n```\nGood luck", "file") == expected);
    std::string fullWidth = text;
    for (const auto& [ascii, wide] :
         {std::pair{":", "："}, {",", "，"}, {"2", "２"}, {"*", "＊"}, {"ice", " ｉｃｅ"}})
        fullWidth = replaceAll(fullWidth, ascii, wide);
    CHECK(readLevel(fullWidth, "file") == expected);
}
