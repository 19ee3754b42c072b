#include "support/bitmap_fonts.hpp"
#include "support/catch.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/glyph_image.hpp"
#include "tankcity/render/tessellation.hpp"
#include "tankcity/render/viewport.hpp"

namespace tankcity::render {
namespace {

struct DrawnGlyph {
    Sprite sprite;
    Point topLeft;

    friend bool operator==(const DrawnGlyph&, const DrawnGlyph&) = default;
};

// The result of a draw function that adds one text command.
struct DrawnText {
    DrawList list;

    const DrawCommand& getCommand() const {
        REQUIRE(list.getCommands().size() == 1);
        return list.getCommands().front();
    }
    const TextBlock& getBlock() const { return test::requireNonNull(getCommand().getIf<TextBlock>()); }
    Rect getBounds() const { return getCommand().destination; }

    std::vector<DrawnGlyph> listGlyphs() const {
        std::vector<DrawnGlyph> glyphs;
        forEachSprite(
            list, getCommand(),
            [&](const Sprite& sprite, Point topLeft, Color /*tint*/) { glyphs.push_back({sprite, topLeft}); },
            [&](const BitmapGlyph& glyph, Point topLeft, Color /*tint*/) {
                const Size size = getGlyphImageSize(glyph);
                glyphs.push_back({{.offset = {}, .width = size.width, .height = size.height}, topLeft});
            });
        return glyphs;
    }

