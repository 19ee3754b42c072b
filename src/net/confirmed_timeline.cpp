#include "tankcity/net/confirmed_timeline.hpp"

#include "tankcity/sim/hash.hpp"

namespace tankcity::net {
namespace {

// Longer than it takes a guest to report a desync, so that the older copy precedes it.
constexpr int copyIntervalTicks = 4 * sim::ticksPerSecond;
constexpr std::size_t maxCheckpointCount = 32;

} // namespace

ConfirmedTimeline::ConfirmedTimeline(const sim::World& world)
    : world_(world), tick_(world.tick), olderCopy_(world), newerCopy_(world) {}

void ConfirmedTimeline::advance(const sim::Inputs& inputs, sim::Events& events) {
    sim::advanceWorld(world_, inputs, events);
    if (++tick_ != world_.tick) return;
    if (tick_ % checkpointIntervalTicks == 0) {
        if (checkpoints_.size() == maxCheckpointCount) checkpoints_.pop_front();
        checkpoints_.push_back({tick_, static_cast<std::uint32_t>(sim::computeHash(world_))});
    }
    if (tick_ % copyIntervalTicks == 0) olderCopy_ = std::exchange(newerCopy_, world_);
}

void ConfirmedTimeline::rebuild(const InputTable& inputs) {
    ConfirmedTimeline rebuilt{olderCopy_};
    for (sim::Events events; rebuilt.tick_ < tick_;)
        rebuilt.advance(inputs.getTickInputs(rebuilt.tick_), events);
    *this = std::move(rebuilt);
}

std::optional<Checkpoint> ConfirmedTimeline::findLatestCheckpoint() const {
    return checkpoints_.empty() ? std::nullopt : std::optional{checkpoints_.back()};
}

bool ConfirmedTimeline::contradicts(Checkpoint checkpoint) const {
    const auto found = std::ranges::find(checkpoints_, checkpoint.tick, &Checkpoint::tick);
    return found != checkpoints_.end() && found->hash != checkpoint.hash;
}

} // namespace tankcity::net
