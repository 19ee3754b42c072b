#include "tankcity/match/replay_player.hpp"

#include "tankcity/match/input_source.hpp"

namespace tankcity::match {

void ReplayPlayer::advance(sim::Events& events) {
    events.clear();
    if (isFinished()) return;
    const sim::World& nextKeyframe =
        replay_.keyframes[static_cast<std::size_t>(tick_ / keyframeIntervalTicks) + 1];
    sim::advanceWorld(world_, ReplayInputSource{replay_.inputs}.getInputs(tick_, world_), events);
    ++tick_;
    if (tick_ == nextKeyframe.tick) world_ = nextKeyframe;
}

void ReplayPlayer::seek(int tick) {
    const int targetTick = std::clamp(tick, 0, replay_.header.ticks);
    world_ = replay_.keyframes[static_cast<std::size_t>(targetTick / keyframeIntervalTicks)];
    tick_ = world_.tick;
    for (sim::Events events; tick_ < targetTick;) advance(events);
}

} // namespace tankcity::match
