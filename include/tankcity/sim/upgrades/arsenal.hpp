#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/sim/kinds.hpp"
#include "tankcity/sim/teams.hpp"
#include "tankcity/sim/upgrades/loadout.hpp"
#include "tankcity/sim/upgrades/weapon.hpp"

// The state of the players' upgrades during a stage of an expedition (section R of the rules).
namespace tankcity::sim {

// The numbers that a loadout determines.
enum class Stat : std::uint8_t {
    ReloadTicks,
    Damage,
    RangePixels,
    BarrelCount, // side by side
    BounceCount,
    PierceCount,
    SwerveCount,
    ReturnCount,
    InterceptCount, // the enemy bullets that a shot destroys and survives
    GhostPixels,    // how far ahead an enemy can be for a shot to pass through brick
    SpeedPercent,
    BlastRadius,
    GadgetReloadTicks,
    FrozenDamage, // more, to a frozen enemy
    TimeFieldRadius,
};
using TankStats = EnumArray<Stat, int, static_cast<std::size_t>(Stat::TimeFieldRadius) + 1>;

// A trigger occurs for one player, at a position and with a direction: the tank's, unless stated.
enum class EffectTrigger : std::uint8_t {
    StageStart,
    Tick,        // while the tank is active
    Fire,        // the player fires the gun
    Impact,      // a shot other than a fragment hits a wall or an enemy; at the shot
    Turn,        // a shot from the gun bounces, swerves or returns; at the shot
    Intercept,   // a shot from the gun destroys an enemy bullet; at the shot
    Hit,         // any shot damages an enemy; at the enemy
    Kill,        // with any weapon; at the enemy
    AboutTurn,   // the tank reverses its direction
    Contact,     // it drives against an enemy; at the enemy
    FrontBullet, // a bullet hits its front; at the bullet
    FatalHit,    // it is about to be destroyed
    BaseHit,     // the base is about to lose a hit point; at the base
};

// A bit for each upgrade, and after those for each mastery.
using PerkMask = std::uint64_t;

enum class ShotKind : std::uint8_t {
    Shell,
    Heavy, // slow, and breaks steel
    Pellet,
    Boomerang,
    Fragment,
};

// A player's projectile. In an expedition World::bullets has only the enemies'.
struct Shot {
    Point position;
    Direction direction = Direction::Up;
    std::uint8_t playerIndex = 0;
    ShotKind kind = ShotKind::Shell;
    Weapon weapon = Weapon::Gun;
    std::uint8_t damage = 1;
    // What it has used of its owner's stats.
    std::uint8_t bounceCount = 0;
    std::uint8_t pierceCount = 0;
    std::uint8_t swerveCount = 0;
    std::uint8_t returnCount = 0;
    std::uint8_t interceptCount = 0;
    std::uint16_t pixelsLeft = 0;
    std::uint16_t ignoredSlots = 0; // a bit for each enemy that it has hit since it last turned

    static void visitFields(auto& self, auto& visit) {
        visit("position", self.position);
        visit("direction", self.direction);
        visit("player", self.playerIndex, ValueRange{0, maxPlayers - 1});
        visit("kind", self.kind);
        visit("weapon", self.weapon);
        visit("damage", self.damage);
        visit("bounceCount", self.bounceCount);
        visit("pierceCount", self.pierceCount);
        visit("swerveCount", self.swerveCount);
        visit("returnCount", self.returnCount);
        visit("interceptCount", self.interceptCount);
        visit("pixelsLeft", self.pixelsLeft);
        visit("ignoredSlots", self.ignoredSlots);
    }
};

enum class GadgetKind : std::uint8_t {
    Mine,
    Flame, // burning ground
    Shell, // falls on its position when ticksLeft reaches 0
    Fuse,  // a wreck that is about to explode
    Sentry,
    Wreck,      // a hijacked enemy, which works as a sentry
    BaseTurret, // slides along the base's wall
    Drone,
    Blade, // circles its owner
};

inline constexpr int shellFlightTicks = 36;

// What an upgrade has put on the field. It blocks nothing, and never harms a player.
struct Gadget {
    Point position; // of its center
    GadgetKind kind = GadgetKind::Mine;
    std::uint8_t playerIndex = 0;
    Direction facing = Direction::Up;
    std::uint8_t reloadTicks = 0;
    std::uint16_t ticksLeft = 0; // 0 for one that lasts the whole stage

    static void visitFields(auto& self, auto& visit) {
        visit("position", self.position);
        visit("kind", self.kind);
        visit("player", self.playerIndex, ValueRange{0, maxPlayers - 1});
        visit("facing", self.facing);
        visit("reloadTicks", self.reloadTicks);
        visit("ticksLeft", self.ticksLeft);
    }
};

inline constexpr int railgunChargeTicks = 75; // without a shot
inline constexpr int digInTicks = 40;         // without moving
inline constexpr int sprintTicks = 24;        // in a straight line
inline constexpr int maxCountedTicks = 3600;

// The timers of one player's tank. Those that count up stop at maxCountedTicks.
struct TankSystems {
    // Constants.
    TankStats stats{};
    ShotKind shotKind = ShotKind::Shell;
    EnumArray<EffectTrigger, PerkMask, static_cast<std::size_t>(EffectTrigger::BaseHit) + 1> triggeredPerks{};

    int reloadTicks = 0;
    int ticksSinceShot = 0;
    int parkedTicks = 0;
    int straightTicks = 0;
    int rapidFireTicks = 0;
    Point lastPosition;
    Direction lastFacing = Direction::Up;
    PerUpgrade<std::uint16_t> cooldowns{}; // the ticks or the triggers until each effect can act again

    bool isReady(Upgrade upgrade) const { return cooldowns[upgrade] == 0; }
    bool isCharged() const { return ticksSinceShot >= railgunChargeTicks; }
    bool isParked() const { return parkedTicks >= digInTicks; }
    bool isSprinting() const { return straightTicks >= sprintTicks; }

    static void visitFields(auto& self, auto& visit) {
        constexpr ValueRange tickRange{0, maxCountedTicks};
        visit("reloadTicks", self.reloadTicks, tickRange);
        visit("ticksSinceShot", self.ticksSinceShot, tickRange);
        visit("parkedTicks", self.parkedTicks, tickRange);
        visit("straightTicks", self.straightTicks, tickRange);
        visit("rapidFireTicks", self.rapidFireTicks, tickRange);
        visit("lastPosition", self.lastPosition);
        visit("lastFacing", self.lastFacing);
        visit("cooldowns", self.cooldowns);
    }
};

inline constexpr int maxShots = 96;
inline constexpr int maxGadgets = 96;

struct Arsenal {
    PerPlayer<TankSystems> tanks{};
    FixedVector<Shot, maxShots> shots;
    FixedVector<Gadget, maxGadgets> gadgets;

    static void visitFields(auto& self, auto& visit) {
        visit("tanks", self.tanks);
        visit("shots", self.shots);
        visit("gadgets", self.gadgets);
    }
};

} // namespace tankcity::sim

template <>
inline constexpr tankcity::NameArray<5> tankcity::enumNames<tankcity::sim::ShotKind>{
    "shell", "heavy", "pellet", "boomerang", "fragment"};

template <>
inline constexpr tankcity::NameArray<9> tankcity::enumNames<tankcity::sim::GadgetKind>{
    "mine", "flame", "shell", "fuse", "sentry", "wreck", "baseTurret", "drone", "blade"};
