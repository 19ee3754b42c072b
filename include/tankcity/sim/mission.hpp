#pragma once

#include "tankcity/sim/ally.hpp"
#include "tankcity/sim/boss.hpp"
#include "tankcity/sim/cell_mask.hpp"
#include "tankcity/sim/events.hpp"
#include "tankcity/sim/level.hpp"
#include "tankcity/sim/mission_config.hpp"
#include "tankcity/sim/strike.hpp"

#include <optional>

namespace tankcity::sim {

struct World;

// The state of a level's MissionConfig during a stage, and of the barrels (section O of the rules).
struct Mission {
    explicit Mission(const Level& level);

    // Constants.
    MissionConfig config;
    Objective objective;
    bool hasStoryPieces; // any terrain, enemy, objective or placed piece that Classic lacks
    int initialWallPieceCount = 0;
    CellMask initialBricks;
    ConvoyRoute convoyRoute;

    PlacedPowerUps powerUps; // those that are still on the field
    std::optional<Boss> boss;
    std::optional<Ally> ally;
    Strikes strikes;
    bool isCompleted = false; // only if repeatsWave()
    int lostTankCount = 0;
    int barrelKillCount = 0;

    // False for a classic stage, whose tick skips updateMission().
    bool needsUpdate() const { return hasStoryPieces || !strikes.empty(); }
    // If not, the stage ends with its wave (O5).
    bool repeatsWave() const { return objective != Objective::Defend && objective != Objective::Hold; }
    bool isAllyLost() const { return ally && !ally->isAlive(); }

    static void visitFields(auto& self, auto& visit) {
        visit("powerUps", self.powerUps);
        visit("boss", self.boss);
        visit("ally", self.ally);
        visit("strikes", self.strikes);
        visit("isCompleted", self.isCompleted);
        visit("lostTankCount", self.lostTankCount);
        visit("barrelKillCount", self.barrelKillCount);
    }
};

// The medals of a stage (O9). All are false unless it is won.
struct Medals {
    bool hasWon = false;
    bool lostNoTank = false;
    bool metChallenge = false;

    int getCount() const { return int{hasWon} + int{lostNoTank} + int{metChallenge}; }
    friend bool operator==(Medals, Medals) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("won", self.hasWon);
        visit("lostNoTank", self.lostNoTank);
        visit("metChallenge", self.metChallenge);
    }
};

// Counts the pieces of the defended base's wall. A cell of steel counts as a whole cell of brick.
int countWallPieces(const World& world);

// Adds a fixture in the highest free slot, which must exist.
void addFixture(EnemyKind kind, Cell block, int hitCount, World& world);

// Adds the placed pieces to `world`, before its first tick.
void deployMission(World& world);

// Rebuilds up to `maxCellCount` of the level's brick cells in `area`, and returns their count (E24).
int rebuildBricks(const Rect& area, int maxCellCount, World& world, Events& events);

// The mission's part of a tick (T4).
void updateMission(World& world, Events& events);

// What is left of the objective, out of `total`: enemies, seconds, targets, the boss's hits, or the cells of
// the convoy's route.
struct ObjectiveProgress {
    int remaining = 0;
    int total = 0;
};

ObjectiveProgress getObjectiveProgress(const World& world);

Medals computeMedals(const World& world);

} // namespace tankcity::sim
