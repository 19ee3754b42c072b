#include "support/catch.hpp"
#include "tankcity/render/dirty_region.hpp"

using namespace tankcity;
using namespace tankcity::render;

TEST_CASE("a dirty region merges adjacent blocks of a row, up to the edges of the largest playfield") {
    DirtyRegion region;
    for (const Rect& area : {Rect{15, 0, 2, 16},
                             {32, 3, 1, 1},
                             {64, 0, 16, 1},
                             {500, 500, 99, 99},
                             {-20, 40, 20, 8},
                             {40, -20, 8, 20}})
        region.add(area);
    std::vector<Rect> runs;
    region.forEachRun([&](const Rect& run) { runs.push_back(run); });
    CHECK(runs == std::vector<Rect>{{0, 0, 48, 16}, {64, 0, 16, 16}, {496, 496, 16, 16}});
}
