#pragma once

#include "tankcity/sim/events.hpp"
#include "tankcity/sim/kinds.hpp"

namespace tankcity::sim {

struct World;

inline constexpr int pickupDistance = 12; // P3
inline constexpr int powerUpPoints = 500;
inline constexpr int fullHelmetTicks = 640; // D7
inline constexpr int fullClockTicks = 640;
inline constexpr int wallRemovalTicks = 640; // X5

struct PowerUp {
    PowerUpKind kind = PowerUpKind::Star;
    Cell block;

    Point getCenter() const { return block.getBlockRect().getCenter(); }
    friend bool operator==(const PowerUp&, const PowerUp&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("block", self.block);
    }
};

// Puts a random power-up on the field, in place of any that is there (P1, D10).
void dropPowerUp(TankId source, World& world, Events& events);

// Gives each placed power-up to a player who touches it (O7).
void collectPlacedPowerUps(World& world, Events& events);

// The last part of a tick (T4).
void collectPowerUp(World& world, Events& events);

} // namespace tankcity::sim
