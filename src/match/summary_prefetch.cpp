#include "tankcity/match/summary_prefetch.hpp"

#include "tankcity/sim/hash.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::match {

void SummaryPrefetch::start(StageSetup setup, const StageRunner& runner) {
    const auto simulate = [](const StageSetup& playedSetup, std::vector<sim::Inputs> inputLog) {
        auto recorder = std::make_unique<SummaryRecorder>(playedSetup);
        const std::uint64_t initialWorldHash = sim::computeHash(recorder->getWorld());
        recorder->simulate(inputLog);
        return Prefix{initialWorldHash, std::move(inputLog), std::move(recorder)};
    };
    const int finalTickCount =
        runner.hasCompleteInputLog() ? runner.getWorld().tick - runner.getRewindableTicks() : 0;
    const auto firstInputs = runner.getInputLog().begin();
    prefix_ = std::async(std::launch::async, simulate, std::move(setup),
                         std::vector(firstInputs, firstInputs + finalTickCount));
}

StageSummary SummaryPrefetch::finish(const StageSetup& setup, std::span<const sim::Inputs> inputLog) && {
    if (isStarted()) {
        const Prefix prefix = prefix_.get();
        if (prefix.initialWorldHash == sim::computeHash(setup.createWorld()) &&
            std::ranges::equal(inputLog | std::views::take(prefix.inputLog.size()), prefix.inputLog)) {
            prefix.recorder->simulate(inputLog.subspan(prefix.inputLog.size()));
            return prefix.recorder->createSummary();
        }
    }
    return summarizeStage(setup, inputLog);
}

} // namespace tankcity::match
