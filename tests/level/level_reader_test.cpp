#include "support/catch.hpp"
#include "support/level_errors.hpp"
#include "support/level_text.hpp"
#include "support/random_play.hpp"
#include "support/string_utils.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/level/level_patcher.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/sim/enum_names.hpp"

using namespace tankcity::level;
using namespace tankcity;
using namespace tankcity::test;
using level::readLevel;
using level::rewriteNativeLevel;

namespace {

Level parseWithKeys(const std::string& keys, std::string_view stem = "file") {
    return readLevel(keys + '\n' + createEmptyRows(26), stem);
}

std::vector<Cell> listEnemySpawnPoints(const Level& level) {
    return {level.layout.enemySpawnPoints.begin(), level.layout.enemySpawnPoints.end()};
}

std::vector<int> listCarriers(const Level& level) {
    std::vector<int> numbers;
    for (int index = 0; index < level.wave.arrivals.size(); ++index)
        if (level.wave.arrivals[index].cargo == Cargo::PowerUp) numbers.push_back(index + 1);
    return numbers;
}

// A way in which a user or a program might format a level file.
struct FormattingVariant {
    const char* description;
    const char* lineEnd = "\n";
    const char* beforeLine = "";
    const char* afterLine = "";
    const char* betweenCells = "";
    const char* quote = "";
    const char* beforeFile = "";
    const char* afterFile = "";
};

std::string formatLevel(const Level& level, const FormattingVariant& variant) {
    std::string text = variant.beforeFile;
    const auto addLine = [&](const std::string& line) {
        text += formatText("{0}{1}{2}{1}{3}{4}", variant.beforeLine, variant.quote, line, variant.afterLine,
                           variant.lineEnd);
    };
    std::string enemies;
    std::string carriers;
    for (const Arrival& arrival : level.wave.arrivals)
        enemies += formatText("{}1 {}", enemies.empty() ? "" : ", ", enemyTraits[arrival.kind].name);
    for (const int number : listCarriers(level))
        carriers += formatText("{}{}", carriers.empty() ? "" : ", ", number);
    addLine("name: " + level.name);
    addLine(formatText("size: {}x{}", level.map.getColumnCount(), level.map.getRowCount()));
    addLine(formatText("pace: {}", level.wave.pace));
    addLine("enemies: " + enemies);
    addLine("carriers: " + (carriers.empty() ? "none" : carriers));
    addLine(formatText("at-once: {}, {}", level.wave.atOnce[0], level.wave.atOnce[1]));
    addLine(formatText("theme: {}", toString(level.theme)));
    addLine(formatText("rules: {}", toString(level.ruleSet)));

    for (int row = 0; row < level.map.getRowCount(); ++row) {
        std::string line;
        for (int column = 0; column < level.map.getColumnCount(); ++column) {
            const Cell cell{column, row};
            char symbol = std::string_view{".#@~%-E"}[static_cast<std::size_t>(level.map[cell].getTerrain())];
            if (cell == level.layout.playerSpawnPoints[0]) symbol = '1';
            if (cell == level.layout.playerSpawnPoints[1]) symbol = '2';
            if (std::ranges::count(level.layout.enemySpawnPoints, cell) > 0) symbol = '*';
            if (column > 0) line += formatText("{0}{1}{0}", variant.quote, variant.betweenCells);
            line += symbol;
        }
        addLine(line);
    }
    return text + variant.afterFile;
}

} // namespace

TEST_CASE("a bare 26x26 grid is a classic level", "[D11][F4][F5][F6][E5][E10]") {
    const Level level =
        readLevel(createEmptyRows(2) + ".#@%~-....................\n" + createEmptyRows(23), "river");
    CHECK(level.name == "river");
    CHECK(level.author.empty());
    CHECK(level.getMode() == GameMode::Campaign);
    int column = 0;
    for (const Terrain terrain :
         {Terrain::Empty, Terrain::Brick, Terrain::Steel, Terrain::Forest, Terrain::Water, Terrain::Ice})
        CHECK(level.map[{column++, 2}] == Tile{terrain});
    CHECK(level.layout.bases[0] == Cell{12, 24});
    CHECK(level.layout.playerSpawnPoints == FixedVector<Cell, maxPlayers>{Cell{8, 24}, Cell{16, 24}});
    CHECK(listEnemySpawnPoints(level) == std::vector<Cell>{{0, 0}, {12, 0}, {24, 0}});
    CHECK(level.wave.pace == 10);
    CHECK(level.wave.arrivals.size() == 20);
    CHECK(listCarriers(level) == std::vector{4, 11, 18});
    CHECK(level.wave.atOnce.values == std::array{4, 6});
}

