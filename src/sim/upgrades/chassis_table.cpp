#include "tankcity/core/translation.hpp"
#include "tankcity/sim/upgrades/effect.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

namespace tankcity::sim {
namespace {

struct ChassisRow {
    PerkText text;
    std::optional<Upgrade> upgrade;
    Perk perk;
};

// clang-format off
constexpr auto chassisTable = makeEnumArray<Chassis, ChassisRow>({
    {{markTranslatable("Standard"), markTranslatable("The plain tank, ready for any build.")}, {}, {}},
    {{markTranslatable("Scout"), markTranslatable("A third faster, and quick to reload."), markTranslatable("Shorter range")},
     {}, {.statChanges = {{{Stat::SpeedPercent, 33}, {Stat::ReloadTicks, -4}, {Stat::RangePixels, 72}}}}},
    {{markTranslatable("Bulwark"), markTranslatable("Rams tanks, and its shots hit twice as hard."), markTranslatable("Slow to drive and to reload")},
     Upgrade::Ram, {.statChanges = {{{Stat::Damage, 1}, {Stat::SpeedPercent, -17}, {Stat::ReloadTicks, 8}}}}},
    {{markTranslatable("Hovercraft"), markTranslatable("Crosses water, and fires broadsides."), markTranslatable("Shorter range, slower reload")},
     Upgrade::SideGuns, {.statChanges = {{{Stat::RangePixels, 96}}}}},
    {{markTranslatable("Tinker"), markTranslatable("Starts with a drone."), markTranslatable("Much slower reload")},
     Upgrade::Drone, {.statChanges = {{{Stat::ReloadTicks, 16}}}}},
});
// clang-format on
static_assert(chassisTable.size() == chassisCount, "each chassis needs a row");

} // namespace

const PerkText& getChassisText(Chassis chassis) {
    return chassisTable[chassis].text;
}

const Perk& getPerk(Chassis chassis) {
    return chassisTable[chassis].perk;
}

Loadout createLoadout(Chassis chassis) {
    Loadout loadout{chassis};
    if (const std::optional<Upgrade> upgrade = chassisTable[chassis].upgrade) loadout.add(*upgrade);
    return loadout;
}

} // namespace tankcity::sim
