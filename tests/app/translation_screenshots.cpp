#include "app/translation_screenshots.hpp"

#include "support/bitmap_fonts.hpp"
#include "support/catch.hpp"
#include "tankcity/io/atomic_write.hpp"

using namespace tankcity;
using namespace tankcity::test;

// A tool for translators, which runs only when it is named: see docs/languages.md.
TEST_CASE("writes a PNG of every screen in the language TANKCITY_LANGUAGE", "[.screenshots]") {
    const char* code = std::getenv("TANKCITY_LANGUAGE");
    const std::optional<Language> language = parseEnum<Language>(code != nullptr ? code : "");
    if (!language) FAIL("TANKCITY_LANGUAGE must be one of " << joinText(enumNames<Language>, ", "));
    const TracingCatalog catalog{language.value_or(Language::English)};
    const std::filesystem::path directory =
        std::filesystem::path{"screenshots"} / toString(catalog.getLanguage());
    std::filesystem::create_directories(directory);
    const BitmapFonts fonts;
    ScreenshotRenderer renderer{catalog};
    const auto writeScreenshot = [&](const Screen& screen) {
        if (const std::optional<std::string> name = renderer.assignFileName(screen))
            io::writeFileAtomically(directory / *name, platform::encodePng(renderer.render(screen)));
    };
    walkSamples(listScreenSamples(), writeScreenshot);
    walkTours(listScreenTours(), catalog, writeScreenshot);
    CHECK(std::filesystem::exists(directory / "title-001.png"));
}
