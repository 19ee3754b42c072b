#include "tankcity/core/text_scanner.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"

#include <utf8.h>

#include <algorithm>

namespace tankcity {
namespace {

void forEachLine(std::u32string_view text, auto action) {
    for (int lineNumber = 1;; ++lineNumber) {
        const auto* end = std::ranges::find_if(
            text, [](char32_t codePoint) { return codePoint == U'\n' || codePoint == U'\r'; });
        const auto length = static_cast<std::size_t>(end - text.begin());
        action(TextSpan{text.substr(0, length), {lineNumber, 1}});
        if (length == text.size()) return;
        text.remove_prefix(length + (text.substr(length).starts_with(U"\r\n") ? 2 : 1));
    }
}

} // namespace

TextSpan TextSpan::popFront(std::size_t count) {
    const TextSpan prefix{text.substr(0, count), location};
    text.remove_prefix(prefix.text.size());
    location.column += static_cast<int>(prefix.text.size());
    return prefix;
}

TextSpan TextSpan::popWhile(bool (*predicate)(char32_t)) {
    return popFront(static_cast<std::size_t>(std::ranges::find_if_not(text, predicate) - text.begin()));
}

bool TextSpan::skipOneOf(std::u32string_view choices) {
    if (empty() || choices.find(front()) == std::u32string_view::npos) return false;
    popFront(1);
    return true;
}

void TextSpan::trim(bool (*predicate)(char32_t)) {
    popWhile(predicate);
    while (!empty() && predicate(text.back())) text.remove_suffix(1);
}

int TextSpan::parseInteger(int minValue, int maxValue, std::string_view description) {
    const TextSpan digits = popWhile(isDigit);
    if (digits.empty())
        // TRANSLATORS: the first argument of these three is a key or a noun phrase ("the width"). To avoid
        // agreement, write "{}: expected a whole number from {} to {}".
        throwError(empty()
                       ? translate("{} must be a whole number from {} to {}", description, minValue, maxValue)
                       : translate("{} must be a whole number from {} to {}, not {}", description, minValue,
                                   maxValue, toQuotedString()));
    long long value = 0;
    for (const char32_t digit : digits.text) value = std::min(value * 10 + (digit - U'0'), maxValue + 1LL);
    if (value < minValue || value > maxValue)
        digits.throwError(translate("{} must be from {} to {}, not {}", description, minValue, maxValue,
                                    digits.toQuotedString()));
    return static_cast<int>(value);
}

std::string TextSpan::toQuotedString() const {
    constexpr std::size_t maxLength = 24;
    std::string escaped;
    for (const char32_t codePoint : text.substr(0, maxLength))
        escaped += isControl(codePoint) ? formatText("<U+{:04X}>", unsigned{codePoint})
                                        : sanitizeText({&codePoint, 1});
    return formatText("'{}{}'", escaped, text.size() > maxLength ? "..." : "");
}

void requireUtf8(std::string_view bytes) {
    const auto* invalid = utf8::find_invalid(bytes.begin(), bytes.end());
    if (invalid != bytes.end())
        throw ParseError{locateByte(bytes, static_cast<std::size_t>(invalid - bytes.begin())),
                         translate("this is not UTF-8 text (save the file as plain text, in UTF-8)")};
}

SourceLocation locateByte(std::string_view bytes, std::size_t offset) {
    SourceLocation end;
    forEachLine(decodeUtf8Lossy(bytes.substr(0, offset)),
                [&](TextSpan line) { end = {line.location.line, static_cast<int>(line.text.size()) + 1}; });
    return end;
}

SourceSnippet extractSnippet(std::string_view bytes, SourceLocation location) {
    const int firstColumn = location.column <= SourceSnippet::columnCount
                                ? 1
                                : location.column - SourceSnippet::columnCount * 2 / 3;
    SourceSnippet snippet{{std::max(location.line - SourceSnippet::lineCount / 2, 1), firstColumn}, {}};
    forEachLine(decodeUtf8Lossy(bytes), [&](TextSpan line) {
        if (line.location.line < snippet.origin.line || snippet.lines.size() == SourceSnippet::lineCount)
            return;
        line.popFront(static_cast<std::size_t>(firstColumn - 1));
        snippet.lines.push_back(sanitizeText(line.popFront(SourceSnippet::columnCount).text));
    });
    return snippet;
}

std::u32string decodeUtf8(std::string_view bytes) {
    requireUtf8(bytes);
    return decodeUtf8Lossy(bytes);
}

std::vector<TextSpan> splitLines(std::u32string_view text) {
    std::vector<TextSpan> lines;
    forEachLine(text, [&](TextSpan line) {
        line.trim(isSpace);
        if (!line.empty()) lines.push_back(line);
    });
    return lines;
}

std::vector<TextSpan> splitRawLines(std::u32string_view text) {
    std::vector<TextSpan> lines;
    forEachLine(text, [&](TextSpan line) { lines.push_back(line); });
    return lines;
}

std::string stripComments(std::string_view bytes) {
    std::string text{bytes};
    for (std::size_t start = text.find_first_not_of(whitespaceBytes); start != std::string::npos;) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        const std::string_view line = bytes.substr(start, end - start);
        if (line.starts_with("```") || line.starts_with("//"))
            text.replace(start, line.size(), line.size(), ' ');
        start = text.find_first_not_of(whitespaceBytes, end);
    }
    return text;
}

std::string trimWhitespace(std::string_view text) {
    const std::u32string codePoints = decodeUtf8(text);
    TextSpan rest{codePoints, {}};
    rest.trim(isSpace);
    return sanitizeText(rest.text);
}

} // namespace tankcity
