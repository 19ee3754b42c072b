#include "tankcity/editor/symmetry_mode.hpp"

#include <algorithm>

namespace tankcity::ui::editor {
namespace {

bool isSingleMirror(SymmetryMode mode) {
    return mode == SymmetryMode::LeftRight || mode == SymmetryMode::TopBottom;
}

} // namespace

bool includesMode(SymmetryMode mode, SymmetryMode component) {
    return mode == component || (mode == SymmetryMode::BothMirrors && isSingleMirror(component));
}

SymmetryMode toggleMode(SymmetryMode mode, SymmetryMode component) {
    using enum SymmetryMode;
    if (mode == component) return None;
    if (!isSingleMirror(component)) return component;
    if (mode == BothMirrors) return component == LeftRight ? TopBottom : LeftRight;
    return isSingleMirror(mode) ? BothMirrors : component;
}

std::optional<Rect> findRotationSquare(Size mapSize) {
    if ((mapSize.width - mapSize.height) % blockSize != 0) return std::nullopt;
    const int sideLength = std::min(mapSize.width, mapSize.height);
    return centerIn({0, 0, mapSize.width, mapSize.height}, {sideLength, sideLength});
}

std::vector<Symmetry> listSymmetries(SymmetryMode mode, Size mapSize) {
    constexpr Symmetry identity;
    switch (mode) {
    case SymmetryMode::None: return {identity};
    case SymmetryMode::LeftRight: return {identity, leftRightFlip};
    case SymmetryMode::TopBottom: return {identity, topBottomFlip};
    case SymmetryMode::BothMirrors: return {identity, leftRightFlip, topBottomFlip, halfTurn};
    case SymmetryMode::QuarterTurn:
        if (findRotationSquare(mapSize))
            return {identity, halfTurn, clockwiseTurn, clockwiseTurn.getInverse()};
        [[fallthrough]];
    case SymmetryMode::HalfTurn: return {identity, halfTurn};
    }
    std::unreachable();
}

Rect applyAboutCenter(Symmetry symmetry, const Rect& area, Size mapSize) {
    const Rect result = symmetry.apply(area, mapSize);
    const int shift = symmetry.transposes ? (mapSize.width - mapSize.height) / 2 : 0;
    return {result.x + shift, result.y - shift, result.width, result.height};
}

std::vector<Rect> listDisjointCopies(const Rect& area, SymmetryMode mode, Size mapSize) {
    const Rect bounds{0, 0, mapSize.width, mapSize.height};
    std::vector<Rect> copies{area};
    for (const Symmetry symmetry : listSymmetries(mode, mapSize)) {
        const Rect copy = applyAboutCenter(symmetry, area, mapSize);
        if (bounds.contains(copy) &&
            std::ranges::none_of(copies, [&](const Rect& other) { return other.overlaps(copy); }))
            copies.push_back(copy);
    }
    return copies;
}

} // namespace tankcity::ui::editor
