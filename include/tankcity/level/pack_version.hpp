#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace tankcity::level {

// Compares the numbers in order, so "1.10" follows "1.9", and "v2" equals "2.0". An empty version equals "1".
std::weak_ordering compareVersions(std::string_view left, std::string_view right);

// Increments the last number: "1.9" gives "1.10", and "" gives "2".
std::string incrementVersion(std::string_view version);

} // namespace tankcity::level
