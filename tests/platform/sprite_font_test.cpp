#include "support/catch.hpp"
#include "tankcity/platform/sprite_sheet.hpp"
#include "tankcity/render/font_characters.hpp"
#include "tankcity/render/sprite_font.hpp"

#include <SDL.h>
#include <utf8proc.h>

#include <map>

namespace tankcity::platform {
namespace {

using render::Font;

// The color of each visible pixel, by its x and y from the top left of the glyph's base.
using GlyphPixels = std::map<std::pair<int, int>, Uint32>;

constexpr std::array allSpriteFonts{Font::Text, Font::Narrow, Font::Bold, Font::Headline};

// In lowercase. The first has the letters of every language in the Latin script but Vietnamese.
constexpr auto lowercaseAlphabets = std::to_array<std::u32string_view>({
    U"abcdefghijklmnopqrstuvwxyzßàáâãäåæçèéêëìíîïñòóôõöøùúûüýþÿāăąćĉċčďđēĕėęěĝğġģĥħĩīĭįĳĵķĺļľŀłńņňŋōŏőœŕŗřśŝş"
    U"šţťŧ"
    U"ũūŭůűųŵŷźżžșț",
    U"абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђѓѕјљњћќџѐѝ",
    U"αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋ",
});
constexpr std::u32string_view vietnameseLetters =
    U"aàáảãạăằắẳẵặâầấẩẫậdđeèéẻẽẹêềếểễệiìíỉĩịoòóỏõọôồốổỗộơờớởỡợuùúủũụưừứửữựyỳýỷỹỵ";

std::u32string toCapitalLetters(std::u32string_view letters) {
    std::u32string capitals;
    for (const char32_t letter : letters)
        capitals += static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(letter)));
    return capitals;
}

void addSpritePixels(GlyphPixels& pixels, const render::Sprite& sprite, Point offset) {
    static const SpriteSheet sheet = loadSpriteSheet(std::filesystem::path{TANKCITY_CHECKOUT} / "assets");
    static const SurfacePtr image{SDL_ConvertSurfaceFormat(sheet.image.get(), SDL_PIXELFORMAT_ARGB8888, 0)};
    const Rect rect = sheet.atlas.getSourceRect(sprite);
    for (int y = 0; y < rect.height; ++y) {
        const Uint32* row = static_cast<const Uint32*>(image->pixels) +
                            std::ptrdiff_t{rect.y + y} * image->pitch / 4 + rect.x;
        for (int x = 0; x < rect.width; ++x)
            if (row[x] >> 24U != 0) pixels[{offset.x + x, offset.y + y}] = row[x];
    }
}

// Reads the whole frame of the base, including any columns beyond the advance.
GlyphPixels readGlyphPixels(char32_t codePoint, Font font) {
    GlyphPixels pixels;
    if (const auto glyph = findSpriteGlyph(codePoint, font)) {
        addSpritePixels(pixels, getSprite(glyph->base.id, glyph->base.frame), {});
        if (glyph->mark) addSpritePixels(pixels, *glyph->mark, glyph->markOffset);
    }
    return pixels;
}

void checkGlyphsAreDistinct(std::u32string_view characters, Font font) {
    std::map<GlyphPixels, char32_t> charactersByPixels;
    for (const char32_t character : characters) {
        const auto [entry, isNew] = charactersByPixels.emplace(readGlyphPixels(character, font), character);
        if (entry->first.empty() || !isNew)
            FAIL_CHECK("font " << int{std::to_underlying(font)} << std::hex << ": U+" << unsigned{character}
                               << (isNew ? " is blank" : " equals U+")
                               << (isNew ? 0 : unsigned{entry->second}));
    }
}

TEST_CASE("each letter of each alphabet has a visible glyph that differs from the others", "[font]") {
    for (const Font font : allSpriteFonts) {
        const bool hasLowercase = font == Font::Text || font == Font::Narrow;
        for (const std::u32string_view alphabet : lowercaseAlphabets)
            checkGlyphsAreDistinct(
                toCapitalLetters(alphabet).append(hasLowercase ? alphabet : std::u32string_view{}), font);
        if (hasLowercase) {
            checkGlyphsAreDistinct(toCapitalLetters(vietnameseLetters).append(vietnameseLetters), font);
            checkGlyphsAreDistinct(U"iıIİσςϊΐϋΰ'‘’\"“”„", font);
        }
        checkGlyphsAreDistinct(U"0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~¡¿«»‹›„€£№…–—°×÷·•ºªİЗЭБ", font);
    }
}

TEST_CASE("a font without lowercase draws each letter as its capital, and Greek without the tonos",
          "[font]") {
    for (const Font font : {Font::Bold, Font::Headline}) {
        for (const std::u32string_view alphabet : lowercaseAlphabets) {
            std::u32string capitals = toCapitalLetters(alphabet);
            if (const std::size_t index = capitals.find(U'Ά'); index != std::u32string::npos)
                capitals.replace(index, 7, U"ΑΕΗΙΟΥΩ");
            for (std::size_t i = 0; i < alphabet.size(); ++i) {
                CAPTURE(font, unsigned{alphabet[i]});
                CHECK(findSpriteGlyph(alphabet[i], font) == findSpriteGlyph(capitals[i], font));
            }
        }
        CHECK(findSpriteGlyph(U'ς', font) == findSpriteGlyph(U'Σ', font));
        CHECK(findSpriteGlyph(U'Р', font) == findSpriteGlyph(U'P', font));
    }
}

TEST_CASE("a font has no glyph for a control character or another script, and one for each space", "[font]") {
    for (const Font font : allSpriteFonts) {
        for (const char32_t codePoint : {U'\0', U'\n', U'\x7F', U'\x9F', U'\x3A2', U'戦', U'\U0010FFFF'})
            CHECK_FALSE(findSpriteGlyph(codePoint, font));
        for (const char32_t space : {U'\u00A0', U'\u2009', U'\u202F'})
            CHECK(findSpriteGlyph(space, font) == findSpriteGlyph(U' ', font));
    }
}

TEST_CASE("each glyph is visible and within its advance, which in the narrow font has one empty column",
          "[font]") {
    for (const Font font : allSpriteFonts) {
        for (char32_t codePoint = U'!'; codePoint < U'\x2300'; ++codePoint) {
            const auto glyph = findSpriteGlyph(codePoint, font);
            if (!glyph || render::font_characters::spaces.contains(codePoint)) continue;
            CAPTURE(font, unsigned{codePoint});
            const GlyphPixels pixels = readGlyphPixels(codePoint, font);
            REQUIRE_FALSE(pixels.empty());
            const int drawnWidth = pixels.rbegin()->first.first + 1;
            CHECK((font == Font::Narrow ? glyph->base.width == drawnWidth + 1
                                        : glyph->base.width >= drawnWidth));
        }
    }
}

TEST_CASE("the main font sprites keep the frames that released skins have", "[font]") {
    using enum render::SpriteId;
    CHECK(getSpriteDefinition(HeadlineFont).frames == 64);
    CHECK(getSpriteDefinition(BoldFont).frames == 64);
    CHECK(getSpriteDefinition(NarrowFont).frames == 288);
    CHECK(getSpriteDefinition(TextFont).frames == 288);
    CHECK(findSpriteGlyph(U'é', Font::Text) == render::SpriteGlyph{getSprite(TextFont, 96 + 0x49), {}, {}});
    CHECK(findSpriteGlyph(U'Ж', Font::Text) == render::SpriteGlyph{getSprite(TextFont, 192 + 0x16), {}, {}});
}

} // namespace
} // namespace tankcity::platform
