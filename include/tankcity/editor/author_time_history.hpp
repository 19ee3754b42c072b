#pragma once

#include "tankcity/level/author_time.hpp"
#include "tankcity/level/content_id.hpp"

#include <optional>
#include <vector>

namespace tankcity::ui::editor {

// The author times of a document's revisions. It keeps those that an edit has invalidated, since undo can
// make them valid again.
class AuthorTimeHistory {
public:
    AuthorTimeHistory() = default;
    explicit AuthorTimeHistory(const std::vector<level::AuthorTime>& entries);

    // The oldest first.
    const std::vector<level::AuthorTime>& getEntries() const { return entries_; }

    // Beyond maxEntryCount, it removes the oldest entry.
    void add(level::AuthorTime authorTime);

    // Returns the fastest entry that verifies on `level`. The result is cached until the playable content
    // changes.
    const std::optional<level::AuthorTime>& findBest(const sim::Level& level) const;

private:
    static constexpr std::size_t maxEntryCount = 12;

    std::vector<level::AuthorTime> entries_;
    mutable std::optional<level::ContentHash> verifiedHash_;
    mutable std::optional<level::AuthorTime> best_;
};

} // namespace tankcity::ui::editor