TEST_CASE("any level reads back the same, however it is typed or saved", "[property]") {
    const FormattingVariant variant = GENERATE(values<FormattingVariant>({
        {.description = "clean"},
        {.description = "a byte order mark and CRLF", .lineEnd = "\r\n", .beforeFile = "\xEF\xBB\xBF"},
        {.description = "CR", .lineEnd = "\r"},
        {.description = "blank lines with mixed ends", .lineEnd = "\r\n \n\r"},
        {.description = "no final line end", .lineEnd = "", .beforeLine = "\n"},
        {.description = "indented, with trailing spaces", .beforeLine = "\t  ", .afterLine = " \t"},
        {.description = "spaces", .betweenCells = " "},
        {.description = "no-break spaces", .afterLine = "\u00A0", .betweenCells = "\u00A0"},
        {.description = "tabs", .afterLine = "\t\t", .betweenCells = "\t"},
        {.description = "commas", .afterLine = ",,,", .betweenCells = ",", .afterFile = ",,,,\n"},
        {.description = "an empty first column", .beforeLine = ";", .betweenCells = ";"},
        {.description = "quoted cells",
         .afterLine = R"(,"","")",
         .betweenCells = ",",
         .quote = "\"",
         .afterFile = R"("","")"},
        {.description = "a chat's fences", .beforeFile = "```text\n", .afterFile = "```\n"},
        {.description = "titles and comments",
         .beforeFile = "My level\n# note: hard\n",
         .afterFile = "// pace: 3"},
    }));
    INFO(variant.description);
    for (Seed seed = 0; seed < 8; ++seed) {
        Random random{seed};
        const Level level = generateRandomLevel(random);
        CHECK(readLevel(formatLevel(level, variant), "file") == level);
    }
}

TEST_CASE("any level survives being written as native text, whatever it is called", "[property]") {
    constexpr std::array words{"",
                               "Ford",
                               "\"Quoted\"",
                               "a, b;",
                               ", c",
                               "100% {}",
                               "Брод 戦車",
                               "// x",
                               "# y",
                               "pace: 3",
                               "..........................",
                               "\"",
                               "```"};
    for (Seed seed = 0; seed < 120; ++seed) {
        Random random{seed};
        Level level = generateRandomLevel(random);
        level.name = words[1 + seed % (words.size() - 1)];
        level.author = words[seed % words.size()];
        const std::string text = level::writeNativeLevel(level);
        INFO(text);
        CHECK(readLevel(text, "file") == level);
    }
}

TEST_CASE("keys are read as people spell them") {
    const char* spelling =
        GENERATE("Name = Ford\nENEMIES = 2*Basic; 1x ARMOR", "name,Ford,,\nenemies,\"2 basic, 1 armour\",,",
                 "name:\tFord\nenemies 2 x basic 1armour",
                 R"("name:","Ford")"
                 "\n"
                 R"("enemies: 2 basic"," 1 armour")",
                 "name: \"Ford\"\nenemies: 2×basic, 0 fast, 1 armour,");
    INFO(spelling);
    CHECK(parseWithKeys(spelling) == parseWithKeys("name: Ford\nenemies: 2 basic, 1 armour"));
}

TEST_CASE("a key may follow the grid") {
    CHECK(readLevel(createEmptyRows(26) + "pace: 3", "file").wave.pace == 3);
}

TEST_CASE("the name is the key, else the first title, else the file's") {
    CHECK(parseWithKeys("A title\nname: The key").name == "The key");
    CHECK(parseWithKeys("-----\n# The Moat #\nSecond line").name == "The Moat");
    for (const char* title : {"Namesake", "<my level>", "Author's Cut", "[Deep space: 9]", "1st surname: x"})
        CHECK(parseWithKeys(title).name == title);
    CHECK(parseWithKeys("// a comment\nname:").name == "file");
}

TEST_CASE("a title that only resembles a key or a row is a title") {
    for (const char* title :
         {"Stage\t3", "Level,1", "Rules of 1990", "Enemy lines, 1944", "Pacer,fast", "Carriers's Rest"}) {
        INFO(title);
        CHECK(parseWithKeys(title).name == replaceAll(title, "\t", " "));
    }
    for (const char* remarks : {"# ------------------\n# Moat\n# ------------------",
                                "# ------------------\nMoat", "# Moat\n# 12 tanks ---- 1 base ------------"})
        CHECK(parseWithKeys(remarks) == parseWithKeys("name: Moat"));
    const std::string spaced = replaceAll(createEmptyRows(26), ".", "# ");
    CHECK(readLevel("# --------------------\n" + spaced, "file") == readLevel(spaced, "file"));
}

