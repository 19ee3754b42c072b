#pragma once

#include "tankcity/match/action_recorder.hpp"
#include "tankcity/match/stage_summary.hpp"

namespace tankcity::match {

// Simulates a stage from its start, and accumulates its StageSummary.
class SummaryRecorder {
public:
    explicit SummaryRecorder(const StageSetup& setup);

    const sim::World& getWorld() const { return world_; }

    // `inputLog` starts at the tick of getWorld().
    void simulate(std::span<const sim::Inputs> inputLog);

    StageSummary createSummary() const;

private:
    void recordTick(const sim::Events& events);
    bool isDecisive(const sim::Event& event) const;
    void recordDecisiveHit(const sim::Event& event);

    sim::World world_;
    int initialWallPieceCount_;
    StageSummary summary_{.isWallIntact = true};
    HitAttribution attribution_;
    ActionRecorder actions_;
    bool wasLost_ = false; // before the current tick
};

} // namespace tankcity::match
