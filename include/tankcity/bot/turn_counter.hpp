#pragma once

#include "tankcity/sim/tank.hpp"

#include <utility>

namespace tankcity::bot {

// A turn within this many ticks of the previous one looks like jitter.
inline constexpr int quickTurnTicks = 6;

class TurnCounter {
public:
    // Call once a tick. A respawn with another facing is not a turn.
    void recordFacing(const sim::Tank& tank, int tick) {
        if (std::exchange(facing_, tank.getFacing()) == tank.getFacing() || !tank.isActive()) return;
        if (tick - lastTurnTick_ <= quickTurnTicks) ++quickTurns_;
        lastTurnTick_ = tick;
    }

    int getQuickTurnCount() const { return quickTurns_; }
    bool hasJustTurned(int tick) const { return tick - lastTurnTick_ < quickTurnTicks; }

private:
    Direction facing_ = Direction::Up;
    int lastTurnTick_ = -quickTurnTicks;
    int quickTurns_ = 0;
};

} // namespace tankcity::bot
