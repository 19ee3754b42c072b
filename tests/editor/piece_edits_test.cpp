#include "editor/tool_strokes.hpp"
#include "support/catch.hpp"
#include "tankcity/editor/edit_messages.hpp"
#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::sim;
using namespace tankcity::test;
using namespace tankcity::ui::editor;

namespace {

Level createLevelWithPieces(std::initializer_list<Piece> pieces) {
    Level level = createBlankLevel();
    for (const Piece& piece : pieces) REQUIRE(addPiece(level, piece).has_value());
    return level;
}

} // namespace

TEST_CASE("pieces are stored in reading order, and the terrain under them stays empty") {
    Level level =
        createLevelWithPieces({{DepotType{}, {10, 8}}, {DepotType{}, {2, 8}}, {PowerUpKind::Star, {4, 12}}});
    REQUIRE(addPiece(level, {PowerUpKind::Clock, {20, 4}}).has_value());
    REQUIRE(movePiece(level, {DepotType{}, {10, 8}}, {11, 7}).has_value());
    CHECK(listPieces(level.mission) == std::vector<Piece>{{DepotType{}, {11, 7}},
                                                          {DepotType{}, {2, 8}},
                                                          {PowerUpKind::Clock, {20, 4}},
                                                          {PowerUpKind::Star, {4, 12}}});
    floodFill(level, {5, 5}, {Terrain::Barrel});
    CHECK(level.map[{12, 8}] == Tile{});
    CHECK(level.map[{13, 8}] == Tile{Terrain::Barrel});
    CHECK_FALSE(validateLevel(level).has_value());
}

TEST_CASE("a piece that would add a second objective, exceed a limit or overlap is refused") {
    using enum PlacementError;
    const auto checkRefusal = [](const Level& level, const Piece& piece, PlacementError expectedError) {
        Level edited = level;
        CHECK(addPiece(edited, piece) == std::unexpected{expectedError});
        CHECK(edited == level);
    };
    const Piece depot{DepotType{}, {2, 10}};
    const Piece boss{BossKind::SiegeTank, {10, 10}};
    checkRefusal(createLevelWithPieces({depot}), boss, HasDepots);
    checkRefusal(createLevelWithPieces({boss}), depot, HasBoss);
    checkRefusal(createLevelWithPieces({boss}), {PowerUpKind::Star, {15, 15}}, OverlapsPiece);
    checkRefusal(createBlankLevel(), {DepotType{}, {1, 1}}, OverlapsMarker);
    checkRefusal(createBlankLevel(), {BossKind::SiegeTank, {21, 10}}, OutsideMap);

    Level level = createBlankLevel();
    for (int index = 0; index < maxTargets; ++index)
        REQUIRE(addPiece(level, {DepotType{}, {2 * index, 4}}).has_value());
    for (int index = 0; index < maxPlacedPowerUps; ++index)
        REQUIRE(addPiece(level, {PowerUpKind::Star, {2 * index, 6}}).has_value());
    checkRefusal(level, depot, DepotLimit);
    checkRefusal(level, {PowerUpKind::Gun, {2, 10}}, PowerUpLimit);

    level = createBlankLevel();
    level.mission.surviveSeconds = 60;
    checkRefusal(level, depot, HasSurviveTime);
    convertToMode(level, GameMode::Duel);
    checkRefusal(level, {PowerUpKind::Gun, {2, 10}}, Arena);
}

TEST_CASE("no marker is put on a piece") {
    Level level = createLevelWithPieces({{BossKind::SiegeTank, {10, 10}}, {PowerUpKind::Star, {5, 24}}});
    const MissionConfig mission = level.mission;
    CHECK_FALSE(moveMarker(level, {0, 0}, {15, 15}));
    CHECK_FALSE(addEnemySpawnPoint(level, {12, 12}));
    markExtraSpawnPoints(level);
    CHECK(level.mission == mission);
    CHECK_FALSE(validateLevel(level).has_value());
}

TEST_CASE("resizing moves pieces with the terrain, and reports a piece that does not fit") {
    Level level = createLevelWithPieces({{BossKind::SiegeTank, {2, 2}}, {PowerUpKind::Star, {12, 16}}});
    resizeLevel(level, 30, 28);
    CHECK(listPieces(level.mission) ==
          std::vector<Piece>{{BossKind::SiegeTank, {4, 4}}, {PowerUpKind::Star, {14, 18}}});
    const Level largeLevel = level;
    resizeLevel(level, minFieldCells, minFieldCells);
    CHECK(describeRemovedData(largeLevel, level).empty());
    CHECK_FALSE(validateLevel(level).has_value());

    level = createLevelWithPieces({{BossKind::SiegeTank, {2, 2}}});
    for (const Cell entry : {Cell{9, 14}, {15, 14}, {9, 19}, {15, 19}})
        REQUIRE(addEnemySpawnPoint(level, entry));
    const Level crowdedLevel = level;
    resizeLevel(level, minFieldCells, minFieldCells);
    CHECK(describeRemovedData(crowdedLevel, level) == "This removes 1 piece, for lack of room.");
    CHECK_FALSE(validateLevel(level).has_value());
}

