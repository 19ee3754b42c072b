#include "tankcity/platform/sprite_renderer.hpp"

#include "tankcity/render/tessellation.hpp"

namespace tankcity::platform {
namespace {

// A frame can have hundreds of these, and in software each row costs a cache miss even if it is transparent.
constexpr std::array sparseSpriteIds{render::SpriteId::Attachment, render::SpriteId::Gadget,
                                     render::SpriteId::PlayerShot, render::SpriteId::BaseGear};

// Returns the bounds of the pixels in `area` of an ARGB8888 image whose alpha is not 0, relative to `area`.
Rect findVisiblePart(const SDL_Surface& image, const Rect& area) {
    Point first{area.width, area.height};
    Point end;
    for (int y = 0; y < area.height; ++y) {
        const Uint32* row =
            static_cast<const Uint32*>(image.pixels) + std::ptrdiff_t{area.y + y} * image.pitch / 4 + area.x;
        for (int x = 0; x < area.width; ++x) {
            if (row[x] >> 24U == SDL_ALPHA_TRANSPARENT) continue;
            first = {std::min(first.x, x), std::min(first.y, y)};
            end = {std::max(end.x, x + 1), y + 1};
        }
    }
    return end == Point{} ? Rect{} : Rect{first.x, first.y, end.x - first.x, end.y - first.y};
}

} // namespace

SpriteRenderer::SpriteRenderer(SDL_Renderer* renderer, SpriteSheet sheet)
    : renderer_(renderer), sheet_(std::move(sheet)), glyphCache_(renderer) {
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    for (const render::SpriteId id : sparseSpriteIds)
        visibleParts_[id].resize(static_cast<std::size_t>(getSpriteDefinition(id).frames));
}

// The first call for `id` also computes its visibleParts_.
SDL_Texture* SpriteRenderer::loadTexture(render::SpriteId id) {
    TexturePtr& texture = textures_[id];
    if (texture) return texture.get();
    const SurfacePtr strip = createSpriteStrip(sheet_, id);
    texture.reset(SDL_CreateTextureFromSurface(renderer_, strip.get()));
    if (!texture) failWithSdlError("cannot make a texture");
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
    for (int frame = 0; Rect& part : visibleParts_[id])
        part = findVisiblePart(*strip, getStripRect(getSprite(id, frame++)));
    return texture.get();
}

// Returns null unless `sprite` is a whole frame of one of sparseSpriteIds, and `destination` does not scale
// it.
const Rect* SpriteRenderer::findTrimmedPart(const render::Sprite& sprite, const Rect& destination) {
    const std::vector<Rect>& parts = visibleParts_[sprite.id];
    if (parts.empty() || sprite != getSprite(sprite.id, sprite.frame) || destination.width != sprite.width)
        return nullptr;
    loadTexture(sprite.id);
    return &parts[static_cast<std::size_t>(sprite.frame)];
}

// `transformRect` maps a Rect in the coordinates of `list` to an SDL_Rect on the target.
void SpriteRenderer::drawTransformed(const render::DrawList& list, const auto& transformRect) {
    const auto copyTexture = [&](SDL_Texture* texture, const Rect& area, const Rect& rect,
                                 render::Color tint) {
        const SDL_Rect source = toSdlRect(area);
        const SDL_Rect destination = transformRect(rect);
        SDL_SetTextureColorMod(texture, tint.red, tint.green, tint.blue);
        SDL_SetTextureAlphaMod(texture, tint.alpha);
        SDL_RenderCopy(renderer_, texture, &source, &destination);
    };
    const auto copyToRect = [&](const render::Sprite& sprite, const Rect& rect, render::Color tint) {
        copyTexture(loadTexture(sprite.id), getStripRect(sprite), rect, tint);
    };
    const auto copyGlyph = [&](const render::BitmapGlyph& glyph, Point topLeft, render::Color tint) {
        const Rect area = glyphCache_.loadGlyph(glyph);
        copyTexture(glyphCache_.getTexture(), area, {topLeft.x, topLeft.y, area.width, area.height}, tint);
    };
    const auto copySprite = [&](const render::Sprite& sprite, Point topLeft, render::Color tint) {
        copyToRect(sprite, {topLeft.x, topLeft.y, sprite.width, sprite.height}, tint);
    };
    for (const render::DrawCommand& command : list.getCommands()) {
        if (std::holds_alternative<render::SolidFill>(command.content)) {
            const SDL_Rect destination = transformRect(command.destination);
            const auto [red, green, blue, alpha] = command.color;
            SDL_SetRenderDrawColor(renderer_, red, green, blue, alpha);
            SDL_RenderFillRect(renderer_, &destination);
        } else if (const auto* sprite = command.getIf<render::Sprite>()) {
            if (const Rect* part = findTrimmedPart(*sprite, command.destination))
                copySprite(sprite->getPart(*part), command.destination.getTopLeft() + part->getTopLeft(),
                           command.color);
            else
                copyToRect(*sprite, command.destination, command.color);
        } else {
            render::forEachSprite(list, command, copySprite, copyGlyph);
        }
    }
}

void SpriteRenderer::draw(const render::DrawList& list, Point offset) {
    drawTransformed(list, [offset](const Rect& rect) {
        return SDL_Rect{rect.x + offset.x, rect.y + offset.y, rect.width, rect.height};
    });
}

// Not SDL_RenderSetViewport with SDL_RenderSetScale: sdl2-compat scales the viewport too, and SDL 2 does not.
void SpriteRenderer::drawScaled(const render::DrawList& list, const Rect& canvas, const Rect& destination) {
    const auto scalePoint = [&](Point point) {
        return destination.getTopLeft() + Point{(point.x - canvas.x) * destination.width / canvas.width,
                                                (point.y - canvas.y) * destination.height / canvas.height};
    };
    const SDL_Rect clipRect = toSdlRect(destination);
    SDL_RenderSetClipRect(renderer_, &clipRect);
    // Scaling the edges instead of the size leaves no gap between adjacent rectangles.
    drawTransformed(list, [&](const Rect& rect) {
        const Point topLeft = scalePoint(rect.getTopLeft());
        const Point size = scalePoint({rect.getRight(), rect.getBottom()}) - topLeft;
        return SDL_Rect{topLeft.x, topLeft.y, size.x, size.y};
    });
    SDL_RenderSetClipRect(renderer_, nullptr);
}

} // namespace tankcity::platform
