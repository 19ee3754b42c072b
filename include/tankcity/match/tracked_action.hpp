#pragma once

#include "tankcity/sim/events.hpp"

#include <span>

namespace tankcity::match {

// One event can give several tracked actions: a kill is also Damage, and can be any of the special kills.
enum class TrackedActionType : std::uint8_t {
    Shot,    // from the tank's own gun
    ShotHit, // by such a shot, on a tank
    Damage,  // by any means, to a hostile tank or base
    Death,
    PowerUp,
    Brick,
    SteelBroken,
    ForestCleared,
    BlockDriven,
    BaseDestroyed,      // an opposing one
    RevengeBase,        // the same, after the player's own has fallen
    BridgeCollapseKill, // no Kill, since nobody scores for it (L2)
    GrenadeKill,        // the same (P5)
    Kill,
    // The special kills.
    GuardKill, // near the player's own base
    BarrelKill,
    ClockKill, // while a clock runs
    IceKill,   // by a tank that is on ice
    WaterKill, // by a tank that is on water
    CloakedKill,
    PloughKill, // during its charge, or in the daze after it
    RescueKill, // beside a teammate
};

// Something that a player's tank did, whoever drove it.
struct TrackedAction {
    TrackedActionType type{};
    int playerIndex = 0;
    int tick = 0; // the index of the input that caused it
    sim::Weapon weapon{};
    std::optional<sim::EnemyKind> enemyKind{}; // of a Kill, unless the victim is a player
};

struct PlayerStats {
    int shotCount = 0;
    int hitCount = 0; // of shots on hostile tanks
    int killCount = 0;
    int guardKillCount = 0; // near the player's own base
    int deathCount = 0;
    int powerUpCount = 0;
    int brickCount = 0;
    int baseCount = 0; // opposing bases destroyed
    int pixelsDriven = 0;
};

// The distance is in whole blocks. `hitCount` is at most `shotCount`, though a piercing shot can hit twice.
PlayerStats computePlayerStats(std::span<const TrackedAction> actions, int playerIndex);

} // namespace tankcity::match
