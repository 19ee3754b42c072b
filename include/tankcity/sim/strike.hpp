#pragma once

#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/core/geometry.hpp"
#include "tankcity/sim/events.hpp"

#include <array>
#include <cstdint>

// Area attacks that are announced before they land: barrels, and a boss's weapons (section K of the rules).
namespace tankcity::sim {

struct World;

inline constexpr int barrelFuseTicks = 40; // K1
inline constexpr int barrelReachCells = 4; // K2
inline constexpr int mortarWarningTicks = 80;
inline constexpr int maxStrikeWarningTicks = 250;
inline constexpr int maxStrikes = 64;

enum class StrikeKind : std::uint8_t {
    Barrel, // a cross around the barrel's cell
    Mortar, // a square
    Cannon, // a line from a boss, as far as the first obstacle
    Crush,  // the cells that a boss is about to enter
    Flame,  // a short line from a torch, as far as the first obstacle
    Swipe,  // an area beside a boss
    Charge, // only marks the lane of a charge, until that is over
};

struct Strike {
    StrikeKind kind = StrikeKind::Barrel;
    TankId owner; // who lit the barrel; an enemy for a boss's strike
    std::uint8_t ticksLeft = 0;
    Rect area;                             // whole cells on the field; for a barrel, its own cell
    Direction direction = Direction::Down; // of a line, or of a boss's move

    static void visitFields(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("owner", self.owner);
        visit("ticksLeft", self.ticksLeft, ValueRange{1, maxStrikeWarningTicks});
        visit("area", self.area);
        visit("direction", self.direction);
    }
};

using Strikes = FixedVector<Strike, maxStrikes>;

// Returns the rectangles that `strike` would hit now: the two bars of a barrel's cross, or else its area.
FixedVector<Rect, 2> listStrikeRects(const Strike& strike, const World& world);

// Returns the `length` pixels next to `rect` in `direction`, as wide as that side.
Rect getAdjacentRect(const Rect& rect, Direction direction, int length);

// Returns the part of `lane` that a shot along it reaches: up to steel, or through one row of another
// obstacle (K6). It may have no area.
Rect traceLine(const Rect& lane, Direction direction, const TileMap& map);

// Returns the square of a mortar's shell that is aimed at `target`.
Rect getMortarRect(Point target, const TileMap& map);

// Whether `strike` would hit a tank with the bounding box `tankBox`.
bool isWithinStrike(const Rect& tankBox, const Strike& strike, const World& world);

// Announces a strike, unless it has no area or maxStrikes are pending.
void scheduleStrike(const Strike& strike, World& world, Events& events);

// Lights the barrel in `cell` and all that touch it. It does nothing to one that is lit already (K1).
void lightBarrel(Cell cell, TankId owner, int fuseTicks, World& world, Events& events);

// Removes any brick in `cell`, and lights any barrel there.
void crushCell(Cell cell, TankId owner, int fuseTicks, World& world, Events& events);

// Damages the base and the ally, where they overlap `area`.
void damageDefendedObjects(const Rect& area, TankId attacker, World& world, Events& events);

// Applies `strike` now.
void landStrike(const Strike& strike, World& world, Events& events);

// Counts the strikes down, and lands those that are due (T4).
void updateStrikes(World& world, Events& events);

} // namespace tankcity::sim
