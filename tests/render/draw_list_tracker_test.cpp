#include "support/catch.hpp"
#include "tankcity/render/draw_list_tracker.hpp"
#include "tankcity/render/drawing.hpp"

namespace tankcity::test {

TEST_CASE("a draw list tracker reports only the blocks whose commands have changed") {
    render::DrawListTracker tracker;
    // Draws two overlapping fills in block (0, 0), and a sprite.
    const auto findChangedRuns = [&](render::Color first, render::Color second, int spriteX,
                                     int spriteFrame) {
        render::DrawList list;
        list.fillRect({2, 2, 4, 4}, first);
        list.fillRect({2, 2, 4, 4}, second);
        list.drawSprite(getSprite(render::SpriteId::Shield, spriteFrame).getPart({0, 0, 8, 8}),
                        {spriteX, 32});
        std::vector<Rect> runs;
        tracker.findChanges(list).forEachRun([&](const Rect& run) { runs.push_back(run); });
        return runs;
    };
    using render::colors::mint;
    using render::colors::red;
    using Runs = std::vector<Rect>;
    CHECK(findChangedRuns(red, mint, 32, 0) == Runs{{0, 0, 16, 16}, {32, 32, 16, 16}});
    CHECK(findChangedRuns(red, mint, 32, 0).empty());
    CHECK(findChangedRuns(mint, red, 32, 0) == Runs{{0, 0, 16, 16}});
    CHECK(findChangedRuns(mint, red, 32, 1) == Runs{{32, 32, 16, 16}});
    CHECK(findChangedRuns(mint, red, 60, 1) == Runs{{32, 32, 48, 16}});
    CHECK(findChangedRuns(mint, red, -100, 1) == Runs{{48, 32, 32, 16}});
}

} // namespace tankcity::test
