#pragma once

#include "tankcity/sim/events.hpp"

namespace tankcity::net {

// A rollback has moved a tank that is active both before and after it.
struct Correction {
    sim::TankId tank;
    Point offset; // from the corrected position to the mispredicted one
};

// What to present of the predicted world's progress.
struct RollbackOutput {
    int tickCount = 0; // new ticks: 1, except while the clock adjusts, stalls or is paused
    // Each occurrence is reported once, even if its tick runs again. One that a rollback has revealed is
    // late, so its source and target may be absent from the world.
    sim::Events events;
    std::vector<Correction> corrections;
    bool isDiscontinuous = false; // the world was replaced or has skipped ahead, without events
};

} // namespace tankcity::net
