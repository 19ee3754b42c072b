#include "tankcity/level/search_text.hpp"

#include "tankcity/core/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <ranges>

namespace tankcity::level {
namespace {

// Unicode decomposes neither letters with a stroke, nor ligatures that are letters, nor katakana.
std::u32string_view findPlainLetters(char32_t letter) {
    switch (letter) {
    case U'ł': return U"l";
    case U'ø': return U"o";
    case U'đ': return U"d";
    case U'ħ': return U"h";
    case U'ı': return U"i";
    case U'æ': return U"ae";
    case U'œ': return U"oe";
    case U'ґ': return U"г";
    case U'’': return U"'";
    default: return {};
    }
}

char32_t toHiragana(char32_t codePoint) {
    return U'ァ' <= codePoint && codePoint <= U'ヶ' ? codePoint - U'ァ' + U'ぁ' : codePoint;
}

} // namespace

std::string foldForSearch(std::string_view text) {
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                       UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_STRIPMARK);
    const std::string valid = sanitizeText(text);
    utf8proc_uint8_t* bytes = nullptr;
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str()), 0, &bytes, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> mapped{bytes, std::free};
    if (!mapped) throw std::bad_alloc{};

    std::u32string folded;
    for (const char32_t codePoint : decodeUtf8Lossy(reinterpret_cast<const char*>(mapped.get()))) {
        if (const std::u32string_view plainLetters = findPlainLetters(codePoint); !plainLetters.empty())
            folded += plainLetters;
        else
            folded += toHiragana(codePoint);
    }
    return encodeUtf8(folded);
}

SearchQuery::SearchQuery(std::string_view text) {
    const std::string folded = foldForSearch(text);
    for (const auto word : folded | std::views::split(' ')) words_.emplace_back(std::string_view{word});
}

bool SearchQuery::matches(std::string_view foldedText) const {
    return std::ranges::all_of(words_, [&](const std::string& word) { return foldedText.contains(word); });
}

} // namespace tankcity::level
