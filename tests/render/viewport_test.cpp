#include "support/catch.hpp"
#include "tankcity/render/viewport.hpp"

using namespace tankcity;
using namespace tankcity::render;

namespace {

// Fits the playfield, if there is one, into playfieldViewport.
Viewport createViewport(Size outputSize, std::optional<Size> playfieldSize, ScalingMode scaling) {
    const Rect canvas = computeCanvas(outputSize, scaling);
    return {outputSize, canvas, scaling, playfieldSize.transform([&](Size size) {
                return PlayfieldPlacement{
                    size, Viewport{outputSize, canvas, scaling}.fitPlayfield(size, playfieldViewport)};
            })};
}

} // namespace

TEST_CASE("the canvas extends the virtual screen, and is scaled by an integer or to fit") {
    const auto [outputSize, scaling, expectedCanvas, expectedRect] =
        GENERATE(table<Size, ScalingMode, Rect, Rect>({
            {{1152, 648}, ScalingMode::Integer, virtualScreen, {0, 0, 1152, 648}},
            {{1366, 768}, ScalingMode::Integer, {-35, -20, 454, 256}, {2, 0, 1362, 768}},
            {{800, 1000}, ScalingMode::Integer, {-8, -142, 400, 500}, {0, 0, 800, 1000}},
            {{192, 200}, ScalingMode::Integer, {0, -92, 384, 400}, {0, 0, 192, 200}},
            {{1366, 768}, ScalingMode::Fit, virtualScreen, {0, 0, 1366, 768}},
            {{800, 1000}, ScalingMode::Fit, {0, -132, 384, 480}, {0, 0, 800, 1000}},
        }));
    const Viewport viewport = createViewport(outputSize, std::nullopt, scaling);
    CHECK(viewport.getCanvas() == expectedCanvas);
    CHECK(viewport.getScreenRect() == expectedRect);
}

TEST_CASE("a playfield of any size fits its room and keeps its aspect ratio") {
    const Size outputSize = GENERATE(Size{384, 216}, Size{1152, 648}, Size{800, 1000}, Size{3840, 2160});
    const int scale = outputSize.width / virtualScreen.width;
    const Rect bounds = centerIn({0, 0, outputSize.width, outputSize.height}, {208 * scale, 208 * scale});
    for (int width = 128; width <= 512; width += 24) {
        for (int height = 128; height <= 512; height += 32) {
            CAPTURE(outputSize.width, width, height);
            const Viewport viewport = createViewport(outputSize, Size{width, height}, ScalingMode::Integer);
            const Rect rect = viewport.getPlayfieldRect();
            CHECK(bounds.contains(rect));
            CHECK(std::abs(rect.width * height - rect.height * width) <= scale * std::max(width, height));
            if (width <= 208 && height <= 208) {
                CHECK(viewport.getIntegerPlayfieldScale() == 208 * scale / std::max(width, height));
            } else {
                CHECK_FALSE(viewport.getPlayfieldOrigin().has_value());
                CHECK(std::max(rect.width, rect.height) * 5 >= bounds.width * 4);
            }
        }
    }
}

TEST_CASE("a large playfield has an integer scale only if that keeps most of the available width") {
    CHECK(createViewport({1152, 648}, Size{288, 288}, ScalingMode::Integer).getIntegerPlayfieldScale() == 2);
    CHECK_FALSE(createViewport({1152, 648}, Size{416, 416}, ScalingMode::Integer).getIntegerPlayfieldScale());
    CHECK_FALSE(createViewport({1152, 648}, Size{288, 288}, ScalingMode::Fit).getIntegerPlayfieldScale());
    CHECK(createViewport({1152, 648}, Size{304, 304}, ScalingMode::Fit).getIntegerPlayfieldScale() == 2);
}

TEST_CASE("output pixels map to the screen and to the playfield, rounding down") {
    const Viewport small = createViewport({1200, 700}, Size{208, 208}, ScalingMode::Integer);
    CHECK(small.getPlayfieldOrigin() == playfieldViewport.getTopLeft());
    CHECK(small.mapToScreen({24, 26}) == Point{0, 0});
    CHECK(small.mapToScreen({23, 22}) == Point{-1, -2});
    CHECK(small.mapToScreen({1175, 673}) == Point{383, 215});
    CHECK(small.mapToPlayfield({24 + 88 * 3, 26 + 4 * 3}) == Point{0, 0});
    CHECK(small.mapToPlayfield({24, 26}) == Point{-88, -4});

    const Viewport large = createViewport({1152, 648}, Size{416, 416}, ScalingMode::Integer);
    CHECK(large.mapToPlayfield({264, 12}) == Point{0, 0});
    CHECK(large.mapToPlayfield({264 + 623, 12 + 624}) == Point{415, 416});
}

TEST_CASE("a viewport without a playfield or without an output maps to a point outside") {
    CHECK(createViewport({384, 216}, std::nullopt, ScalingMode::Fit).mapToPlayfield({192, 108}) ==
          Point{-1, -1});
    CHECK(createViewport({0, 0}, Size{208, 208}, ScalingMode::Integer).mapToScreen({}) == Point{-1, -1});
}
