#include "tankcity/core/translation.hpp"
#include "tankcity/sim/upgrades/effect.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

namespace tankcity::sim {
namespace {

struct MasteryRow {
    PerkText text;
    Perk perk;
};

// clang-format off
constexpr auto masteryTable = makeEnumArray<UpgradeFamily, MasteryRow>({
    {{markTranslatable("Trickshot"), markTranslatable("Shots turn more often, and split at every turn.")},
     {.statChanges = {{{Stat::BounceCount, 1}, {Stat::SwerveCount, 1}}}, .effects = {{{EffectTrigger::Turn, FireFragments{Spread::Sides}}}}}},
    {{markTranslatable("Barrage"), markTranslatable("One more barrel. Each kill fires a volley all round.")},
     {.statChanges = {{{Stat::BarrelCount, 1}, {Stat::ReloadTicks, -3}}}, .effects = {{{EffectTrigger::Kill, FireGuns{Spread::Cross}}}}}},
    {{markTranslatable("Marksman"), markTranslatable("Every shot hits harder, and passes through a tank.")},
     {.statChanges = {{{Stat::Damage, 1}, {Stat::PierceCount, 1}}}}},
    {{markTranslatable("Brawler"), markTranslatable("Drive faster. A kill at close range shields you.")},
     {.statChanges = {{{Stat::SpeedPercent, 17}}}, .effects = {{{EffectTrigger::Kill, RaiseShield{150}, Condition::Close}}}}},
    {{markTranslatable("Demolition"), markTranslatable("Every blast is much wider.")},
     {.statChanges = {{{Stat::BlastRadius, 8}}}}},
    {{markTranslatable("Engineer"), markTranslatable("One more drone. Drones and turrets fire faster.")},
     {.statChanges = {{{Stat::GadgetReloadTicks, -35}}}, .effects = {{{EffectTrigger::StageStart, PlaceGadget{GadgetKind::Drone}}}}}},
    {{markTranslatable("Control"), markTranslatable("Kills freeze nearby tanks, and frozen tanks shatter.")},
     {.statChanges = {{{Stat::FrozenDamage, 3}}}, .effects = {{{EffectTrigger::Kill, Freeze{44, 120}}}}}},
});
// clang-format on
static_assert(masteryTable.size() == upgradeFamilyCount, "each family needs a row");

} // namespace

const PerkText& getMasteryText(UpgradeFamily family) {
    return masteryTable[family].text;
}

const Perk& getPerk(UpgradeFamily family) {
    return masteryTable[family].perk;
}

} // namespace tankcity::sim
