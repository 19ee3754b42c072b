#include "editor/tool_strokes.hpp"
#include "support/catch.hpp"
#include "tankcity/core/random.hpp"
#include "tankcity/editor/marker_edits.hpp"

#include <ranges>

using namespace tankcity;
using namespace tankcity::sim;
using namespace tankcity::test;
using namespace tankcity::ui::editor;

namespace {

Level createOpenLevel(int columnCount, int rowCount) {
    Level level = createBlankLevel();
    resizeLevel(level, columnCount, rowCount);
    paintArea(level, level.map.getBounds(), {Terrain::Empty});
    return level;
}

// Counts the cells that differ from a symmetric copy. No stroke paints under a marker.
int countAsymmetricCells(const Level& level, SymmetryMode mode) {
    const Size size = getSize(level.map.getBounds());
    int cellCount = 0;
    for (const Symmetry symmetry : listSymmetries(mode, size))
        forEachCellUnder(level.map.getBounds(), [&](Cell cell) {
            const Cell copy = toCell(applyAboutCenter(symmetry, cell.getRect(), size).getTopLeft());
            if (level.map.contains(copy) && level.map[copy] != level.map[cell].applySymmetry(symmetry) &&
                !findMarker(level.layout, cell) && !findMarker(level.layout, copy))
                ++cellCount;
        });
    return cellCount;
}

} // namespace

TEST_CASE("strokes with a symmetry give a symmetric map, for any size and tool", "[property]") {
    constexpr std::array paintTools{Tool::Brush, Tool::Line, Tool::Rectangle, Tool::Outline};
    for (Seed seed = 0; seed < 40; ++seed) {
        Random random{seed};
        const int columnCount = minFieldCells + random.nextInt(12);
        const int rowCount = seed % 3 == 0 ? columnCount : minFieldCells + random.nextInt(12);
        const auto mode = static_cast<SymmetryMode>(1 + seed % (symmetryModeCount - 1));
        CAPTURE(seed, columnCount, rowCount, mode);
        const auto pickCell = [&] { return Cell{random.nextInt(columnCount), random.nextInt(rowCount)}; };

        LevelDocument document{createOpenLevel(columnCount, rowCount)};
        ToolController tools{document};
        tools.brushSettings.symmetry = mode;
        for (int strokeIndex = 0; strokeIndex < 8; ++strokeIndex) {
            tools.selectTool(paintTools[static_cast<std::size_t>(strokeIndex) % paintTools.size()]);
            tools.selectItem(static_cast<Terrain>(1 + random.nextInt(5)));
            tools.brushSize = static_cast<BrushSize>(random.nextInt(2));
            const Cell start = pickCell();
            if (!findMarker(document.getLevel().layout, start)) dragTool(tools, start, pickCell());
        }
        CHECK(document.getLevel() != createOpenLevel(columnCount, rowCount));
        CHECK(countAsymmetricCells(document.getLevel(), mode) == 0);
    }
}

TEST_CASE("four-way symmetry turns a belt, and places and erases four pieces") {
    LevelDocument document{createOpenLevel(26, 26)};
    ToolController tools{document};
    tools.brushSettings.symmetry = SymmetryMode::QuarterTurn;
    tools.selectItem(Terrain::BeltUp);
    dragTool(tools, {4, 6}, {4, 6});
    const Level level = document.getLevel();
    CHECK(level.map[{4, 6}] == Tile{Terrain::BeltUp});
    CHECK(level.map[{19, 4}] == Tile{Terrain::BeltRight});
    CHECK(level.map[{21, 19}] == Tile{Terrain::BeltDown});
    CHECK(level.map[{6, 21}] == Tile{Terrain::BeltLeft});

    tools.selectItem(TurretType{});
    dragTool(tools, {8, 6}, {8, 6});
    CHECK(std::ranges::equal(document.getLevel().mission.turrets,
                             std::array<Cell, 4>{{{8, 6}, {18, 8}, {6, 16}, {16, 18}}}));
    dragTool(tools, {18, 8}, {18, 8}, PaintMode::Erase);
    CHECK(document.getLevel() == level);
}

TEST_CASE("four-way symmetry is a half turn outside the central square, and on a map without one") {
    const auto countPaintedCells = [](int columnCount, Cell cell) {
        Level level = createOpenLevel(columnCount, 20);
        paintArea(level, cell.getRect(), {Terrain::Steel, SymmetryMode::QuarterTurn});
        return std::ranges::count(level.map.getTiles(), Tile{Terrain::Steel});
    };
    CHECK(countPaintedCells(30, {8, 6}) == 4);
    CHECK(countPaintedCells(30, {4, 6}) == 2);
    CHECK(countPaintedCells(31, {8, 6}) == 2);
}

TEST_CASE("half-turn symmetry adds the opposite entry") {
    LevelDocument document;
    ToolController tools{document};
    tools.brushSettings.symmetry = SymmetryMode::HalfTurn;
    tools.selectTool(Tool::EnemySpawnPoint);
    dragTool(tools, {2, 6}, {2, 6});
    CHECK(std::ranges::equal(document.getLevel().layout.enemySpawnPoints | std::views::drop(3),
                             std::array<Cell, 2>{{{2, 6}, {22, 18}}}));
}

TEST_CASE("the mirrors combine, and a rotational symmetry replaces them") {
    using enum SymmetryMode;
    CHECK(toggleMode(LeftRight, TopBottom) == BothMirrors);
    CHECK(toggleMode(BothMirrors, TopBottom) == LeftRight);
    CHECK(toggleMode(BothMirrors, HalfTurn) == HalfTurn);
    CHECK(toggleMode(QuarterTurn, LeftRight) == LeftRight);
    CHECK(toggleMode(QuarterTurn, QuarterTurn) == None);
}
