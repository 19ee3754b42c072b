#include "tankcity/render/terrain_warnings.hpp"

#include "tankcity/render/pulse.hpp"
#include "tankcity/render/rect_edges.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"

namespace tankcity::render {
namespace {

// A fire and a mine need no mark besides their sprites.
bool needsTerrainWarning(const sim::TileMap& map, Cell cell) {
    if (!map.contains(cell) || map[cell].getAge() == 0) return false;
    const sim::Terrain terrain = map[cell].getTerrain();
    return terrain != sim::Terrain::Fire && terrain != sim::Terrain::Mine && isHazardous(map[cell]);
}

} // namespace

void drawTerrainWarnings(DrawList& list, const sim::TileMap& map, int tick,
                         AccessibilityOptions accessibility) {
    const Color tint = colors::danger.withAlpha(Pulse{20, 110, 20}.getValue(tick, accessibility));
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (!needsTerrainWarning(map, cell)) return;
        list.fillRect(cell.getRect(), tint);
        for (const Direction side : allDirections)
            if (!needsTerrainWarning(map, cell.getNeighbor(side)))
                list.fillRect(getEdgeRect(cell.getRect(), side), colors::danger);
    });
}

} // namespace tankcity::render
