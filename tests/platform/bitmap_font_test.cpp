#include "support/bitmap_fonts.hpp"
#include "support/catch.hpp"
#include "tankcity/i18n/catalogs.hpp"

#include <ranges>

using namespace tankcity;

namespace {

// Returns the number of pixels in each row of `codePoint` that has any, from the top.
std::vector<int> countInkByRow(char32_t codePoint, render::BitmapFontSize size, Language language) {
    i18n::activateLanguage(language);
    const std::optional<render::BitmapGlyph> glyph = render::findBitmapGlyph(codePoint, size);
    i18n::activateLanguage(Language::English);
    std::vector<int> counts;
    for (int y = 0; glyph && y < getBitmapRowCount(size); ++y) {
        int count = 0;
        for (int x = 0; x < glyph->getWidth(); ++x) count += glyph->isSet(x, y) ? 1 : 0;
        if (count > 0) counts.push_back(count);
    }
    return counts;
}

} // namespace

TEST_CASE("a bitmap glyph keeps its first and last strokes, in every size and variant") {
    const test::BitmapFonts fonts;
    const auto size = GENERATE(render::BitmapFontSize::Text, render::BitmapFontSize::Headline);
    const Language language = GENERATE(Language::SimplifiedChinese, Language::Japanese);
    constexpr int minStrokeLength = 7;
    for (const char32_t codePoint : std::u32string_view{U"上止土王左全正生立基"}) {
        CAPTURE(static_cast<int>(size), toString(language), static_cast<int>(codePoint));
        const std::vector<int> counts = countInkByRow(codePoint, size, language);
        REQUIRE(counts.size() > 2);
        // A stroke's serif can be a row of its own.
        CHECK(std::ranges::max(counts | std::views::reverse | std::views::take(2)) >= minStrokeLength);
    }
    for (const char32_t codePoint : std::u32string_view{U"下王正雨"})
        CHECK(std::ranges::max(countInkByRow(codePoint, size, language) | std::views::take(2)) >=
              minStrokeLength);
}

TEST_CASE("Japanese has its own shapes of Han characters") {
    const test::BitmapFonts fonts;
    CHECK(countInkByRow(U'直', render::BitmapFontSize::Headline, Language::Japanese) !=
          countInkByRow(U'直', render::BitmapFontSize::Headline, Language::SimplifiedChinese));
}
