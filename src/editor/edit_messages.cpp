#include "tankcity/editor/edit_messages.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/editor/level_edits.hpp"
#include "tankcity/editor/wave_edits.hpp"

#include <utility>

namespace tankcity::ui::editor {
namespace {

int countPieces(const sim::Level& level) {
    return static_cast<int>(listPieces(level.mission).size());
}

} // namespace

std::string_view getPlacementErrorText(PlacementError error) {
    static_assert(sim::maxTargets == 6 && sim::maxTurrets == 4 && sim::maxPlacedPowerUps == 8,
                  "the messages state these limits");
    switch (error) {
    case PlacementError::Arena: return translate("An arena has no mission.");
    case PlacementError::HasSurviveTime: return translate("Turn off Survive in the settings.");
    case PlacementError::HasDepots: return translate("Erase the depots first.");
    case PlacementError::HasBoss: return translate("Erase the boss first.");
    case PlacementError::HasConvoy: return translate("Erase the convoy first.");
    case PlacementError::HasOutpost: return translate("Erase the outpost first.");
    case PlacementError::TurretLimit: return translate("Four turrets is the most.");
    case PlacementError::DepotLimit: return translate("Six depots is the most.");
    case PlacementError::PowerUpLimit: return translate("Eight power-ups is the most.");
    case PlacementError::OutsideMap: return translate("It would be off the field.");
    case PlacementError::OverlapsMarker: return translate("A base, a start or an entry is in the way.");
    case PlacementError::OverlapsPiece: return translate("Another piece is in the way.");
    }
    std::unreachable();
}

std::string_view getReplacementText(PlacementError conflict) {
    switch (conflict) {
    case PlacementError::HasDepots: return translate("This replaces the depots.");
    case PlacementError::HasBoss: return translate("This replaces the boss.");
    case PlacementError::HasConvoy: return translate("This replaces the convoy.");
    case PlacementError::HasOutpost: return translate("This replaces the outpost.");
    default: return translate("This replaces the time to survive.");
    }
}

std::string describeRemovedData(const sim::Level& before, const sim::Level& after) {
    const int unassignedCount =
        countAssignedArrivals(before.wave.arrivals) - countAssignedArrivals(after.wave.arrivals);
    if (!getModeDefinition(after).hasEnemies && before.mission != after.mission)
        return std::string{unassignedCount > 0
                               ? translate("This removes the mission, and the enemies' entries.")
                               : translate("This removes the mission, since an arena has none.")};
    if (const int removedCount = countPieces(before) - countPieces(after); removedCount > 0)
        return translatePlural("This removes {} piece, for lack of room.",
                               "This removes {} pieces, for lack of room.", removedCount);
    if (unassignedCount > 0)
        return translatePlural("{} enemy loses its entry, and comes from any.",
                               "{} enemies lose their entry, and come from any.", unassignedCount);
    return {};
}

} // namespace tankcity::ui::editor
