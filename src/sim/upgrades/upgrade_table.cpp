#include "tankcity/core/translation.hpp"
#include "tankcity/sim/upgrades/effect.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

namespace tankcity::sim {
namespace {

struct UpgradeRow {
    Upgrade upgrade;
    UpgradeInfo info;
    Perk perk;
};

// In a function, so that the enumerators are in scope only here.
constexpr auto createUpgradeTable() {
    using enum EffectTrigger;
    using enum Stat;
    using enum UpgradeFamily;
    constexpr Rarity common = Rarity::Common;
    constexpr Rarity rare = Rarity::Rare;
    constexpr UpgradeSlot gun = UpgradeSlot::Gun;
    constexpr Cooldown::Unit triggers = Cooldown::Unit::Triggers;
    constexpr std::string_view shortRange = markTranslatable("Shorter range");
    constexpr std::string_view slowReload = markTranslatable("Slower reload");

    // clang-format off
    return makeEnumArray<Upgrade, UpgradeRow>({
        {Upgrade::Ricochet,
         {{markTranslatable("Ricochet"),
           markTranslatable("Shots bounce off a wall, toward the enemy."), slowReload}, Trickshot, common},
         {.statChanges = {{{BounceCount, 1}, {ReloadTicks, 3}}}}},
        {Upgrade::Pierce,
         {{markTranslatable("Piercing shots"),
           markTranslatable("Shots drill on through tanks and brick.")}, Trickshot, common},
         {.statChanges = {{{PierceCount, 3}}}}},
        {Upgrade::Splinter,
         {{markTranslatable("Splinter"),
           markTranslatable("A shot that hits splits to both sides.")}, Trickshot, common},
         {.effects = {{{Impact, FireFragments{Spread::Sides}}}}}},
        {Upgrade::Seeker,
         {{markTranslatable("Seeker"),
           markTranslatable("Shots swerve into an enemy that they pass.")}, Trickshot, rare},
         {.statChanges = {{{SwerveCount, 1}}}}},
        {Upgrade::Boomerang,
         {{markTranslatable("Boomerang"),
           markTranslatable("Shots cut through tanks and fly back to you."), shortRange}, Trickshot, common, gun},
         {.statChanges = {{{ReturnCount, 1}, {PierceCount, 1}, {RangePixels, 88}}},
          .shotKind = ShotKind::Boomerang}},
        {Upgrade::Shrapnel,
         {{markTranslatable("Shrapnel"),
           markTranslatable("A tank that you destroy bursts four ways.")}, Trickshot, common},
         {.effects = {{{Kill, FireFragments{Spread::Cross}}}}}},

        {Upgrade::RearGun,
         {{markTranslatable("Rear gun"),
           markTranslatable("You also fire backward.")}, Barrage, common},
         {.effects = {{{Fire, FireGuns{Spread::Back}}}}}},
        {Upgrade::SideGuns,
         {{markTranslatable("Side guns"),
           markTranslatable("You also fire to both sides."), slowReload}, Barrage, common},
         {.statChanges = {{{ReloadTicks, 3}}}, .effects = {{{Fire, FireGuns{Spread::Sides}}}}}},
        {Upgrade::TwinBarrel,
         {{markTranslatable("Twin barrel"),
           markTranslatable("Two shots side by side, for a wider lane."), slowReload}, Barrage, rare},
         {.statChanges = {{{BarrelCount, 1}, {ReloadTicks, 6}}}}},
        {Upgrade::Gatling,
         {{markTranslatable("Gatling gun"),
           markTranslatable("Hold fire for a stream of bullets."), shortRange}, Barrage, rare, gun},
         {.statChanges = {{{ReloadTicks, -15}, {RangePixels, 144}, {InterceptCount, 1}}}, .shotKind = ShotKind::Pellet}},
        {Upgrade::Frenzy,
         {{markTranslatable("Frenzy"),
           markTranslatable("A kill sends you berserk: rapid fire that sprays sideways.")}, Barrage, common},
         {.effects = {{{Kill, StartRapidFire{180}}, {Fire, FireFragments{Spread::Sides}, Condition::Frenzied}}}}},
        {Upgrade::Interceptor,
         {{markTranslatable("Interceptor"),
           markTranslatable("Shots fly on through bullets, and that shields you. Recharges.")}, Barrage, common},
         {.statChanges = {{{InterceptCount, 3}}}, .effects = {{{Intercept, RaiseShield{72}}}}, .cooldown = {450}}},

        {Upgrade::Railgun,
         {{markTranslatable("Railgun"),
           markTranslatable("Stop firing to charge a beam that crosses the field.")}, Marksman, rare},
         {.effects = {{{Fire, FireBeam{2}, Condition::Charged}}}}},
        {Upgrade::HeavyShell,
         {{markTranslatable("Heavy shell"),
           markTranslatable("Shots hit three times as hard, and break steel."), slowReload}, Marksman, common, gun},
         {.statChanges = {{{Damage, 2}, {ReloadTicks, 19}}}, .shotKind = ShotKind::Heavy}},
        {Upgrade::DigIn,
         {{markTranslatable("Dig in"),
           markTranslatable("Stand still to block shots from ahead and fire faster.")}, Marksman, common},
         {.effects = {{{Tick, StartRapidFire{2}, Condition::Parked}, {FrontBullet, BlockBullet{}, Condition::Parked}}}}},
        {Upgrade::GhostShot,
         {{markTranslatable("Ghost shot"),
           markTranslatable("Shots pass through any wall to an enemy in line.")}, Marksman, common},
         {.statChanges = {{{GhostPixels, 512}}}}},
        {Upgrade::Mortar,
         {{markTranslatable("Mortar"),
           markTranslatable("Your shots also shell the tank nearest the base. Recharges.")}, Marksman, rare},
         {.effects = {{{Fire, Bombard{1}}}}, .cooldown = {420}}},
        {Upgrade::Overwatch,
         {{markTranslatable("Overwatch"),
           markTranslatable("Your turret snaps a shot at any tank on your flank.")}, Marksman, common},
         {.effects = {{{Tick, FireAtFlank{}}}}, .cooldown = {70}}},

        {Upgrade::Ram,
         {{markTranslatable("Ram"),
           markTranslatable("Drive into tanks to smash them.")}, Brawler, common},
         {.effects = {{{Contact, Smash{2}}, {Contact, RaiseShield{16}}}}, .cooldown = {24}}},
        {Upgrade::Dozer,
         {{markTranslatable("Dozer blade"),
           markTranslatable("Drive straight through brick, and stun what you bump.")}, Brawler, common},
         {.effects = {{{Tick, CrushBricks{}, Condition::Steering}, {Contact, Freeze{4, 90}}}}}},
        {Upgrade::Nitro,
         {{markTranslatable("Nitro"),
           markTranslatable("Drive straight to double your speed and run tanks down.")}, Brawler, common},
         {.effects = {{{Tick, Accelerate{}, Condition::Sprinting}, {Contact, Smash{1}, Condition::Sprinting}}}}},
        {Upgrade::Mirror,
         {{markTranslatable("Mirror plate"),
           markTranslatable("A bullet that hits your front flies back. Recharges."), markTranslatable("Slower driving")}, Brawler, rare},
         {.statChanges = {{{SpeedPercent, -8}}},
          .effects = {{{FrontBullet, ReflectBullet{}}}},
          .cooldown = {60}}},
        {Upgrade::Sawblades,
         {{markTranslatable("Sawblades"),
           markTranslatable("Two blades circle you, and cut tanks and bullets.")}, Brawler, rare},
         {.effects = {{{StageStart, PlaceGadget{GadgetKind::Blade, 0, 2}}}}}},
        {Upgrade::Shockwave,
         {{markTranslatable("Shockwave"),
           markTranslatable("Reverse to blast nearby tanks and bullets. Recharges.")}, Brawler, common},
         {.effects = {{{AboutTurn, EmitShockwave{30}}}}, .cooldown = {180}}},

        {Upgrade::Mines,
         {{markTranslatable("Mines"),
           markTranslatable("You drop mines as you drive.")}, Demolition, common},
         {.effects = {{{Tick, PlaceGadget{GadgetKind::Mine, 1500}, Condition::Moving}}},
          .cooldown = {150}}},
        {Upgrade::Explosive,
         {{markTranslatable("Explosive shots"),
           markTranslatable("Shots explode where they hit."), slowReload}, Demolition, common},
         {.statChanges = {{{ReloadTicks, 2}}}, .effects = {{{Impact, Explode{1}}}}, .cooldown = {14}}},
        {Upgrade::FireTrail,
         {{markTranslatable("Fire trail"),
           markTranslatable("You leave a trail of fire that burns only enemies.")}, Demolition, common},
         {.effects = {{{Tick, PlaceGadget{GadgetKind::Flame, 270}, Condition::Moving}}}, .cooldown = {12}}},
        {Upgrade::Flamethrower,
         {{markTranslatable("Flamethrower"),
           markTranslatable("Each shot brings a jet that burns tanks and bullets."), shortRange}, Demolition, rare, gun},
         {.statChanges = {{{RangePixels, 128}}}, .effects = {{{Fire, FireJet{52}}}}, .cooldown = {16}}},
        {Upgrade::ChainReaction,
         {{markTranslatable("Chain reaction"),
           markTranslatable("A tank that you destroy blows up its neighbours.")}, Demolition, common},
         {.effects = {{{Kill, PlaceGadget{GadgetKind::Fuse, 14}}}}}},
        {Upgrade::Airstrike,
         {{markTranslatable("Airstrike"),
           markTranslatable("Every eighth kill calls shells down on three tanks.")}, Demolition, rare},
         {.effects = {{{Kill, Bombard{3}}}}, .cooldown = {7, triggers}}},

        {Upgrade::BaseTurret,
         {{markTranslatable("Base turret"),
           markTranslatable("A turret patrols the base's wall.")}, Engineer, rare},
         {.effects = {{{StageStart, PlaceGadget{GadgetKind::BaseTurret}}}}}},
        {Upgrade::HealingWall,
         {{markTranslatable("Healing wall"),
           markTranslatable("The base's wall rebuilds itself, brick by brick.")}, Engineer, common},
         {.effects = {{{Tick, RepairWall{}}}}, .cooldown = {300}}},
        {Upgrade::Drone,
         {{markTranslatable("Drone"),
           markTranslatable("A drone follows you and shoots on its own.")}, Engineer, rare},
         {.effects = {{{StageStart, PlaceGadget{GadgetKind::Drone}}}}}},
        {Upgrade::Sentry,
         {{markTranslatable("Sentry gun"),
           markTranslatable("Stand still to set down a gun. Recharges.")}, Engineer, common},
         {.effects = {{{Tick, PlaceGadget{GadgetKind::Sentry, 1080}, Condition::Parked}}},
          .cooldown = {720}}},
        {Upgrade::TeslaCoil,
         {{markTranslatable("Tesla coil"),
           markTranslatable("The base zaps tanks that come close.")}, Engineer, common},
         {.effects = {{{Tick, GuardBase{68}}}}, .cooldown = {210}}},
        {Upgrade::BaseShield,
         {{markTranslatable("Base shield"),
           markTranslatable("A dome stops a hit on the base, then recharges.")}, Engineer, common},
         {.effects = {{{BaseHit, AbsorbHit{}}}}, .cooldown = {3600}}},

        {Upgrade::Frost,
         {{markTranslatable("Frost shots"),
           markTranslatable("A hit freezes the tank and those around it.")}, Control, common},
         {.effects = {{{Hit, Freeze{32, 120}}}}, .cooldown = {45}}},
        {Upgrade::Lightning,
         {{markTranslatable("Chain lightning"),
           markTranslatable("A hit arcs on to two nearby tanks.")}, Control, rare},
         {.effects = {{{Hit, ChainArc{44, 2}}}}, .cooldown = {60}}},
        {Upgrade::Hijack,
         {{markTranslatable("Hijack"),
           markTranslatable("Every fourth wreck chases a tank and blows up.")}, Control, common},
         {.effects = {{{Kill, PlaceGadget{GadgetKind::Wreck, 360}}}}, .cooldown = {3, triggers}}},
        {Upgrade::TimeField,
         {{markTranslatable("Time field"),
           markTranslatable("Tanks and bullets near you slow to half speed.")}, Control, common},
         {.statChanges = {{{TimeFieldRadius, 44}}}}},
        {Upgrade::Alarm,
         {{markTranslatable("Alarm"),
           markTranslatable("A tank near the base freezes every enemy. Recharges.")}, Control, common},
         {.effects = {{{Tick, RaiseAlarm{210}, Condition::BaseThreatened}}}, .cooldown = {1080}}},
        {Upgrade::ReactiveArmor,
         {{markTranslatable("Reactive armour"),
           markTranslatable("Once a minute, survive a hit and burst four ways.")}, Control, rare},
         {.effects = {{{FatalHit, AbsorbHit{}}, {FatalHit, FireFragments{Spread::Cross}}}},
          .cooldown = {3600}}},
    });
    // clang-format on
}

constexpr auto upgradeTable = createUpgradeTable();
static_assert(std::ranges::equal(upgradeTable, allUpgrades, {}, &UpgradeRow::upgrade),
              "each upgrade needs a row, in the order of the enum");

} // namespace

const UpgradeInfo& getUpgradeInfo(Upgrade upgrade) {
    return upgradeTable[upgrade].info;
}

const Perk& getPerk(Upgrade upgrade) {
    return upgradeTable[upgrade].perk;
}

bool canAddUpgrade(const Loadout& loadout, Upgrade upgrade) {
    const auto isGun = [](Upgrade each) { return getUpgradeInfo(each).slot == UpgradeSlot::Gun; };
    return !loadout.contains(upgrade) && (!isGun(upgrade) || std::ranges::none_of(loadout.upgrades, isGun));
}

int countUpgrades(const Loadout& loadout, UpgradeFamily family) {
    return static_cast<int>(std::ranges::count(
        loadout.upgrades, family, [](Upgrade upgrade) { return getUpgradeInfo(upgrade).family; }));
}

} // namespace tankcity::sim
