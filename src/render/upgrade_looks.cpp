#include "tankcity/render/upgrade_looks.hpp"

namespace tankcity::render {
namespace {

// In a function, so that the enumerators are in scope only here.
consteval auto createLookTable() {
    using enum sim::Upgrade;
    using enum SystemState;
    using Part = Attachment;
    using Active = ActiveAttachment;
    return makeKeyedTable<UpgradeLook>({
        {.id = Ricochet, .trail = ShotTrail::Ricochet},
        {.id = Pierce, .attachment = Part::Drill, .trail = ShotTrail::Pierce},
        {.id = Splinter, .attachment = Part::Fork},
        {.id = Seeker, .trail = ShotTrail::Seeker},
        {.id = Boomerang, .attachment = Part::Launcher},
        {.id = Shrapnel, .pod = Pod::Canister},

        {.id = RearGun, .attachment = Part::RearGun},
        {.id = SideGuns, .attachment = Part::SideGuns},
        {.id = TwinBarrel, .attachment = Part::TwinBarrel},
        {.id = Gatling, .attachment = Part::Gatling, .active = Active{Firing, Part::Gatling, 2}},
        {.id = Frenzy, .active = Active{RapidFire, Part::HotBarrel}, .pod = Pod::AmmoDrum},
        {.id = Interceptor, .pod = Pod::Radar},

        {.id = Railgun, .attachment = Part::Rails, .active = Active{Charged, Part::ChargedRails}},
        {.id = HeavyShell, .attachment = Part::MuzzleBrake},
        {.id = DigIn, .active = Active{Parked, Part::Sandbags}, .pod = Pod::Spade},
        {.id = GhostShot, .trail = ShotTrail::Ghost},
        {.id = Mortar, .pod = Pod::MortarTube},
        {.id = Overwatch, .pod = Pod::Scope},

        {.id = Ram, .attachment = Part::RamSpikes},
        {.id = Dozer, .attachment = Part::DozerBlade},
        {.id = Nitro, .attachment = Part::Exhausts, .active = Active{Sprinting, Part::ExhaustFlames, 2}},
        {.id = Mirror,
         .attachment = Part::MirrorPlate,
         .active = Active{CoolingDown, Part::SpentMirrorPlate}},
        {.id = Sawblades}, // its blades are gadgets
        {.id = Shockwave, .attachment = Part::Emitters, .active = Active{CoolingDown, Part::SpentEmitters}},

        {.id = Mines, .pod = Pod::MineRack},
        {.id = Explosive, .trail = ShotTrail::Explosive},
        {.id = FireTrail, .pod = Pod::FuelTank},
        {.id = Flamethrower, .attachment = Part::Nozzle},
        {.id = ChainReaction, .pod = Pod::Dynamite},
        {.id = Airstrike, .pod = Pod::Antenna},

        {.id = BaseTurret}, // its gadget is on the base's wall
        {.id = HealingWall, .baseGear = BaseGear::Crane},
        {.id = Drone}, // a gadget
        {.id = Sentry, .pod = Pod::Crate},
        {.id = TeslaCoil, .baseGear = BaseGear::Coil},
        {.id = BaseShield, .baseGear = BaseGear::Dome},

        {.id = Frost, .trail = ShotTrail::Frost},
        {.id = Lightning, .pod = Pod::Coil, .trail = ShotTrail::Lightning},
        {.id = Hijack, .pod = Pod::Aerial},
        {.id = TimeField}, // its ring follows from Stat::TimeFieldRadius
        {.id = Alarm, .baseGear = BaseGear::Siren},
        {.id = ReactiveArmor,
         .attachment = Part::ReactiveTiles,
         .active = Active{CoolingDown, Part::SpentReactiveTiles}},
    });
}

constexpr auto upgradeLooks = createLookTable();
static_assert(upgradeLooks.size() == sim::upgradeCount, "each upgrade needs a row");

// A range within one player's frames of SpriteId::Gadget.
struct GadgetFrames {
    sim::GadgetKind id{};
    int firstFrame = 0;
    int frameCount = 1;
    int frameTicks = 0; // 0 if the frames are facings
};

constexpr auto gadgetFrames = makeKeyedTable<GadgetFrames>({
    {sim::GadgetKind::Mine, 0, 2, 30},
    {sim::GadgetKind::Fuse, 2, 2, 4},
    {sim::GadgetKind::Drone, 4, 2, 3},
    {sim::GadgetKind::Blade, 6, 2, 2},
    {sim::GadgetKind::Flame, 8, 2, 7},
    {sim::GadgetKind::Shell, 11, 1, 1},
    {sim::GadgetKind::Sentry, 12, 4},
    {sim::GadgetKind::Wreck, 16, 4},
    {sim::GadgetKind::BaseTurret, 20, 4},
});
static_assert(gadgetFrames.size() == std::ssize(enumNames<sim::GadgetKind>), "each gadget needs a row");

constexpr int emberFrame = 10;

Sprite getGadgetFrame(int playerIndex, int frame) {
    constexpr int framesPerPlayer = getSpriteDefinition(SpriteId::Gadget).frames / playerSkinCount;
    return getSprite(SpriteId::Gadget, getSkinIndex(playerIndex) * framesPerPlayer + frame);
}

} // namespace

const UpgradeLook& getUpgradeLook(sim::Upgrade upgrade) {
    return upgradeLooks[upgrade];
}

Sprite getGadgetSprite(sim::GadgetKind kind, int playerIndex, int tick, Direction facing) {
    const GadgetFrames& frames = gadgetFrames[kind];
    const int index =
        frames.frameTicks == 0 ? static_cast<int>(facing) : tick / frames.frameTicks % frames.frameCount;
    return getGadgetFrame(playerIndex, frames.firstFrame + index);
}

Sprite getEmberSprite(int playerIndex) {
    return getGadgetFrame(playerIndex, emberFrame);
}

} // namespace tankcity::render
