#include "tankcity/core/utf8.hpp"

#include <utf8.h>

#include <iterator>

namespace tankcity {
namespace {

constexpr char32_t byteOrderMark = 0xFEFF;

// Converting such a path throws on invalid Unicode, which a file name or a stored file can have.
constexpr bool isPathUtf16 = sizeof(std::filesystem::path::value_type) == sizeof(char16_t);

[[maybe_unused]] std::string convertUtf16Lossy(std::wstring_view text) {
    const auto isSurrogate = [&](std::size_t index, unsigned firstUnit) {
        return index < text.size() && (static_cast<unsigned>(text[index]) & ~0x3FFU) == firstUnit;
    };
    std::string bytes;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool isPair = isSurrogate(index, 0xD800) && isSurrogate(index + 1, 0xDC00);
        const std::wstring_view units = text.substr(index, isPair ? 2 : 1);
        if (!isPair && (isSurrogate(index, 0xD800) || isSurrogate(index, 0xDC00)))
            utf8::unchecked::append(replacementCharacter, std::back_inserter(bytes));
        else
            utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(bytes));
        if (isPair) ++index;
    }
    return bytes;
}

} // namespace

bool isValidUtf8(std::string_view bytes) {
    return utf8::is_valid(bytes.begin(), bytes.end());
}

std::u32string decodeUtf8Lossy(std::string_view bytes) {
    const std::string valid = utf8::replace_invalid(std::string{bytes});
    std::u32string text(valid.size(), U'\0');
    text.erase(utf8::unchecked::utf8to32(valid.begin(), valid.end(), text.begin()), text.end());
    if (text.starts_with(byteOrderMark)) text.erase(0, 1);
    return text;
}

std::string encodeUtf8(std::u32string_view text) {
    std::string bytes;
    utf8::unchecked::utf32to8(text.begin(), text.end(), std::back_inserter(bytes));
    return bytes;
}

std::string pathToUtf8(const std::filesystem::path& path) {
    if constexpr (isPathUtf16) return convertUtf16Lossy(path.generic_wstring());
    return path.generic_string();
}

std::filesystem::path pathFromUtf8(std::string_view text) {
    if constexpr (isPathUtf16) return utf8::replace_invalid(std::string{text});
    return text;
}

std::string sanitizeText(std::u32string_view text) {
    std::string result;
    for (const char32_t codePoint : text)
        utf8::unchecked::append(isControl(codePoint) ? U' ' : codePoint, std::back_inserter(result));
    return result;
}

std::string sanitizeText(std::string_view bytes) {
    return sanitizeText(decodeUtf8Lossy(bytes));
}

std::string toLowerCase(std::u32string_view text) {
    std::u32string lowerCase{text};
    for (char32_t& codePoint : lowerCase) {
        if ((U'A' <= codePoint && codePoint <= U'Z') ||
            (U'À' <= codePoint && codePoint <= U'Þ' && codePoint != U'×') ||
            (U'А' <= codePoint && codePoint <= U'Я'))
            codePoint += U'a' - U'A';
        else if (U'Ѐ' <= codePoint && codePoint <= U'Џ')
            codePoint += U'ѐ' - U'Ѐ';
    }
    return sanitizeText(lowerCase);
}

bool isControl(char32_t codePoint) {
    return codePoint < U' ' || (0x7F <= codePoint && codePoint < 0xA0);
}

// Text that is pasted from web pages and chats has no-break and zero-width spaces.
bool isSpace(char32_t codePoint) {
    return codePoint == U' ' || codePoint == U'\t' || codePoint == 0xA0 || codePoint == 0x200B ||
           codePoint == 0x202F || codePoint == 0x3000 || codePoint == byteOrderMark;
}

bool isDigit(char32_t codePoint) {
    return U'0' <= codePoint && codePoint <= U'9';
}

// Outside ASCII this only needs to distinguish words from the punctuation that autocorrection inserts.
bool isLetter(char32_t codePoint) {
    if (codePoint < 0xC0)
        return (U'a' <= codePoint && codePoint <= U'z') || (U'A' <= codePoint && codePoint <= U'Z');
    return codePoint != U'×' && (codePoint < 0x2000 || codePoint > 0x303F) && !isSpace(codePoint) &&
           codePoint != replacementCharacter;
}

} // namespace tankcity
