#include "support/bitmap_fonts.hpp"
#include "support/catch.hpp"
#include "support/message_template.hpp"
#include "support/source_literals.hpp"
#include "support/text_fit.hpp"
#include "tankcity/i18n/baked_catalog.hpp"
#include "tankcity/i18n/catalogs.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/text.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;

namespace {

std::set<std::string> listDrawnLiterals(const std::vector<SourceLiteral>& literals) {
    std::set<std::string> lines;
    for (const SourceLiteral& literal : literals)
        if (isDrawnUntranslated(literal)) lines.insert(literal.location + ": " + literal.text);
    return lines;
}

std::string joinEnglishMessages() {
    std::string text;
    for (const TemplateMessage& message : getTemplateMessages())
        text.append(message.text).append(message.pluralText);
    return text;
}

} // namespace

TEST_CASE("every character of every catalog has a glyph", "[text]") {
    const BitmapFonts fonts;
    for (const LanguageInfo& language : languageInfos) {
        const TracingCatalog catalog{language.language};
        setMessageCatalog(&catalog); // selects the shapes of CJK characters
        std::string text = language.language == Language::English
                               ? joinEnglishMessages()
                               : std::string{requireNonNull(i18n::findBakedCatalog(language.name)).text};
        std::erase(text, '\n');
        for (const LanguageInfo& other : languageInfos) text += other.nativeName;
        std::set<char32_t> codePoints;
        for (std::string_view rest = text; !rest.empty();) codePoints.insert(render::popCodePoint(rest));
        std::string missing;
        for (const char32_t codePoint : codePoints)
            for (const render::Font font :
                 {render::Font::Headline, render::Font::Bold, render::Font::Text, render::Font::Narrow})
                if (!hasGlyph(codePoint, font))
                    missing += formatText(" U+{:04X}", static_cast<std::uint32_t>(codePoint));
        INFO(language.name << " lacks" << missing);
        CHECK(missing.empty());
    }
}

TEST_CASE("no source file draws a literal without translate()", "[text]") {
    REQUIRE(getSourceLiterals().size() > 1000);
    CHECK(listDrawnLiterals(getSourceLiterals()) == std::set<std::string>{});
}

TEST_CASE("the literal check finds the words that a drawing function receives", "[text]") {
    constexpr std::string_view source = R"cpp(void drawAll() {
        drawText(list, {1'000, '"'}, "one", makeUserTextStyle()); // drawText(list, {}, "comment");
        toast.showInfo(translate("title"), isSet ? formatText("{} two", count) : std::string{"thr" "ee"});
        drawText(list, {}, translate(IN_CONTEXT("verb", "Open")), findStyle("key"));
        drawText(list, {}, FixedString{"{}x{:02}", width, height});
        makePrompt(action, IN_CONTEXT("verb", "four"));
    })cpp";
    CHECK(listDrawnLiterals(scanLiterals(source, "a.cpp")) ==
          std::set<std::string>{"a.cpp:2: one", "a.cpp:3: {} two", "a.cpp:3: three", "a.cpp:6: verb\4four"});
    CHECK(matchesSourceLiteral("STAGE 12"));
    CHECK_FALSE(matchesSourceLiteral("Wilhelmina"));
}

TEST_CASE("a message that the template lacks is reported", "[text]") {
    const TracingCatalog catalog{Language::English};
    setMessageCatalog(&catalog);
    for (const std::string_view message : {"STAGE {}", "an unmarked row", IN_CONTEXT("unknown", "ROUND {}")})
        translate(message);
    translateInContext(levelNameContext, "a user's level");
    CHECK(std::set{std::from_range, catalog.listUnextractedMessages()} ==
          std::set<std::string>{"an unmarked row", "ROUND {}"});
}

TEST_CASE("the fit check reports each kind of error", "[text]") {
    const BitmapFonts fonts;
    const TracingCatalog catalog{Language::English};
    const render::TextStyle userStyle{.maxWidth = 20, .overflow = render::TextOverflow::Truncate};
    render::RenderFrame frame;
    render::DrawList& list = frame.overlayLayer;
    drawPanel(list, {0, 0, 60, 100});
    drawText(list, {4, 10}, "wider than it all");
    drawText(list, {4, 30}, "much too long", {.maxWidth = 20});
    drawText(list, {4, 50}, "a user's text", userStyle);
    drawText(list, {4, 70}, catalog.findMessage("an excerpt"), userStyle);
    drawParagraph(list, {300, 100, 20, 2 * render::textLineHeight}, catalog.findMessage("a message"),
                  userStyle);
    drawText(list, {100, 50}, "first");
    drawText(list, {110, 52}, "second");
    for (const int y : {70, 70 + render::textHeight - 1}) {
        drawText(list, {100, y}, "close");
        drawText(list, {200, y}, "坦克");
    }
    drawParagraph(list, {300, 10, 30, 60}, "unbreakable");
    drawText(frame.hudLayer, {100, 210}, "low");
    drawText(list, {100, 140}, "press {}");
    drawText(list, {100, 120}, "\U000F0000");
    std::set<std::string> summaries;
    for (const TextFitError& error : findTextFitErrors(frame, catalog)) summaries.insert(error.summary);
    CHECK(summaries == std::set<std::string>{"outside its panel: wider than it all",
                                             "outside the screen: low", "truncated: much too long",
                                             "unfilled placeholder: press {}", "split word: unbreakable",
                                             "truncated: a message", "overlap: first / second",
                                             "overlap: 坦克 / 坦克", "missing glyph: \U000F0000"});
}
