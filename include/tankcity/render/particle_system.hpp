#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/world.hpp"

#include <algorithm>
#include <span>

namespace tankcity::render {

// Debris, sparks, smoke, decals, recoil and screen shake (V10). It has its own random number generator, so it
// cannot affect the simulation. No particle is drawn over forest, where it would reveal a hidden tank.
class ParticleSystem {
public:
    void handleEvent(const sim::Event& event, const sim::World& world);
    // Emits the tread marks, smoke and dust that follow from the state. Call it after the events of each
    // tick.
    void emitAmbientParticles(const sim::World& world);

    void drawDecals(DrawList& list, const sim::World& world) const;
    void drawAirborne(DrawList& list, const sim::World& world, AccessibilityOptions accessibility) const;

    // Whether `tank` survived a hit in the last few ticks.
    bool wasJustHit(const sim::Tank& tank, int tick) const;
    // Whether `enemy` is a plough that stands still after a charge (E21).
    bool isDazed(const sim::EnemyTank& enemy) const;
    Point getRecoilOffset(const sim::Tank& tank, int tick) const;
    Point getShakeOffset(int tick) const;

private:
    enum class Type : std::uint8_t {
        Tread,
        Scorch,
        Debris,
        Leaf,
        Spark,
        Smoke,
        Dust,
        Splash,
        IceShard,
        Repair,
        Tracks,
        Mound
    };

    struct Particle {
        Type type = Type::Tread;
        Direction direction = Direction::Up;
        Point origin;
        Point velocity; // in 1/16 px per tick
        int startTick = 0;
        int endTick = 0;
    };

    // A ring buffer: when it is full, a new particle overwrites the oldest.
    template <std::size_t Capacity>
    struct Pool {
        std::array<Particle, Capacity> particles{};
        std::size_t addedCount = 0;

        void add(const Particle& particle) { particles[addedCount++ % Capacity] = particle; }
        std::span<const Particle> getParticles() const {
            return {particles.data(), std::min(addedCount, Capacity)};
        }
    };

    struct TankEffectState {
        Point lastTreadPosition;
        std::optional<int> lastShotTick;
        std::optional<int> lastHitTick;
        bool hasCharged = false; // from the start of a charge until the plough drives again
    };

    auto& getTankState(this auto& self, sim::TankId id) { return self.tankStates_[id.side][id.index]; }
    std::optional<int> getTicksSinceShot(const sim::Tank& tank, int tick) const;
    void emitBurst(Type type, int particleCount, Point origin, int tick);
    void emitSmoke(Point origin, int tick);
    void emitScorchMark(Point center, int tick);
    void startShake(int durationTicks, int tick);
    bool isShakeRecent(int tick) const;
    void emitTreadMark(const sim::Tank& tank, Type type, int tick);
    static void drawParticle(DrawList& list, const Particle& particle, const sim::World& world);
    static void drawTreadMark(DrawList& list, const Particle& particle, const sim::World& world);

    // In mission_particles.cpp.
    void handleMissionEvent(const sim::Event& event, const sim::World& world);
    void handleTerrainChange(const sim::Event& event, int tick);
    void emitImpact(Point center, int shakeTicks, int tick);
    void emitRepairSign(Point origin, int tick);
    void emitAbilityParticles(const sim::EnemyTank& enemy, const sim::World& world);
    void emitBladeDust(const sim::EnemyTank& bulldozer, int tick);
    void emitBossTrail(const sim::Boss& boss, int tick);
    void emitBossParticles(const sim::Boss& boss, int tick);

    Pool<12> scorchMarks_;
    Pool<128> treadMarks_;
    Pool<64> abilityMarks_; // the tracks of ambushers, and the mounds of burrowers
    Pool<128> airborne_;
    EnumArray<sim::Side, EnumArray<int, TankEffectState, sim::maxEnemiesAtOnce>, 2> tankStates_{};
    Random random_;
    int shakeEndTick_ = 0;
    std::optional<int> lastBarrelBlastTick_;
};

} // namespace tankcity::render
