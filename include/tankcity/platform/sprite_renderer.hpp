#pragma once

#include "tankcity/platform/glyph_cache.hpp"
#include "tankcity/platform/sprite_sheet.hpp"
#include "tankcity/render/draw_list.hpp"

namespace tankcity::platform {

// Executes draw lists on the current target of an SDL renderer.
class SpriteRenderer {
public:
    SpriteRenderer(SDL_Renderer* renderer, SpriteSheet sheet);

    void draw(const render::DrawList& list, Point offset = {});

    // Scales `canvas` to `destination`, and clips to it.
    void drawScaled(const render::DrawList& list, const Rect& canvas, const Rect& destination);

private:
    SDL_Texture* loadTexture(render::SpriteId id);
    const Rect* findTrimmedPart(const render::Sprite& sprite, const Rect& destination);
    void drawTransformed(const render::DrawList& list, const auto& transformRect);

    SDL_Renderer* renderer_;
    SpriteSheet sheet_;
    // Each is created when its sprite is first drawn, since a stage shows about a fifth of the sheet.
    EnumArray<render::SpriteId, TexturePtr, render::spriteCount> textures_{};
    GlyphCache glyphCache_;
    // For the sprites that are mostly transparent, the part of each frame that is not. It is empty for the
    // others.
    EnumArray<render::SpriteId, std::vector<Rect>, render::spriteCount> visibleParts_;
};

} // namespace tankcity::platform
