#include "tankcity/level/line_edits.hpp"

#include "tankcity/core/utf8.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

struct ByteLine {
    std::string_view content;
    std::string_view terminator; // empty at the end of the file
};

// Calls editLine(output, lineNumber, line, lineEnd) for each line. `lineEnd` is never empty.
std::string transformLines(std::string_view rest, auto editLine) {
    constexpr std::string_view utf8ByteOrderMark = "\xEF\xBB\xBF";
    std::string output{rest.starts_with(utf8ByteOrderMark) ? utf8ByteOrderMark : ""};
    rest.remove_prefix(output.size());
    std::string_view lineEnd = "\n";
    for (int lineNumber = 1; !rest.empty(); ++lineNumber) {
        const std::size_t length = std::min(rest.find_first_of("\r\n"), rest.size());
        const ByteLine line{rest.substr(0, length),
                            rest.substr(length, rest.substr(length).starts_with("\r\n") ? 2 : 1)};
        if (!line.terminator.empty()) lineEnd = line.terminator;
        editLine(output, lineNumber, line, lineEnd);
        rest.remove_prefix(length + line.terminator.size());
    }
    return output;
}

} // namespace

std::string replaceLines(std::string_view bytes, const LineReplacements& replacements) {
    return transformLines(
        bytes, [&](std::string& output, int lineNumber, ByteLine line, std::string_view lineEnd) {
            const auto found = replacements.find(lineNumber);
            if (found == replacements.end()) {
                output.append(line.content).append(line.terminator);
                return;
            }
            for (const std::u32string& text : found->second)
                (output += encodeUtf8(text)) += &text == &found->second.back() ? line.terminator : lineEnd;
        });
}

std::string insertLine(std::string_view bytes, int lineNumber, std::string_view line) {
    return transformLines(bytes,
                          [&](std::string& output, int number, ByteLine original, std::string_view lineEnd) {
                              if (number == lineNumber) output.append(line).append(lineEnd);
                              output.append(original.content).append(original.terminator);
                          });
}

} // namespace tankcity::level
