#pragma once

#include "tankcity/match/stage_runner.hpp"
#include "tankcity/match/summary_recorder.hpp"

#include <future>
#include <memory>

namespace tankcity::match {

// Simulates a stage again on another thread while its ending plays, so that the frame that opens the results
// has only the last seconds left to simulate. The destructor waits for the thread.
class SummaryPrefetch {
public:
    // Takes the inputs of `runner` that no rewind can change.
    void start(StageSetup setup, const StageRunner& runner);
    bool isStarted() const { return prefix_.valid(); }

    // Returns the same as summarizeStage(), whatever start() was given.
    StageSummary finish(const StageSetup& setup, std::span<const sim::Inputs> inputLog) &&;

private:
    struct Prefix {
        std::uint64_t initialWorldHash;
        std::vector<sim::Inputs> inputLog;
        std::unique_ptr<SummaryRecorder> recorder;
    };

    std::future<Prefix> prefix_;
};

} // namespace tankcity::match
