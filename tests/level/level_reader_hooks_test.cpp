#include "support/digit_grid.hpp"
#include "support/level_errors.hpp"
#include "support/level_text.hpp"
#include "support/string_utils.hpp"
#include "tankcity/level/level_patcher.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/level/share_code.hpp"

using namespace tankcity;
using namespace tankcity::test;

TEST_CASE("an author's time is read beside any grid, and an invalid one is a warning", "[author-time]") {
    const level::AuthorTime time{1234, std::string(600, '\0')};
    const std::string line = "author-time: " + level::formatAuthorTime(time) + '\n';
    const std::string text =
        GENERATE(formatNativeSample(), "legend: " + getDigitLegend() + '\n' + formatSampleGrid(),
                 "legend: " + getDigitLegend() + '\n' + formatSampleGrid({"[", "[", ",", "]", ",", "]\n"}));
    const Level expected = level::readLevel(text, "file");
    for (const std::string& withTime : {line + text, text + line, level::writeNativeLevel(expected, time)}) {
        const level::ParsedLevel parsed = level::parseLevel(withTime, "file");
        CHECK(parsed.level == expected);
        CHECK(parsed.authorTime == time);
        CHECK(parsed.warnings.empty());
    }
    const level::ParsedLevel invalid =
        level::parseLevel("Author-Time = " + std::string(99, '1') + '\n' + text, "file");
    CHECK(invalid.level == expected);
    CHECK_FALSE(invalid.authorTime);
    CHECK(invalid.warnings.at(0).starts_with("line 1 is ignored: "));
}

TEST_CASE("the patcher adds, replaces and removes an author's time", "[author-time]") {
    const std::string original = "// Mine\r\n" + replaceAll(formatNativeSample(), "\n", "\r\n");
    const Level level = level::readLevel(original, "file");
    std::string text = original;
    for (const level::AuthorTime& time : {level::AuthorTime{600, "abc"}, level::AuthorTime{300, "de"}}) {
        text = level::rewriteNativeLevel(text, level, "file", time).value();
        CHECK(text == replaceAll(original, "Mine\r\n",
                                 "Mine\r\nauthor-time: " + level::formatAuthorTime(time) + "\r\n"));
        CHECK(level::rewriteNativeLevel(text, level, "file", time) == text);
    }
    CHECK(level::rewriteNativeLevel(text, level, "file", std::nullopt) == original);
}

TEST_CASE("a file that holds a code is a level, unless it has a grid", "[share-code]") {
    const Level shared = createLevel("#@", "name: Shared");
    const std::string code = level::encodeShareCode(shared);
    CHECK(level::readLevel("Try this:\n" + code + '\n', "file") == shared);
    CHECK_FALSE(level::isNativeLevel(code));
    const std::string quoting = "// " + code + '\n' + formatNativeSample();
    CHECK(level::readLevel(quoting, "file") == level::readLevel(formatNativeSample(), "file"));
    CHECK(level::isNativeLevel(quoting));
    CHECK(captureParseError("description: " + code + '\n' + formatLevelText("E1")) != "no error");
}

TEST_CASE("a broken level resembles a level, and a note does not", "[pack]") {
    using namespace std::string_literals;
    const std::string code = level::encodeShareCode(createLevel("#@"));
    std::string utf16 = "\xFF\xFE";
    for (const char character : formatNativeSample()) utf16 += {character, '\0'};
    for (const std::string& text :
         {formatLevelText(".o"), "nmae: Moat\n" + formatNativeSample(), createEmptyRows(3),
          createEmptyRows(1), "name: Draft\npace: 3\nenemies: 5 fast\n"s, code.substr(0, code.size() - 9),
          utf16, R"({"map": ["X X"], "bots": []})"s, "%TOTALENEMYNUM:20\nSSB\n"s,
          "My level\n" + replaceAll(formatNativeSample(), ".", " ")}) {
        CAPTURE(text);
        CHECK(level::resemblesLevel(text));
    }
    std::string licence;
    std::string changelog = "Changes\n=======\n";
    std::string credits = "Credits\n--------------------\n";
    for (int index = 0; index < 20; ++index) {
        licence += "You may copy this pack, and give it to any one who asks for it, at no cost.\n";
        changelog += formatText("1.{} - 2027-01-{}\n----------------\n* Stage {} is easier.\n\n", index,
                                index + 10, index);
        credits += "Music ........................ Ada\n";
    }
    for (const std::string& text :
         {""s, "Thanks for playing!"s, "title: My pack\nauthor: Ada\n"s, licence, changelog, credits,
          "Ideas\npace: 3\nmake the moat wider\nask Ada about the boss\n"s, R"({"version": 2})"s,
          "\x7F\x45LF\0\0\0\0"s + createEmptyRows(26), "<html><p>Hello</p></html>"s}) {
        CAPTURE(text);
        CHECK_FALSE(level::resemblesLevel(text));
    }
}
