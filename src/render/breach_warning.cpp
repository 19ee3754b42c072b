#include "tankcity/render/breach_warning.hpp"

#include "tankcity/sim/sight.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

constexpr int breachWarningTicks = 160;

bool blocksBullets(const sim::TileMap& map, Point pixel) {
    return isWall(getObstacleTerrain(map, pixel));
}

// The wall is two pieces thick, and a side of the base is four pieces long. Samples the center of each piece.
bool isSideOpen(const sim::TileMap& map, Cell baseCell, Direction side) {
    const Point outward = toUnitVector(side);
    const Point tangent = toUnitVector(rotateClockwise(side, 1));
    const Point innerRowCenter = baseCell.getBlockRect().getCenter() + outward * 10;
    return std::ranges::any_of(std::array{-6, -2, 2, 6}, [&](int offset) {
        const Point innerPiece = innerRowCenter + tangent * offset;
        return !blocksBullets(map, innerPiece) && !blocksBullets(map, innerPiece + outward * pieceSize);
    });
}

} // namespace

int countOpenBaseSides(const sim::TileMap& map, Cell baseCell) {
    return static_cast<int>(std::ranges::count_if(
        allDirections, [&](Direction side) { return isSideOpen(map, baseCell, side); }));
}

bool BreachWarning::update(const sim::World& world) {
    const int openSideCount = countOpenBaseSides(world.map, world.layout.getBaseCell(sim::defendingTeam));
    const bool isNewBreach = openSideCount > openSideCount_.value_or(openSideCount) &&
                             world.phase == sim::StagePhase::Fighting &&
                             !world.isLossCertain(sim::defendingTeam);
    openSideCount_ = openSideCount;
    if (isNewBreach) startTick_ = world.tick;
    return isNewBreach;
}

std::optional<int> BreachWarning::getElapsedTicks(const sim::World& world) const {
    if (!startTick_ || world.tick - *startTick_ >= breachWarningTicks ||
        world.isLossCertain(sim::defendingTeam) || openSideCount_ == 0)
        return std::nullopt;
    return world.tick - *startTick_;
}

} // namespace tankcity::render