TEST_CASE("mirrors place reflections of a depot, but neither an overlapping one nor a second boss") {
    LevelDocument document;
    ToolController tools{document};
    tools.brushSettings.symmetry = SymmetryMode::LeftRight;
    tools.selectItem(BossKind::SiegeTank);
    dragTool(tools, {0, 8}, {0, 8});
    CHECK(listPieces(document.getLevel().mission) == std::vector<Piece>{{BossKind::SiegeTank, {0, 6}}});
    document.undo();
    tools.selectItem(DepotType{});
    dragTool(tools, {4, 4}, {4, 4});
    dragTool(tools, {12, 8}, {12, 8});
    CHECK(std::ranges::equal(document.getLevel().mission.targets,
                             std::array<Cell, 3>{{{4, 4}, {20, 4}, {12, 8}}}));
    CHECK_FALSE(tools.pollNotice().has_value());
}

TEST_CASE("a selection carries its pieces, and a paste reports a piece that it skips") {
    LevelDocument document{
        createLevelWithPieces({{BossKind::SiegeTank, {2, 4}}, {PowerUpKind::Star, {8, 4}}})};
    ToolController tools{document};
    tools.selectTool(Tool::Select);
    dragTool(tools, {2, 4}, {8, 8});
    dragTool(tools, {2, 4}, {4, 6});
    const Level movedLevel = document.getLevel();
    CHECK(listPieces(movedLevel.mission) ==
          std::vector<Piece>{{BossKind::SiegeTank, {4, 6}}, {PowerUpKind::Star, {10, 6}}});

    dragTool(tools, {4, 6}, {24, 6}); // the pieces would leave the map
    CHECK(document.getLevel() == movedLevel);

    tools.beginPaste(tools.copySelection().value());
    dragTool(tools, {14, 14}, {14, 14});
    CHECK(document.getLevel().mission.boss == movedLevel.mission.boss);
    CHECK(document.getLevel().mission.powerUps.size() == 2);
    CHECK(tools.pollNotice().value().title == "A piece was not placed");

    tools.eraseSelection();
    CHECK(document.getLevel() == movedLevel);
}

TEST_CASE("erasing the last power-up removes the challenge to collect them, and reports it") {
    Level level = createLevelWithPieces({{PowerUpKind::Star, {8, 4}}});
    level.mission.challenge = Challenge{ChallengeKind::AllPowerUps};
    LevelDocument document{level};
    ToolController tools{document};
    tools.moveTo({9, 5});
    tools.press(PaintMode::Erase);
    CHECK(document.getLevel() == createBlankLevel());
    CHECK(tools.pollNotice().value().title == "The challenge was removed");
    document.undo();
    CHECK(document.getLevel() == level);
}

TEST_CASE("a mirror reflects the direction of a belt or a current", "[story-format]") {
    Level level = createBlankLevel();
    paintArea(level, Cell{4, 6}.getRect(), {Terrain::BeltRight, SymmetryMode::BothMirrors});
    paintArea(level, Cell{5, 6}.getRect(), {Terrain::CurrentUp, SymmetryMode::BothMirrors});
    CHECK(level.map[{21, 6}] == Tile{Terrain::BeltLeft});
    CHECK(level.map[{4, 19}] == Tile{Terrain::BeltRight});
    CHECK(level.map[{20, 6}] == Tile{Terrain::CurrentUp});
    CHECK(level.map[{20, 19}] == Tile{Terrain::CurrentDown});

    floodFill(level, {2, 10}, {Terrain::BeltRight, SymmetryMode::LeftRight});
    for (int column = 0; column < 26; ++column)
        CHECK(level.map[{column, 12}] == Tile{column < 13 ? Terrain::BeltRight : Terrain::BeltLeft});
}

TEST_CASE("an ally excludes other objectives, and turrets have a limit of their own", "[story-format]") {
    Level level = createLevelWithPieces({{AllyKind::Convoy, {2, 4}}});
    for (const PieceType type : std::to_array<PieceType>({DepotType{}, BossKind::Citadel, AllyKind::Outpost}))
        CHECK(addPiece(level, {type, {10, 10}}) == std::unexpected{PlacementError::HasConvoy});
    for (int index = 0; index < maxTurrets; ++index)
        REQUIRE(addPiece(level, {TurretType{}, {2 * index, 8}}).has_value());
    CHECK(addPiece(level, {TurretType{}, {10, 10}}) == std::unexpected{PlacementError::TurretLimit});
    CHECK(movePiece(level, {AllyKind::Convoy, {2, 4}}, {6, 4}).has_value());
    CHECK(level.mission.ally == AllyPlacement{AllyKind::Convoy, {6, 4}});
    CHECK_FALSE(validateLevel(level).has_value());
}
