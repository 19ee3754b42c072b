#include "tankcity/sim/upgrades/arsenal_validation.hpp"

#include "tankcity/sim/validation_support.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {
namespace {

constexpr int maxOffFieldPixels = 4 * blockSize;

// For a Shot or a Gadget.
OptionalError validateArsenalEntity(const auto& entity, const World& world) {
    if (entity.playerIndex >= world.players.size())
        return makeError("/player", entity.playerIndex,
                         formatText("less than the player count, {}", world.players.size()));
    if (!world.map.getBounds().inflate(maxOffFieldPixels).containsPoint(entity.position))
        return makeError("/position", formatPoint(entity.position),
                         formatText("a position within {} px of the map", maxOffFieldPixels));
    return std::nullopt;
}

} // namespace

OptionalError validateArsenal(const World& world, const World& initialWorld) {
    for (int index = 0; index < world.players.size(); ++index) {
        const Loadout expected = index < initialWorld.players.size()
                                     ? initialWorld.players[index].getPlayerState().loadout
                                     : Loadout{};
        if (world.players[index].getPlayerState().loadout != expected)
            return makeError(formatText("/players/{}/standing/loadout", index), "changed",
                             "the one that the stage started with");
    }
    const auto* expedition = world.findModeState<ExpeditionMode>();
    if (expedition == nullptr) return std::nullopt;
    if (world.bases[defendingTeam].isAlive() != (expedition->getBaseHitPoints() > 0))
        return makeError("/expedition/baseHitPoints", expedition->getBaseHitPoints(),
                         "0 exactly if the base is destroyed");
    const auto validate = [&](const auto& entity) { return validateArsenalEntity(entity, world); };
    if (OptionalError error = validateList("/expedition/arsenal/shots", expedition->arsenal.shots, validate))
        return error;
    return validateList("/expedition/arsenal/gadgets", expedition->arsenal.gadgets, validate);
}

} // namespace tankcity::sim
