#include "support/catch.hpp"
#include "support/level_errors.hpp"
#include "support/level_text.hpp"
#include "support/random_play.hpp"
#include "support/string_utils.hpp"
#include "tankcity/level/level_reader.hpp"

using namespace tankcity;
using namespace tankcity::level;
using namespace tankcity::test;
using level::parseLevel;
using level::readLevel;

namespace {

std::string makeWalledGrid() {
    return createEmptyRows(11, 13) + ".....###.....\n.....#E#.....\n";
}

Level parseHeader(const std::string& header) {
    return readLevel(header + '\n' + makeWalledGrid(), "file");
}

std::vector<std::string> listHeaderWarnings(const std::string& header) {
    return parseLevel(header + '\n' + makeWalledGrid(), "file").warnings;
}

} // namespace

TEST_CASE("full-width characters count as ASCII, except in a name") {
    const Level level =
        parseHeader("ｎａｍｅ：城门，２号！\nauthor＝Ａ\nenemies：５ ｆａｓｔ，２＊armour、1 basic\n"
                    "theme：　winter\npace＝１２\n／／ note：x");
    CHECK(level == parseHeader("name: 城门，２号！\nauthor: Ａ\nenemies: 5 fast, 2 armour, 1 basic\n"
                               "theme: winter\npace: 12"));
    CHECK(level.name == "城门，２号！");
    CHECK(parseHeader("＃ 第１关").name == "第１关");
    for (const char* title : {"第一关：城门", "# 第一关：城门"})
        CHECK(parseHeader(title).name == "第一关：城门");
    checkError("敌人：5 fast\n" + makeWalledGrid(), "1:1: unknown key '敌人'");

    const Level expected = readLevel(makeWalledGrid(), "file");
    const std::string fullWidth = replaceAll(replaceAll(makeWalledGrid(), "#", "＃"), "E", "Ｅ");
    for (const char* ground : {"．", "。"})
        CHECK(readLevel(replaceAll(fullWidth, ".", ground), "file") == expected);
    CHECK(readLevel(replaceAll(makeWalledGrid(), "...", "…"), "file") == expected);
    checkError("pace：９９\n" + makeWalledGrid(), "1:6: pace must be from 1 to 35");
}

TEST_CASE("a list continues over lines") {
    const char* header = GENERATE("enemies: 3 basic, 2 fast,\n   4 power, 1 armour",
                                  "enemies: 3 basic\n2 fast\n\n// late\n4x power\n1 Armor",
                                  "enemies: 3 basic, 2\nfast, 4 power, 1\narmour",
                                  "enemies:\n- 3 basic\n- 2 fast\n- 4 power\n- 1 armour",
                                  "enemies,3 basic,,\n,2 fast,,\n,\"4 power, 1 armour\",,",
                                  "enemies,3,basic\n,2,fast\n,4,power\n,1,armour",
                                  "enemies,\"3 basic, 2 fast,\n4 power, 1 armour\"");
    INFO(header);
    const Level expected = parseHeader("enemies: 3 basic, 2 fast, 4 power, 1 armour");
    CHECK(parseHeader(header) == expected);
    CHECK(readLevel(makeWalledGrid() + header, "file") == expected);
}

TEST_CASE("number lists continue over lines too, and a title may follow a list") {
    CHECK(parseHeader("carriers: 1, 2,\n  12\n20\nat-once: 2,\n3") ==
          parseHeader("carriers: 1, 2, 12, 20\nat-once: 2, 3"));
    for (const char* title : {"Power Plant", "1942", "2nd Front", "3 Fast Rivers"})
        CHECK(parseHeader(std::string{"enemies: 3 basic\n"} + title).name == title);
    CHECK(
        listHeaderWarnings("enemies: 3 basic\n2 players").at(0).starts_with("line 2 is not read as enemies"));
    checkError("enemies: 3 basic\n2 fsat\n" + makeWalledGrid(), "2:3: unknown enemy kind 'fsat'");
    checkError("enemies: 3 basic\nand 2 fast\n" + makeWalledGrid(),
               "2:1: write each run as a count and a kind");
    checkError("enemies: 3 basic\npace: 2\n2 fast\n" + makeWalledGrid(), "3:1: these enemies are not in the");
}

TEST_CASE("a misspelt key is an error that names the nearest key") {
    const auto [line, label, key] = GENERATE(table<std::string, std::string, std::string>({
        {"naem,Ford", "naem", "name"},
        {"nam: The Ford", "nam", "name"},
        {"autor;Ada", "autor", "author"},
        {"thme\tdesert", "thme", "theme"},
        {"them desert", "them", "theme"},
        {"enemys 5 fast", "enemys", "enemies"},
        {"szie,26x26", "szie", "size"},
        {"pase = 3", "pase", "pace"},
        {"rule,1990", "rule", "rules"},
    }));
    checkError("// first\n" + line + '\n' + makeWalledGrid(),
               "2:1: unknown key '" + label + "' (the nearest key is '" + key + "'");
    for (const char* title : {"Race 2", "Game Over", "Game, set and match", "Stage 1: the ford"})
        CHECK(parseHeader(title).name == title);
}

