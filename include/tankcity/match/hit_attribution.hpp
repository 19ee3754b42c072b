#pragma once

#include "tankcity/sim/world.hpp"

#include <optional>

namespace tankcity::match {

// Finds what caused a hit. An event's source is not enough: an enemy's slot may be empty or reused by the
// time that its bullet or its barrel hits.
class HitAttribution {
public:
    // Call for each event in order, before the queries about it. `world` is the state after the tick.
    void recordEvent(const sim::Event& event, const sim::World& world);

    // Call after each tick's events.
    void finishTick(const sim::World& world);

    // Returns the kind of the strike that caused `hit`, or nullopt for a bullet, a blade or a grenade.
    std::optional<sim::StrikeKind> findStrike(const sim::Event& hit) const;

    // Returns the terrain that caused `hit`, whose source is then the tank that was hit.
    std::optional<sim::Terrain> findTerrain(const sim::Event& hit) const;

    // The source of `hit` must be an enemy. A boss is EnemyKind::BossGun.
    sim::EnemyKind getEnemyKind(const sim::Event& hit, const sim::World& world) const;

private:
    using KindsBySlot = EnumArray<int, sim::EnemyKind, sim::sourceIndexCount>;

    KindsBySlot shooterKinds_{}; // of the last enemy to fire or to take a power-up
    KindsBySlot igniterKinds_{}; // of the last enemy to light a barrel
    sim::Strikes dueStrikes_;    // those that land on the next tick, followed by the charges in progress
    std::optional<sim::Event> terrainHit_; // the last of this tick
};

} // namespace tankcity::match
