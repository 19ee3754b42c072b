#pragma once

#include "tankcity/net/input_table.hpp"
#include "tankcity/sim/world.hpp"

#include <deque>

namespace tankcity::net {

inline constexpr int checkpointIntervalTicks = 30;

// The hash of the confirmed world after a multiple of checkpointIntervalTicks, by which members compare
// theirs.
struct Checkpoint {
    int tick = 0;
    std::uint32_t hash = 0;

    static void visitFields(auto& self, auto& visit) {
        visit("tick", self.tick);
        visit("hash", self.hash);
    }
};

// The world that final inputs alone have advanced, with its recent checkpoints.
class ConfirmedTimeline {
public:
    explicit ConfirmedTimeline(const sim::World& world);

    const sim::World& getWorld() const { return world_; }
    // Unlike the world's, it goes on counting after the stage is over.
    int getTick() const { return tick_; }

    void advance(const sim::Inputs& inputs, sim::Events& events);
    // Simulates the last seconds again from an earlier copy of the world, which undoes any damage since.
    void rebuild(const InputTable& inputs);

    std::optional<Checkpoint> findLatestCheckpoint() const;
    // False also if this timeline has no checkpoint at that tick.
    bool contradicts(Checkpoint checkpoint) const;

private:
    sim::World world_;
    int tick_;
    sim::World olderCopy_;
    sim::World newerCopy_;
    std::deque<Checkpoint> checkpoints_;
};

} // namespace tankcity::net
