#pragma once

#include "tankcity/render/render_frame.hpp"

#include <functional>
#include <unordered_set>

namespace tankcity::test {

// The labels of many frames. Two are equal if they have the same box, and differ only in their digits.
class LabelSet {
public:
    // Returns true if `frame` has a new label. It ignores those without `requiredText`.
    bool insertLabels(const render::RenderFrame& frame, std::string_view requiredText = {});

private:
    std::unordered_set<std::uint64_t> hashes_;
};

// Calls `action(text, block)` for each label and paragraph of all four layers.
void forEachLabel(const render::RenderFrame& frame,
                  const std::function<void(std::string_view, const render::TextBlock&)>& action);

} // namespace tankcity::test
