#include "support/catch.hpp"
#include "support/shipped_levels.hpp"
#include "support/string_utils.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/level/chat_text.hpp"
#include "tankcity/level/native_level.hpp"

namespace tankcity::test {
namespace {

std::vector<std::string> listPastedTexts() {
    std::vector<std::string> texts{level::writeNativeLevel(loadCampaignStage(3))};
    for (const store::LevelFile& file : loadShippedPack("story"))
        if (file.getPath().filename().string().starts_with("6-"))
            texts.push_back(io::readFile(file.getPath(), level::maxLevelBytes));
    texts.push_back("%TOTALENEMYNUM: 7\n" +
                    replaceAll(replaceAll(createEmptyRows(26), "....", "SSBS"), ".", "S"));
    texts.push_back(R"({"name": "Moat", "map": [)" +
                    replaceAll(createEmptyRows(12, 1), ".", R"("X X X X X X X X X X X X X",)") +
                    R"("X X X X X X E X X X X X X"]})" + "\n");
    return texts;
}

} // namespace

TEST_CASE("A pasted level reads the same with any chat around it") {
    for (const std::string& text : listPastedTexts()) {
        const sim::Level expected = level::readLevel(text, "pasted");
        for (const std::string& message :
             {"Ada: made this last night, what do you think?\nBo: ok\n\n" + text +
                  "\nBo: lol\nBo: 10/10 {best}\n",
              "Ada — Today at 12:01\nsee https://example.org/levels?id=3\n```txt\n" + text + "```\nhave fun!",
              "On Monday, Ada wrote:\n> " + replaceAll(text, "\n", "\r\n> ") + "\r\nThanks, that was hard.",
              "[12:01] Bo: send it\n[12:02] Ada: " + text + "[12:03] Bo: thanks"}) {
            CAPTURE(message);
            CHECK(level::parsePastedLevel(message, "pasted").value_or(level::ParsedLevel{}).level ==
                  expected);
        }
    }
}

TEST_CASE("Removing chat hides no error in a pasted level") {
    const std::string text = level::writeNativeLevel(loadCampaignStage(3));
    const std::size_t lastRowOffset = text.size() - 27;
    for (const std::string& damaged :
         {replaceAll(text, "enemies:", "enemis:"), replaceAll(text, "name:", "nmae:"),
          replaceAll(text, "pace: 3", "pace: 99"), std::string{text}.replace(lastRowOffset, 1, "?"),
          std::string{text}.insert(lastRowOffset, "?? ?? oops!\n").erase(lastRowOffset - 27, 27)}) {
        CAPTURE(damaged);
        CHECK_THROWS_AS(level::parsePastedLevel("Ada: try it\n" + damaged + "Bo: ok", "pasted"), ParseError);
    }
}

TEST_CASE("Chat alone is not a pasted level") {
    CHECK(!level::parsePastedLevel("Ada: lunch at 12?\nBo: sure", "pasted"));
    CHECK(!level::parsePastedLevel("https://example.org/a/long/address", "pasted"));
}

} // namespace tankcity::test
