#include "base_defenses.hpp"

namespace tankcity::level::generator {
namespace {

// The left halves, with the wall. Steel at the center stops shots from above. The light ones leave a side of
// the wall exposed, so that its damage matters in later stages.
constexpr std::array lightCoverHalves = std::to_array<Prefab>({
    "...@/..../..../..##/..##/..##",
    "@..@/#..@/..##/..##/..##/..##",
    "#..@/#.../..../..##/..##/..##",
    "%%#@/%%##/..##/..##/..##/..##",
    ".##@/..../..../..##/..##/..##",
    "..#@/..##/..##/..##/..##/..##",
});
// Steel at the shoulder stops a boss.
constexpr std::array heavyCoverHalves = std::to_array<Prefab>({
    "...@/..##/@###/####/####/####",
    "@..@/#..@/####/####/####/####",
    "@#@@/####/####/####/####/####",
    "%%#@/%###/@###/####/####/####",
    ".##@/@###/####/####/####/####",
    "@##@/####/.###/.###/####/####",
});
constexpr Prefab outpostBunker = "@@@@./####./#####/#####/..###/..###";

} // namespace

void addBaseDefenses(sim::Level& level, BaseCover baseCover, const RegionPrefabs& prefabs,
                     GeneratorRandom& random) {
    sim::TileMap& map = level.map;
    const int topRow = map.getRowCount() - defenseRowCount;
    const Prefab cover = random.pickFrom(baseCover == BaseCover::Light ? lightCoverHalves : heavyCoverHalves);
    const Prefab flank = random.pickFrom(prefabs.flanks);
    const int coverColumn = map.getColumnCount() / 2 - getPrefabRect(cover).width;
    for (const tankcity::Symmetry side : {tankcity::Symmetry{}, horizontalFlip}) {
        drawPrefab(map, cover, {coverColumn, topRow}, side);
        drawPrefab(map, flank, {0, topRow}, side);
    }

    level.layout = sim::createClassicLayout(map);
    const int startRow = map.getRowCount() - laneCells;
    const int rightColumn = map.getColumnCount() - coverColumn;
    level.layout.playerSpawnPoints = {Cell{coverColumn - laneCells, startRow}, Cell{rightColumn, startRow}};
    level.layout.extraSpawnPoints = {
        {Cell{coverColumn - 2 * laneCells, startRow}, Cell{rightColumn + laneCells, startRow}}};
    sim::applyLayout(level.layout, map);
}

void addOutpost(sim::Level& level, GeneratorRandom& random) {
    sim::TileMap& map = level.map;
    const bool isOnRight = random.rollOneIn(2);
    drawPrefab(map, outpostBunker, {0, map.getRowCount() - defenseRowCount}, {.flipsX = isOnRight});
    level.mission.ally =
        sim::AllyPlacement{sim::AllyKind::Outpost,
                           {isOnRight ? map.getColumnCount() - laneCells : 0, map.getRowCount() - laneCells}};
}

} // namespace tankcity::level::generator
