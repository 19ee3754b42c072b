#pragma once

#include "tankcity/core/symmetry.hpp"
#include "tankcity/sim/bullet.hpp"
#include "tankcity/sim/input.hpp"

namespace tankcity::sim {

inline constexpr int spawnSteps = 28;     // E9
inline constexpr int explosionSteps = 24; // V5
inline constexpr int contactMargin = 3;   // the pixels of a tank's edge that strikes and terrain spare (K4)

enum class TankState : std::uint8_t { Absent, Spawning, Active, Exploding };
enum class Obstacle : std::uint8_t { None, Edge, Terrain, Tank };
enum class HitResult : std::uint8_t { Explodes, Vanishes };

// The behavior that all tanks share: spawn, turn, snap to a lane, look ahead, fire, explode.
// A subclass adds how it decides, and how it takes a hit.
class Tank {
public:
    TankId getId() const { return id_; }
    Point getPosition() const { return position_; }
    Rect getHitbox() const { return makeBlockRect(position_); }
    Point getCenter() const { return getHitbox().getCenter(); }
    Direction getFacing() const { return facing_; }
    TankState getState() const { return state_; }
    int getStepsLeft() const { return stepsLeft_; } // of spawning or exploding
    int getTreadFrame() const { return treadFrame_; }

    bool isActive() const { return state_ == TankState::Active; }
    bool isSolid() const { return state_ == TankState::Active || state_ == TankState::Spawning; }
    bool isAligned() const { return position_.x % cellSize == 0 && position_.y % cellSize == 0; }

    // What is in the way of a one pixel move (D3).
    Obstacle findObstacleAhead(Direction direction, const World& world) const;

    // Whether it acts on this tick (T3).
    virtual bool isActionTick(int tick) const = 0;

    // An active tank runs its subclass's drive(), which is not virtual, since it is the hottest call.
    void update(this auto& self, World& world, Events& events) {
        if (self.isActive())
            self.drive(world, events);
        else
            static_cast<Tank&>(self).updateStateTimer(world, events);
    }

    // Moves it a pixel without turning it, if nothing is in the way (L3).
    void drift(Direction direction, const World& world) {
        if (findObstacleAhead(direction, world) == Obstacle::None)
            position_ = position_ + toUnitVector(direction);
    }

    // Moves it regardless of obstacles. Only for a copy of the world that is drawn and never advanced.
    void displace(Point offset) { position_ = position_ + offset; }

    virtual Hull getHull() const = 0;

    virtual HitResult takeHit(const Bullet& bullet, World& world, Events& events) = 0;

protected:
    Tank() = default;
    Tank(TankId id, Point position, Direction facing) : position_(position), id_(id), facing_(facing) {}
    Tank(const Tank&) = default;
    Tank& operator=(const Tank&) = default;
    ~Tank() = default;

    void startSpawning(Point position, Direction facing);
    void activateAt(Point position) {
        position_ = position;
        state_ = TankState::Active;
        stepsLeft_ = 0;
    }
    void startExploding();
    void transformPose(Symmetry symmetry, Size fieldSize) {
        position_ = symmetry.apply(getHitbox(), fieldSize).getTopLeft();
        facing_ = symmetry.apply(facing_);
    }
    void despawn() { state_ = TankState::Absent; }

    void turn(Direction direction, const World& world, CornerAssist assist = CornerAssist::Off);
    void snapToLane(const World& world, CornerAssist assist);
    Obstacle advance(const World& world);
    void rollTreads() { treadFrame_ ^= 1U; }
    void fire(const Gun& gun, World& world, Events& events) const;
    void removeSliversInStalemate(World& world, Events& events) const; // a part of each shot (B17)

    static void visitFields(auto& self, auto& visit) {
        visit("id", self.id_);
        visit("position", self.position_);
        visit("facing", self.facing_);
        visit("state", self.state_);
        visit("stepsLeft", self.stepsLeft_, ValueRange{0, spawnSteps});
        visit("treadFrame", self.treadFrame_, ValueRange{0, 1});
    }

private:
    virtual void onSpawned() {}
    virtual void onExploded(World& world, Events& events) = 0;

    void updateStateTimer(World& world, Events& events);
    bool canMoveFrom(const Rect& tankBox, Direction direction, const World& world) const;
    bool isBlockedByTank(Point destination, const World& world) const;

    Point position_;
    TankId id_;
    Direction facing_ = Direction::Up;
    TankState state_ = TankState::Absent;
    std::uint8_t stepsLeft_ = 0;
    std::uint8_t treadFrame_ = 0;
};

} // namespace tankcity::sim
