#pragma once

#include "tankcity/core/random.hpp"
#include "tankcity/match/expedition/day_number.hpp"

namespace tankcity::store {

// Returns the local date of `timestamp` as a number, as in 20270131 (N4).
Seed getDailySeed(std::uint64_t timestamp);

// The same for a daily expedition. The result is a valid date, whatever the clock says.
match::DayNumber getLocalDate(std::uint64_t timestamp);

} // namespace tankcity::store
