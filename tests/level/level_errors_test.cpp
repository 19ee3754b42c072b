#include "support/catch.hpp"
#include "support/level_errors.hpp"
#include "support/level_text.hpp"
#include "support/string_utils.hpp"
#include "tankcity/core/text_scanner.hpp"

using namespace tankcity;
using namespace tankcity::test;

TEST_CASE("an error in the grid is reported with its line and column") {
    const std::string row = createEmptyRows(1);
    checkError(createEmptyRows(8) + ".............o............\n" + createEmptyRows(17),
               "9:14: unknown symbol 'o' (use . # @ % ~ - E 1 2 3 4 *)");
    checkError("\r\n\r  é" + row.substr(1) + createEmptyRows(25), "3:3: unknown symbol 'é'");
    checkError(row + "\x01" + row.substr(1) + createEmptyRows(24), "2:1: unknown symbol '<U+0001>'");
    checkError(createEmptyRows(3) + row.substr(1) + createEmptyRows(22),
               "4:26: this row is too short: 25 of 26 cells (write '.'");
    checkError(row + "##  ##....................\n" + createEmptyRows(24),
               "2:27: this row is too short: 24 of 26");
    checkError("..##\n" + createEmptyRows(25), "1:5: this row is too short: 4 of 26");
    checkError("." + createEmptyRows(26), "1:27: this row is too long: 27 cells, not 26");
    checkError(createEmptyRows(27), "27:1: too many rows: 27, not 26");
    checkError(createEmptyRows(26) + "Have fun", "27:1: text below the grid");
    checkError(createEmptyRows(20, 20),
               "1:1: the grid is 20x20, not 26x26 or 13x13 (add the line 'size: 20x20'");
    checkError("size: 26x26\n" + createEmptyRows(13, 13), "2:14: this row is too short: 13 of 26");
}

TEST_CASE("the advice is correct when a row resembles a title, or a title a row") {
    checkError("My level\n##  ##\n #  #\n" + createEmptyRows(24), "2:7: this row is too short: 4 of 26");
    checkError("oooooooooooooo............\n" + createEmptyRows(25), "1:1: unknown symbol 'o'");
    checkError(replaceAll(createEmptyRows(26), ".", "0"), "1:1: unknown symbol '0'");
    checkError("------------- map -------------\n" + createEmptyRows(26), "1:1: this line is above the grid");
    checkError("# . . . . . . . . . . . . . . .\n" + createEmptyRows(25),
               "1:32: this row is too short: 16 of 26");
    checkError("Title\n--------------\n" + createEmptyRows(26), "2:1: this line is above the grid");
    checkError(createEmptyRows(15, 15), "1:1: the grid is 15x15 (use 26x26, 13x13, or 16 to 64 a side");
    checkError("size: 13x13\n" + createEmptyRows(13, 13), "1:7: the size is in cells");
}

TEST_CASE("a file that is truncated anywhere is never a smaller level") {
    const std::string fullText =
        GENERATE(createEmptyRows(26), createEmptyRows(13, 13), "size: 16x17\n" + createEmptyRows(17, 16));
    for (std::size_t length = 0; length + 1 < fullText.size(); ++length)
        CHECK(captureParseError(fullText.substr(0, length)) != "no error");
    checkError(createEmptyRows(13), "13:1: too few rows: the grid ends after 13 of 26");
}

TEST_CASE("an error in a key is reported with its line and column") {
    const auto [keys, error] = GENERATE(table<std::string, std::string>({
        {"colour: red",
         "1:1: unknown key 'colour' (use name, author, size, theme, rules, pace, enemies, carriers, at-once"},
        {"enemys,5 fast,,", "1:1: unknown key 'enemys'"},
        {"\"Carrier\";\"4, 9\"", "1:2: unknown key 'Carrier'"},
        {"at once\t2", "1:1: unknown key 'at once'"},
        {"rules,1991", "1:7: unknown rules '1991'"},
        {"rules 1990 // new", "1:12: a comment takes a whole line"},
        {"theme: moon", "1:8: unknown theme 'moon' (use town, river, forest, winter, desert, foundry, "
                        "fortress, village, meadow"},
        {"pace: 1\n PACE = 2", "2:2: 'pace' is already set on line 1"},
        {"Name of the Rose", "1:5: write ':' after 'name'"},
        {"enemies: 5 basic // easy", "1:18: a comment takes a whole line"},
        {"pace: 3// slow", "1:8: a comment takes a whole line"},
        {"pace: 36", "1:7: pace must be from 1 to 35, not '36'"},
        {"pace: -1", "1:7: pace must be a whole number from 1 to 35, not '-1'"},
        {"pace: 2.5", "1:8: unexpected '.5'"},
        {"pace:", "1:6: pace must be a whole number"},
        {"pace: 18446744073709551617", "1:7: pace must be from 1 to 35"},
        {"at-once: 17", "1:10: at-once must be from 1 to 16"},
        {"size: 15x26", "1:7: the width must be from 16 to 64"},
        {"size: 26x65", "1:10: the height must be from 16 to 64"},
        {"size: 26", "1:9: write the size as WIDTHxHEIGHT"},
        {"enemies: 3 basic, 2 heavy",
         "1:21: unknown enemy kind 'heavy' (use basic, fast, power, armour, bulldozer,"},
        {"enemies: 20", "1:12: an enemy kind is missing"},
        {"enemies: basic", "1:10: write each run as a count and a kind"},
        {"enemies: 0 basic", "1:10: a level needs at least 1 enemy"},
        {"enemies: 200 basic, 1 fast", "1:21: too many enemies: this makes 201"},
        {"carriers: 4, 21", "1:14: a carrier's place among the enemies must be from 1 to 20"},
        {"carriers: all", "1:11: write the carriers as numbers"},
    }));
    checkError(keys + '\n' + createEmptyRows(26), error);
}

