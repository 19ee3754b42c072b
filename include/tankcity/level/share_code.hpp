#pragma once

#include "tankcity/level/level_reader.hpp"

// A level as one line of text, with a checksum (docs/sharing.md).
namespace tankcity::level {

inline constexpr std::size_t maxChatMessageLength = 2000;

std::string encodeShareCode(const sim::Level& level, const std::optional<AuthorTime>& authorTime = {});

// Returns the level of the first code in `text`, which may have chat around it, or nullopt if nothing in it
// resembles a code. Throws ParseError for a code that is truncated, damaged or of a later release.
std::optional<ParsedLevel> findSharedLevel(std::string_view text);

} // namespace tankcity::level
