#pragma once

#include <optional>
#include <string>
#include <string_view>

// Bytes as ASCII letters and digits, which no chat program formats. Each group of 8 bytes is a big-endian
// number of 11 digits, and a shorter last group has the fewest digits that can hold it.
namespace tankcity {

inline constexpr std::string_view base62Digits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

constexpr bool isBase62Digit(char character) {
    return ('0' <= character && character <= '9') || ('A' <= character && character <= 'Z') ||
           ('a' <= character && character <= 'z');
}

std::string encodeBase62(std::string_view bytes);

// Returns nullopt unless `digits` is a result of encodeBase62().
std::optional<std::string> decodeBase62(std::string_view digits);

} // namespace tankcity
