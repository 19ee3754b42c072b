#pragma once

#include "tankcity/core/enum_array.hpp"
#include "tankcity/core/enum_names.hpp"
#include "tankcity/core/fixed_vector.hpp"

#include <algorithm>
#include <cstdint>

namespace tankcity::sim {

// Each is a row of upgrade_table.cpp.
enum class Upgrade : std::uint8_t {
    Ricochet,
    Pierce,
    Splinter,
    Seeker,
    Boomerang,
    Shrapnel,
    RearGun,
    SideGuns,
    TwinBarrel,
    Gatling,
    Frenzy,
    Interceptor,
    Railgun,
    HeavyShell,
    DigIn,
    GhostShot,
    Mortar,
    Overwatch,
    Ram,
    Dozer,
    Nitro,
    Mirror,
    Sawblades,
    Shockwave,
    Mines,
    Explosive,
    FireTrail,
    Flamethrower,
    ChainReaction,
    Airstrike,
    BaseTurret,
    HealingWall,
    Drone,
    Sentry,
    TeslaCoil,
    BaseShield,
    Frost,
    Lightning,
    Hijack,
    TimeField,
    Alarm,
    ReactiveArmor
};
inline constexpr int upgradeCount = static_cast<int>(Upgrade::ReactiveArmor) + 1;

template <class Value>
using PerUpgrade = EnumArray<Upgrade, Value, upgradeCount>;

// The tank that a player starts an expedition with.
enum class Chassis : std::uint8_t { Standard, Scout, Bulwark, Hovercraft, Tinker };
inline constexpr int chassisCount = static_cast<int>(Chassis::Tinker) + 1;

// A player's tank in an expedition. It has its default value in every other mode.
struct Loadout {
    Chassis chassis = Chassis::Standard;
    FixedVector<Upgrade, upgradeCount> upgrades{}; // distinct, in the order of their picks

    bool contains(Upgrade upgrade) const { return std::ranges::contains(upgrades, upgrade); }

    // Does nothing if it has `upgrade` already.
    void add(Upgrade upgrade) {
        if (!contains(upgrade) && !upgrades.full()) upgrades.add(upgrade);
    }

    friend bool operator==(const Loadout&, const Loadout&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("chassis", self.chassis);
        visit("upgrades", self.upgrades);
    }
};

} // namespace tankcity::sim

template <>
inline constexpr tankcity::NameArray<42> tankcity::enumNames<tankcity::sim::Upgrade>{
    "ricochet",    "pierce",       "splinter",    "seeker",       "boomerang",      "shrapnel",
    "rear-gun",    "side-guns",    "twin-barrel", "gatling",      "frenzy",         "interceptor",
    "railgun",     "heavy-shell",  "dig-in",      "ghost-shot",   "mortar",         "overwatch",
    "ram",         "dozer",        "nitro",       "mirror",       "sawblades",      "shockwave",
    "mines",       "explosive",    "fire-trail",  "flamethrower", "chain-reaction", "airstrike",
    "base-turret", "healing-wall", "drone",       "sentry",       "tesla-coil",     "base-shield",
    "frost",       "lightning",    "hijack",      "time-field",   "alarm",          "reactive-armor"};

template <>
inline constexpr tankcity::NameArray<5> tankcity::enumNames<tankcity::sim::Chassis>{
    "standard", "scout", "bulwark", "hovercraft", "tinker"};
