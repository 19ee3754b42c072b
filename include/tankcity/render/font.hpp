#pragma once

#include "tankcity/render/bitmap_font.hpp"
#include "tankcity/render/sprite_font.hpp"

#include <optional>
#include <string_view>
#include <variant>

// Selects each character's glyph from our own fonts or the bitmap fonts. All text is UTF-8.
namespace tankcity::render {

// Of a line in Font::Text or Font::Narrow, which a Chinese character fills.
inline constexpr int textHeight = getSpriteDefinition(SpriteId::TextFont).height;
// From one line to the next.
inline constexpr int textLineHeight = textHeight + 1;

struct Glyph {
    std::variant<std::monostate, SpriteGlyph, BitmapGlyph> shape; // none for an invisible character
    int advance = 0;
    int top = 0; // from the top of the line: a glyph of another height is centered on it

    // Relative to the glyph's position on the line, with its accent.
    Rect getBounds() const;
};

// Returns the next font in the order Headline, Bold, Text, Narrow.
std::optional<Font> getNarrowerFont(Font font);

// Returns how far below a line in `lineFont` one in `font` starts, so that their capitals share a center
// line.
int getCenteringOffset(Font font, Font lineFont);

// A code point that `font` lacks comes from Font::Text or a bitmap font, and otherwise is a placeholder.
Glyph getGlyph(char32_t codePoint, Font font);

// Returns false if getGlyph() gives the placeholder.
bool hasGlyph(char32_t codePoint, Font font);

// Removes the first code point from `text`, which must not be empty, and returns it. A decomposed character,
// as macOS writes in file names, is removed whole and returned composed.
char32_t popCodePoint(std::string_view& text);

// Returns false if `font` is Bold or Headline, and lacks a character of `text` in its own style.
bool supportsScript(Font font, std::string_view text);

// Returns the width of `text` in exactly that font.
int measureText(std::string_view text, Font font = Font::Text);

// Returns Font::Text, or Font::Narrow if `text` would be wider than `maxWidth`.
Font selectTextFont(std::string_view text, int maxWidth);

// Returns the start of `text`, up to `count` calls of popCodePoint().
std::string_view takeCodePoints(std::string_view text, int count);

} // namespace tankcity::render
