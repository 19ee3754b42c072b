#pragma once

#include "tankcity/match/replay.hpp"

namespace tankcity::match {

// Plays a replay. It resumes from each keyframe, so it reaches the recorded end even if the rules have
// changed since it was recorded.
class ReplayPlayer {
public:
    explicit ReplayPlayer(Replay replay) : replay_(std::move(replay)), world_(replay_.keyframes.front()) {}

    const ReplayHeader& getHeader() const { return replay_.header; }
    const sim::World& getWorld() const { return world_; }
    int getTick() const { return tick_; }
    bool isFinished() const { return tick_ == replay_.header.ticks; }

    void advance(sim::Events& events);

    // `tick` is clamped to the length of the replay.
    void seek(int tick);

private:
    Replay replay_;
    sim::World world_;
    int tick_ = 0; // not the world's, which under new rules might end early and stop counting
};

} // namespace tankcity::match
