#include "tankcity/level/code_fences.hpp"

#include "tankcity/level/level_rows.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

// A line with two fences holds inline code, and so opens no block.
bool togglesFence(TextSpan line) {
    line.trim(isCellPadding);
    const std::size_t first = line.text.find(codeFence);
    if (first == std::u32string_view::npos) return line.text == U"~~~";
    return !line.text.starts_with(U"//") &&
           line.text.find(codeFence, line.text.find_first_not_of(U'`', first)) == std::u32string_view::npos;
}

} // namespace

std::vector<TextRegion> findTextRegions(const std::vector<TextSpan>& lines) {
    std::vector<TextRegion> regions;
    bool isInside = false;
    int insideCount = 0;
    for (const TextSpan line : lines) {
        const bool isFence = togglesFence(line);
        if (isFence) isInside = !isInside;
        regions.push_back(isInside && !isFence ? TextRegion::Level : TextRegion::Chat);
        if (isInside && !line.empty()) ++insideCount;
    }
    if (insideCount < minRowLength) std::ranges::fill(regions, TextRegion::Level);
    return regions;
}

std::string blankChatAroundJson(std::string_view bytes) {
    std::string text{bytes};
    const std::size_t openingFence = bytes.find("```");
    const std::size_t start =
        bytes.find_first_not_of(whitespaceBytes, bytes.find_first_of("{\r\n", openingFence));
    if (start == std::string_view::npos || start != bytes.find('{')) return text;
    const std::size_t closingFence = bytes.rfind("```");
    const bool isClosed =
        closingFence > start && bytes[bytes.find_last_not_of(whitespaceBytes, closingFence - 1)] == '}';
    const std::size_t end = isClosed ? closingFence : bytes.size();
    for (std::size_t index = 0; index < text.size(); ++index)
        if ((index < start || index >= end) && text[index] != '\n' && text[index] != '\r') text[index] = ' ';
    return text;
}

} // namespace tankcity::level