TEST_CASE("quotes that belong to a name stay in it") {
    for (const std::string name : {R"("Big" and "Small")", R"("Big" Ford)", R"(The "Ford")"}) {
        CHECK(parseWithKeys("name: " + name).name == name);
        CHECK(parseWithKeys("author: " + name).author == name);
        CHECK(parseWithKeys(name).name == name);
        CHECK(parseWithKeys("name,\"" + replaceAll(name, "\"", "\"\"") + "\",,").name == name);
    }
}

TEST_CASE("names stay text") {
    CHECK(parseWithKeys("name: 100% {} ../x $(y), \"Брод\" 戦車").name == "100% {} ../x $(y), \"Брод\" 戦車");
    CHECK(parseWithKeys("author: a\tb\x1b[0m").author == "a b [0m");
    CHECK(parseWithKeys("", "bad\xFF\n").name == "bad\uFFFD");
}

TEST_CASE("a name has no spaces at its ends, wherever it came from, so convert keeps it") {
    for (const char* keys : {"name: \x01 Ford\x7f\x02", "name: \" Ford \"", "\x01 Ford \x01", "name: \x01"})
        CHECK(parseWithKeys(keys, " Ford ").name == "Ford");
    CHECK(parseWithKeys("author: \x01Ned\x01").author == "Ned");
}

TEST_CASE("a file named after a stage has that stage's pace") {
    const auto [stem, pace] = GENERATE(table<const char*, int>({{"1", 1},
                                                                {"35", 35},
                                                                {"stage7", 7},
                                                                {"Level 07", 7},
                                                                {"stage-12", 12},
                                                                {"0", 10},
                                                                {"36", 10},
                                                                {"map3", 10},
                                                                {"3b", 10},
                                                                {"stage", 10}}));
    CHECK(parseWithKeys("", stem).wave.pace == pace);
    CHECK(parseWithKeys("pace: 2", stem).wave.pace == 2);
}

TEST_CASE("default carriers go on every 7th arrival, and stop at the last", "[D11]") {
    CHECK(listCarriers(parseWithKeys("enemies: 33 basic")) == std::vector{4, 11, 18, 25, 32});
    CHECK(listCarriers(parseWithKeys("enemies: 3 basic")).empty());
    CHECK(listCarriers(parseWithKeys("carriers: None")).empty());
}

TEST_CASE("a 13x13 grid is read in blocks, markers too", "[F3]") {
    const Level level = readLevel("#**..........\n.e...........\n" + createEmptyRows(11, 13), "file");
    CHECK(level.map.getBounds() == Rect{0, 0, 208, 208});
    CHECK(level.map.countBrickPieces() == 16);
    CHECK(level.layout.bases[0] == Cell{2, 2});
    CHECK(listEnemySpawnPoints(level) == std::vector<Cell>{{2, 0}, {4, 0}});
}

TEST_CASE("a marker is the same in one cell as in four") {
    CHECK(createLevel("E#*#*# ######") == createLevel("EE**** EE****"));
}

TEST_CASE("absent markers take their classic cells on any field, and clear the terrain there", "[D8][F7]") {
    const Level level = readLevel("size: 46x17\n" + replaceAll(createEmptyRows(17, 46), ".", "#"), "file");
    CHECK(level.layout.bases[0] == Cell{22, 15});
    CHECK(level.layout.playerSpawnPoints == FixedVector<Cell, maxPlayers>{Cell{18, 15}, Cell{26, 15}});
    CHECK(listEnemySpawnPoints(level) == std::vector<Cell>{{0, 0}, {22, 0}, {44, 0}});
    CHECK(level.map.countBrickPieces() == (46 * 17 - 6 * 4) * 4);
}

TEST_CASE("an absent marker moves if a written one occupies its classic cell") {
    const Level level = readLevel("1.........................\n" + createEmptyRows(23) +
                                      "...............E..........\n" + createEmptyRows(1),
                                  "file");
    CHECK(listEnemySpawnPoints(level) == std::vector<Cell>{{2, 0}, {12, 0}, {24, 0}});
    CHECK(level.layout.playerSpawnPoints[1] == Cell{17, 24});
}

TEST_CASE("damaged files give a level that plays, or an error", "[property]") {
    constexpr std::string_view noiseBytes = ".#E12*\n\r :,\"x9\xC3\x80-";
    Random random{7};
    int errorCount = 0;
    for (int round = 0; round < 400; ++round) {
        std::string text = formatLevel(generateRandomLevel(random), {.description = "clean"});
        for (int mutationCount = 1 + random.nextInt(3); mutationCount > 0; --mutationCount) {
            const auto offset = static_cast<std::size_t>(
                random.nextInt(random.rollOneIn(2) ? 60 : static_cast<int>(text.size())));
            const char noiseByte = noiseBytes[static_cast<std::size_t>(random.nextInt(noiseBytes.size()))];
            const auto removed = static_cast<std::size_t>(random.nextInt(2));
            text.replace(offset, removed, static_cast<std::size_t>(random.nextInt(2)), noiseByte);
        }
        try {
            World world{readLevel(text, "file"), createInitialPlayerStates(2), 1};
            for (Events events; world.tick < 80;) advanceWorld(world, {}, events);
        } catch (const ParseError&) {
            ++errorCount;
        }
    }
    CHECK(errorCount > 100);
    CHECK(errorCount < 380);
}

