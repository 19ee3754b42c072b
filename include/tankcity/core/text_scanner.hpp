#pragma once

#include "tankcity/core/parse_error.hpp"
#include "tankcity/core/utf8.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Scans text by lines and spans, keeping source locations for error messages.
namespace tankcity {

// A part of one line with its location. Parsers consume it from the front.
struct TextSpan {
    std::u32string_view text;
    SourceLocation location;

    bool empty() const { return text.empty(); }
    char32_t front() const { return text.front(); }

    TextSpan popFront(std::size_t count);
    TextSpan popWhile(bool (*predicate)(char32_t));
    bool skipOneOf(std::u32string_view choices);
    void trim(bool (*predicate)(char32_t));

    // Consumes an integer from `minValue` to `maxValue`, or throws a ParseError that names `description`.
    int parseInteger(int minValue, int maxValue, std::string_view description);

    // Returns the start of the text in quotes, with control characters escaped.
    std::string toQuotedString() const;

    [[noreturn]] void throwError(std::string_view message) const { throw ParseError{location, message}; }
};

// Throws ParseError at the first invalid UTF-8 sequence.
void requireUtf8(std::string_view bytes);

// Removes a byte order mark. Throws as requireUtf8 does.
std::u32string decodeUtf8(std::string_view bytes);

// Returns the location of the byte at `offset`.
SourceLocation locateByte(std::string_view bytes, std::size_t offset);

// The lines around a location, cropped to a width that fits on the screen.
struct SourceSnippet {
    static constexpr int columnCount = 26;
    static constexpr int lineCount = 3;

    SourceLocation origin; // of the first character
    std::vector<std::string> lines;
};

SourceSnippet extractSnippet(std::string_view bytes, SourceLocation location);

// Returns the lines that are not blank, trimmed. LF, CRLF and CR all end a line.
std::vector<TextSpan> splitLines(std::u32string_view text);

// Returns every line, untrimmed and without its terminator.
std::vector<TextSpan> splitRawLines(std::u32string_view text);

// ASCII whitespace, and the bytes of a byte order mark.
inline constexpr std::string_view whitespaceBytes = " \t\r\n\xEF\xBB\xBF";

// Replaces Markdown code fences and full-line comments with spaces, which preserves source locations.
std::string stripComments(std::string_view bytes);

// Also applies sanitizeText. Throws as requireUtf8 does.
std::string trimWhitespace(std::string_view text);

} // namespace tankcity
