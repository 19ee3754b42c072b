#pragma once

#include "tankcity/level/content_id.hpp"

#include <string_view>

namespace tankcity::level {

// Saved games, replays and rooms do not record where a level came from, so a level of levels/ is recognized
// by its name together with its playable content.
struct ShippedLevelId {
    std::string_view name;
    ContentHash hash = 0;

    friend bool operator==(const ShippedLevelId&, const ShippedLevelId&) = default;
};

bool isShippedLevel(const ShippedLevelId& id);

} // namespace tankcity::level
