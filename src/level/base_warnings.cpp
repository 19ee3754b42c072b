#include "tankcity/level/base_warnings.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"

#include <algorithm>

namespace tankcity::level {

void warnIfBaseAdded(const std::vector<Marker>& markers, ParsedLevel& parsed) {
    if (std::ranges::contains(markers, MarkerKind::Base, &Marker::kind)) return;
    const Cell base = parsed.level.layout.bases[0];
    parsed.warnings.push_back(translate("the file has no base, so one was added at row {}, column {}",
                                        base.row + 1, base.column + 1));
}

void warnIfBaseHasNoWall(ParsedLevel& parsed) {
    const sim::Level& level = parsed.level;
    const Cell base = level.layout.bases[0];
    bool hasWall = false;
    forEachCellUnder(sim::getClippedWallRect(base, level.map), [&](Cell cell) {
        hasWall |= !base.getBlockRect().contains(cell.getRect()) && sim::isWall(level.map[cell].getTerrain());
    });
    if (hasWall) return;
    parsed.warnings.push_back(translate("the base at row {}, column {} has no wall (draw one around it)",
                                        base.row + 1, base.column + 1));
}

} // namespace tankcity::level
