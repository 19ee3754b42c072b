#include "render/mission_fixture.hpp"
#include "tankcity/render/floor_drawing.hpp"
#include "tankcity/render/terrain_warnings.hpp"
#include "tankcity/render/tile_map_renderer.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"

#include <map>

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

constexpr Cell crossingBlock{10, 10};

// A river from west to east, with a block of `terrain` in it.
PlayfieldView createRiverView(Terrain terrain) {
    PlayfieldView playfield{.map = {classicFieldCells, classicFieldCells}};
    playfield.map.fill({0, crossingBlock.getTopLeft().y, playfield.getSize().width, blockSize},
                       Terrain::Water);
    playfield.map.fill(crossingBlock.getBlockRect(), terrain);
    return playfield;
}

bool hasFloorSprite(const PlayfieldView& playfield, Cell cell, const Sprite& sprite) {
    DrawList list;
    drawFloor(list, playfield, cell);
    return !findSpriteIndices(list, sprite).empty();
}

using CommandsByCell = std::map<std::pair<int, int>, std::vector<DrawCommand>>;

CommandsByCell drawChangesByCell(TileMapRenderer& renderer, const PlayfieldView& playfield) {
    DrawList list;
    renderer.drawChangedCells(list, playfield);
    CommandsByCell commands;
    for (const DrawCommand& command : list.getCommands())
        commands[{command.destination.x / cellSize, command.destination.y / cellSize}].push_back(command);
    return commands;
}

} // namespace

TEST_CASE("water has no shore toward a crossing", "[story-render]") {
    const PlayfieldView playfield = createRiverView(GENERATE(
        Terrain::Bridge, Terrain::BrokenBridge, Terrain::CurrentLeft, Terrain::ThinIce, Terrain::IceHole));
    CHECK(hasFloorSprite(playfield, crossingBlock.getNeighbor(Left), getSprite(SpriteId::Shore, 1)));
}

TEST_CASE("the river's bank continues along a ford and a broken bridge", "[story-render]") {
    const PlayfieldView playfield = createRiverView(GENERATE(Terrain::BrokenBridge, Terrain::CurrentLeft));
    CHECK(hasFloorSprite(playfield, crossingBlock, getSprite(SpriteId::Shore, 1)));
}

TEST_CASE("a bridge runs from bank to bank", "[story-render]") {
    PlayfieldView playfield = createRiverView(Terrain::Bridge);
    CHECK(hasFloorSprite(playfield, crossingBlock, getSprite(SpriteId::Bridge, 0)));
    playfield.map.fill(playfield.map.getBounds(), Terrain::Empty);
    playfield.map.fill({crossingBlock.getTopLeft().x, 0, blockSize, playfield.getSize().height},
                       Terrain::Water);
    playfield.map.fill(crossingBlock.getBlockRect(), Terrain::Bridge);
    CHECK(hasFloorSprite(playfield, crossingBlock, getSprite(SpriteId::Bridge, 1)));
}

TEST_CASE("a piston on an odd cell starts with its top left quarter", "[story-render]") {
    PlayfieldView playfield = createRiverView(Terrain::Water);
    playfield.map.fill(Cell{3, 5}.getBlockRect(), Terrain::Piston);
    CHECK(hasFloorSprite(playfield, {3, 5}, getSprite(SpriteId::Piston).getPart({0, 0, 8, 8})));
    CHECK(hasFloorSprite(playfield, {4, 6}, getSprite(SpriteId::Piston).getPart({8, 8, 8, 8})));
}

TEST_CASE("a change of age redraws only the cell whose sprite changes", "[story-render]") {
    PlayfieldView playfield = createRiverView(Terrain::Piston);
    TileMapRenderer renderer;
    drawChangesByCell(renderer, playfield);
    playfield.map[crossingBlock] = Tile{Terrain::Piston}.withAge(firstPistonWarningAge - 1);
    CHECK(drawChangesByCell(renderer, playfield).empty());
    playfield.map[crossingBlock] = Tile{Terrain::Piston}.withAge(firstPistonWarningAge);
    CHECK(drawChangesByCell(renderer, playfield).size() == 1);
}

TEST_CASE("a belt's animation redraws only the belt", "[story-render]") {
    PlayfieldView playfield = createRiverView(Terrain::BeltUp);
    TileMapRenderer renderer;
    drawChangesByCell(renderer, playfield);
    playfield.animationTick = driftFrameTicks - 1;
    CHECK(drawChangesByCell(renderer, playfield).empty());
    playfield.animationTick = driftFrameTicks;
    CHECK(drawChangesByCell(renderer, playfield).size() == 4);
}

TEST_CASE("incremental drawing of random terrain equals a full redraw", "[story-render]") {
    Random random;
    PlayfieldView playfield{.map = {minFieldCells, minFieldCells}};
    TileMapRenderer renderer;
    CommandsByCell image;
    for (; playfield.animationTick < 300; ++playfield.animationTick) {
        const int column = random.nextInt(5);
        const int row = random.nextInt(5);
        const Tile tile{static_cast<Terrain>(random.nextInt(terrainTraits.size()))};
        if (playfield.animationTick % 5 < 3)
            playfield.map[{column, row}] =
                tile.getTerrain() < Terrain::Bridge ? tile : tile.withAge(random.nextInt(maxTileAge + 1));
        for (const auto& [cell, commands] : drawChangesByCell(renderer, playfield)) image[cell] = commands;
        TileMapRenderer newRenderer;
        REQUIRE((image == drawChangesByCell(newRenderer, playfield)));
    }
}

TEST_CASE("terrain has a warning only just before it gives way or slams", "[story-render]") {
    const auto [terrain, safeAge] =
        GENERATE(std::pair{Terrain::Bridge, 0}, std::pair{Terrain::ThinIce, lastThinIceAge - 2},
                 std::pair{Terrain::Piston, firstPistonWarningAge - 1});
    TileMap map{minFieldCells, minFieldCells};
    DrawList list;
    map[crossingBlock] = Tile{terrain}.withAge(safeAge);
    drawTerrainWarnings(list, map, 0, {});
    CHECK(list.getCommands().empty());
    map[crossingBlock] = Tile{terrain}.withAge(safeAge + 1);
    drawTerrainWarnings(list, map, 0, {});
    CHECK(list.getCommands().at(0).destination == crossingBlock.getRect());
}

TEST_CASE("a switch is pressed while a gate is open", "[story-render]") {
    const Terrain gate = GENERATE(Terrain::Gate, Terrain::OpenGate);
    PlayfieldView playfield = createRiverView(Terrain::Switch);
    playfield.map[{1, 1}] = Tile{gate};
    addMissionTerrain(playfield, Mission{createLevel("")});
    CHECK(
        hasFloorSprite(playfield, crossingBlock,
                       getSprite(SpriteId::Switch, gate == Terrain::OpenGate ? 1 : 0).getPart({0, 0, 8, 8})));
}
