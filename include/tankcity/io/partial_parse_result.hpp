#pragma once

#include <string>
#include <vector>

namespace tankcity::io {

// A value whose invalid fields have their defaults, with an error message for each.
template <class Value>
struct PartialParseResult {
    Value value{};
    std::vector<std::string> errors{};
};

} // namespace tankcity::io
