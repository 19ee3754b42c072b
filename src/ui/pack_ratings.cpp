#include "tankcity/ui/pack_ratings.hpp"

#include <algorithm>
#include <set>

namespace tankcity::ui {
namespace {

// The file at `fileIndex` must have a level.
RatingKey getRatingKey(const store::LevelCatalog& catalog, std::size_t fileIndex) {
    return {catalog.getContentId(fileIndex).getHash(), catalog.getFiles()[fileIndex].level->ruleSet};
}

} // namespace

void PackRatings::cancel() {
    job_.reset();
    isRunning_ = false;
}

bool PackRatings::update(const PackLevelList& levels) {
    if (job_) {
        for (const match::RatingUpdate& update : job_->pollUpdates())
            ratings_[jobKeys_[update.levelIndex]] = update;
        if (!job_->isFinished()) return false;
        job_.reset();
    }
    if (!isRunning_ || !levels.isFullyRead()) return false;

    const store::LevelCatalog& catalog = levels.getCatalog();
    std::vector<sim::LevelPtr> unratedLevels;
    std::set<RatingKey> seenKeys;
    jobKeys_.clear();
    for (const std::size_t fileIndex : levels.getFileIndices()) {
        const sim::LevelPtr& level = catalog.getFiles()[fileIndex].level;
        const match::RatingUpdate* rating = findRating(catalog, fileIndex);
        if (!level || !match::canRateDifficulty(*level) || (rating != nullptr && rating->isFinal) ||
            !seenKeys.insert(getRatingKey(catalog, fileIndex)).second)
            continue;
        unratedLevels.push_back(level);
        jobKeys_.push_back(getRatingKey(catalog, fileIndex));
    }
    isRunning_ = !unratedLevels.empty();
    if (isRunning_) job_.emplace(std::move(unratedLevels));
    return !isRunning_;
}

const match::RatingUpdate* PackRatings::findRating(const store::LevelCatalog& catalog,
                                                   std::size_t fileIndex) const {
    if (!catalog.getFiles()[fileIndex].level) return nullptr;
    const auto rating = ratings_.find(getRatingKey(catalog, fileIndex));
    return rating != ratings_.end() ? &rating->second : nullptr;
}

std::vector<std::size_t> PackRatings::sortByDifficulty(const PackLevelList& levels) const {
    std::vector<std::size_t> fileIndices = levels.getFileIndices();
    std::ranges::stable_sort(fileIndices, {}, [&](std::size_t fileIndex) {
        const match::RatingUpdate* update = findRating(levels.getCatalog(), fileIndex);
        return std::pair{update == nullptr, update != nullptr ? update->rating : match::DifficultyRating{}};
    });
    return fileIndices;
}

} // namespace tankcity::ui
