#pragma once

#include "tankcity/core/text_scanner.hpp"

#include <nlohmann/json_fwd.hpp>

namespace tankcity {

// Throws ParseError for invalid JSON and for nesting more than 32 deep, and UnsupportedFileError for more
// than `maxValueCount` values.
nlohmann::json parseJson(std::string_view text, std::size_t maxValueCount = 1'000'000);

// Returns `text`, which must be valid UTF-8, as a JSON string.
std::string quoteJsonString(std::string_view text);

// Returns the location of `value`, a part of `root`, in the `text` that `root` was parsed from. It reparses
// `text`, so use it only for errors.
SourceLocation locateJsonValue(std::string_view text, const nlohmann::json& root,
                               const nlohmann::json& value);

} // namespace tankcity
