#pragma once

#include "tankcity/sim/world.hpp"

namespace tankcity::bot {

// The properties of a tank's gun that aiming depends on, from its stars or its upgrades.
struct GunModel {
    sim::BulletSpeed speed = sim::BulletSpeed::Slow;
    sim::Strength strength = sim::Strength::Normal;
    int range =
        sim::maxFieldCells * cellSize; // the furthest from the muzzle that a shot still hits, in pixels
};

inline GunModel getGunModel(const sim::PlayerTank& tank, const sim::World& world) {
    const auto* expedition = world.findModeState<sim::ExpeditionMode>();
    if (expedition == nullptr) return {tank.getGun().speed, tank.getGun().strength};
    const sim::TankSystems& systems = expedition->arsenal.tanks[tank.getIndex()];
    return {sim::BulletSpeed::Fast,
            systems.shotKind == sim::ShotKind::Heavy ? sim::Strength::BreaksSteel : sim::Strength::Normal,
            systems.stats[sim::Stat::RangePixels] - pieceSize - 1};
}

} // namespace tankcity::bot
