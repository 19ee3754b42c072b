#include "support/catch.hpp"
#include "support/random_mission.hpp"
#include "support/random_play.hpp"
#include "support/seed_count.hpp"
#include "support/string_utils.hpp"
#include "tankcity/match/replay.hpp"
#include "tankcity/match/stage_json.hpp"
#include "tankcity/sim/hash.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::sim;
using namespace tankcity::test;

TEST_CASE("a world with any mission reads back from JSON with the same hash, and its replay verifies",
          "[property][story-format]") {
    const Seed seed = GENERATE(range(0U, scaleSeedCount(28)));
    CAPTURE(seed);
    const StageSetup setup = generateRandomMissionSetup(seed);
    const World initialWorld = setup.createWorld();
    World world = initialWorld;
    RandomMultiplayerKeys keys{seed, setup};
    std::vector<Inputs> inputs;
    for (Events events; world.tick < 1200 && !world.isOver();) {
        advanceWorld(world, inputs.emplace_back(keys.generateInputs(world)), events);
        if (world.tick % 97 != 0) continue;
        CAPTURE(world.tick);
        const auto json = nlohmann::json::parse(R"({"state":)" + writeWorld(world).dump() + "}");
        REQUIRE(computeHash(readWorld(json, "state", initialWorld, setup.matchInfo.players).value()) ==
                computeHash(world));
    }
    const Replay replay = readReplay(writeReplay(makeReplay(setup, inputs, 0)));
    CHECK(replay.header.setup.level == setup.level);
    CHECK(computeHash(replay.keyframes.back()) == computeHash(world));
    CHECK_FALSE(findFirstDifference(replay).has_value());
}

TEST_CASE("only a stored row with a nonzero age has age digits", "[story-format]") {
    TileMap map{minFieldCells, minFieldCells};
    map[{1, 0}] = Tile{Terrain::Mine}.withAge(11);
    map[{1, 1}] = Tile{Terrain::Mine};
    const Json rows = mapToJson(map);
    CHECK(rows[0].get<std::string>() == ".M..............|0b00000000000000");
    CHECK(rows[1].get<std::string>() == ".M..............");
}

TEST_CASE("an invalid age is refused with its index and its limit", "[story-format]") {
    const auto [row, expected] = GENERATE(table<std::string, std::string>({
        {"#...............|1000000000000000", "an age of at most 0 for '#' at index 0"},
        {"c...............|1000000000000000", "an age of at most 0 for 'c' at index 0"},
        {".:..............|0100000000000000", "an age of at most 0 for ':' at index 1"},
        {"F...............|5000000000000000", "an age of at most 4 for 'F' at index 0"},
        {"M...............|g000000000000000", "an age of at most 15 for 'M' at index 0"},
        {"F...............|1", "16 age digits after '|'"},
        {"F...............|", "16 age digits after '|'"},
    }));
    auto json = nlohmann::json::parse(mapToJson({minFieldCells, minFieldCells}).dump());
    json[0] = row;
    TileMap map;
    std::string message;
    try {
        JsonReader{json}.read(map);
    } catch (const FormatError& error) {
        message = error.what();
    }
    CAPTURE(message, expected);
    CHECK(contains(message, expected));
}
