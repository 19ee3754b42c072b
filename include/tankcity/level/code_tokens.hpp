#pragma once

#include "tankcity/core/text_scanner.hpp"

#include <cstdint>

// A lexer for the array literals of JavaScript, Python, C and JSON. This header is private to `level`.
namespace tankcity::level {

struct CodeToken {
    enum class Type : std::uint8_t { OpeningBracket, ClosingBracket, Word, String };

    Type type;
    TextSpan span; // of a String, without its quotes

    bool isBracket() const { return type == Type::OpeningBracket || type == Type::ClosingBracket; }
};

// Skips separators and comments. No token spans two lines.
std::vector<CodeToken> tokenizeCode(const std::vector<TextSpan>& lines);

} // namespace tankcity::level
