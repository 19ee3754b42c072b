#include "tankcity/store/daily_seed.hpp"

#include "tankcity/io/timestamp.hpp"

#include <algorithm>

namespace tankcity::store {

Seed getDailySeed(std::uint64_t timestamp) {
    const std::tm date = io::toLocalTime(timestamp);
    return static_cast<Seed>(date.tm_year + 1900) * 10'000 + static_cast<Seed>(date.tm_mon + 1) * 100 +
           static_cast<Seed>(date.tm_mday);
}

match::DayNumber getLocalDate(std::uint64_t timestamp) {
    return static_cast<match::DayNumber>(
        std::clamp<Seed>(getDailySeed(timestamp), match::dayNumberRange.min, match::dayNumberRange.max));
}

} // namespace tankcity::store
