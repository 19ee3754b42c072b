#pragma once

#include "tankcity/level/author_time.hpp"
#include "tankcity/sim/level.hpp"

#include <optional>

namespace tankcity::level {

// Returns a file's text that reads as exactly `level`, whatever the file's name and pack: native text if that
// can represent it, and otherwise a share code.
std::string writeExactLevel(const sim::Level& level, const std::optional<AuthorTime>& authorTime);

} // namespace tankcity::level
