#include "tankcity/render/spot_markers.hpp"

#include "tankcity/sim/sight.hpp"

namespace tankcity::render {
namespace {

constexpr int markerFadeFrames = 20;
constexpr int rippleFrames = 40;
constexpr int maxRippleRadius = 20;

void forEachDiamondPixel(Point center, int radius, auto action) {
    for (const Direction direction : allDirections)
        for (int step = 0; step < radius; ++step)
            action(center + toUnitVector(direction) * (radius - step) +
                   toUnitVector(rotateClockwise(direction, 1)) * step);
}

// A diamond around a dot, with a dark outline, that emits ripples.
void drawSpotMarker(DrawList& list, Point center, Color color, int framesLeft) {
    constexpr int radius = 5;
    const int alpha = 255 * std::min(framesLeft, markerFadeFrames) / markerFadeFrames;
    const int rippleAge = (SpotMarkers::lifetimeFrames - framesLeft) % rippleFrames;
    const int rippleLeft = rippleFrames - rippleAge;
    const auto drawDot = [&](Point point, int margin, Color dotColor) {
        list.fillRect(Rect{point.x - 1, point.y - 1, 2, 2}.inflate(margin), dotColor);
    };
    // It decelerates.
    const int rippleRadius = maxRippleRadius - (maxRippleRadius - radius) * rippleLeft * rippleLeft /
                                                   (rippleFrames * rippleFrames);
    forEachDiamondPixel(center, rippleRadius, [&](Point point) {
        drawDot(point, 0, color.withAlpha(alpha * rippleLeft / rippleFrames));
    });
    for (const int margin : {1, 0}) {
        const Color layerColor = (margin > 0 ? colors::ink : color).withAlpha(alpha);
        forEachDiamondPixel(center, radius, [&](Point point) { drawDot(point, margin, layerColor); });
    }
    drawDot(center, 0, colors::untinted.withAlpha(alpha));
}

// Forest and a cloak hide a tank, and a marker must not reveal it.
std::optional<Point> findMarkerTarget(Point point, const sim::Tank& shooter, const sim::World& world) {
    for (const sim::TeamId team : world.layout.listBaseTeams())
        if (const Rect base = world.layout.getBaseCell(team).getBlockRect(); base.containsPoint(point))
            return base.getCenter();
    const auto isVisibleAtPoint = [&](const sim::Tank& tank) {
        return tank.isActive() && tank.getId() != shooter.getId() && tank.getHitbox().containsPoint(point) &&
               world.map[toCell(tank.getCenter())].getTerrain() != sim::Terrain::Forest;
    };
    for (const sim::EnemyTank& enemy : world.enemies)
        if (isVisibleAtPoint(enemy) && !enemy.isCloaked()) return enemy.getCenter();
    for (const sim::PlayerTank& player : world.players)
        if (isVisibleAtPoint(player)) return player.getCenter();
    return std::nullopt;
}

} // namespace

Point findLineOfFireEnd(const sim::Tank& tank, const sim::World& world) {
    const sim::Ray ray{tank.getCenter(), tank.getFacing()};
    const Rect bounds = world.map.getBounds().inflate(-pieceSize);
    const auto isBlocked = [&](Point pixel) {
        return getObstacleTerrain(world.map, pixel) != sim::Terrain::Empty;
    };
    int distance = 0;
    for (; bounds.containsPoint(ray.at(distance + 1)); ++distance) {
        if (const std::optional<Point> target = findMarkerTarget(ray.at(distance), tank, world))
            return *target;
        if (std::ranges::any_of(getProbePoints(ray, distance), isBlocked)) break;
    }
    return ray.at(distance);
}

void SpotMarkers::update() {
    for (Marker& marker : markers_.values) marker.framesLeft = std::max(marker.framesLeft - 1, 0);
}

void SpotMarkers::draw(DrawList& list, const Rect& bounds) const {
    for (int index = 0; index < markers_.size(); ++index)
        if (const Marker& marker = markers_[index];
            marker.framesLeft > 0 && bounds.containsPoint(marker.position))
            drawSpotMarker(list, marker.position, getPlayerColor(index), marker.framesLeft);
}

} // namespace tankcity::render