TEST_CASE("a level can ask for the 1990 rules, and a title may still start with that word") {
    for (const char* line : {"rules: 1990", "Rules = 1990", "rules 1990", "\"rules\",\"1990\",,"})
        CHECK(createLevel("", line).ruleSet == RuleSet::Tank1990);
    CHECK(createLevel("", "rules: Classic").ruleSet == RuleSet::Classic);
    for (const char* title : {"Rules of Engagement", "Rules", "Rules, Rules, Rules", "* Rules: shoot first"})
        CHECK(createLevel("", title).name == title);
    checkError(formatLevelText("", "rules: 1991"), "1:8: unknown rules '1991' (use classic, 1990)");
    checkError(formatLevelText("", "- rules: 1990"), "1:1: a key must start its line");
}

TEST_CASE("two bases make an arena, which must mark its starts and has no entries unless it marks them",
          "[U1]") {
    const auto arena = [](std::string row) {
        return "#" + std::string(25, '.') + '\n' + createEmptyRows(5) + row.append(26 - row.size(), '.') +
               '\n' + createEmptyRows(19);
    };
    const Level level = readLevel(arena("E.2.1.E"), "file");
    CHECK(level.layout.bases[0] == Cell{0, 6});
    CHECK(level.getMode() == GameMode::Duel);
    CHECK(level.layout.getBaseCell(TeamId::Second) == Cell{6, 6});
    CHECK(level.map[{0, 0}].getTerrain() == Terrain::Brick);
    CHECK(readLevel(level::writeNativeLevel(level), "other") == level);
    checkError(arena("E.2...E"),
               "7:7: a second base makes this an arena for a duel, which must mark both starts");
    checkError(arena("E.2.1.E.E"), "7:9: this is a third base");
    checkError(arena("E.2.1.E.E.E.E"), "7:13: 'E' (the base) is one too many");
}

TEST_CASE("rewriting a file keeps its comments, titles and spelling, and adds only the keys that it needs") {
    const std::string head = "# Ford\n// by the\triver\nENEMIES = 3*Fast\n\npace: 4\n";
    const std::string original =
        head + createEmptyRows(6, 13) + "// the middle\n" + createEmptyRows(7, 13) + "// the end";
    Level level = readLevel(original, "file");
    level.wave.pace = 5;
    level.theme = Theme::River;
    const std::string text = rewriteNativeLevel(original, level, "file").value_or("");
    CHECK(text == replaceAll(original, "pace: 4\n", "pace: 5\ntheme: river\n"));
    CHECK(rewriteNativeLevel(replaceAll(original, "\n", "\r\n"), level, "file") ==
          replaceAll(text, "\n", "\r\n"));
}

TEST_CASE("a bare grid stays bare until a marker is moved") {
    Level level = readLevel(createEmptyRows(26), "file");
    CHECK(rewriteNativeLevel(createEmptyRows(26), level, "file") == createEmptyRows(26));
    level.map.fill(level.layout.bases[0].getBlockRect(), Terrain::Empty);
    level.layout.bases[0] = {4, 4};
    applyLayout(level.layout, level.map);
    CHECK(readLevel(rewriteNativeLevel(createEmptyRows(26), level, "file").value_or(""), "file") == level);
}

TEST_CASE("a file of any form is rewritten in place with any other level", "[property]") {
    const FormattingVariant variant = GENERATE(values<FormattingVariant>({
        {.description = "clean"},
        {.description = "indented and spaced", .lineEnd = "\r", .beforeLine = "\t", .betweenCells = " "},
        {.description = "quoted cells", .afterLine = ",\"\"", .betweenCells = ",", .quote = "\""},
        {.description = "an empty first column", .beforeLine = ";", .betweenCells = ";"},
        {.description = "fenced", .beforeFile = "Ada: hi\n```\n", .afterFile = "```"},
    }));
    INFO(variant.description);
    for (Seed seed = 0; seed < 6; ++seed) {
        Random random{seed};
        const std::string original = formatLevel(generateRandomLevel(random), variant);
        const Level level = generateRandomLevel(random);
        const std::string text = rewriteNativeLevel(original, level, "file").value_or("");
        CHECK(readLevel(text, "file") == level);
        CHECK(text.starts_with(variant.beforeFile));
    }
}
