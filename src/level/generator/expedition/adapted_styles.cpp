#include "adapted_styles.hpp"

#include "field_analysis.hpp"
#include "tankcity/level/generator/map_generators.hpp"

#include <vector>

namespace tankcity::level::generator {
namespace {

sim::TileMap buildStyle(void (*generate)(MapBuilder&, GeneratorRandom&), GeneratorRandom& random) {
    MapBuilder builder;
    generate(builder, random);
    return builder.getMap();
}

// Puts barrels on a block of `host` that is mostly surrounded by it, and on that block's symmetric twin.
sim::TileMap addBarrels(sim::TileMap map, Terrain host, GeneratorRandom& random) {
    const sim::CellMask hostCells = findCells(map, host);
    const sim::CellMask blocks = hostCells.toBlocks();
    std::vector<std::array<Cell, 2>> bestPairs;
    int bestScore = 0;
    blocks.forEachCell([&](Cell block) {
        const Cell mirrored{mapCells - 2 - block.column, block.row};
        const Cell rotated{mirrored.column, 2 * centerRow - 2 - block.row};
        const Cell twin = blocks.contains(mirrored) ? mirrored : rotated;
        if (block.column + laneCells >= centerColumn || !blocks.contains(twin)) return;
        const int score = countCellsAround(block, hostCells);
        if (score > bestScore) bestPairs.clear();
        if (score >= bestScore) bestPairs.push_back({block, twin});
        bestScore = std::max(bestScore, score);
    });
    if (!bestPairs.empty())
        for (const Cell block : random.pickFrom(bestPairs)) map.fill(block.getBlockRect(), Terrain::Barrel);
    return map;
}

// Turns each horizontal run of ground that has water at both ends, and is 2 to 4 cells long, into a bridge.
sim::TileMap addBridges(sim::TileMap map) {
    findCells(map, Terrain::Water).forEachCell([&](Cell water) {
        Cell end = water.getNeighbor(Direction::Right);
        while (map.contains(end) && map[end] == sim::Tile{}) ++end.column;
        const int length = end.column - water.column - 1;
        if (map.contains(end) && map[end].getTerrain() == Terrain::Water && laneCells <= length &&
            length <= 2 * laneCells)
            map.fill({(water.column + 1) * cellSize, water.row * cellSize, length * cellSize, cellSize},
                     Terrain::Bridge);
    });
    return map;
}

// Returns the cells of `cells` that are in a whole block of them, one cell or more away from its outline.
sim::CellMask findInteriorCells(const sim::CellMask& cells) {
    sim::CellMask interior = cells;
    for (const Direction direction : allDirections) interior = interior & interior.translate(direction);
    interior = interior.toBlocks();
    interior = interior | interior.translate(Direction::Right);
    return interior | interior.translate(Direction::Down);
}

} // namespace

sim::TileMap generateTownWithBarrels(GeneratorRandom& random) {
    return addBarrels(buildStyle(generateTown, random), Terrain::Brick, random);
}

sim::TileMap generateMazeWithBarrels(GeneratorRandom& random) {
    return addBarrels(buildStyle(generateMaze, random), Terrain::Forest, random);
}

sim::TileMap generateRiverWithBridges(GeneratorRandom& random) {
    return addBridges(buildStyle(generateRiver, random));
}

sim::TileMap generateWoodsWithBarrels(GeneratorRandom& random) {
    return addBarrels(buildStyle(generateWoods, random), Terrain::Forest, random);
}

sim::TileMap generateLakeWithThinIce(GeneratorRandom& random) {
    sim::TileMap map = buildStyle(generateFrozenLake, random);
    fillCells(map, findCells(map, Terrain::Water) | findInteriorCells(findCells(map, Terrain::Ice)),
              Terrain::ThinIce);
    return map;
}

sim::TileMap generateBeastInDunes(GeneratorRandom& random) {
    sim::TileMap map = buildStyle(generateBeast, random);
    MapBuilder dune;
    dune.fill(generationArea.getCenteredRect(18, generationArea.height), Terrain::Sand, Shape::Round);
    const sim::CellMask duneCells = findCells(dune.getMap(), Terrain::Sand) & findCells(map, Terrain::Empty);
    fillCells(map, findCells(map, Terrain::Ice) | duneCells, Terrain::Sand);
    return map;
}

sim::TileMap generateCastleWithBridges(GeneratorRandom& random) {
    sim::TileMap map = buildStyle(generateCastle, random);
    fillCells(map, findCells(map, Terrain::Ice), Terrain::Empty);
    return addBridges(map);
}

sim::TileMap generateHallsWithBarrels(GeneratorRandom& random) {
    sim::TileMap map = buildStyle(generateHalls, random);
    fillCells(map, findCells(map, Terrain::Ice), Terrain::Empty);
    return addBarrels(map, Terrain::Brick, random);
}

} // namespace tankcity::level::generator