    // Joins the lines with '|'.
    std::string formatLines() const {
        std::string lines;
        LineBreaker breaker{list.getText(getBlock()), getBlock().box};
        while (const std::optional<TextLine> line = breaker.readLine())
            lines += formatText("{}{}{}", lines.empty() ? "" : "|", line->text, line->suffix);
        return lines;
    }
};

DrawnText drawSampleLine(std::string_view text, TextStyle style = {}, Point anchor = {100, 50}) {
    DrawnText drawn;
    drawText(drawn.list, anchor, text, style);
    return drawn;
}

DrawnText drawSampleParagraph(std::string_view text, const Rect& rect, TextStyle style = {}) {
    DrawnText drawn;
    CHECK(drawParagraph(drawn.list, rect, text, style) <= rect.height + textLineHeight - textHeight);
    return drawn;
}

constexpr TextStyle truncatingStyle{.overflow = TextOverflow::Truncate};

} // namespace

TEST_CASE("a label is one command with its whole string and its bounds") {
    const auto [align, expectedX] =
        GENERATE(table<Align, int>({{Align::Left, 100}, {Align::Center, 79}, {Align::Right, 58}}));
    const DrawnText drawn = drawSampleLine("Stage 1", {.align = align});
    CHECK(drawn.list.getText(drawn.getBlock()) == "Stage 1");
    CHECK(drawn.getBounds() == Rect{expectedX, 50, 42, textHeight});
    CHECK_FALSE(drawn.getBlock().isTruncated);
    REQUIRE(drawn.listGlyphs().size() == 6);
    CHECK(drawn.listGlyphs().back() ==
          DrawnGlyph{std::get<SpriteGlyph>(getGlyph(U'1', Font::Text).shape).base, {expectedX + 36, 50}});
}

TEST_CASE("an empty string adds no command") {
    CHECK(drawSampleLine("").list.getCommands().empty());
    CHECK(drawSampleParagraph("", {0, 0, 60, 24}).list.getCommands().empty());
}

TEST_CASE("a line uses the widest font that fits maxWidth, centered on the height of the requested font") {
    const auto [maxWidth, expectedFont, expectedBounds] = GENERATE(table<int, Font, Rect>({
        {84, Font::Headline, {100, 50, 84, 16}},
        {83, Font::Bold, {100, 54, 48, 8}},
        {47, Font::Text, {100, 52, 36, 11}},
        {35, Font::Narrow, {100, 52, 24, 11}},
    }));
    const TextStyle style{.font = Font::Headline, .maxWidth = maxWidth};
    const DrawnText drawn = drawSampleLine("PAUSED", style);
    CHECK(drawn.getBlock().box.font == expectedFont);
    CHECK(drawn.getBounds() == expectedBounds);
    CHECK(measureFittedText("PAUSED", style) == expectedBounds.width);
    CHECK_FALSE(drawn.getBlock().isTruncated);
}

TEST_CASE("a line is truncated only if it exceeds maxWidth in the narrow font") {
    const DrawnText drawn = drawSampleLine("PAUSED", {.font = Font::Bold, .maxWidth = 23});
    CHECK(drawn.getBlock().box.font == Font::Narrow);
    CHECK(drawn.getBlock().isTruncated);
    CHECK(drawn.formatLines() == "PAUS...");
    CHECK(drawn.getBounds().width <= 23);
    CHECK(drawn.list.getText(drawn.getBlock()) == "PAUSED");
}

TEST_CASE("without maxWidth a line stays on the virtual screen") {
    const auto [align, anchorX] = GENERATE(table<Align, int>(
        {{Align::Left, 334}, {Align::Center, 25}, {Align::Center, 359}, {Align::Right, 50}}));
    const DrawnText drawn = drawSampleLine("High scores", {.align = align}, {anchorX, 0});
    CHECK(drawn.getBlock().box.font == Font::Narrow);
    CHECK_FALSE(drawn.getBlock().isTruncated);
    CHECK(virtualScreen.contains(drawn.getBounds()));
}

TEST_CASE("with maxWidth a line can be outside the virtual screen") {
    CHECK(drawSampleLine("BOAT", {.maxWidth = 100}, {700, 700}).getBounds() == Rect{700, 700, 24, 11});
}

TEST_CASE("TextOverflow::Truncate keeps the font") {
    const DrawnText line =
        drawSampleLine("My first level", {.maxWidth = 60, .overflow = TextOverflow::Truncate});
    const DrawnText paragraph = drawSampleParagraph("My first level", {100, 50, 60, 11}, truncatingStyle);
    CHECK(line.getBlock().box.font == Font::Text);
    CHECK(line.getBlock().isTruncated);
    CHECK(line.formatLines() == "My firs...");
    CHECK(line.list == paragraph.list);
}

TEST_CASE("text keeps a heading font only if that has all of its characters") {
    const test::BitmapFonts fonts;
    const auto [text, font, expectedFont] = GENERATE(table<std::string, Font, Font>({
        {"Пауза", Font::Headline, Font::Headline},
        {"Today’s run", Font::Bold, Font::Bold},
        {"第 3 关", Font::Headline, Font::Headline},
        {"第 3 关", Font::Bold, Font::Text},
        {"한강", Font::Headline, Font::Text},
    }));
    CAPTURE(text);
    CHECK(drawSampleLine(text, {font}).getBlock().box.font == expectedFont);
}

TEST_CASE("the narrow font fits 40% more of a typical English label than the text font") {
    const std::string_view text = GENERATE("OK", "GAME OVER", "Music volume", "How to play", "20,000",
                                           "One hit ends the game, even from you.");
    CHECK(measureText(text, Font::Narrow) * 140 <= measureText(text, Font::Text) * 100);
}

TEST_CASE("a paragraph breaks by Unicode's rules, else within a word") {
    const test::BitmapFonts fonts;
    const auto [text, expectedLines] = GENERATE(table<std::string, std::string>({
        {"one two three four", "one two|three four"},
        {"levels/campaign/ab", "levels/|campaign/|ab"},
        {"pasted-level", "pasted-|level"},
        {"my-fortress", "my-|fortress"},
        {"a-bcdefghijklm", "a-bcdefghi|jklm"},
        {"abcdefghijklm", "abcdefghij|klm"},
        {"exactly 10 wide", "exactly 10|wide"},
        {"守住老家消灭敌人", "守住老家消|灭敌人"},
        {"守住我老家。消灭", "守住我老|家。消灭"},
        {"守住老家「消灭」", "守住老家|「消灭」"},
        {"守住我的老家", "守住我|的老家"},
        {"快，守住老家啊", "快，|守住老家啊"},
        {"守住老家Tanks", "守住老家|Tanks"},
        {"tu gagnes\u00A0!", "tu|gagnes\u00A0!"},
    }));
    const DrawnText drawn = drawSampleParagraph(text, {0, 0, 60, 36}, truncatingStyle);
    CHECK(drawn.formatLines() == expectedLines);
    CHECK(drawn.list.getText(drawn.getBlock()) == text);
    CHECK(drawn.getBounds().height == (countLines(text, 60) - 1) * textLineHeight + textHeight);
}

TEST_CASE("a paragraph uses the narrow font rather than split a word") {
    const DrawnText drawn = drawSampleParagraph("Panzerabwehr", {0, 0, 60, 36});
    CHECK(drawn.getBlock().box.font == Font::Narrow);
    CHECK(drawn.formatLines() == "Panzerabwehr");
}

TEST_CASE("a paragraph that overflows its rectangle uses the narrow font, unless it is users' text") {
    constexpr std::string_view text = "one two three four five six";
    const DrawnText shrunk = drawSampleParagraph(text, {0, 0, 60, 24});
    CHECK(shrunk.getBlock().box.font == Font::Narrow);
    CHECK_FALSE(shrunk.getBlock().isTruncated);
    CHECK(drawSampleParagraph(text, {0, 0, 60, 24}, truncatingStyle).formatLines() == "one two|three f...");
}

TEST_CASE("a paragraph in a rectangle shorter than a line is truncated to nothing") {
    const DrawnText drawn = drawSampleParagraph("text", {0, 0, 60, textHeight - 1});
    CHECK(drawn.getBlock().isTruncated);
    CHECK(drawn.listGlyphs().empty());
}

TEST_CASE("the glyphs of a paragraph stay within its bounds and its rectangle, for any text") {
    const test::BitmapFonts fonts;
    const std::string text =
        GENERATE(as<std::string>{}, "short", "several words that need more than three lines of ten",
                 std::string(100'000, 'x'), "Брод 戦車戦車戦車戦車戦車戦車 é  é", "incomplete \xE6\x88");
    const Rect rect{10, 10, 60, 35};
    const DrawnText drawn =
        drawSampleParagraph(text, rect,
                            {.align = GENERATE(Align::Left, Align::Center, Align::Right),
                             .overflow = GENERATE(TextOverflow::Shrink, TextOverflow::Truncate)});
    CHECK(rect.contains(drawn.getBounds()));
    CHECK_FALSE(drawn.listGlyphs().empty());
    for (const auto& [sprite, topLeft] : drawn.listGlyphs())
        CHECK(drawn.getBounds().contains({topLeft.x, topLeft.y, sprite.width, sprite.height}));
}

TEST_CASE("outlined text is one command, whose bounds include the outline") {
    DrawnText drawn;
    drawOutlinedText(drawn.list, {100, 50}, "A", {});
    CHECK(drawn.getBounds() == Rect{99, 49, 8, 13});
    REQUIRE(drawn.listGlyphs().size() == 6);
    CHECK(drawn.listGlyphs().back().topLeft == Point{100, 50});
}

TEST_CASE("common characters of any script have a glyph in every font") {
    const test::BitmapFonts fonts;
    for (const Font font : {Font::Text, Font::Bold, Font::Headline, Font::Narrow}) {
        for (const char32_t codePoint :
             std::u32string_view{U"黄河渡口龍體さくらタンク峠한강철수ŁódźЇжакΑθήναViệt★→"}) {
            CAPTURE(static_cast<int>(font), static_cast<int>(codePoint));
            CHECK(hasGlyph(codePoint, font));
            CHECK(getGlyph(codePoint, font).advance > 0);
        }
        CHECK_FALSE(hasGlyph(U'😀', font));
        CHECK(std::get<SpriteGlyph>(getGlyph(U'😀', font).shape) == getPlaceholderGlyph(font));
        CHECK(measureText("A\u200D\uFE0F", font) == measureText("A", font));
    }
}

TEST_CASE("decomposed text is drawn as its composed form is") {
    const auto [decomposed, composed] = GENERATE(table<std::string_view, std::string_view>({
        {"Cafe\u0301", "Caf\u00E9"},
        {"\u0418\u0306\u0456\u0308", "\u0419\u0457"},
        {"Vie\u0323\u0302t", "Vi\u1EC7t"},
        {"\u304B\u3099\u30CF\u309A", "\u304C\u30D1"},
        {"\u1109\u1165\u110B\u116E\u11AF", "\uC11C\uC6B8"},
    }));
    std::u32string codePoints;
    for (std::string_view text = decomposed; !text.empty();) codePoints += popCodePoint(text);
    CHECK(encodeUtf8(codePoints) == composed);
    CHECK(drawSampleLine(decomposed).listGlyphs() == drawSampleLine(composed).listGlyphs());
}

TEST_CASE("a line's bounds contain its accents and its Chinese characters") {
    const test::BitmapFonts fonts;
    const Font font = GENERATE(Font::Text, Font::Bold, Font::Headline, Font::Narrow);
    const DrawnText drawn =
        drawSampleLine(GENERATE("ÄĘÇЙ", "A胜利", "한A"), {.font = font, .overflow = TextOverflow::Truncate});
    for (const auto& [sprite, topLeft] : drawn.listGlyphs())
        CHECK(drawn.getBounds().contains({topLeft.x, topLeft.y, sprite.width, sprite.height}));
}

TEST_CASE("draw lists that differ only in a string are unequal") {
    CHECK(drawSampleLine("100").list == drawSampleLine("100").list);
    CHECK(drawSampleLine("100").list != drawSampleLine("200").list);
}

TEST_CASE("a cleared draw list reuses its text buffer") {
    DrawnText drawn = drawSampleLine("first");
    const auto* const firstAddress = &drawn.list.getText(drawn.getBlock()).front();
    drawn.list.clear();
    drawText(drawn.list, {}, "second");
    CHECK(drawn.list.getText(drawn.getBlock()) == "second");
    CHECK(&drawn.list.getText(drawn.getBlock()).front() == firstAddress);
}

TEST_CASE("shiftFrom moves the glyphs of a text command with its bounds") {
    DrawnText drawn = drawSampleLine("text", {.maxWidth = 50}, {0, 0});
    drawn.list.shiftFrom(0, {7, 9});
    CHECK(drawn.list == drawSampleLine("text", {.maxWidth = 50}, {7, 9}).list);
}

TEST_CASE("a panel is one command, whose tiles cover its rectangle") {
    const Rect rect{5, 7, 45, 30};
    DrawList list;
    drawPanel(list, rect);
    REQUIRE(list.getCommands().size() == 1);
    CHECK(list.getCommands().front().destination == rect);
    int area = 0;
    forEachSprite(
        list, list.getCommands().front(),
        [&](const Sprite& tile, Point topLeft, Color /*tint*/) {
            CHECK(rect.contains({topLeft.x, topLeft.y, tile.width, tile.height}));
            area += tile.width * tile.height;
        },
        [](const BitmapGlyph& /*glyph*/, Point /*topLeft*/, Color /*tint*/) {
            FAIL("a panel has no glyph");
        });
    CHECK(area == rect.width * rect.height);
}

TEST_CASE("the assisted mark fits its icon and its label in maxWidth") {
    DrawList list;
    drawAssistedMark(list, {100, 50}, Align::Right, 48);
    for (const DrawCommand& command : list.getCommands())
        CHECK(Rect{52, 50, 48, textLineHeight}.contains(command.destination));
    const TextBlock& label = test::requireNonNull(list.getCommands().back().getIf<TextBlock>());
    CHECK(list.getText(label) == "assisted");
    CHECK_FALSE(label.isTruncated);
}

} // namespace tankcity::render
