#include "support/level_errors.hpp"
#include "support/level_text.hpp"
#include "support/random_play.hpp"
#include "support/string_utils.hpp"
#include "tankcity/level/content_id.hpp"
#include "tankcity/level/native_level.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;

TEST_CASE("markers 3 and 4 are optional, each without the other", "[F15]") {
    CHECK(createLevel("1.2").layout.extraSpawnPoints == ExtraSpawnPoints{});
    CHECK(createLevel("1.2.4").layout.extraSpawnPoints == ExtraSpawnPoints{{std::nullopt, Cell{4, 0}}});
    CHECK(createLevel("1.33.4 ..33").layout.extraSpawnPoints == ExtraSpawnPoints{{Cell{2, 0}, Cell{5, 0}}});
    CHECK(contains(captureParseError(formatLevelText("1.3...3")), "player 3's start"));
}

TEST_CASE("of four bases each player gets the nearest, and three or five are an error", "[U1]") {
    const Level level = createLevel("E.4.....2.E . . . . . . . E.1.....3.E");
    CHECK(level.getMode() == GameMode::FreeForAll);
    CHECK(
        std::ranges::equal(level.layout.bases, std::array{Cell{0, 8}, Cell{10, 0}, Cell{10, 8}, Cell{0, 0}}));
    CHECK(contains(captureParseError(formatLevelText("1.2.E.E.E")), "2:9: this is a third base"));
    CHECK(contains(captureParseError(formatLevelText("1.2.E.E.E.E.E")), "2:13: "));
}

TEST_CASE("markers 3 and 4 and four bases are written, and read back", "[F15][U1][property]") {
    const Seed seed = GENERATE(range(0U, 32U));
    CAPTURE(seed);
    Level written = generateRandomMultiplayerSetup(seed).level;
    const SpawnLayout placed = World{written, createInitialPlayerStates(maxPlayers), 1}.layout;
    for (const int index : {0, 1})
        if ((seed / 4 + static_cast<Seed>(index)) % 3 != 0)
            written.layout.extraSpawnPoints[index] = placed.playerSpawnPoints[levelSpawnPointCount + index];
    orderBases(written.layout);
    applyLayout(written.layout, written.map);
    const Level read = level::readLevel(level::writeNativeLevel(written), "file");
    CHECK(read.layout == written.layout);
    CHECK(read.map == written.map);
}

TEST_CASE("a grid of blocks converts to the native format with its four bases and markers", "[F15][U1]") {
    const std::string text = "E3.........2E\n" + createEmptyRows(11, 13) + "E1.........4E\n";
    const Level source = level::readLevel(text, "file");
    CHECK(source.getMode() == GameMode::FreeForAll);
    CHECK(source.layout.extraSpawnPoints == ExtraSpawnPoints{{Cell{2, 0}, Cell{22, 24}}});
    CHECK(level::readLevel(level::writeNativeLevel(source), "other") == source);
}

TEST_CASE("markers 3 and 4 and the last two bases are part of a level's content id", "[F15]") {
    std::set<std::string> keys;
    Level arena = createFourBaseArena();
    const auto addKey = [&] { keys.insert(level::ContentId{arena}.toKey()); };
    addKey();
    std::swap(arena.layout.bases[2], arena.layout.bases[3]);
    addKey();
    arena.layout.extraSpawnPoints[0].reset();
    addKey();
    std::swap(arena.layout.extraSpawnPoints[0], arena.layout.extraSpawnPoints[1]);
    addKey();
    CHECK(keys.size() == 4);
}

TEST_CASE("another game's grid is named as such when most of its digits are 3 and 4", "[F15]") {
    std::string grid;
    for (int row = 0; row < 13; ++row) grid += "1334433441220\n";
    checkError(grid, "1:13: unknown symbol '0': this 13x13 grid needs a legend");
    checkError(replaceAll(grid, "0", "."), "1:1: unknown symbol '1': this 13x13 grid needs a legend");
}

TEST_CASE("column numbers above a wide grid are not player markers", "[F15]") {
    constexpr int columnCount = 46;
    std::string tens;
    std::string units;
    std::string sheetHeader;
    for (int number = 1; number <= columnCount; ++number) {
        tens += number < 10 ? " " : std::to_string(number / 10);
        units += std::to_string(number % 10);
        sheetHeader += std::to_string(number) + ',';
    }
    const std::string grid = createEmptyRows(26, columnCount);
    const Level expected = level::readLevel("size: 46x26\n" + grid, "file");
    CHECK(level::readLevel("size: 46x26\n" + tens + '\n' + units + '\n' + grid, "file") == expected);
    CHECK(level::readLevel("size: 46x26\n" + sheetHeader + '\n' + replaceAll(grid, ".", ".,"), "file") ==
          expected);
}
