#include "tankcity/platform/compositor.hpp"

#include <utility>

namespace tankcity::platform {
namespace {

constexpr int maxScreenChangePixels = 2048; // of one area, so that all together cost less than the canvas

void clearTarget(SDL_Renderer* renderer) {
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
}

Rect makeRect(Point topLeft, Size size) {
    return {topLeft.x, topLeft.y, size.width, size.height};
}

bool isSameCommand(const render::DrawList& first, const render::DrawList& second, std::size_t index) {
    if (index >= std::min(first.getCommands().size(), second.getCommands().size())) return false;
    const render::DrawCommand& command = first.getCommands()[index];
    const auto* block = command.getIf<render::TextBlock>();
    return command == second.getCommands()[index] &&
           (block == nullptr || first.getText(*block) == second.getText(*block));
}

} // namespace

Compositor::Compositor(SDL_Renderer* renderer, const SpriteSheet& sheet)
    : renderer_(renderer), spriteRenderer_(renderer, sheet),
      isOutputPersistent_(isSoftwareRenderer(renderer) && SDL_RenderGetWindow(renderer) == nullptr) {}

void Compositor::render(const render::RenderFrame& frame) {
    Size outputSize;
    SDL_GetRendererOutputSize(renderer_, &outputSize.width, &outputSize.height);
    const render::Viewport previousViewport = std::exchange(viewport_, frame.computeViewport(outputSize));

    // Blending at the output's resolution is slow in software, so the overlay goes into the textures unless
    // they share no pixel grid.
    const std::optional<Point> playfieldOrigin = viewport_.getPlayfieldOrigin();
    const bool isOverlayScaled =
        frame.playfield && !playfieldOrigin && !frame.overlayLayer.getCommands().empty();

    const ScreenChanges screenChanges =
        updateScreenTexture(frame, isOverlayScaled ? emptyLayer_ : frame.overlayLayer);
    render::DirtyRegion playfieldChanges;
    if (frame.playfield) playfieldChanges = updatePlayfieldTexture(*frame.playfield, frame.entityLayer);
    if (playfieldOrigin) spriteRenderer_.draw(frame.overlayLayer, Point{} - *playfieldOrigin);

    SDL_SetRenderTarget(renderer_, nullptr);
    if (!isOutputValid_ || !screenChanges || viewport_ != previousViewport) {
        if (getSize(viewport_.getScreenRect()) != outputSize) clearTarget(renderer_);
        copyTexture(screen_, viewport_.getScreenRect());
        if (frame.playfield) copyPlayfield();
    } else if (frame.playfield) {
        for (const Rect& area : *screenChanges) {
            copyScreenArea(area);
            if (playfieldOrigin)
                playfieldChanges.add(makeRect(area.getTopLeft() - *playfieldOrigin, getSize(area)));
        }
        copyPlayfieldRegion(playfieldChanges);
    }
    if (isOverlayScaled)
        spriteRenderer_.drawScaled(frame.overlayLayer, frame.canvas, viewport_.getScreenRect());
    isOutputValid_ = isOutputPersistent_ && !isOverlayScaled;
}

Compositor::ScreenChanges Compositor::updateScreenTexture(const render::RenderFrame& frame,
                                                          const render::DrawList& overlay) {
    const Size screenSize = getSize(frame.canvas);
    const Point offset = Point{} - frame.canvas.getTopLeft();
    ScreenChanges changes;
    if (background_.size != screenSize || frame.backgroundLayer != cachedBackgroundLayer_) {
        bindTarget(background_, screenSize);
        clearTarget(renderer_);
        spriteRenderer_.draw(frame.backgroundLayer, offset);
        cachedBackgroundLayer_ = frame.backgroundLayer;
    } else if (frame.hudLayer == cachedHudLayer_ && overlay == cachedOverlayLayer_) {
        return ScreenChanges{std::in_place};
    } else {
        changes = findScreenChanges(frame, overlay);
    }
    bindTarget(screen_, screenSize);
    copyTexture(background_, makeRect({}, screenSize));
    spriteRenderer_.draw(frame.hudLayer, offset);
    spriteRenderer_.draw(overlay, offset);
    cachedHudLayer_ = frame.hudLayer;
    cachedOverlayLayer_ = overlay;
    return changes;
}

// In busy play a score or a timer changes on most frames, and scaling the whole canvas for it would double
// the frame's cost. A part can be copied alone only at an integer scale, and over the playfield only if the
// two share a pixel grid.
Compositor::ScreenChanges Compositor::findScreenChanges(const render::RenderFrame& frame,
                                                        const render::DrawList& overlay) const {
    const Rect& screenRect = viewport_.getScreenRect();
    const int scale = screenRect.width / frame.canvas.width;
    if (!frame.playfield ||
        getSize(screenRect) != Size{frame.canvas.width * scale, frame.canvas.height * scale})
        return std::nullopt;
    ScreenChanges::value_type changes;
    // Returns false if a command that differs from that of `other` needs the whole output to be copied.
    const auto addChanges = [&](const render::DrawList& list, const render::DrawList& other) {
        for (std::size_t index = 0; index < list.getCommands().size(); ++index) {
            const Rect area = frame.canvas.clip(list.getCommands()[index].destination);
            if (isSameCommand(list, other, index) || std::ranges::contains(changes, area)) continue;
            if (changes.full() || area.width * area.height > maxScreenChangePixels ||
                (!viewport_.getPlayfieldOrigin() && area.overlaps(frame.playfieldRect)))
                return false;
            changes.add(area);
        }
        return true;
    };
    const bool isPartial =
        addChanges(cachedHudLayer_, frame.hudLayer) && addChanges(frame.hudLayer, cachedHudLayer_) &&
        addChanges(cachedOverlayLayer_, overlay) && addChanges(overlay, cachedOverlayLayer_);
    return isPartial ? ScreenChanges{changes} : std::nullopt;
}

void Compositor::copyScreenArea(const Rect& area) {
    const Rect& screenRect = viewport_.getScreenRect();
    const int scale = screenRect.width / screen_.size.width;
    const Point topLeft = area.getTopLeft() - viewport_.getCanvas().getTopLeft();
    const SDL_Rect source = toSdlRect(makeRect(topLeft, getSize(area)));
    const SDL_Rect target = toSdlRect(
        makeRect(screenRect.getTopLeft() + topLeft * scale, {area.width * scale, area.height * scale}));
    SDL_RenderCopy(renderer_, screen_.texture.get(), &source, &target);
}

render::DirtyRegion Compositor::updatePlayfieldTexture(const render::PlayfieldView& playfield,
                                                       const render::DrawList& entityLayer) {
    const Size size = playfield.getSize();
    terrainChanges_.clear();
    tileMapRenderer_.drawChangedCells(terrainChanges_, playfield);
    if (!terrainChanges_.getCommands().empty()) {
        bindTarget(terrain_, size);
        spriteRenderer_.draw(terrainChanges_);
    }

    // During a shake, the unshifted copy fills the strip that the shifted one leaves uncovered.
    const bool isShaking = playfield.shakeOffset != Point{};
    const Rect visibleRect = playfield.getVisibleRect();
    const Point offset = Point{} - visibleRect.getTopLeft();
    const bool isShifted = isShaking || playfield.cropRect;
    bindTarget(playfield_, getSize(visibleRect));
    if (overdrawnRegion_ && !isShifted) {
        overdrawnRegion_->add(terrainChanges_);
        restoreTerrain(*overdrawnRegion_);
    } else {
        copyTexture(terrain_, makeRect(offset, size));
    }
    if (isShaking) copyTexture(terrain_, makeRect(offset + playfield.shakeOffset, size));
    spriteRenderer_.draw(entityLayer, offset + playfield.shakeOffset);

    // One copy is cheaper on a GPU, and on a shared pixel grid the overlay is drawn here too.
    overdrawnRegion_.reset();
    if (isOutputPersistent_ && !isShifted && !viewport_.getPlayfieldOrigin()) {
        overdrawnRegion_ = render::DirtyRegion{};
        overdrawnRegion_->add(entityLayer);
    }

    render::DirtyRegion changes;
    changes.add(entityTracker_.findChanges(entityLayer));
    if (std::exchange(wasPlayfieldShifted_, isShifted) || isShifted) changes.addAll();
    changes.add(terrainChanges_);
    return changes;
}

// In software, a copy of all of a large field would be a fifth of a busy frame.
void Compositor::restoreTerrain(const render::DirtyRegion& region) {
    region.forEachRun([&](const Rect& run) {
        const SDL_Rect area = toSdlRect(makeRect({}, terrain_.size).clip(run));
        if (area.w > 0 && area.h > 0) SDL_RenderCopy(renderer_, terrain_.texture.get(), &area, &area);
    });
}

void Compositor::copyPlayfield() {
    render::DirtyRegion region;
    region.addAll();
    copyPlayfieldRegion(region);
}

// In software, scaling is most of a frame's cost, so only `region` is copied where that is possible.
void Compositor::copyPlayfieldRegion(const render::DirtyRegion& region) {
    const Rect& destination = viewport_.getPlayfieldRect();
    const Size size = playfield_.size;
    // Nearest-neighbor minification would drop whole rows of pixels, and bullets with them.
    const bool isMinified = destination.width < size.width;
    SDL_SetTextureScaleMode(playfield_.texture.get(),
                            isMinified ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    if (isMinified || !isOutputPersistent_) {
        copyTexture(playfield_, destination);
        return;
    }

    const auto mapPoint = [&](Point point) {
        return destination.getTopLeft() +
               Point{point.x * destination.width / size.width, point.y * destination.height / size.height};
    };
    const auto copyArea = [&](const Rect& area) {
        const Point topLeft = mapPoint(area.getTopLeft());
        const Point extent = mapPoint({area.getRight(), area.getBottom()}) - topLeft;
        const SDL_Rect source = toSdlRect(area);
        const SDL_Rect target{topLeft.x, topLeft.y, extent.x, extent.y};
        SDL_RenderCopy(renderer_, playfield_.texture.get(), &source, &target);
    };
    // At a fractional scale the sampling depends on the area, so each block is always copied alone.
    const int stepWidth = viewport_.getIntegerPlayfieldScale() ? size.width : blockSize;
    region.forEachRun([&](const Rect& run) {
        const Rect area = makeRect({}, size).clip(run);
        for (int x = area.x; x < area.getRight() && area.height > 0; x += stepWidth)
            copyArea(area.clip({x, area.y, stepWidth, area.height}));
    });
}

void Compositor::bindTarget(RenderTarget& target, Size size) {
    if (target.size != size) {
        // In software, SDL copies aligned rows with stores that bypass the cache, which makes all later
        // drawing and scaling wait for memory. An odd width prevents that.
        const int width = isSoftwareRenderer(renderer_) ? size.width | 1 : size.width;
        target = {TexturePtr{SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                               width, size.height)},
                  size};
        if (!target.texture) failWithSdlError("cannot create a texture");
        SDL_SetTextureScaleMode(target.texture.get(), SDL_ScaleModeNearest);
    }
    SDL_SetRenderTarget(renderer_, target.texture.get());
}

void Compositor::copyTexture(const RenderTarget& source, const Rect& destination) {
    const SDL_Rect rect = toSdlRect(destination);
    const SDL_Rect sourceRect = toSdlRect(makeRect({}, source.size));
    SDL_RenderCopy(renderer_, source.texture.get(), &sourceRect, &rect);
}

} // namespace tankcity::platform
