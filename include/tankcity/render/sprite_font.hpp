#pragma once

#include "tankcity/render/sprite.hpp"

#include <optional>

// The fonts of the sprite sheet, which cover the Latin, Cyrillic and Greek alphabets.
namespace tankcity::render {

// Bold and Headline have no lowercase. Narrow is proportional, and the others are monospaced.
enum class Font : std::uint8_t { Text, Bold, Headline, Narrow };

struct SpriteGlyph {
    Sprite base;                // base.width is the advance
    std::optional<Sprite> mark; // an accent, drawn after `base`
    Point markOffset;           // from the top left of `base`; the mark may extend above or below it

    friend constexpr bool operator==(const SpriteGlyph&, const SpriteGlyph&) = default;
};

int getFontHeight(Font font);

// Returns nullopt if `font` lacks `codePoint`. Bold and Headline map lowercase letters to capitals.
std::optional<SpriteGlyph> findSpriteGlyph(char32_t codePoint, Font font);

// Returns the glyph to draw for a code point that no font has.
SpriteGlyph getPlaceholderGlyph(Font font);

} // namespace tankcity::render
