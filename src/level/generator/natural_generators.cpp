#include "tankcity/level/generator/map_generators.hpp"
#include "tankcity/level/generator/prefabs.hpp"

namespace tankcity::level::generator {
namespace {

using enum Terrain;

// The left halves of a beast's parts. Any three join up along the spine.
constexpr std::array heads = std::to_array<Prefab>({
    "..##.##..../..##.##..../..#####..@#/...###..###/....#######",
    ".....##..../.....###.../......#####/......#oo##/.......###@",
    "...#.#.#.../...#####.../......##.##/.......##@#/.........##",
    "......@..../......##.../.......####/.......#o##/........###",
    "......#.#.#/......#####/.....##oo##/.....##oo#@/.......####",
    "....####.../...##....../...##...###/....####@##/........###",
    ".......oooo/.....oooo##/....ooo####/....oo##@##/.......####",
    ".....######/....##ooo##/....##o@o##/.....######/......#.#.#",
});
constexpr std::array torsos = std::to_array<Prefab>({
    "####.....##/#ooo###.###/.#ooooo####/..#oooo##@@/...####.###/.........##",
    "##......###/.####..##oo/....####ooo/.......#oo@/..######ooo/##.....####",
    ".......####/.##########/####ooo####/##.ooo.##@#/@@..o...###/........###",
    "@#######.##/.oooooo####/..#######oo/...oooo##oo/....#######/.........##",
    "......#####/..##.##oooo/..####oo##o/....##oo#@@/..####ooooo/..##..#####",
    "..###....##/.#ooo#..###/#oo@oo####@/.#ooo#..###/..###...###/.........##",
    "@@.....####/##...######/#######o#o#/.####.#o#o#/......#####/.......####",
    "oo.......##/oooo...####/#########@@/.ooooo##@@o/..oooo#####/....oo..###",
});
constexpr std::array tails = std::to_array<Prefab>({
    "......#####/....###.###/...##....##/...##....##/..@@@.....@",
    "........###/.......#o#o/......#oo#o/.....#ooo#o/.....######",
    ".......####/......##.##/..@..##..##/..####...##/..........#",
    ".....######/.....##..@@/.....##..../....###..../..@@###....",
    ".........##/....####.##/...#ooo####/...#oo##..#/....###....",
    "..........#/.........##/.......####/.....###oo#/...@####..@",
    "....#######/...##oo##oo/..##oo##oo#/..#########/..@@....@@.",
    "........###/..###....##/..#o##..###/..#oo######/...####....",
});

// Generates the left half, from the column of `water` outward. It bends only between `topRow` and
// `bottomRow`.
void generateChannel(MapBuilder& builder, GeneratorRandom& random, CellRect water, int topRow,
                     int bottomRow) {
    const int bridge = random.nextIntInRange(2, std::min(water.column - 3, 8));
    const int stride = random.nextIntInRange(1, 3);
    const int reedsFrom = random.nextInt(8);
    int slope = random.pickRandom({-1, 1});
    CellRect span;
    for (int run = 0; water.column >= 0; --water.column) {
        const bool isLevel = bridge - 2 <= water.column && water.column <= bridge + laneCells - 1;
        if (!isLevel) ++run;
        if (!isLevel && run % stride == 0 && run > 1) {
            if (water.row + slope < topRow || water.getBottom() + slope > bottomRow)
                slope = -slope;
            else
                water.row += slope;
        }
        const bool reedsAbove = (water.column + reedsFrom) % 8 < 4;
        builder.paint({water.column, reedsAbove ? water.row - 1 : water.getBottom()}, Forest);
        builder.fill(water, Water);
        if (water.column == bridge) span = {bridge - 1, water.row - 1, laneCells + 2, water.height + 2};
    }
    builder.fill({bridge, span.row, laneCells, span.height}, Empty);
    builder.paintCorners(span, Steel);
}

void generateIsland(MapBuilder& builder, GeneratorRandom& random, const CellRect& lake) {
    builder.fill(lake, Water, random.pickRandom({Shape::Round, Shape::Beveled}));
    builder.fill(lake.inset(3), random.pickRandom({Brick, Forest}), Shape::Round);
    for (const int row : {lake.row, lake.getBottom() - 3})
        builder.fill({centerColumn - 1, row, laneCells, 3}, Empty);
    builder.paintCorners(lake.getCenteredRect(laneCells + 2, lake.height), Steel);
    builder.fill(lake.getCenteredRect(4, 4), Brick, random.pickRandom({Shape::Square, Shape::Round}));
    builder.fill(lake.getCenteredRect(2, 2), Steel);
}

void generateGlade(MapBuilder& builder, GeneratorRandom& random, const CellRect& glade) {
    builder.fill(glade, Empty, random.pickRandom({Shape::Round, Shape::Beveled}));
    const CellRect inside = glade.inset(laneCells);
    const auto cabins =
        std::to_array<Prefab>({".##./####/#@@#/####", ".@@./####/####/#..#", ".~~./~~~~/~~~~/.~~.",
                               "@##@/#%%#/#%%#/@##@", "####/#~~#/#~~#/####"});
    if (inside.width == 4) {
        builder.stamp({inside.column, inside.row}, random.pickFrom(cabins));
        return;
    }
    const Terrain body = random.pickRandom({Brick, Brick, Water});
    builder.fill(inside, body,
                 body == Water ? Shape::Round : random.pickRandom({Shape::Gabled, Shape::Diamond}));
    builder.fill(inside.getCenteredRect(2, 2), body == Water ? Forest : Steel);
}

// One eighth of a snow crystal, which the kaleidoscope completes.
void generateCrystal(MapBuilder& builder, GeneratorRandom& random, Terrain crystal) {
    const auto getOffsetCell = [](int along, int across) {
        return Cell{centerColumn + along, centerRow + across};
    };
    const int armFrom = crystal == Ice ? 0 : random.pickRandom({0, 0, 4});
    const int armTo = crystal == Ice ? 7 : random.nextIntInRange(5, 7);
    for (int along = armFrom; along <= armTo; ++along) builder.paint(getOffsetCell(along, 0), crystal);
    builder.stamp(getOffsetCell(armTo - 2, 1),
                  random.pickRandom<Prefab>({".o./.oo", "oo./.o.", ".o./.o.", "..o", ".oo"}), crystal);
    const Prefab spoke =
        random.pickRandom<Prefab>({"oo/.o", "@@/.@", "oo/.@", "oo./.oo/..o", "##/.#", "%%/.%"});
    const int spokeFrom = random.nextIntInRange(2, 4);
    builder.stamp(getOffsetCell(spokeFrom, spokeFrom), spoke, crystal);
}

// A wall on the ice, with a gate at each point of the compass.
void generateRing(MapBuilder& builder, GeneratorRandom& random) {
    const Shape shape = random.pickRandom({Shape::Square, Shape::Beveled, Shape::Round, Shape::Diamond});
    const int size = shape == Shape::Square ? 12 : 14;
    const CellRect ring = generationArea.getCenteredRect(size, size);
    builder.fill(ring, Brick, shape);
    builder.fill(ring.inset(shape == Shape::Square ? 1 : 2), Ice, shape);
    builder.fill({centerColumn, ring.row, 1, 3}, Ice);
    builder.paint({centerColumn + 1, ring.row}, Steel);
}

} // namespace

// A river that winds across the field, bows in the middle, or widens round an island.
void generateRiver(MapBuilder& builder, GeneratorRandom& random) {
    enum class Course : std::uint8_t { Winding, Bow, Island };
    const Course course = random.pickRandom({Course::Winding, Course::Winding, Course::Bow, Course::Island});
    CellRect water{centerColumn - 1, centerRow - 2, 1, 4};
    if (course == Course::Winding)
        builder.setSymmetry(Symmetry::Rotation180);
    else
        water = {course == Course::Island ? 7 : water.column, random.nextIntInRange(7, 10), 1, 3};
    generateChannel(builder, random, water, generationArea.row + 2, generationArea.getBottom() - 2);
    if (course == Course::Island) generateIsland(builder, random, {7, water.row - 4, 12, 12});
    placePrefabs(builder, random, PrefabSet::Village);
}

// Deep forest, with lanes between its clearings.
void generateWoods(MapBuilder& builder, GeneratorRandom& random) {
    const Symmetry symmetry = random.pickRandom({Symmetry::Mirror, Symmetry::Rotation180});
    builder.setSymmetry(symmetry);
    builder.fill(generationArea, Forest);
    const int centerSize = random.pickRandom({8, 8, 10});
    CellRect centerArea = generationArea.getCenteredRect(centerSize, centerSize);
    if (symmetry == Symmetry::Mirror) centerArea.row += random.nextIntInRange(-3, 3);
    const CellRect side{0, random.pickRandom({generationArea.row, generationArea.getBottom() - 8}), 8, 8};
    const CellRect centerLane = centerArea.getCenteredRect(laneCells, laneCells);
    const CellRect sideLane = side.getCenteredRect(laneCells, laneCells);
    if (symmetry == Symmetry::Mirror && random.rollOneIn(2))
        builder.fill({centerLane.column, generationArea.row + 1, laneCells, generationArea.height - 2},
                     Water);
    else if (random.rollOneIn(2))
        builder.fill({centerLane.column, generationArea.row, laneCells, generationArea.height}, Empty);
    builder.fill({sideLane.column, generationArea.row, laneCells, generationArea.height}, Empty);
    builder.fill({sideLane.column, centerLane.row, centerLane.column - sideLane.column, laneCells}, Empty);
    generateGlade(builder, random, side);
    generateGlade(builder, random, centerArea);
    const Prefab gate = random.pickRandom<Prefab>(
        {"##..##/#@..@#", "@#..#@/##..##", "##..##/##..##/@@..@@", "######/@####@"});
    builder.stamp({sideLane.column - 2,
                   side.row == generationArea.row ? generationArea.getBottom() - 4 : generationArea.row + 1},
                  gate);
}

// A walled garden. One wall segment extends from each lattice point, and some lanes are forest.
void generateMaze(MapBuilder& builder, GeneratorRandom& random) {
    constexpr int pitch = laneCells + 1;
    const CellRect garden = generationArea.getCenteredRect(22, generationArea.height);
    builder.fill(garden, Brick);
    builder.fill(garden.inset(1), Empty);
    for (int row = garden.row + pitch; row < garden.getBottom() - 1; row += pitch)
        for (int column = garden.column + pitch; column < centerColumn; column += pitch) {
            const Point step = toUnitVector(random.pickFrom(allDirections));
            for (int along = 0; along <= pitch; ++along)
                builder.paint({column + step.x * along, row + step.y * along}, Brick);
        }
    const int overgrownRow = garden.row + 1 + pitch * random.pickRandom({0, 4});
    const std::array thickets{CellRect{garden.column + 1, garden.row + 1, laneCells, garden.height - 2},
                              CellRect{garden.column + 1, overgrownRow, garden.width / 2, laneCells}};
    builder.fill(random.pickFrom(thickets), Forest);
    for (const int row : {garden.row, garden.getBottom() - 1})
        builder.stamp({garden.column + pitch * random.nextIntInRange(1, 2), row}, "@oo@", Empty);
    builder.fill({garden.column, garden.row + 1 + pitch * random.nextIntInRange(1, 3), 1, laneCells}, Empty);
    if (random.rollOneIn(2))
        builder.fill(
            {0, generationArea.row + laneCells, garden.column, generationArea.height - 2 * laneCells},
            Forest);

    const CellRect centerArea{centerColumn - 4, garden.row + 1 + pitch * random.nextIntInRange(0, 2), 8, 8};
    builder.fill(centerArea, random.pickRandom({Empty, Forest, Forest}));
    builder.fill(centerArea.inset(laneCells), Water, random.pickRandom({Shape::Square, Shape::Round}));
    builder.fill(centerArea.getCenteredRect(2, 2), random.pickRandom({Water, Steel, Brick}));
    builder.paintCorners(centerArea.inset(-1), Steel);
}

// A crystal or a ring of brick on the ice, or a crystal of ice on open water.
void generateFrozenLake(MapBuilder& builder, GeneratorRandom& random) {
    const Terrain lake = random.pickRandom({Ice, Ice, Ice, Water});
    const Shape shore = random.pickRandom({Shape::Round, Shape::Beveled, Shape::Diamond});
    const int width = lake == Water ? generationArea.height : random.pickRandom({16, 18, 22});
    builder.fill(generationArea.getCenteredRect(width, generationArea.height), lake,
                 lake == Water ? Shape::Round : shore);

    builder.setSymmetry(Symmetry::Kaleidoscope);
    if (lake == Ice && random.rollOneIn(3))
        generateRing(builder, random);
    else
        generateCrystal(builder, random, lake == Ice ? Brick : Ice);
    if (lake == Water) builder.fill(generationArea.getCenteredRect(8, 8), Ice, Shape::Round);
    const CellRect hub = generationArea.getCenteredRect(4, 4);
    builder.fill(hub, Brick, random.pickRandom({Shape::Square, Shape::Round}));
    builder.fill(hub.inset(1), random.pickRandom({Steel, Steel, Water, Forest}));

    builder.setSymmetry(Symmetry::Mirror);
    placePrefabs(builder, random, PrefabSet::Firs);
}

// A colossal figure in the sand, put together from a head, a torso and a tail.
void generateBeast(MapBuilder& builder, GeneratorRandom& random) {
    const Terrain placeholderTerrain = random.pickRandom({Forest, Forest, Water, Water, Ice});
    int row = generationArea.row;
    for (const auto& parts : {heads, torsos, tails}) {
        const Prefab part = random.pickFrom(parts);
        builder.stamp({centerColumn - getPrefabRect(part).width, row}, part, placeholderTerrain);
        row += getPrefabRect(part).height;
    }
    placePrefabs(builder, random, PrefabSet::Ruins);
}

} // namespace tankcity::level::generator
