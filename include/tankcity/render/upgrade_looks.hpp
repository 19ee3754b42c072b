#pragma once

#include "tankcity/render/sprites.hpp"
#include "tankcity/sim/upgrades/arsenal.hpp"

#include <optional>

// Where each upgrade shows on the playfield: on the tank, behind its shots, on the base, or as a gadget.
namespace tankcity::render {

// The variants of SpriteId::Attachment, from back to front.
enum class Attachment : std::uint8_t {
    ReactiveTiles,
    SpentReactiveTiles,
    Emitters,
    SpentEmitters,
    ExhaustFlames,
    LowExhaustFlames,
    Sandbags,
    Exhausts,
    DozerBlade,
    RamSpikes,
    MirrorPlate,
    SpentMirrorPlate,
    RearGun,
    SideGuns,
    Rails,
    ChargedRails,
    TwinBarrel,
    TripleBarrel,
    Gatling,
    TurnedGatling,
    MuzzleBrake,
    Nozzle,
    Launcher,
    Drill,
    Fork,
    HotBarrel,
};
inline constexpr int attachmentCount = static_cast<int>(Attachment::HotBarrel) + 1;
static_assert(getSpriteDefinition(SpriteId::Attachment).frames == attachmentCount * 4);

// The frames of SpriteId::Pod. A pod has no fixed position: it takes the tank's next mount.
enum class Pod : std::uint8_t {
    AmmoDrum,
    Radar,
    MortarTube,
    Scope,
    MineRack,
    FuelTank,
    Dynamite,
    Antenna,
    Crate,
    Coil,
    Aerial,
    Canister,
    Spade,
};

// The variants of SpriteId::ShotTrail.
enum class ShotTrail : std::uint8_t { Ricochet, Pierce, Seeker, Ghost, Frost, Lightning, Explosive };

// The pairs of frames of SpriteId::BaseGear. The second of a pair is the spent or the heavier one.
enum class BaseGear : std::uint8_t { Damage, Dome, Coil, Siren, Crane };

// A state of sim::TankSystems that changes an attachment.
enum class SystemState : std::uint8_t { CoolingDown, Charged, Parked, Sprinting, RapidFire, Firing };

struct ActiveAttachment {
    SystemState state{};
    Attachment firstFrame{};
    int frameCount = 1;
};

struct UpgradeLook {
    sim::Upgrade id{};
    std::optional<Attachment> attachment{};
    std::optional<ActiveAttachment> active{}; // replaces `attachment` during its state
    std::optional<Pod> pod{};
    std::optional<ShotTrail> trail{};
    std::optional<BaseGear> baseGear{};
};

const UpgradeLook& getUpgradeLook(sim::Upgrade upgrade);

// `tick` selects the frame of an animation. Only a gun uses `facing`.
Sprite getGadgetSprite(sim::GadgetKind kind, int playerIndex, int tick, Direction facing = Direction::Up);

// Returns the frame of a flame that is about to go out.
Sprite getEmberSprite(int playerIndex);

} // namespace tankcity::render
