#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// Changes whole lines of a text file. This header is private to `level`.
namespace tankcity::level {

// By line number, the lines that replace a line of the original.
using LineReplacements = std::map<int, std::vector<std::u32string>>;

// Both keep the byte order mark, the style of line ends, and every other line byte for byte.
std::string replaceLines(std::string_view bytes, const LineReplacements& replacements);
std::string insertLine(std::string_view bytes, int lineNumber, std::string_view line);

} // namespace tankcity::level
