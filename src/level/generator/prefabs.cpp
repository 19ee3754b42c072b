#include "tankcity/level/generator/prefabs.hpp"

#include <vector>

namespace tankcity::level::generator {
namespace {

// Each list has the large prefabs first, since they need the most free space.
constexpr std::array village = std::to_array<Prefab>({
    "..##../.####./######/##@@##/##..##/##..##",
    "..##../.####./######/##..##/##..##",
    "######/#%%%%#/#%%%%#/##..##",
    "######/######/##..%%/##..%%",
    ".####./######/@#..#@",
    ".%%./%%%%/%%%%/.##.",
    ".##./####/#@@#/####",
    "####/####/##../@@..",
    ".##./####/#..#",
    "@##@/####",
    "####/####",
    "##/##/##/@@",
    ".%%./%%%%",
    "##/##/##",
    "%%/%%",
});

constexpr std::array firs = std::to_array<Prefab>({
    "..%%../.%%%%./%%%%%%/..##..",
    ".%%./.%%./%%%%/%%%%/.##.",
    ".##./####/#@@#/####",
    ".##./####/#..#",
    "###@/##../##../@...",
    ".%./%%%/%%%/.#.",
    "@@/##/##/##",
    "%%/%%/##",
    "##/##",
});

constexpr std::array ruins = std::to_array<Prefab>({
    "..@@../.####./######/######",
    ".%%%./%~~~%/%~~~%/.%%%.",
    "@@@@/.##./.##./.##./####",
    "%%.%%/.%%%./%.#.%/..#..",
    ".##./####/####",
    "@@/##/##/##/##",
    "%%%/%#%/.#.",
    "##/##/@@",
    "%%/%%",
});

constexpr std::array machines = std::to_array<Prefab>({
    "...@@.../.######./.##--##./@#-@@-#@/@#-@@-#@/.##--##./.######./...@@...",
    "@######@/##~~~~##/##~~~~##/.######./.@@..@@.",
    "..@@../.####./@#--#@/@#--#@/.####./..@@..",
    "@####@/#~~~~#/#~~~~#/@####@",
    "@##@/####/.##./.##./.##./@@@@",
    "##....##/##@@@@##/##....##",
    ".##./#@@#/#@@#/.##.",
    "@##@/#~~#/#~~#/@##@",
    "##@@##/######",
    "##/##/@@/##/##",
    "####/####",
    "##/##",
});

constexpr std::array outworks = std::to_array<Prefab>({
    "#.##.#/######/.#@@#./.####.",
    "@..@/####/####/####",
    ".%%./%##%/%##%/.%%.",
    "@####@/######",
    "%%/%%/%%/%%",
    "%%/%%",
});

constexpr EnumArray<PrefabSet, std::span<const Prefab>, 5> prefabSets{
    {{village, firs, ruins, machines, outworks}}};

// The left halves. Each stops a shot from the middle enemy spawn point, and leaves a lane between the player
// spawn points.
constexpr std::array baseCovers = std::to_array<Prefab>({
    "....@/...##/...##",
    "....@/....@/...##",
    "...@@/..###/..###",
    "...#@/..###/..@##",
    "..@#@/..###/...##",
    "....#/...#@/..##@",
    "..%%@/..%##/..###",
    ".###@/...../.....",
    "@###@/...../.....",
    ".@#@@/...../.....",
    "...@@/...@@/...##",
    "%%#@@/%%.../.....",
});

// A bunker is any roof on any footing. It stands on the map's lower edge, and stops shots along the base's
// row.
constexpr std::array roofs = std::to_array<Prefab>({
    "....../....../......",
    "....../...##./..####",
    "..@##@/..####/...##.",
    "..@..@/..####/..####",
    "...%%./..%%%%/..%%%%",
    "..####/..####/....##",
    "..@@../..##../..##..",
    "%%..../%%%.../%%%%..",
    "....../....../..@##@",
    "...@@./...##./..####",
    "....##/....##/....##",
    "....../..#..#/..####",
});
constexpr std::array footings = std::to_array<Prefab>({
    "..####/..#@@#/..####",
    "..####/..#%%#/..#%%#",
    "..####/..#~~#/..@##@",
    "%%####/%%##@@/%%##@@",
    "..####/..####/..#..#",
    "######/##@@##/##@@##",
    "~~@###/~~~###/~~~##@",
    "..####/...##./..####",
    "..####/%%####/%%@##@",
    "..####/..####/..@@@@",
    "%%####/%%%%##/%%%%##",
    "..####/....##/....@@",
});

// Returns the positions in the left half or centered, except those that leave a one-cell gap at the edge.
std::vector<Cell> findPrefabPositions(Prefab prefab, const MapBuilder& builder) {
    const CellRect size = getPrefabRect(prefab);
    const int lastColumn = centerColumn - laneCells / 2 - size.width;
    const bool canStraddle = size.width % 2 == 0;
    std::vector<Cell> positions;
    for (int column = 0; column < centerColumn; ++column) {
        const bool straddles = canStraddle && column == centerColumn - size.width / 2;
        if (column == 1 || (column > lastColumn && !straddles)) continue;
        for (int row = generationArea.row; row + size.height <= generationArea.getBottom(); ++row)
            if (builder.isEmpty({column - laneCells, row - laneCells, size.width + 2 * laneCells,
                                 size.height + 2 * laneCells}))
                positions.push_back({column, row});
    }
    return positions;
}

} // namespace

void placePrefabs(MapBuilder& builder, GeneratorRandom& random, PrefabSet prefabSet) {
    // The first pass often skips a prefab, for variety. The second fills the remaining space.
    for (const int skipOdds : {2, 8})
        for (const Prefab prefab : prefabSets[prefabSet]) {
            if (random.rollOneIn(skipOdds)) continue;
            const std::vector<Cell> positions = findPrefabPositions(prefab, builder);
            if (!positions.empty()) builder.stamp(random.pickFrom(positions), prefab);
        }
}

void placeBaseDefenses(MapBuilder& builder, GeneratorRandom& random) {
    builder.setSymmetry(Symmetry::Mirror);
    builder.fill({centerColumn - 2, mapCells - 3, 2, 3}, Terrain::Brick);
    const Prefab cover = random.pickFrom(baseCovers);
    builder.stamp({centerColumn - getPrefabRect(cover).width, generationArea.getBottom() + laneCells}, cover);
    builder.stamp({0, generationArea.getBottom() + laneCells}, random.pickFrom(roofs));
    const Prefab footing = random.pickFrom(footings);
    builder.stamp({0, mapCells - getPrefabRect(footing).height}, footing);
}

} // namespace tankcity::level::generator
