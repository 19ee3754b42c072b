#pragma once

#include "tankcity/ui/pack_level_list.hpp"
#include "tankcity/ui/rating_cache.hpp"

namespace tankcity::ui {

// Has the bot rate a pack's levels in the background. A rating stays valid until its level changes.
class PackRatings {
public:
    explicit PackRatings(RatingCache& ratings) : ratings_(ratings) {}

    void start() { isRunning_ = true; }
    void cancel();
    bool isRunning() const { return isRunning_; }
    int getProgressPercent() const { return job_ ? job_->getProgressPercent() : 0; }

    // Call once on each tick. Returns true once after start(), when every level has its final rating.
    bool update(const PackLevelList& levels);

    // Returns null unless the file has a rating, which may be provisional.
    const match::RatingUpdate* findRating(const store::LevelCatalog& catalog, std::size_t fileIndex) const;

    // Returns the file indices from the easiest level to the hardest. Those without a rating are last.
    std::vector<std::size_t> sortByDifficulty(const PackLevelList& levels) const;

private:
    RatingCache& ratings_;
    std::vector<RatingKey> jobKeys_; // for each level of job_
    std::optional<match::RatingJob> job_;
    bool isRunning_ = false;
};

} // namespace tankcity::ui
