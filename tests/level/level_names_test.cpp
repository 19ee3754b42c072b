#include "support/bracket_catalog.hpp"
#include "support/catch.hpp"
#include "support/shipped_levels.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/level/content_id.hpp"
#include "tankcity/level/generator/expedition_generator.hpp"
#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/level/generator/stage_name.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/level/level_reader.hpp"

using namespace tankcity;

TEST_CASE("a generated name is stored in English, and both of its words are translated", "[translation]") {
    const test::BracketCatalog catalog;
    const auto checkName = [](const std::string& name) {
        const std::size_t spaceIndex = name.find(' ');
        CHECK(level::translateGeneratedName(name).toView() ==
              formatText("««{}» «{}»»", name.substr(0, spaceIndex), name.substr(spaceIndex + 1)));
    };
    for (int stageNumber = 1; stageNumber <= 500; ++stageNumber)
        checkName(level::generateStage(1, stageNumber).name);
    for (Seed seed = 0; seed < 24; ++seed)
        for (int stageNumber = 1; stageNumber <= level::expeditionStageCount; ++stageNumber)
            for (const level::Road road : {level::Road::Safe, level::Road::Risky})
                checkName(level::generateExpeditionStage({seed, stageNumber, road}).name);
    for (const std::string_view name : {"", "Thunder", "Thunder {}", "Castle Thunder"})
        CHECK(level::translateGeneratedName(name).toView() == name);
}

TEST_CASE("each shipped level that sets its name is recognized", "[translation]") {
    for (const std::string_view pack : {"story", "campaign", "arenas", "examples"})
        for (const store::LevelFile& file : test::loadShippedPack(pack)) {
            if (file.getPath().filename() == "1-bare-grid.txt")
                continue; // its name is derived from its file's
            INFO(formatText("src/level/shipped_level_ids.cpp needs the row {{\"{}\", 0x{:012x}}},",
                            file.level->name, level::ContentId{*file.level}.getHash()));
            CHECK(level::hasBuiltInName(*file.level));
        }
}

TEST_CASE("a user's level keeps its text even if a shipped level has the same, except for a default name",
          "[translation]") {
    const sim::Level shipped = *test::loadShippedPack("story").at(1).level;
    sim::Level edited = shipped;
    ++edited.wave.pace;
    sim::Level renamed = shipped;
    renamed.name = "Snowman";
    sim::Level authored = shipped;
    authored.author = "Ann";
    const test::BracketCatalog catalog;
    const auto translateTitle = [](const sim::Level& level) {
        return level::translateTableTitle(level.name, level::ContentId{level}.toKey());
    };
    CHECK(level::translateLevelName(shipped) == formatText("«{}»", shipped.name));
    CHECK(level::translateLevelDescription(shipped) == formatText("«{}»", shipped.description));
    CHECK(translateTitle(shipped) == formatText("«{}»", shipped.name));
    CHECK(translateTitle(edited) == edited.name);
    for (sim::Level* userLevel : {&edited, &renamed, &authored}) {
        CHECK_FALSE(level::hasBuiltInName(*userLevel));
        CHECK(level::translateLevelName(*userLevel) == userLevel->name);
        CHECK(level::translateLevelDescription(*userLevel) == userLevel->description);
        userLevel->name = level::defaultLevelName;
        CHECK(level::translateLevelName(*userLevel) == "«New level»");
    }
}

TEST_CASE("a level's errors and warnings are whole messages, with untranslated keys and values",
          "[translation]") {
    const test::BracketCatalog catalog;
    std::string grid;
    for (int row = 0; row < 13; ++row) grid += ".............\n";
    const auto [text, expected] = GENERATE_COPY(table<std::string, std::string>({
        {"", "«the file is empty (a level is 26 rows of 26 symbols)»"},
        {"\x89PNG", "«this is an image, not a level (draw it again in the editor)»"},
        {"pace: 99\n" + grid, "«pace must be from 1 to 35, not '99'»"},
        {"size: 9x9\n" + grid, "««the width» must be from 16 to 64, not '9'»"},
        {"objective: raid\n" + grid,
         "«'raid' needs a depot in the grid (declare a symbol, as in 'legend: D=depot', and place it)»"},
        {"lives 3\n" + grid,
         "«line 1 sets nothing unless it starts with 'lives:' (start a comment with //)»"},
        {R"({"map": 1})", "««this is a JSON file with no 'map' list or 'terrain' object», which Tank City"},
    }));
    std::string message;
    try {
        message = level::parseLevel(text, "test").warnings.at(0);
    } catch (const ParseError& error) {
        message = error.what();
    }
    CHECK(message.substr(0, expected.size()) == expected);
}
