#include "tankcity/sim/base.hpp"

#include "tankcity/sim/wall_planner.hpp"
#include "tankcity/sim/world.hpp"

#include <bit>

namespace tankcity::sim {
namespace {

constexpr int blinkTicks = 16; // P11
constexpr unsigned fullRingMask = 0b1111'1001'1001'1111;

bool isUnderMarker(Cell cell, const SpawnLayout& layout) {
    const auto covers = [&](Cell marker) { return marker.getBlockRect().overlaps(cell.getRect()); };
    return std::ranges::any_of(layout.playerSpawnPoints, covers) ||
           std::ranges::any_of(layout.enemySpawnPoints, covers) || std::ranges::any_of(layout.bases, covers);
}

} // namespace

void Base::destroy() {
    isAlive_ = false;
    blastTicksLeft_ = baseBlastTicks;
}

[[gnu::noinline]] void Base::reinforceWall(Cell block, World& world) {
    if (!isAlive_) return;
    wallRemovedTicks_ = 0;
    shovelTicks_ = fullShovelTicks;
    pendingWallMask_ = fullRingMask;
    rebuildWall(block, world);
}

void Base::removeWall(Cell block, int ticks, World& world) {
    if (!isAlive_) return;
    shovelTicks_ = 0;
    wallRemovedTicks_ = ticks;
    pendingWallMask_ = 0;
    forEachCellUnder(getClippedWallRect(block, world.map), [&](Cell cell) {
        if (isWall(world.map[cell].getTerrain())) world.map[cell] = {};
    });
}

[[gnu::noinline]] void Base::countDownTimers(Cell block, World& world) {
    if (blastTicksLeft_ > 0) --blastTicksLeft_;
    if (wallRemovedTicks_ == 1) pendingWallMask_ = fullRingMask;
    if (wallRemovedTicks_ > 0) --wallRemovedTicks_;
    if (shovelTicks_ > 0) {
        const Terrain before = getWallMaterial();
        --shovelTicks_;
        if (getWallMaterial() != before) pendingWallMask_ = fullRingMask;
    }
    if (pendingWallMask_ != 0) rebuildWall(block, world);
}

// Steel, then brick and steel by turns as a warning, and brick at the end (P11).
Terrain Base::getWallMaterial() const {
    if (shovelTicks_ > shovelWarningTicks) return Terrain::Steel;
    return (shovelWarningTicks - shovelTicks_) / blinkTicks % 2 == 0 ? Terrain::Brick : Terrain::Steel;
}

// A cell stays pending while a tank is on it (P8), or while building it would trap a tank (P13).
[[gnu::noinline]] void Base::rebuildWall(Cell block, World& world) {
    struct PendingCell {
        Cell cell;
        unsigned bit = 0;
    };
    FixedVector<PendingCell, std::popcount(fullRingMask)> candidates;
    unsigned nextBit = 1;
    forEachCellUnder(getBaseWallRect(block), [&](Cell cell) {
        const unsigned bit = nextBit;
        nextBit <<= 1U;
        if ((pendingWallMask_ & bit) == 0 || world.hasTankOn(cell.getRect())) return;
        if (world.map.contains(cell) && !isUnderMarker(cell, world.layout) &&
            world.map[cell].getTerrain() != Terrain::Boss && world.map[cell].getTerrain() != Terrain::Ally)
            candidates.add({cell, bit});
        else
            pendingWallMask_ &= ~bit;
    });
    if (candidates.empty()) return;

    WallPlanner planner{world, block, getWallMaterial()};
    CellMask allCandidates;
    for (const PendingCell& candidate : candidates) allCandidates.insert(candidate.cell);
    const bool canBuildAll = planner.tryBuild(allCandidates) == BuildVerdict::Allowed;
    for (const auto& [cell, bit] : candidates) {
        const BuildVerdict verdict =
            canBuildAll ? BuildVerdict::Allowed : planner.tryBuild(CellMask{cell.getRect()});
        if (verdict == BuildVerdict::Allowed) world.map[cell] = Tile{getWallMaterial()};
        // A cell that would enclose a start is retried only when the material changes.
        if (verdict != BuildVerdict::TrapsTank) pendingWallMask_ &= ~bit;
    }
}

} // namespace tankcity::sim
