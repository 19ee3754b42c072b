#include "editor/tool_strokes.hpp"
#include "support/catch.hpp"
#include "support/random_mission.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/native_level.hpp"

using namespace tankcity;
using namespace tankcity::sim;
using namespace tankcity::test;
using namespace tankcity::ui::editor;

namespace {

void dragSelectTool(ToolController& tools, Cell from, Cell to) {
    if (tools.getTool() != Tool::Select) tools.selectTool(Tool::Select);
    dragTool(tools, from, to);
}

// Three blocks in a row from (8, 10): a belt, steel and a star.
Level createLevelWithRow() {
    Level level = createBlankLevel();
    level.map.fill(Cell{8, 10}.getBlockRect(), Terrain::BeltRight);
    level.map.fill(Cell{10, 10}.getBlockRect(), Terrain::Steel);
    REQUIRE(addPiece(level, {PowerUpKind::Star, {12, 10}}).has_value());
    return level;
}

} // namespace

TEST_CASE("four rotations of any selection, or two flips, restore the level and the selection",
          "[property]") {
    int changedCount = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        // Reading the level puts its pieces in reading order.
        LevelDocument document{
            level::readLevel(level::writeNativeLevel(generateRandomMissionSetup(seed).level), "a")};
        const Level initialLevel = document.getLevel();
        const auto pickCell = [&] {
            return Cell{random.nextInt(initialLevel.map.getColumnCount()),
                        random.nextInt(initialLevel.map.getRowCount())};
        };
        ToolController tools{document};
        tools.brushSize = static_cast<BrushSize>(seed % 2);
        const Cell corner = pickCell();
        dragSelectTool(tools, corner, pickCell());
        const std::optional<Rect> initialSelection = tools.getSelection();

        for (const auto& [symmetry, order] :
             {std::pair{clockwiseTurn, 4}, {leftRightFlip, 2}, {topBottomFlip, 2}}) {
            tools.applyTransform(symmetry);
            if (document.getLevel() != initialLevel) ++changedCount;
            for (int count = 1; count < order; ++count) tools.applyTransform(symmetry);
            CHECK(document.getLevel() == initialLevel);
            CHECK(tools.getSelection() == initialSelection);
        }
    }
    CHECK(changedCount > 80);
}

TEST_CASE("a selection rotates clockwise about its center, with its belts and pieces, as one undo step") {
    LevelDocument document{createLevelWithRow()};
    ToolController tools{document};
    dragSelectTool(tools, {8, 10}, {12, 10});
    tools.applyTransform(clockwiseTurn);

    Level expected = createBlankLevel();
    expected.map.fill(Cell{10, 8}.getBlockRect(), Terrain::BeltDown);
    expected.map.fill(Cell{10, 10}.getBlockRect(), Terrain::Steel);
    expected.mission.powerUps.add({PowerUpKind::Star, {10, 12}});
    CHECK(document.getLevel() == expected);
    CHECK(tools.getSelection() == Rect{80, 64, 16, 48});
    document.undo();
    CHECK(document.getLevel() == createLevelWithRow());
}

TEST_CASE("moving a rotated selection uncovers what the rotation covered") {
    Level level = createLevelWithRow();
    level.map.fill(Cell{10, 8}.getBlockRect(), Terrain::Water);
    LevelDocument document{level};
    ToolController tools{document};
    dragSelectTool(tools, {8, 10}, {12, 10});
    tools.applyTransform(clockwiseTurn);
    dragSelectTool(tools, {10, 10}, {18, 10});
    CHECK(document.getLevel().map[{10, 8}] == Tile{Terrain::Water});
    CHECK(document.getLevel().map[{18, 8}] == Tile{Terrain::BeltDown});
}

TEST_CASE("a transform keeps a change that was made to the level since the last one") {
    LevelDocument document{createLevelWithRow()};
    ToolController tools{document};
    dragSelectTool(tools, {8, 10}, {12, 10});
    tools.applyTransform(leftRightFlip);
    Level level = document.getLevel();
    level.name = "Renamed";
    document.applyChange(level);
    tools.applyTransform(leftRightFlip);
    CHECK(document.getLevel().name == "Renamed");
    CHECK(document.getLevel().map == createLevelWithRow().map);
}

TEST_CASE("a paste is flipped before it is applied") {
    LevelDocument document{createLevelWithRow()};
    ToolController tools{document};
    tools.beginPaste(copyRegion(document.getLevel(), {64, 80, 48, 16}));
    tools.moveTo({2, 4});
    tools.applyTransform(leftRightFlip);
    CHECK(document.getLevel() == createLevelWithRow());
    tools.press(PaintMode::Draw);
    CHECK(document.getLevel().map[{6, 4}] == Tile{Terrain::BeltLeft});
    CHECK(findPiece(document.getLevel().mission, {2, 4}) == Piece{PowerUpKind::Star, {2, 4}});
}

TEST_CASE("without a selection, a rotation turns the brush's belt, or reports that nothing is selected") {
    LevelDocument document;
    ToolController tools{document};
    tools.applyTransform(clockwiseTurn);
    CHECK(tools.pollNotice().value().title == "Nothing is selected");
    tools.selectItem(Terrain::BeltLeft);
    tools.applyTransform(clockwiseTurn);
    CHECK(tools.getItem() == PaletteItem{Terrain::BeltUp});
}
