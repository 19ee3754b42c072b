#pragma once

#include <string>
#include <string_view>

namespace tankcity::test {

inline std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t offset = text.find(from); offset != std::string::npos;
         offset = text.find(from, offset + to.size()))
        text.replace(offset, from.size(), to);
    return text;
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// Rows of empty ground, each with its line terminator.
inline std::string createEmptyRows(int count, int width = 26) {
    std::string rows;
    for (int row = 0; row < count; ++row) rows += std::string(static_cast<std::size_t>(width), '.') + '\n';
    return rows;
}

} // namespace tankcity::test