TEST_CASE("a key with something before it is never taken for a title") {
    for (const char* line : {"- pace: 3", "> Pace = 3", "**pace**: 3", "1. pace: 3", "\x1b[31mpace: 3"})
        checkError(line + ('\n' + createEmptyRows(26)),
                   "1:1: a key must start its line (remove what is before 'pace'");
}

TEST_CASE("markers must fit, once each") {
    checkError(formatLevelText("E1"), "2:2: '1' (player 1's start) overlaps the 'E' at line 2, column 1");
    checkError(formatLevelText(".* *."), "3:1: '*' (an enemy entry) overlaps the '*' at line 2, column 2");
    checkError(formatLevelText(".........................E"), "2:26: 'E' (the base) sticks out");
    checkError(createEmptyRows(25) + "2.........................", "26:1: '2' (player 2's start) sticks out");
    checkError(formatLevelText("1...1"), "2:5: '1' (player 1's start) is one too many");
    checkError(formatLevelText("*.*.*.*.*.*.*.*.*"),
               "2:17: '*' (an enemy entry) is one too many (a level has at most 8");
    checkError("size: 16x16\n" + createEmptyRows(14, 16) + "*.*.*.*.*.*.*.*.\n" + createEmptyRows(1, 16),
               "16:7: this row leaves no room for the base");
}

TEST_CASE("an empty file and a file without a grid are errors") {
    checkError("", "1:1: the file is empty");
    checkError("\xEF\xBB\xBF \r\n", "1:1: the file is empty");
    checkError("Dear diary", "1:1: no grid found");
}

TEST_CASE("a file of another type is named as such, with what to do") {
    using namespace std::string_literals;
    for (const char* json :
         {R"({"name": "x"})", R"([{"file": "1.json"}])", R"({"tiledversion": "1.9", "layers": []})"})
        checkError(
            json, "1:1: this is a JSON file with no 'map' list or 'terrain' object, which Tank City does not "
                  "read as a level (use a text grid");
    for (const char* json : {R"({"terrain": ["..", "BB"]})", R"({"terrain": {"tiles": []}})"})
        checkError(json, "1:13: this is another game's JSON, with a 'terrain' that has no 'regions'");
    for (const char* json : {R"({"map": [[0, 1], [1, 0]]})", R"({"map": ["..", "##"]})"})
        checkError(json, "1:9: this is another game's JSON, with a 'map' that is not rows of tokens");
    checkError(R"({"spawn": {"x": 1}, "tiles": []})", "1:1: this is another game's JSON, with no 'terrain'");
    for (const char* xml : {"<?xml version=\"1.0\"?><map/>", "\n<world id=\"1\">\n<tile x=\"2\"/>\n</world>"})
        checkError(xml, "1:1: this is an XML or HTML file");

    checkError("PK\x03\x04\0\0\n"s + createEmptyRows(26),
               "1:1: this is a zip archive, not a level (name it .zip");
    for (const std::string& audio : {"RIFF\x10\0\0\0WAVE"s, "OggS\0\x02"s, "ID3\x03\0"s})
        checkError(audio, "1:1: this is an audio file");
    CHECK(captureParseError("RIFF RAFF\n" + createEmptyRows(26)) == "no error");
    checkError("\xFF\xFE.\0"s, "1:1: this is not UTF-8 text but UTF-16 (save the file");
    checkError("\x7F\x45LF\0\0\0\0"s, "1:1: this is a binary file");
}

TEST_CASE("a grid in another game's symbols is named as such") {
    const std::string digits = createEmptyRows(3, 18) + "111111111111111122\n" + createEmptyRows(13, 18);
    checkError(replaceAll(digits, ".", "0 "),
               "1:1: unknown symbol '0': this is a 18x17 grid of another game's digits (make its rows");
    checkError("\n   bbbbbbbbbbbbbbb\n\n   ssssssssssssssss  ww\n",
               "2:4: unknown symbol 'b': this is a grid of another game's symbols");
    checkError(replaceAll(createEmptyRows(26), "..\n", "BW\n") + replaceAll(createEmptyRows(26), ".", "B"),
               "1:25: unknown symbol 'B'");
}

TEST_CASE("an error quotes only a little of the file, with no control characters") {
    const std::string error = captureParseError("k\x1b" + std::string(100'000, 'k') + ": 1");
    CHECK(error.size() < 250);
    CHECK_FALSE(contains(error, "\x1b"));
}
