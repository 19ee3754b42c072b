#pragma once

#include "tankcity/render/sprite.hpp"

#include <stdexcept>
#include <string_view>
#include <vector>

namespace tankcity::render {

// The index is malformed, or does not match the sprite definitions or its image.
class SpriteIndexError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The position of each sprite frame in one image. docs/art.md gives the format of the index.
class SpriteAtlas {
public:
    // Requires every sprite in spriteDefinitions, and ignores other names. Throws ParseError for invalid
    // JSON, and otherwise SpriteIndexError.
    static SpriteAtlas parse(std::string_view indexJson, Size imageSize);

    // As parse(), but any sprite may be absent, or have only its first frames.
    static SpriteAtlas parsePartial(std::string_view indexJson, Size imageSize);

    int getFrameCount(SpriteId id) const { return static_cast<int>(framePositions_[id].size()); }

    Rect getSourceRect(const Sprite& sprite) const {
        const Point topLeft =
            framePositions_[sprite.id][static_cast<std::size_t>(sprite.frame)] + sprite.offset;
        return {topLeft.x, topLeft.y, sprite.width, sprite.height};
    }

private:
    EnumArray<SpriteId, std::vector<Point>, spriteCount> framePositions_{};
};

} // namespace tankcity::render
