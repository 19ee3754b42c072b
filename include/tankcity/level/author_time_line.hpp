#pragma once

#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/normalized_text.hpp"

// The `author-time` line of a native level. This header is private to `level`.
namespace tankcity::level {

// Returns the value of each such line among `lines`, as a span of the original text, and comments the line
// out, so that its proof is never taken for a row.
std::vector<TextSpan> extractAuthorTimeValues(NormalizedText& text, const std::vector<TextSpan>& lines);

// Sets parsed.authorTime from the first of `values`. An invalid or a second value gives a warning.
void readAuthorTime(const std::vector<TextSpan>& values, ParsedLevel& parsed);

// Returns the line without a terminator.
std::string formatAuthorTimeLine(const AuthorTime& authorTime);

} // namespace tankcity::level
