#include "tankcity/level/generator/map_generators.hpp"
#include "tankcity/level/generator/prefabs.hpp"

#include <vector>

namespace tankcity::level::generator {
namespace {

using enum Terrain;

// Cuts a strip into lots from top to bottom, with a street between each two.
std::vector<CellRect> splitIntoLots(CellRect strip, GeneratorRandom& random) {
    constexpr int minDepth = 4;
    std::vector<CellRect> lots;
    while (strip.height >= 2 * minDepth + laneCells) {
        const int depth = random.nextIntInRange(minDepth, std::min(8, strip.height - laneCells - minDepth));
        lots.push_back({strip.column, strip.row, strip.width, depth});
        strip.row += depth + laneCells;
        strip.height -= depth + laneCells;
    }
    lots.push_back(strip);
    return lots;
}

CellRect getDoorwayRect(const CellRect& building, int height) {
    const CellRect middle = building.getCenteredRect(laneCells, building.height);
    return {middle.column, building.getBottom() - height, middle.width, height};
}

void generateHouse(MapBuilder& builder, GeneratorRandom& random, const CellRect& lot) {
    builder.fill(lot, Brick, Shape::Gabled);
    const CellRect door = getDoorwayRect(lot, lot.height > 4 ? 2 : 1);
    builder.fill(door, Empty);
    if (lot.height >= 7)
        builder.fill({door.column, door.row - 3, door.width, 2}, random.pickRandom({Steel, Ice}));
}

void generateCourtyard(MapBuilder& builder, GeneratorRandom& random, const CellRect& lot) {
    builder.fill(lot, Brick);
    builder.fill(lot.inset(std::min(lot.width, lot.height) >= 7 ? 2 : 1),
                 random.pickRandom({Forest, Forest, Water}));
    if (random.rollOneIn(2)) builder.paintCorners(lot, Steel);
}

void generateCornerShop(MapBuilder& builder, GeneratorRandom& random, const CellRect& lot) {
    builder.fill(lot, Brick);
    const int left = random.pickRandom({0, 2});
    const int top = random.pickRandom({0, 2});
    builder.fill({lot.column + left, lot.row + top, lot.width - 2, lot.height - 2},
                 lot.width > 4 ? Forest : Empty);
    builder.fill(
        {left == 0 ? lot.getRight() - 2 : lot.column, top == 0 ? lot.getBottom() - 2 : lot.row, 2, 2}, Steel);
}

void generatePark(MapBuilder& builder, GeneratorRandom& random, const CellRect& lot) {
    builder.fill(lot, Forest, Shape::Round);
    builder.fill(lot.getCenteredRect(2, 2), random.pickRandom({Brick, Water}));
}

void generateFountain(MapBuilder& builder, GeneratorRandom& random, const CellRect& lot) {
    const Shape shape = random.pickRandom({Shape::Round, Shape::Beveled});
    builder.fill(lot, Brick, shape);
    builder.fill(lot.inset(1), random.pickRandom({Water, Water, Forest}), shape);
    if (std::min(lot.width, lot.height) >= 6) builder.fill(lot.getCenteredRect(2, 2), Steel);
}

// Only a large room can hold a pool and still have a lane round it. A small one gets ice or forest.
void furnishRoom(MapBuilder& builder, GeneratorRandom& random, const CellRect& floor) {
    const CellRect pool = floor.inset(laneCells);
    if (std::min(pool.width, pool.height) >= 2) {
        builder.paintCorners(floor, random.pickRandom({Brick, Forest}));
        builder.fill(pool, Water);
    } else if (random.rollOneIn(2))
        builder.fill(floor.inset(1), Ice);
    else
        builder.fill(floor, Forest, random.pickRandom({Shape::Square, Shape::Beveled}));
}

void generateWall(MapBuilder& builder, GeneratorRandom& random, const CellRect& wall) {
    builder.fill(wall, Brick);
    const bool isLong = std::max(wall.width, wall.height) > 3 * laneCells;
    if (isLong || random.rollOneIn(2)) builder.fill(wall.getCenteredRect(laneCells, laneCells), Empty);
}

void generateGear(MapBuilder& builder, GeneratorRandom& random, const CellRect& gear) {
    const int rim = gear.width >= 10 ? 2 : 1;
    const Terrain teeth = random.pickRandom({Steel, Steel, Brick});
    builder.fill(gear.getCenteredRect(2, gear.height), teeth);
    builder.fill(gear.getCenteredRect(gear.width, 2), teeth);
    builder.fill(gear.inset(1), Brick, Shape::Round);
    builder.paintCorners(gear.inset(rim), random.pickRandom({Steel, Brick}));
    builder.fill(gear.inset(rim + 1), random.pickRandom({Ice, Water}), Shape::Round);
    if (gear.width >= 8) builder.fill(gear.getCenteredRect(2, 2), random.pickRandom({Steel, Steel, Brick}));
}

// The rotational symmetry gives it an S shape.
void generateWindingBelt(MapBuilder& builder, GeneratorRandom& random) {
    builder.setSymmetry(Symmetry::Rotation180);
    const int bend = random.pickRandom({2, 3, 4, 9, 10});
    const int outerRow = random.pickRandom({generationArea.row + 1, generationArea.getBottom() - 3});
    const int innerRow = centerRow - 1;
    const bool entersFromEdge = bend > centerColumn / 2;
    const CellRect feed = entersFromEdge ? CellRect{0, outerRow, bend, laneCells}
                                         : CellRect{bend, outerRow, random.nextIntInRange(8, 14), laneCells};
    builder.fill({feed.column, feed.row - 1, feed.width, laneCells + 2}, Brick);
    builder.paintCorners({feed.column, feed.row - 1, feed.width, laneCells + 2}, Steel);
    builder.fill(feed, Ice);
    builder.fill({bend, std::min(outerRow, innerRow), laneCells, std::abs(outerRow - innerRow) + laneCells},
                 Ice);
    builder.fill({bend, innerRow, centerColumn - bend, laneCells}, Ice);
    if (entersFromEdge)
        generateGear(builder, random, {0, outerRow < innerRow ? centerRow : generationArea.row, 8, 8});
    else
        builder.stamp({centerColumn - 4, innerRow - 1},
                      random.pickRandom<Prefab>({"@######@", "##@##@##", "@##..##@"}));
}

void generateBeltLoop(MapBuilder& builder, GeneratorRandom& random) {
    const int width = random.pickRandom({12, 16, 22});
    const CellRect loop{centerColumn - width / 2, generationArea.row + random.pickRandom({0, 2, 4}), width,
                        12};
    builder.fill(loop, Ice);
    builder.fill(loop.inset(laneCells), Empty);
    builder.fill({0, loop.row + random.pickRandom({0, 5, 10}), loop.column, laneCells}, Ice);
    const CellRect gear = loop.getCenteredRect(8, 8);
    const bool holdsTwo = loop.inset(laneCells).width >= 2 * gear.width;
    generateGear(builder, random,
                 {holdsTwo ? loop.column + laneCells : gear.column, gear.row, gear.width, gear.height});
}

// A great wheel drives two small ones by shafts.
void generateGearTrain(MapBuilder& builder, GeneratorRandom& random) {
    const bool isHigh = random.rollOneIn(2);
    const int size = random.pickRandom({10, 12});
    const CellRect wheel{centerColumn - size / 2,
                         isHigh ? generationArea.row : generationArea.getBottom() - size, size, size};
    const int pinionSize = random.pickRandom({6, 8});
    const CellRect pinion{8 - pinionSize,
                          isHigh ? generationArea.getBottom() - pinionSize : generationArea.row, pinionSize,
                          pinionSize};
    const CellRect from = pinion.getCenteredRect(2, 2);
    const CellRect to = wheel.getCenteredRect(2, 2);
    const Terrain shaft = random.pickRandom({Ice, Ice, Brick});
    builder.fill({from.column, std::min(from.row, to.row), 2, std::abs(from.row - to.row)}, shaft);
    builder.fill({from.column, to.row, to.column - from.column, 2}, shaft);
    generateGear(builder, random, wheel);
    generateGear(builder, random, pinion);
}

void generateTower(MapBuilder& builder, GeneratorRandom& random, const CellRect& tower, Terrain window) {
    const bool hasSpire = random.rollOneIn(2);
    builder.fill(tower, Brick, hasSpire ? Shape::Gabled : Shape::Square);
    const CellRect middle = tower.getCenteredRect(2, tower.height);
    if (hasSpire)
        builder.fill({middle.column, tower.row, middle.width, 1}, Steel);
    else
        for (const int column : {tower.column + 1, tower.getRight() - 2})
            builder.paint({column, tower.row}, Empty);
    for (int row = tower.row + 3; row + 4 < tower.getBottom(); row += 4)
        builder.fill({middle.column, row, middle.width, 2}, window);
}

} // namespace

// Streets, and a building on every lot between them.
void generateTown(MapBuilder& builder, GeneratorRandom& random) {
    const int squareWidth = random.pickRandom({0, 6, 8, 10});
    if (squareWidth > 0)
        for (const CellRect& lot :
             splitIntoLots(generationArea.getCenteredRect(squareWidth, generationArea.height), random))
            random.pickRandom({generateFountain, generateFountain, generateHouse, generateCourtyard})(
                builder, random, lot);

    const int end =
        squareWidth > 0 ? centerColumn - squareWidth / 2 - laneCells : centerColumn - laneCells / 2;
    for (int column = random.pickRandom({0, laneCells}); column < end;) {
        const int width =
            end - column >= 10 ? random.nextIntInRange(4, end - column - 4 - laneCells) : end - column;
        for (const CellRect& lot :
             splitIntoLots({column, generationArea.row, width, generationArea.height}, random))
            random.pickRandom({generateHouse, generateHouse, generateCourtyard, generateCornerShop,
                               generatePark})(builder, random, lot);
        column += width + laneCells;
    }
}

// The floor plan of a great house: rooms that share thick walls, with doorways between them.
void generateHalls(MapBuilder& builder, GeneratorRandom& random) {
    using Walls = std::vector<int>;
    const Walls columns = random.pickRandom<Walls>({{0, 8, 16}, {2, 8, 16}, {0, 6, 18}, {4, 12}, {0, 6, 12}});
    const Walls rows = random.pickRandom<Walls>({{2, 8, 16}, {2, 10, 16}});
    const Prefab pier = random.pickRandom<Prefab>({"@@/@@", "@@/##", "##/##", "##/##"});
    for (std::size_t rowIndex = 1; rowIndex < rows.size(); ++rowIndex)
        for (std::size_t columnIndex = 1; columnIndex < columns.size(); ++columnIndex) {
            const CellRect floor{columns[columnIndex - 1] + 2, rows[rowIndex - 1] + 2,
                                 columns[columnIndex] - columns[columnIndex - 1] - 2,
                                 rows[rowIndex] - rows[rowIndex - 1] - 2};
            furnishRoom(builder, random, floor);
            for (const int row : {floor.row - 2, floor.getBottom()})
                generateWall(builder, random, {floor.column, row, floor.width, 2});
            for (const int column : {floor.column - 2, floor.getRight()})
                generateWall(builder, random, {column, floor.row, 2, floor.height});
        }
    for (const int row : rows)
        for (const int column : columns) builder.stamp({column, row}, row == rows[1] ? "@@/@@" : pier);
    placePrefabs(builder, random, PrefabSet::Outworks);
}

// Seen from the front: towers on a curtain wall, a gate, and a moat with drawbridges.
void generateCastle(MapBuilder& builder, GeneratorRandom& random) {
    const int foot = random.nextIntInRange(14, 15);
    const int left = random.pickRandom({0, 2, 2});
    const int wallTop = foot - random.nextIntInRange(3, 5);
    builder.fill({left, wallTop, centerColumn - left, foot - wallTop}, Brick);
    for (int column = centerColumn - 1; column > left; column -= 2)
        builder.paint({column, wallTop - 1}, Brick);

    const Terrain window = random.pickRandom({Steel, Steel, Ice, Forest});
    const int towerWidth = random.pickRandom({4, 6});
    const int towerTop = random.nextIntInRange(generationArea.row, wallTop - 5);
    generateTower(builder, random, {left, towerTop, towerWidth, foot - towerTop}, window);
    const int keepLeft = std::max(left + towerWidth + laneCells, random.nextIntInRange(8, 10));
    const int keepTop = random.nextIntInRange(generationArea.row, wallTop - 4);
    generateTower(builder, random, {keepLeft, keepTop, mapCells - 2 * keepLeft, foot - keepTop}, window);

    const CellRect gate{centerColumn - 2, foot - 4, 4, 4};
    builder.fill(gate, random.pickRandom({Empty, Forest}), Shape::Gabled);
    const int bank = random.pickRandom({0, left});
    const int moatWidth = random.nextIntInRange(2, 3);
    builder.fill({bank, foot, centerColumn - bank, moatWidth}, Water);
    builder.fill({gate.column, foot, gate.width, moatWidth}, random.pickRandom({Empty, Empty, Ice}));
    builder.fill({gate.column - 1, foot - 1, 1, 2}, Steel);
    if (bank < laneCells)
        builder.fill({left + towerWidth / 2 - 1, foot - 2, laneCells, generationArea.getBottom() - foot + 2},
                     Empty);
    else
        builder.fill({left, foot - 1, towerWidth, 1}, Steel);
    placePrefabs(builder, random, PrefabSet::Outworks);
}

// Gears, and conveyors of ice, among smaller machines.
void generateWorks(MapBuilder& builder, GeneratorRandom& random) {
    random.pickRandom({generateWindingBelt, generateBeltLoop, generateGearTrain})(builder, random);
    placePrefabs(builder, random, PrefabSet::Machines);
}

} // namespace tankcity::level::generator
