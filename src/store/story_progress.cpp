#include "tankcity/store/story_progress.hpp"

#include <algorithm>

namespace tankcity::store {

sim::Medals StoryProgress::getMedals(StoryStageId id) const {
    const auto found = std::ranges::find(records, id, &StoryRecord::id);
    return found != records.end() ? found->medals : sim::Medals{};
}

int StoryProgress::countMedals() const {
    int count = 0;
    for (int chapter = 1; chapter <= storyChapterCount; ++chapter)
        count += countChapterMedals(chapter) + getMedals({chapter, secretStageNumber}).getCount();
    return count;
}

int StoryProgress::countChapterMedals(int chapter) const {
    int count = 0;
    for (int stage = 1; stage <= bossStageNumber; ++stage) count += getMedals({chapter, stage}).getCount();
    return count;
}

void StoryProgress::addMedals(StoryStageId id, sim::Medals medals) {
    auto record = std::ranges::find(records, id, &StoryRecord::id);
    if (record == records.end()) record = records.insert(record, {id, {}});
    record->medals.hasWon |= medals.hasWon;
    record->medals.lostNoTank |= medals.lostNoTank;
    record->medals.metChallenge |= medals.metChallenge;
}

} // namespace tankcity::store
