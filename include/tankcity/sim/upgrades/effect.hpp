#pragma once

#include "tankcity/sim/upgrades/arsenal.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

#include <variant>

// The vocabulary of the upgrade table. A row changes some stats, and has effects: each performs an action
// when its trigger occurs and its condition holds.
namespace tankcity::sim {

enum class Condition : std::uint8_t {
    Always,
    Steering, // the player holds a direction
    Moving,
    Parked,
    Sprinting,
    Charged,
    Frenzied,       // it has the rapid fire that follows a kill
    BaseThreatened, // an enemy is near the base
    Close,          // the trigger is near the tank
};

// Relative to the trigger's direction.
enum class Spread : std::uint8_t { Back, Sides, Cross };

// The actions. Lengths are in pixels.
struct FireGuns {
    Spread spread;
};
struct FireFragments {
    Spread spread;
};
struct FireAtFlank {}; // at an enemy in a clear line, other than the one ahead
struct FireBeam {
    int damage;
};
struct FireJet {
    int length;
};
struct Explode {
    int damage;
};
struct Bombard {
    int targetCount; // of the enemies nearest to the base
};
struct PlaceGadget {
    GadgetKind kind;
    int lifetimeTicks = 0; // 0 for the whole stage
    int count = 1;
};
struct Freeze {
    int radius;
    int durationTicks;
};
struct RaiseAlarm {
    int durationTicks; // for which every enemy freezes
};
struct ChainArc {
    int range; // of each jump
    int jumpCount;
};
struct GuardBase {
    int range; // within which an arc from the base strikes an enemy
};
struct EmitShockwave {
    int radius;
};
struct Smash {
    int damage;
};
struct CrushBricks {};
struct Accelerate {};
struct StartRapidFire {
    int durationTicks;
};
struct RaiseShield {
    int durationTicks;
};
struct BlockBullet {};
struct ReflectBullet {};
struct AbsorbHit {};
struct RepairWall {};

using Action =
    std::variant<std::monostate, FireGuns, FireFragments, FireAtFlank, FireBeam, FireJet, Explode, Bombard,
                 PlaceGadget, Freeze, RaiseAlarm, ChainArc, GuardBase, EmitShockwave, Smash, CrushBricks,
                 Accelerate, StartRapidFire, RaiseShield, BlockBullet, ReflectBullet, AbsorbHit, RepairWall>;

struct Effect {
    EffectTrigger trigger{};
    Action action{};
    Condition condition = Condition::Always;
};

// It starts when an effect of its row has acted, and holds back all of them.
struct Cooldown {
    enum class Unit : std::uint8_t { Ticks, Triggers };

    int amount = 0;
    Unit unit = Unit::Ticks;
};

// Added to a stat. For RangePixels it is instead an upper limit.
struct StatChange {
    Stat stat{};
    int amount = 0;
};

// What an upgrade, a mastery or a chassis does.
struct Perk {
    std::array<StatChange, 3> statChanges{};
    std::array<Effect, 2> effects{};
    Cooldown cooldown{}; // only for an upgrade
    ShotKind shotKind = ShotKind::Shell;
};

const Perk& getPerk(Upgrade upgrade);
const Perk& getPerk(UpgradeFamily family); // its mastery
const Perk& getPerk(Chassis chassis);

} // namespace tankcity::sim
