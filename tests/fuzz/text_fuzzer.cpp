#include "text_fuzzer.hpp"

#include "tankcity/i18n/locale_names.hpp"
#include "tankcity/level/level_order.hpp"
#include "tankcity/render/bitmap_font.hpp"
#include "tankcity/render/text_layout.hpp"
#include "tankcity/sim/validation.hpp"
#include "tankcity/ui/archive_picker.hpp"
#include "tankcity/ui/level_paste.hpp"

#include <cstdlib>

namespace tankcity::test {

void fuzzPastedText(std::string_view bytes) {
    ui::parsePastedPath(bytes);
    const auto parsed = ui::readPastedText(bytes, "fuzz");
    if (parsed ? sim::validateLevel(parsed->level).has_value() : !isValidUtf8(parsed.error())) std::abort();
}

void fuzzUserText(std::string_view bytes) {
    i18n::selectLanguage({.language = bytes, .lang = bytes}, {});
    const std::string text = sanitizeText(bytes);
    if (!isValidUtf8(text) || !isValidUtf8(level::foldText(text))) std::abort();
    for (const int width : {1, 40, 200}) {
        const render::TextBox box{.topLeft = {}, .width = width, .maxLineCount = 8};
        if (measureLayout(text, box).lineCount > box.maxLineCount) std::abort();
        forEachGlyph(text, box, [](const render::Glyph& /*glyph*/, Point /*position*/) {});
    }
}

void fuzzBitmapFont(std::string_view bytes) {
    render::setBitmapFontReader([bytes](std::string_view /*fileName*/) { return std::string{bytes}; });
    for (const auto size : {render::BitmapFontSize::Text, render::BitmapFontSize::Headline})
        for (char32_t codePoint = 0; codePoint < 0x1'0000; codePoint += 1 + codePoint / 64)
            if (const std::optional<render::BitmapGlyph> glyph = findBitmapGlyph(codePoint, size))
                for (int y = -1; y < 32; ++y) std::ignore = glyph->isSet(glyph->getWidth() - 1, y);
    render::setBitmapFontReader({});
}

} // namespace tankcity::test
