#include "tankcity/match/stage_sequence.hpp"

namespace tankcity::match {

StageSequence::StageSequence(std::vector<Stage> stages) {
    std::promise<std::vector<Stage>> promise;
    promise.set_value(std::move(stages));
    stages_ = promise.get_future();
}

level::ContentId computeContentId(std::span<const Stage> stages) {
    level::ContentId contentId;
    for (const Stage& stage : stages) contentId.add(*stage.level);
    return contentId;
}

} // namespace tankcity::match
