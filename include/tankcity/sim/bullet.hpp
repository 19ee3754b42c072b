#pragma once

#include "tankcity/sim/events.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::sim {

struct World;

inline constexpr int hitDistance = 10;     // B10
inline constexpr int cancelDistance = 6;   // B11
inline constexpr int bulletBlastTicks = 9; // B13

// Each tank has its own bullet slots: two for a player, then one for each enemy.
inline constexpr int bulletsPerPlayer = 2;
inline constexpr int playerBulletSlots = maxPlayers * bulletsPerPlayer;
inline constexpr int bulletSlots = playerBulletSlots + maxEnemiesAtOnce;

constexpr int getFirstBulletSlot(TankId tank) {
    return tank.side == Side::Players ? tank.index * bulletsPerPlayer : playerBulletSlots + tank.index;
}

struct Bullet {
    Point position;
    TankId owner;
    Direction direction = Direction::Up;
    BulletSpeed speed = BulletSpeed::Slow;
    Strength strength = Strength::Normal;
    std::uint8_t barrel = 0; // which of its owner's slots it holds
    bool probeDue = true;    // B7
    std::uint8_t blastTicksLeft = 0;

    int getSlot() const { return getFirstBulletSlot(owner) + barrel; }
    bool isFlying() const { return blastTicksLeft == 0; }
    void explode() { blastTicksLeft = bulletBlastTicks; }

    static void visitFields(auto& self, auto& visit) {
        visit("position", self.position);
        visit("owner", self.owner);
        visit("direction", self.direction);
        visit("speed", self.speed);
        visit("strength", self.strength);
        visit("barrel", self.barrel);
        visit("probeDue", self.probeDue);
        visit("blastTicksLeft", self.blastTicksLeft, ValueRange{0, bulletBlastTicks});
    }
};

// In ascending order of priority, for when a bullet's two probes differ.
enum class Impact : std::uint8_t { None, Forest, Wall, Brick, Steel, Base };

// Damages the terrain under the two probes of `bullet`, and reports that (B7-B9).
Impact strikeTerrain(const Bullet& bullet, World& world, Events& events);

// The bullets' parts of a tick (T4).
void moveBullets(World& world);
void collideBulletsWithTerrain(World& world, Events& events);
void collideBulletsWithBullets(World& world);
void collideBulletsWithTanks(World& world, Events& events);

} // namespace tankcity::sim
