#include "tankcity/render/correction_smoother.hpp"

namespace tankcity::render {

static_assert(sim::maxPlayers <= sim::maxEnemiesAtOnce);

// Rounds to the nearest pixel.
Point CorrectionSmoother::Offset::getCurrent() const {
    const auto scale = [&](int length) {
        return (length * framesLeft + (length < 0 ? -decayFrames : decayFrames) / 2) / decayFrames;
    };
    return {scale(initial.x), scale(initial.y)};
}

void CorrectionSmoother::addCorrection(sim::TankId tank, Point offset) {
    if (tank.index >= sim::maxEnemiesAtOnce) return;
    Offset& stored = offsets_[tank.side][tank.index];
    const Point total = stored.getCurrent() + offset;
    stored = isWithinChebyshevDistance(snapDistance, total, {}) ? Offset{total, decayFrames} : Offset{};
}

void CorrectionSmoother::apply(sim::World& world) {
    for (auto& side : offsets_.values)
        for (Offset& offset : side.values) offset.framesLeft = std::max(offset.framesLeft - 1, 0);
    for (sim::PlayerTank& player : world.players) applyToTank(player, world.map.getBounds());
    for (sim::EnemyTank& enemy : world.enemies)
        if (!enemy.isFixture()) applyToTank(enemy, world.map.getBounds()); // a fixture stays on its terrain
}

void CorrectionSmoother::applyToTank(sim::Tank& tank, const Rect& bounds) {
    Offset& offset = offsets_[tank.getId().side][tank.getId().index];
    if (tank.getState() == sim::TankState::Spawning) offset = {};
    if (offset.framesLeft == 0) return;
    const Point target = tank.getPosition() + offset.getCurrent();
    tank.displace(Point{std::clamp(target.x, 0, bounds.width - blockSize),
                        std::clamp(target.y, 0, bounds.height - blockSize)} -
                  tank.getPosition());
}

} // namespace tankcity::render
