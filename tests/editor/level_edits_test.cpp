#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/random_play.hpp"
#include "support/shipped_levels.hpp"
#include "support/string_utils.hpp"
#include "tankcity/editor/level_edits.hpp"
#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/editor/terrain_edits.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/native_level.hpp"

using namespace tankcity;

using namespace tankcity::ui::editor;
using namespace tankcity::test;
using level::readLevel;

TEST_CASE("a line is 4-connected in every direction") {
    const Cell from{10, 10};
    for (const Cell to : {Cell{10, 10}, {20, 11}, {11, 2}, {3, 17}, {0, 4}, {10, 20}}) {
        Level level = createLevel(".");
        paintLine(level, from.getRect(), to.getRect(), {Terrain::Water});
        floodFill(level, from, {Terrain::Brick});
        CHECK(level.map[to].getTerrain() == Terrain::Brick);
        CHECK(level.map.countBrickPieces() ==
              4 * (std::abs(to.column - from.column) + std::abs(to.row - from.row) + 1));
    }
}

TEST_CASE("an outline is hollow, and a fill stops at it") {
    Level level = createLevel(".");
    paintOutline(level, Cell{3, 2}.getRect(), Cell{0, 0}.getRect(), {Terrain::Steel});
    floodFill(level, {1, 1}, {Terrain::Ice});
    CHECK(level == createLevel("@@@@ @--@ @@@@"));
}

TEST_CASE("mirrors paint the other sides too, and nothing paints over a marker") {
    Level level = createBlankLevel();
    paintArea(level, Cell{1, 1}.getBlockRect(), {Terrain::Steel, SymmetryMode::BothMirrors});
    for (const Cell cell : {Cell{2, 2}, {23, 2}, {1, 24}, {24, 23}})
        CHECK(level.map[cell].getTerrain() == Terrain::Steel);
    CHECK(level.map[{1, 1}].getTerrain() == Terrain::Empty);
}

TEST_CASE("the base moves with its wall, and no marker overlaps another") {
    Level level = createLevel("#### #E.# #..#");
    CHECK(moveMarker(level, {1, 1}, {5, 0}));
    CHECK(level == createLevel("....#E.# ....#..# ....####"));
    CHECK_FALSE(moveMarker(level, {5, 0}, level.layout.playerSpawnPoints[0].getNeighbor(Left)));
    CHECK_FALSE(removeEnemySpawnPoint(level, level.layout.enemySpawnPoints[0]));
}

TEST_CASE("resizing keeps the base in its wall, and the enemy spawn points on their edges") {
    Level level = createBlankLevel();
    resizeLevel(level, 46, 30);
    CHECK(level.layout == createClassicLayout(level.map));
    resizeLevel(level, 26, 26);
    CHECK(level == createBlankLevel());
}

TEST_CASE(
    "a level converts to an arena and back, and iteration-trips after a base is moved and its map is resized",
    "[U1][property]") {
    Level blankLevel = createBlankLevel();
    convertToMode(blankLevel, GameMode::Duel);
    CHECK(blankLevel.map.countBrickPieces() == 2 * createBlankLevel().map.countBrickPieces());
    for (const int rows : {18, 32}) {
        Level resized = *loadShippedPack("arenas").at(0).level;
        resizeLevel(resized, 22, rows);
        CHECK(std::equal(resized.map.getTiles().begin(), resized.map.getTiles().end(),
                         resized.map.getTiles().rbegin()));
    }
    convertToMode(blankLevel, GameMode::Campaign);
    CHECK(blankLevel == createBlankLevel());

    Level topBaseLevel = createLevel("E.1");
    convertToMode(topBaseLevel, GameMode::Duel);
    CHECK((topBaseLevel.layout.bases.size() == 2 && topBaseLevel.layout.bases[1] == Cell{0, 0} &&
           topBaseLevel.layout.playerSpawnPoints[1] == Cell{2, 0}));

    Random random{1};
    for (int iteration = 0; iteration < 60; ++iteration) {
        Level level = generateRandomLevel(random);
        convertToMode(level, GameMode::Duel);
        moveMarker(level, level.layout.getBaseCell(iteration % 2 == 0 ? TeamId::First : TeamId::Second),
                   {random.nextInt(15), iteration % 15});
        const int columns = minFieldCells + random.nextInt(40);
        resizeLevel(level, columns, minFieldCells + random.nextInt(40));
        REQUIRE(readLevel(level::writeNativeLevel(level), "file") == level);
    }
}

TEST_CASE("wherever a base is dragged, each spawn point stays with its own base", "[U1]") {
    const Level arena = createLevel(".. .. .. .. E.1.....2.E");
    for (const Cell to : {Cell{10, 5}, Cell{10, 3}, Cell{0, 12}, Cell{20, 4}}) {
        Level level = arena;
        REQUIRE(ui::editor::moveMarker(level, {10, 4}, to));
        const int owner = level.layout.bases[0] == to ? 0 : 1;
        CHECK(level.layout.playerSpawnPoints[owner] == Cell{8, 4});
    }
}
