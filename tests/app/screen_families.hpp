#pragma once

#include <span>
#include <string_view>

namespace tankcity::test {

// Messages that the game draws in the same box. The walk draws each instead of `anchor`, in each size of box
// that shows `anchor`. The screen must translate `anchor` while it draws.
struct MessageFamily {
    std::string_view screenName; // a prefix; empty for any screen
    std::string_view anchor;
    std::string_view patterns; // see selectTemplateMessages()
    std::string_view placeholderValue = "12";
};

std::span<const MessageFamily> getMessageFamilies();

// Returns the patterns of the messages that no screen of the walk has to draw.
std::string_view getExemptMessagePatterns();

} // namespace tankcity::test
