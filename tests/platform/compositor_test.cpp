#include "support/catch.hpp"
#include "support/offscreen.hpp"
#include "support/random_play.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/world_presenter.hpp"

using namespace tankcity;
using test::Offscreen;

namespace {

constexpr Uint32 rgbMask = 0xFFFFFF;

// Two players with random inputs. On Easy they cannot end the stage by destroying their own base.
struct RenderFixture {
    explicit RenderFixture(sim::Level stageLevel)
        : level(std::move(stageLevel)),
          world(level, sim::createInitialPlayerStates(2), 1, {.difficulty = sim::Difficulty::Easy}) {}

    void runTicks(int tickCount) {
        for (sim::Events events; tickCount > 0; --tickCount) {
            advanceWorld(world, inputs.next(), events);
            presenter.handleTick(world, events);
        }
    }

    render::RenderFrame& drawFrame() {
        frame.clear();
        render::drawHud(frame, world, {});
        presenter.draw(frame, world, level);
        return frame;
    }

    sim::Level level;
    sim::World world;
    test::RandomKeys inputs{1};
    render::WorldPresenter presenter;
    render::RenderFrame frame;
};

// Returns a square level with rows of brick, water and forest.
sim::Level createStripedLevel(int sideCellCount) {
    sim::Level level;
    level.map = {sideCellCount, sideCellCount};
    for (int y = 48;
         const sim::Terrain terrain : {sim::Terrain::Brick, sim::Terrain::Water, sim::Terrain::Forest}) {
        level.map.fill({16, y, 96, 16}, terrain);
        y += 32;
    }
    level.layout = sim::createClassicLayout(level.map);
    applyLayout(level.layout, level.map);
    level.wave.arrivals = sim::createDefaultArrivals(level.wave.pace);
    return level;
}

// The panel crosses the playfield's edges.
void drawTestOverlay(render::DrawList& overlay, int offsetY) {
    overlay.fillRect(render::virtualScreen, render::colors::dimming);
    render::drawPanel(overlay, {40, 60 + offsetY, 300, 50});
    render::drawTitle(overlay, 70 + offsetY, "OVERLAY", render::colors::yellow);
}

bool arePixelsEqual(std::span<const Uint32> a, std::span<const Uint32> b) {
    return std::ranges::equal(a, b,
                              [](Uint32 left, Uint32 right) { return ((left ^ right) & rgbMask) == 0; });
}

} // namespace

TEST_CASE("a compositor with warm caches matches a new one, across playfields", "[property]") {
    constexpr Size size{768, 432};
    Offscreen cached{size};
    for (Seed seed = 0; seed < 6; ++seed) {
        Random random{seed};
        RenderFixture game{test::generateRandomLevel(random)};
        for (int frameIndex = 0; frameIndex < 40; ++frameIndex) {
            game.runTicks(13);
            cached.render(game.drawFrame());
        }
        CHECK(arePixelsEqual(cached.render(game.frame), Offscreen{size}.render(game.frame)));
    }
}

TEST_CASE("integer scaling repeats each pixel exactly, inside black bars") {
    RenderFixture game{createStripedLevel(GENERATE(22, 26))};
    game.runTicks(200);
    render::RenderFrame& frame = game.drawFrame();
    if (GENERATE(false, true)) drawTestOverlay(frame.overlayLayer, 0);
    Offscreen native{{384, 216}};
    const std::span<const Uint32> nativePixels = native.render(frame);

    std::vector<Uint32> expected(std::size_t{1200} * 700);
    for (std::size_t y = 0; y < 648; ++y)
        for (std::size_t x = 0; x < 1152; ++x)
            expected[(y + 26) * 1200 + x + 24] = nativePixels[y / 3 * 384 + x / 3];
    CHECK(arePixelsEqual(Offscreen{{1200, 700}}.render(frame), expected));
}

TEST_CASE("an incremental frame matches a full one, through shots, explosions, shake and overlays",
          "[property]") {
    // Each size extends the canvas, and ScalingMode::Fit gives it a fractional scale.
    const auto [sideCellCount, scaling, size] = GENERATE(table<int, ScalingMode, Size>({
        {26, ScalingMode::Integer, {800, 440}},
        {26, ScalingMode::Fit, {800, 440}},
        {45, ScalingMode::Integer, {800, 440}},
        {26, ScalingMode::Fit, {1000, 367}},
        {22, ScalingMode::Fit, {533, 601}},
        {45, ScalingMode::Fit, {683, 512}},
    }));
    CAPTURE(sideCellCount, size.width, size.height);
    RenderFixture game{createStripedLevel(sideCellCount)};
    game.frame.setOutput(size, scaling);
    Offscreen cached{size};
    bool hasShaken = false;
    for (int tick = 1; tick <= 600; ++tick) {
        if (tick == 400)
            game.world.powerUp = {sim::PowerUpKind::Grenade, toCell(game.world.players[0].getPosition())};
        game.runTicks(1);
        render::RenderFrame& frame = game.drawFrame();
        if (140 < tick && tick < 204) drawTestOverlay(frame.overlayLayer, tick / 10);
        // A small mark that crosses the playfield's edge, and a counter in the HUD.
        if (tick > 300) frame.overlayLayer.fillRect({tick - 260, 100, 30, 6}, render::colors::dimming);
        render::drawText(frame.hudLayer, {70, 50}, FixedString{"{}", tick / 7});
        hasShaken |= frame.playfield && frame.playfield->shakeOffset != Point{};
        const std::span<const Uint32> pixels = cached.render(frame);
        if (tick % 51 == 0) CHECK(arePixelsEqual(pixels, Offscreen{size}.render(frame)));
    }
    CHECK(hasShaken);
}

