#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Converts between UTF-8, code points and paths, and classifies code points.
namespace tankcity {

inline constexpr char32_t replacementCharacter = 0xFFFD;

bool isValidUtf8(std::string_view bytes);

// Removes a byte order mark, and decodes each invalid byte sequence as replacementCharacter.
std::u32string decodeUtf8Lossy(std::string_view bytes);

std::string encodeUtf8(std::u32string_view text);

// Returns `path` in the same form on every system: UTF-8, with '/' as the separator.
std::string pathToUtf8(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view text);

// Returns `text` as UTF-8, with control characters replaced by spaces.
std::string sanitizeText(std::u32string_view text);

// The same for `bytes` that may not be valid UTF-8, such as a file name.
std::string sanitizeText(std::string_view bytes);

// As sanitizeText, with Latin-1 and Cyrillic capitals converted to lower case.
std::string toLowerCase(std::u32string_view text);

constexpr char toAsciiUpperCase(char character) {
    return 'a' <= character && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
}

bool isControl(char32_t codePoint);
bool isSpace(char32_t codePoint);
bool isDigit(char32_t codePoint);
bool isLetter(char32_t codePoint);

} // namespace tankcity
