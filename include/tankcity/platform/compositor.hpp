#pragma once

#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/platform/sprite_renderer.hpp"
#include "tankcity/render/draw_list_tracker.hpp"
#include "tankcity/render/render_frame.hpp"
#include "tankcity/render/tile_map_renderer.hpp"

namespace tankcity::platform {

// Renders the virtual screen and the playfield into a texture each, at native size, and scales both to the
// output as a Viewport specifies. All of its state is a cache, so a new Compositor recovers a lost device.
class Compositor {
public:
    Compositor(SDL_Renderer* renderer, const SpriteSheet& sheet);

    void render(const render::RenderFrame& frame);

    // Returns the viewport of the last frame.
    const render::Viewport& getViewport() const { return viewport_; }

    // Makes the next frame redraw the whole output.
    void invalidateOutput() { isOutputValid_ = false; }

private:
    struct RenderTarget {
        TexturePtr texture;
        Size size; // of the part that is used
    };

    // The parts of the canvas that have changed, or nullopt if the whole output must be copied.
    using ScreenChanges = std::optional<FixedVector<Rect, 32>>;

    ScreenChanges updateScreenTexture(const render::RenderFrame& frame, const render::DrawList& overlay);
    ScreenChanges findScreenChanges(const render::RenderFrame& frame, const render::DrawList& overlay) const;
    void copyScreenArea(const Rect& area);

    // Leaves the texture bound, and returns the region that may differ from the last frame.
    render::DirtyRegion updatePlayfieldTexture(const render::PlayfieldView& playfield,
                                               const render::DrawList& entityLayer);
    void restoreTerrain(const render::DirtyRegion& region);

    void copyPlayfield();
    void copyPlayfieldRegion(const render::DirtyRegion& region);
    void bindTarget(RenderTarget& target, Size size);
    void copyTexture(const RenderTarget& source, const Rect& destination);

    SDL_Renderer* renderer_;
    SpriteRenderer spriteRenderer_;
    render::TileMapRenderer tileMapRenderer_;
    render::Viewport viewport_;

    RenderTarget background_;
    RenderTarget screen_;
    RenderTarget terrain_;
    RenderTarget playfield_;

    // What background_ and screen_ currently hold.
    render::DrawList cachedBackgroundLayer_;
    render::DrawList cachedHudLayer_;
    render::DrawList cachedOverlayLayer_;

    render::DrawList emptyLayer_;
    render::DrawList terrainChanges_;
    render::DrawListTracker entityTracker_;
    std::optional<render::DirtyRegion> overdrawnRegion_; // where playfield_ differs from terrain_, if known
    bool wasPlayfieldShifted_ = false;                   // by a shake or a crop, in the last frame
    bool isOutputPersistent_;    // a surface keeps its pixels between frames, and a back buffer does not
    bool isOutputValid_ = false; // the output shows exactly screen_ and playfield_
};

} // namespace tankcity::platform
