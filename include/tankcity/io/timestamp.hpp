#pragma once

#include <cstdint>
#include <ctime>
#include <string>

namespace tankcity::io {

// Returns the seconds since 1970, UTC.
std::uint64_t getUnixTime();

std::tm toLocalTime(std::uint64_t timestamp);

// Formats `timestamp` in the local time zone. `pattern` has the syntax of std::strftime.
std::string formatLocalTime(std::uint64_t timestamp, const char* pattern);

} // namespace tankcity::io
