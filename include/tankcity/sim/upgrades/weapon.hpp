#pragma once

#include "tankcity/core/enum_names.hpp"

#include <cstdint>

namespace tankcity::sim {

// What a player deals damage with.
enum class Weapon : std::uint8_t {
    Gun,       // any of the tank's own barrels
    Ricochet,  // the same, after the shot has bounced, swerved or turned back
    Fragment,  // a splinter or shrapnel
    Reflected, // an enemy's bullet
    Drone,
    Turret, // on the base's wall, a sentry, or a hijacked wreck
    Beam,
    Blast,
    Mine,
    Fire,
    Ram,
    Blade,
    Arc,
};

} // namespace tankcity::sim

template <>
inline constexpr tankcity::NameArray<13> tankcity::enumNames<tankcity::sim::Weapon>{
    "gun",   "ricochet", "fragment", "reflected", "drone", "turret", "beam",
    "blast", "mine",     "fire",     "ram",       "blade", "arc"};
