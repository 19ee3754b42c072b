#pragma once

#include "tankcity/core/text_scanner.hpp"

#include <cstdint>

// Separates a level in Markdown code fences from the chat message around it.
namespace tankcity::level {

inline constexpr std::u32string_view codeFence = U"```";

enum class TextRegion : std::uint8_t { Level, Chat };

// Returns the region of each line. Lines are Chat only if fences enclose enough lines for a grid.
std::vector<TextRegion> findTextRegions(const std::vector<TextSpan>& lines);

// If `bytes` has a JSON object in code fences, replaces the text around it with spaces. Line numbers stay.
std::string blankChatAroundJson(std::string_view bytes);

} // namespace tankcity::level
