#include "tankcity/editor/author_time_history.hpp"

#include "tankcity/match/author_run.hpp"

#include <algorithm>

namespace tankcity::ui::editor {

AuthorTimeHistory::AuthorTimeHistory(const std::vector<level::AuthorTime>& entries) {
    for (const level::AuthorTime& entry : entries) add(entry);
}

void AuthorTimeHistory::add(level::AuthorTime authorTime) {
    if (entries_.size() == maxEntryCount) entries_.erase(entries_.begin());
    entries_.push_back(std::move(authorTime));
    verifiedHash_.reset();
}

const std::optional<level::AuthorTime>& AuthorTimeHistory::findBest(const sim::Level& level) const {
    if (entries_.empty()) return best_;
    const level::ContentHash hash = level::ContentId{level}.getHash();
    if (verifiedHash_ == hash) return best_;
    std::vector<level::AuthorTime> candidates = entries_;
    std::ranges::sort(candidates, {}, &level::AuthorTime::tickCount);
    const auto best = std::ranges::find_if(candidates, [&](const level::AuthorTime& candidate) {
        return match::verifyAuthorTime(level, candidate).has_value();
    });
    best_ = best != candidates.end() ? std::optional{*best} : std::nullopt;
    verifiedHash_ = hash;
    return best_;
}

} // namespace tankcity::ui::editor
