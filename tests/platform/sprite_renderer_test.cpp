#include "support/bitmap_fonts.hpp"
#include "support/catch.hpp"
#include "support/offscreen.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/render/text.hpp"

#include <ranges>

using namespace tankcity;

// A part of a frame is never trimmed, so two halves are the reference.
TEST_CASE("a sprite whose transparent border is trimmed draws the same pixels") {
    constexpr int columnCount = 15;
    test::Offscreen output{getSize(render::virtualScreen)};
    for (const render::SpriteId id : {render::SpriteId::Attachment, render::SpriteId::Gadget}) {
        render::RenderFrame whole;
        render::RenderFrame halves;
        for (int frame = 0; frame < getSpriteDefinition(id).frames; ++frame) {
            const render::Sprite sprite = getSprite(id, frame);
            const Point topLeft = Point{frame % columnCount, frame / columnCount} * sprite.width;
            whole.hudLayer.drawSprite(sprite, topLeft);
            for (const int y : {0, sprite.height / 2})
                halves.hudLayer.drawSprite(sprite.getPart({0, y, sprite.width, sprite.height / 2}),
                                           topLeft + Point{0, y});
        }
        const auto expected = std::ranges::to<std::vector>(output.render(halves));
        CHECK(std::ranges::equal(output.render(whole), expected));
    }
}

TEST_CASE("a frame with more Chinese characters than the glyph cache holds draws each of them") {
    const test::BitmapFonts fonts;
    constexpr int columnCount = 30;
    constexpr int rowCount = 17;
    const auto drawRows = [](render::DrawList& list, char32_t firstCodePoint) {
        for (int row = 0; row < rowCount; ++row) {
            std::u32string text;
            while (text.size() < columnCount) text += firstCodePoint++;
            drawText(list, {0, row * render::textLineHeight}, encodeUtf8(text));
        }
    };
    render::RenderFrame expectedFrame;
    drawRows(expectedFrame.hudLayer, U'一');
    render::RenderFrame crowdedFrame;
    drawRows(crowdedFrame.backgroundLayer, U'水');
    crowdedFrame.backgroundLayer.fillRect(render::virtualScreen, {0, 0, 0});
    crowdedFrame.hudLayer = expectedFrame.hudLayer;

    const Size size = getSize(render::virtualScreen);
    const auto expected = std::ranges::to<std::vector>(test::Offscreen{size}.render(expectedFrame));
    CHECK(std::ranges::count(expected, expected.back()) < std::ssize(expected) * 4 / 5);
    CHECK(std::ranges::equal(test::Offscreen{size}.render(crowdedFrame), expected));
}
