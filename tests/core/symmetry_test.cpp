#include "support/catch.hpp"
#include "tankcity/core/symmetry.hpp"

#include <set>

using namespace tankcity;

TEST_CASE("a symmetry's inverse restores a rectangle, a size and a direction", "[U7]") {
    const Symmetry symmetry = Symmetry::fromIndex(GENERATE(range(0, Symmetry::count)));
    const Symmetry inverse = symmetry.getInverse();
    constexpr Size bounds{40, 30};
    constexpr Rect rect{1, 4, 7, 2};
    CHECK(inverse.apply(symmetry.apply(rect, bounds), symmetry.apply(bounds)) == rect);
    CHECK(inverse.apply(symmetry.apply(bounds)) == bounds);
    for (const Direction direction : allDirections) {
        CHECK(inverse.apply(symmetry.apply(direction)) == direction);
        CHECK(symmetry.apply(rect.translate(direction, 1), bounds) ==
              symmetry.apply(rect, bounds).translate(symmetry.apply(direction), 1));
    }
}

TEST_CASE("the eight symmetries are distinct, and the first is the identity", "[U7]") {
    constexpr Rect square{0, 0, 40, 40};
    constexpr Rect rect{1, 4, 7, 2};
    std::set<std::pair<int, int>> positions;
    for (int index = 0; index < Symmetry::count; ++index) {
        const Rect image = Symmetry::fromIndex(index).apply(rect, getSize(square));
        positions.emplace(image.x, image.y);
    }
    CHECK(positions.size() == 8);
    CHECK(Symmetry::fromIndex(0).apply(rect, getSize(square)) == rect);
    CHECK(halfTurn.apply(rect, getSize(square)) == square.rotate180(rect));
}
