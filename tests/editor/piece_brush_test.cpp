#include "editor/editor_driver.hpp"
#include "editor/tool_strokes.hpp"
#include "support/catch.hpp"
#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/editor/piece_brush.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::ui::editor;

namespace {

void clickWithItem(ToolController& tools, PaletteItem item, Cell cell) {
    tools.selectItem(item);
    dragTool(tools, cell, cell);
}

} // namespace

TEST_CASE("one click places any piece after any other, and one undo restores the level") {
    std::vector<PieceType> types;
    for (const ItemEntry& entry : itemPalette)
        if (const auto* type = std::get_if<PieceType>(&entry.item)) types.push_back(*type);
    for (const PieceType firstType : types) {
        LevelDocument document;
        ToolController tools{document};
        clickWithItem(tools, firstType, {6, 6});
        const Level level = document.getLevel();
        for (const PieceType type : types) {
            clickWithItem(tools, type, {16, 12});
            CHECK(findPiece(document.getLevel().mission, {16, 12}).value().type == type);
            CHECK_FALSE(validateLevel(document.getLevel()).has_value());
            document.undo();
            CHECK(document.getLevel() == level);
        }
    }
}

TEST_CASE("an objective replaces the survive time, but not if the piece is refused") {
    Level level = createBlankLevel();
    level.mission.surviveSeconds = 60;
    CHECK(placePiece(level, {DepotType{}, {1, 1}}) == std::unexpected{PlacementError::OverlapsMarker});
    CHECK(level.mission.getObjective() == Objective::Survive);
    CHECK(placePiece(level, {DepotType{}, {4, 4}}).has_value());
    CHECK_FALSE(level.mission.surviveSeconds.has_value());
}

TEST_CASE("a click on a piece substitutes the brush's piece if it has the same size") {
    LevelDocument document;
    ToolController tools{document};
    clickWithItem(tools, BossKind::SiegeTank, {6, 6});
    clickWithItem(tools, BossKind::Logger, {8, 8});
    clickWithItem(tools, PowerUpKind::Star, {8, 8});
    CHECK(listPieces(document.getLevel().mission) == std::vector<Piece>{{BossKind::Logger, {4, 4}}});
}

TEST_CASE("the editor says what a piece would replace or why it is refused, before the click") {
    EditorDriver editor;
    const Level raid = editor.tapKeys({"8"}).clickCell({4, 4}).saveAndReload();
    CHECK(editor.tapKeys({"9"}).queueMouseMove({2, 2}).runTicks(1).containsText("an entry is in the way"));
    CHECK(editor.queueMouseMove({12, 12}).runTicks(1).containsText("This replaces the depots."));
    CHECK(editor.clickCell({12, 12}).containsText("The objective was replaced"));
    CHECK(editor.saveAndReload().mission.getObjective() == Objective::Boss);
    CHECK(editor.tapKeys({"z"}, withControl).saveAndReload() == raid);
}
