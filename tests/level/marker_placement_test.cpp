#include "support/catch.hpp"
#include "tankcity/level/marker_placement.hpp"

using namespace tankcity;

TEST_CASE("the nearest free block is inside the bounds, and ties go to the first in reading order") {
    const std::array occupied{Cell{4, 4}};
    const Rect bounds{0, 0, 16 * cellSize, 16 * cellSize};
    const Rect rowBounds{0, 4 * cellSize, bounds.width, blockSize};
    CHECK(level::findNearestFreeBlock({8, 8}, occupied, bounds) == Cell{8, 8});
    CHECK(level::findNearestFreeBlock({20, 15}, occupied, bounds) == Cell{14, 14});
    CHECK(level::findNearestFreeBlock({4, 4}, occupied, bounds) == Cell{4, 2});
    CHECK(level::findNearestFreeBlock({4, 4}, occupied, rowBounds) == Cell{2, 4});
    CHECK_FALSE(level::findNearestFreeBlock({4, 4}, occupied, occupied[0].getBlockRect().inflate(cellSize)));
}
