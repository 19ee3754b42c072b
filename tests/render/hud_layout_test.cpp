#include "support/catch.hpp"
#include "tankcity/core/random.hpp"
#include "tankcity/render/hud_layout.hpp"
#include "tankcity/store/settings.hpp"

using namespace tankcity;
using namespace tankcity::render;

namespace {

struct ScreenLayout {
    HudLayout hud;
    Viewport viewport;
};

// `fieldSize` is in cells.
ScreenLayout computeScreenLayout(Size outputSize, Size fieldSize, int playerCount,
                                 ScalingMode scaling = store::Settings{}.scaling) {
    RenderFrame frame;
    frame.setOutput(outputSize, scaling);
    const Size size{fieldSize.width * cellSize, fieldSize.height * cellSize};
    const HudLayout hud = computeHudLayout(frame, size, playerCount);
    return {hud, {outputSize, frame.canvas, scaling, PlayfieldPlacement{size, hud.playfield}}};
}

std::vector<Rect> listHudParts(const HudLayout& hud) {
    std::vector parts{hud.stagePanel, hud.enemyPanel};
    parts.append_range(hud.playerPanels);
    if (hud.sparePanel) parts.push_back(*hud.sparePanel);
    return parts;
}

} // namespace

TEST_CASE("at 1920x1080 a wide field covers 75% of the window, and the largest 90% of its height") {
    const int playerCount = GENERATE(1, 2, 3, 4);
    const Rect wide = computeScreenLayout({1920, 1080}, {46, 26}, playerCount).viewport.getPlayfieldRect();
    CHECK(wide.width * wide.height * 100 >= 1920 * 1080 * 75);
    CHECK(computeScreenLayout({1920, 1080}, {64, 64}, playerCount).viewport.getPlayfieldRect().height * 100 >=
          1080 * 90);
}

TEST_CASE("by default the picture fills a window of a common size, with no border") {
    const Size size =
        GENERATE(values<Size>({{1280, 800}, {1366, 768}, {1920, 1080}, {800, 600}, {3440, 1440}}));
    CHECK(computeScreenLayout(size, {26, 26}, 2).viewport.getScreenRect() ==
          Rect{0, 0, size.width, size.height});
}

TEST_CASE("the HUD is side panels, unless those would shrink the field") {
    const HudLayout classic = computeScreenLayout({1920, 1080}, {26, 26}, 2).hud;
    CHECK(classic.style == HudStyle::Panels);
    CHECK(classic.playfield == playfieldViewport);
    CHECK(computeScreenLayout({1920, 1080}, {46, 26}, 2).hud.style == HudStyle::Bar);
    CHECK(computeScreenLayout({800, 1000}, {26, 26}, 2).hud.style == HudStyle::Bar);
}

TEST_CASE("any field in any window is whole, undistorted and clear of the HUD", "[property]") {
    const ScalingMode scaling = GENERATE(ScalingMode::Integer, ScalingMode::Fit);
    Random random{1};
    const auto pickFieldSide = [&] {
        return sim::minFieldCells + random.nextInt(sim::maxFieldCells - sim::minFieldCells + 1);
    };
    for (int iteration = 0; iteration < 2000; ++iteration) {
        const Size output{200 + random.nextInt(3700), 150 + random.nextInt(2100)};
        const Size field{pickFieldSide(), pickFieldSide()};
        const int playerCount = 1 + iteration % sim::maxPlayers;
        CAPTURE(scaling, output.width, output.height, field.width, field.height, playerCount);
        const auto [hud, viewport] = computeScreenLayout(output, field, playerCount, scaling);
        const Rect rect = viewport.getPlayfieldRect();
        CAPTURE(rect, viewport.getScreenRect());
        REQUIRE(Rect{0, 0, output.width, output.height}.contains(viewport.getScreenRect()));
        REQUIRE(viewport.getScreenRect().contains(rect));
        REQUIRE(viewport.getCanvas().contains(virtualScreen));
        REQUIRE(std::abs(rect.width * field.height - rect.height * field.width) * 100 <=
                4 * rect.width * field.height);

        REQUIRE(hud.playerPanels.size() == playerCount);
        REQUIRE_FALSE(hud.message.overlaps(hud.playfield));
        const std::vector<Rect> parts = listHudParts(hud);
        for (const Rect& part : parts) {
            const auto overlapsPart = [&](const Rect& other) {
                return &other != &part && other.overlaps(part);
            };
            if (!viewport.getCanvas().contains(part) || part.overlaps(hud.playfield) ||
                std::ranges::any_of(parts, overlapsPart))
                FAIL("the HUD part " << part
                                     << " is off the canvas, or overlaps the playfield or another part");
        }
    }
}
