#pragma once

#include "tankcity/level/content_id.hpp"
#include "tankcity/match/difficulty_rating.hpp"

#include <map>

namespace tankcity::ui {

// A content hash leaves out the level's rule set.
using RatingKey = std::pair<level::ContentHash, sim::RuleSet>;

// The difficulty ratings that have been computed since the launch.
using RatingCache = std::map<RatingKey, match::RatingUpdate>;

} // namespace tankcity::ui
