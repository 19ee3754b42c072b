#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/core/text_scanner.hpp"

#include <string>

namespace tankcity::level {

inline constexpr int maxAuthorTicks = 20 * 60 * 60; // 20 minutes

// A level's `author-time` key. It is only a claim until `proof` has been simulated on the level.
struct AuthorTime {
    int tickCount = 0;
    std::string proof; // bytes that `match` encodes and verifies

    friend bool operator==(const AuthorTime&, const AuthorTime&) = default;
};

// The key's value, on one line. Parsing throws ParseError.
AuthorTime parseAuthorTime(TextSpan value);
std::string formatAuthorTime(const AuthorTime& authorTime);

// Returns minutes, seconds and hundredths, as in "1:23.45".
FixedString formatRunTime(int tickCount);

} // namespace tankcity::level