TEST_CASE("disabled keys, metadata and column labels neither name a level nor change it") {
    const char* header =
        GENERATE("# name: The Ford\n# enemies: 3 fast", "#pace 3", "; theme = desert", ";name,Ford",
                 "# Exported: 2020-02-02", "1 2 3 4 5 6 7 8 9 10 11 12 13", "0123456789012",
                 "A,B,C,D,E,F,G,H,I,J,K,L,M", "map:", "[12:30] Ada", ";--------------------");
    INFO(header);
    CHECK(parseHeader(header) == parseHeader(""));
    CHECK(listHeaderWarnings(header).empty());
}

TEST_CASE("a semicolon starts a comment, and 'title' is a name") {
    CHECK(parseHeader("; Ford, third draft: more ice\npace: 3").wave.pace == 3);
    CHECK(parseHeader("; The Ford").name == "The Ford");
    CHECK(readLevel(createEmptyRows(5, 13) + "; the middle\n" + createEmptyRows(8, 13) + "; end", "file") ==
          readLevel(createEmptyRows(13, 13), "file"));
    CHECK(readLevel(";" + makeWalledGrid(), "file") == parseHeader("")); // a row, after a stray separator
    CHECK(parseHeader("Title: The Ford").name == "The Ford");
    CHECK(parseHeader("Title Fight").name == "Title Fight");
}

TEST_CASE("the chat around a fenced level is ignored") {
    const std::string grid = makeWalledGrid();
    const std::string text = GENERATE_COPY(
        "Ada: hi\nname of the game is speed\n```text\npace: 3\n" + grid + "```\nBo: thanks\nGood luck",
        "[09:15] Ada: look ```\npace: 3\n" + grid + "```", "pace: 3\nLook!\n```\n" + grid + "```",
        "```pace: 3\n" + grid.substr(0, grid.size() - 1) + "```");
    INFO(text);
    CHECK(readLevel(text, "file") == parseHeader("pace: 3"));
    CHECK(parseLevel(text, "file").warnings.empty());
    CHECK(readLevel("# Ford\n```\n" + grid + "```", "file").name == "Ford");
}

TEST_CASE("an unfenced chat line is skipped with a warning, since it could be an unknown key") {
    CHECK(parseHeader("Ada: try this one") == parseHeader(""));
    CHECK(listHeaderWarnings("\nAda: try this one") ==
          std::vector<std::string>{"line 2 is ignored: 'Ada' is not a key (start a comment with //)"});
    checkError("Ada: enemies: 5 fast\n" + makeWalledGrid(), "1:1: a key must start its line");
}

TEST_CASE("invalid UTF-8 is ignored in a comment, a warning in a name, and an error elsewhere") {
    for (const char* comment : {"// it\x92s", "# caf\xE9: x\nname: file", "```\xF6"}) {
        CHECK(parseHeader(comment) == parseHeader(""));
        CHECK(listHeaderWarnings(comment).empty());
    }
    CHECK(readLevel(makeWalledGrid() + "// \xE9", "file") == parseHeader(""));
    CHECK(captureParseError("// \xF6\n{\"terrain\": {}, \"note\": \"\xF6\"}") == "no error");

    CHECK(parseHeader("name: Gu\xE9").name == "Gu\uFFFD");
    for (const char* header : {"name: Gu\xE9", "\xD0\xE5\xEA\xE0"})
        CHECK(listHeaderWarnings(header) ==
              std::vector<std::string>{"the name has bytes that are not UTF-8 (save the file as UTF-8)"});
    CHECK(listHeaderWarnings("author: J\xF6rg").at(0).starts_with("the author has bytes"));

    checkError(createEmptyRows(2) + "..\x85" + createEmptyRows(24).substr(5),
               "3:3: this is not UTF-8 text (save the file");
    checkError("enemies\xA3\xBA"
               "5 fast\n" +
                   makeWalledGrid(),
               "1:8: this is not UTF-8 text");
}

TEST_CASE("a line below the enemies that looks like a run in another notation is an error") {
    const std::string line = GENERATE("4 armour tanks", "fast x4", "3 heavy tanks", "Power: 2");
    checkError("enemies: 12 basic\n" + line + '\n' + makeWalledGrid(), "2:");
    CHECK(readLevel("enemies: 12 basic\nStage 3: Last stand\n" + makeWalledGrid(), "file").name ==
          "Stage 3: Last stand");
}

TEST_CASE("a second key after a name is reported") {
    const auto countWarnings = [](const std::string& line) {
        return parseLevel(line + '\n' + makeWalledGrid(), "file").warnings.size();
    };
    for (const char* line : {"name: Moat, theme: winter, enemies: 5 fast", "author: Ada; pace = 3"})
        CHECK(countWarnings(line) == 1);
    for (const char* line : {"name: Size, pace and power", "name: Rules", "name: Moat, theme park"})
        CHECK(countWarnings(line) == 0);
}
