#include "tankcity/render/font.hpp"

#include "tankcity/render/glyph_image.hpp"

#include <utf8.h>
#include <utf8proc.h>

namespace tankcity::render {
namespace {

Glyph makeGlyph(const SpriteGlyph& glyph, int top = 0) {
    return {glyph, glyph.base.width, top};
}

// Combining marks, joiners and variation selectors. A control character gets the placeholder.
bool isInvisible(char32_t codePoint) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(codePoint));
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_CF;
}

// Returns nullopt unless `codePoint` can be drawn in the style of `font`.
std::optional<Glyph> findOwnGlyph(char32_t codePoint, Font font) {
    if (const std::optional<SpriteGlyph> glyph = findSpriteGlyph(codePoint, font)) return makeGlyph(*glyph);
    if (isInvisible(codePoint)) return Glyph{};
    const std::optional<BitmapGlyph> glyph =
        font == Font::Headline ? findBitmapGlyph(codePoint, BitmapFontSize::Headline) : std::nullopt;
    if (!glyph) return std::nullopt;
    const Size size = getGlyphImageSize(*glyph);
    return Glyph{*glyph, size.width, (getFontHeight(font) - size.height) / 2};
}

std::optional<Glyph> findSubstituteGlyph(char32_t codePoint, Font font) {
    const int top = getCenteringOffset(Font::Text, font);
    if (const std::optional<SpriteGlyph> glyph = findSpriteGlyph(codePoint, Font::Text))
        return makeGlyph(*glyph, top);
    if (const std::optional<BitmapGlyph> glyph = findBitmapGlyph(codePoint, BitmapFontSize::Text))
        return Glyph{*glyph, glyph->getWidth(), top};
    return std::nullopt;
}

char32_t decodeCodePoint(std::string_view& text) {
    std::string_view::const_iterator next = text.begin();
    char32_t codePoint = static_cast<unsigned char>(*next);
    if (codePoint < 0x80) {
        ++next;
    } else if (const auto sequence = text.substr(0, 4);
               utf8::find_invalid(sequence.begin(), sequence.end()) == next) {
        // A FixedString can end within a sequence, and decoding that would read past the end.
        codePoint = U'\uFFFD';
        ++next;
    } else {
        codePoint = utf8::unchecked::next(next);
    }
    text = {next, text.end()};
    return codePoint;
}

// That of U+0300, the first combining accent.
constexpr unsigned char firstCombiningLeadByte = 0xCC;

// Accents, the vowels and finals of Hangul, and the voicing marks of kana.
bool canCombine(char32_t codePoint) {
    return (0x300 <= codePoint && codePoint <= 0x36F) || (0x1161 <= codePoint && codePoint <= 0x11C2) ||
           codePoint == 0x3099 || codePoint == 0x309A;
}

} // namespace

Rect Glyph::getBounds() const {
    if (const auto* bitmap = std::get_if<BitmapGlyph>(&shape))
        return {0, top, advance, getGlyphImageSize(*bitmap).height};
    const auto* glyph = std::get_if<SpriteGlyph>(&shape);
    if (glyph == nullptr) return {};
    if (!glyph->mark) return {0, top, advance, glyph->base.height};
    const int firstRow = std::min(glyph->markOffset.y, 0);
    const int endRow = std::max(glyph->markOffset.y + glyph->mark->height, glyph->base.height);
    return {0, top + firstRow, advance, endRow - firstRow};
}

std::optional<Font> getNarrowerFont(Font font) {
    switch (font) {
    case Font::Headline: return Font::Bold;
    case Font::Bold: return Font::Text;
    case Font::Text: return Font::Narrow;
    case Font::Narrow: break;
    }
    return std::nullopt;
}

int getCenteringOffset(Font font, Font lineFont) {
    return (getFontHeight(lineFont) - 1) / 2 - (getFontHeight(font) - 1) / 2;
}

Glyph getGlyph(char32_t codePoint, Font font) {
    if (const std::optional<Glyph> glyph = findOwnGlyph(codePoint, font)) return *glyph;
    return findSubstituteGlyph(codePoint, font).value_or(makeGlyph(getPlaceholderGlyph(font)));
}

bool hasGlyph(char32_t codePoint, Font font) {
    return findOwnGlyph(codePoint, font) || findSubstituteGlyph(codePoint, font);
}

char32_t popCodePoint(std::string_view& text) {
    char32_t codePoint = decodeCodePoint(text);
    while (!text.empty() && static_cast<unsigned char>(text.front()) >= firstCombiningLeadByte) {
        std::string_view rest = text;
        const char32_t next = decodeCodePoint(rest);
        if (!canCombine(next)) break;
        std::array pair{static_cast<utf8proc_int32_t>(codePoint), static_cast<utf8proc_int32_t>(next)};
        if (utf8proc_normalize_utf32(pair.data(), 2, UTF8PROC_COMPOSE) != 1) break;
        codePoint = static_cast<char32_t>(pair[0]);
        text = rest;
    }
    return codePoint;
}

bool supportsScript(Font font, std::string_view text) {
    if (font == Font::Text || font == Font::Narrow) return true;
    while (!text.empty())
        if (!findOwnGlyph(popCodePoint(text), font)) return false;
    return true;
}

int measureText(std::string_view text, Font font) {
    int width = 0;
    while (!text.empty()) width += getGlyph(popCodePoint(text), font).advance;
    return width;
}

Font selectTextFont(std::string_view text, int maxWidth) {
    return measureText(text) <= maxWidth ? Font::Text : Font::Narrow;
}

std::string_view takeCodePoints(std::string_view text, int count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) popCodePoint(rest);
    return text.substr(0, text.size() - rest.size());
}

} // namespace tankcity::render