TEST_CASE("removing the playfield or changing the scaling mode leaves no stale pixels") {
    constexpr Size size{800, 500};
    RenderFixture game{createStripedLevel(26)};
    Offscreen cached{size};
    render::RenderFrame& frame = game.drawFrame();
    frame.scaling = ScalingMode::Fit;
    cached.render(frame);
    frame.scaling = ScalingMode::Integer;
    CHECK(arePixelsEqual(cached.render(frame), Offscreen{size}.render(frame)));
    frame.playfield.reset();
    CHECK(arePixelsEqual(cached.render(frame), Offscreen{size}.render(frame)));
}

TEST_CASE("an overlay above a large playfield is scaled and clipped to the canvas") {
    const Size size = GENERATE(values<Size>({{1366, 768}, {3440, 1440}}));
    render::RenderFrame frame;
    frame.setOutput(size, GENERATE(ScalingMode::Integer, ScalingMode::Fit));
    frame.playfield = {.map = {64, 64}};
    frame.overlayLayer.fillRect({192, 108, 400, 400}, {0xFF, 0xFF, 0xFF});
    Offscreen output{size};
    const std::span<const Uint32> pixels = output.render(frame);

    const auto isWhite = [](Uint32 pixel) { return (pixel & rgbMask) == rgbMask; };
    const Rect screenRect = frame.computeViewport(size).getScreenRect();
    const Point center = screenRect.getCenter();
    CHECK(std::ranges::find_if(pixels, isWhite) - pixels.begin() == center.y * size.width + center.x);
    CHECK(std::ranges::count_if(pixels, isWhite) ==
          std::ptrdiff_t{screenRect.getRight() - center.x} * (screenRect.getBottom() - center.y));
}

TEST_CASE("a frame is drawn in full if the output is a window's back buffer") {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    REQUIRE(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
    {
        const platform::WindowPtr window{SDL_CreateWindow("", 0, 0, 768, 432, 0)};
        const platform::RendererPtr renderer{SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE)};
        REQUIRE(renderer);
        platform::Compositor compositor{renderer.get(), test::loadShippedSpriteSheet()};
        render::RenderFrame frame;
        frame.backgroundLayer.fillRect(render::virtualScreen, {0xFF, 0xFF, 0xFF});
        frame.playfield = {.map = {26, 26}};
        compositor.render(frame);
        SDL_RenderPresent(renderer.get());
        SDL_SetRenderDrawColor(renderer.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer.get()); // the back buffer is undefined after a present

        compositor.render(frame);
        const platform::SurfacePtr topLeft = platform::readRendererPixels(renderer.get(), {0, 0, 1, 1});
        CHECK((*static_cast<const Uint32*>(topLeft->pixels) & rgbMask) == rgbMask);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

TEST_CASE("a cropped playfield shows that part of the terrain and the entities, as the crop moves") {
    render::RenderFrame frame;
    frame.playfield = {.map = createStripedLevel(64).map};
    frame.entityLayer.fillRect({100, 100, 20, 20}, render::colors::yellow);
    Offscreen cached{getSize(render::virtualScreen)};
    for (const Point topLeft : {Point{}, {37, 61}, {90, 3}}) {
        frame.playfield.value().cropRect = Rect{topLeft.x, topLeft.y, 208, 208};
        const std::span<const Uint32> pixels = cached.render(frame);
        const auto getPixel = [&](Point onPlayfield) {
            const Point position = render::playfieldViewport.getTopLeft() + onPlayfield - topLeft;
            const int index = position.y * render::virtualScreen.width + position.x;
            return pixels[static_cast<std::size_t>(index)] & rgbMask;
        };
        CHECK(getPixel({100, 100}) == 0xFFD84E);
        CHECK(getPixel({99, 100}) != 0xFFD84E);
        const Uint32 water = getPixel({104, 88});
        CHECK((water & 0xFFU) > (water >> 16U) + 0x40); // blue exceeds red
        CHECK(arePixelsEqual(pixels, Offscreen{getSize(render::virtualScreen)}.render(frame)));
    }
}
