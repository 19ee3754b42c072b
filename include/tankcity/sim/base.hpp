#pragma once

#include "tankcity/sim/tile_map.hpp"

namespace tankcity::sim {

struct World;

inline constexpr int baseBlastTicks = 39;      // G8
inline constexpr int fullShovelTicks = 1280;   // D7
inline constexpr int shovelWarningTicks = 192; // P11
inline constexpr int maxWallRemovedTicks = 3600;

// What the players defend, and the timers of its wall.
class Base {
public:
    bool isAlive() const { return isAlive_; }
    bool hasFinishedExploding() const { return !isAlive_ && blastTicksLeft_ == 0; }
    int getBlastTicksLeft() const { return blastTicksLeft_; }
    int getShovelTicks() const { return shovelTicks_; }
    int getWallRemovedTicks() const { return wallRemovedTicks_; } // until its wall is rebuilt

    void destroy();

    // `block` is the base's position.
    void reinforceWall(Cell block, World& world);         // P8
    void removeWall(Cell block, int ticks, World& world); // X5, U6
    void updateTimers(Cell block, World& world) {
        if ((blastTicksLeft_ | shovelTicks_ | wallRemovedTicks_) != 0 || pendingWallMask_ != 0)
            countDownTimers(block, world);
    }

    static void visitFields(auto& self, auto& visit) {
        visit("standing", self.isAlive_);
        visit("blastTicksLeft", self.blastTicksLeft_, ValueRange{0, baseBlastTicks});
        visit("shovelTicks", self.shovelTicks_, ValueRange{0, fullShovelTicks});
        visit("bareTicks", self.wallRemovedTicks_, ValueRange{0, maxWallRemovedTicks});
        visit("unbuilt", self.pendingWallMask_, ValueRange{0, 0xFFFF});
    }

private:
    Terrain getWallMaterial() const;
    void countDownTimers(Cell block, World& world);
    void rebuildWall(Cell block, World& world);

    bool isAlive_ = true;
    int blastTicksLeft_ = 0;
    int shovelTicks_ = 0;
    int wallRemovedTicks_ = 0;
    unsigned pendingWallMask_ =
        0; // cells of the 4x4 square around the base that await rebuilding, a bit each
};

} // namespace tankcity::sim
