#include "tankcity/match/stage_summary.hpp"

#include "tankcity/match/summary_recorder.hpp"

namespace tankcity::match {

StageSummary summarizeStage(const StageSetup& setup, std::span<const sim::Inputs> inputLog) {
    SummaryRecorder recorder{setup};
    recorder.simulate(inputLog);
    return recorder.createSummary();
}

} // namespace tankcity::match
