#pragma once

#include <format>
#include <span>
#include <string>
#include <string_view>

// std::format behind out-of-line functions. Calling it directly instantiates every standard formatter in the
// caller's translation unit, which more than doubles the compile time. Format strings are still checked at
// compile time.
namespace tankcity {

std::string vformatText(std::string_view format, std::format_args arguments);

// Formats into `buffer` without allocating, and returns the part that was written. Text that does not fit is
// truncated at a UTF-8 code point boundary.
std::string_view vformatInto(std::span<char> buffer, std::string_view format, std::format_args arguments);

template <class... Arguments>
std::string formatText(std::format_string<const Arguments&...> format, const Arguments&... arguments) {
    return vformatText(format.get(), std::make_format_args(arguments...));
}

// Formats each element of `values`, with `separator` between them.
std::string joinText(const auto& values, std::string_view separator) {
    std::string text;
    for (std::string_view prefix; const auto& value : values) {
        text += formatText("{}{}", prefix, value);
        prefix = separator;
    }
    return text;
}

// Writes to standard output. Throws std::system_error if the write fails.
void writeOutput(std::string_view text);

// Writes to standard error. A failed write is ignored, since there is nowhere left to report it.
void writeError(std::string_view text) noexcept;

template <class... Arguments>
void printOutput(std::format_string<const Arguments&...> format, const Arguments&... arguments) {
    writeOutput(formatText(format, arguments...));
}

template <class... Arguments>
void printError(std::format_string<const Arguments&...> format, const Arguments&... arguments) {
    writeError(formatText(format, arguments...));
}

} // namespace tankcity
