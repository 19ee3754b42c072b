#pragma once

#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/core/geometry.hpp"
#include "tankcity/sim/power_up.hpp"

#include <cstdint>
#include <optional>

// What a level adds to its terrain and its wave: an objective, placed pieces and a challenge (section O of
// the rules).
namespace tankcity::sim {

inline constexpr int maxTargets = 6;
inline constexpr int maxTurrets = 4;
inline constexpr int maxPlacedPowerUps = 8;
inline constexpr int maxStartingLives = 9;
inline constexpr int maxMissionSeconds = 3600; // for every time that a level states

// The condition for a win. Under each of them, the loss of the base or of all lives loses the stage.
enum class Objective : std::uint8_t { Defend, Survive, Raid, Boss, Escort, Hold };

enum class BossKind : std::uint8_t { SiegeTank, Gunboat, Logger, Icebreaker, Scorpion, Factory, Citadel };

inline constexpr int bossSize = 3 * blockSize; // the side of a boss's square body, in pixels

struct BossPlacement {
    BossKind kind = BossKind::SiegeTank;
    Cell cell; // the top left of its body

    Rect getBodyRect() const { return {cell.column * cellSize, cell.row * cellSize, bossSize, bossSize}; }
    friend bool operator==(const BossPlacement&, const BossPlacement&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("cell", self.cell);
    }
};

enum class AllyKind : std::uint8_t {
    Convoy,  // drives to the base (O10)
    Outpost, // a second base (O11)
};

struct AllyPlacement {
    AllyKind kind = AllyKind::Convoy;
    Cell block;

    friend bool operator==(const AllyPlacement&, const AllyPlacement&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("block", self.block);
    }
};

enum class ChallengeKind : std::uint8_t {
    TimeLimit,   // win within `amount` seconds
    BarrelKills, // destroy `amount` enemies with barrels that players light
    IntactWall,  // win with no piece missing from the base's wall
    AllPowerUps, // collect every placed power-up
};

// The condition for a stage's third medal (O9).
struct Challenge {
    ChallengeKind kind = ChallengeKind::TimeLimit;
    int amount = 0; // 0 unless hasAmount()

    bool hasAmount() const { return kind == ChallengeKind::TimeLimit || kind == ChallengeKind::BarrelKills; }
    friend bool operator==(const Challenge&, const Challenge&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("amount", self.amount, ValueRange{0, maxMissionSeconds});
    }
};

using PlacedPowerUps = FixedVector<PowerUp, maxPlacedPowerUps>;

// A valid level has at most one of `surviveSeconds`, `targets`, `boss` and `ally`, and an arena has a default
// value.
struct MissionConfig {
    std::optional<int> surviveSeconds;
    FixedVector<Cell, maxTargets> targets; // the blocks of the depots to raid, in reading order
    std::optional<BossPlacement> boss;
    std::optional<AllyPlacement> ally;
    FixedVector<Cell, maxTurrets> turrets; // in reading order
    PlacedPowerUps powerUps;               // in reading order
    std::optional<int> startingLives;      // replaces what each player brings to the stage
    std::optional<int> startingStars;
    std::optional<Challenge> challenge;

    Objective getObjective() const {
        if (boss) return Objective::Boss;
        if (ally) return ally->kind == AllyKind::Convoy ? Objective::Escort : Objective::Hold;
        if (!targets.empty()) return Objective::Raid;
        return surviveSeconds ? Objective::Survive : Objective::Defend;
    }

    // Calls action(rect) for the area of each placed piece.
    void forEachPieceRect(auto action) const {
        if (boss) action(boss->getBodyRect());
        if (ally) action(ally->block.getBlockRect());
        for (const Cell target : targets) action(target.getBlockRect());
        for (const Cell turret : turrets) action(turret.getBlockRect());
        for (const PowerUp& powerUp : powerUps) action(powerUp.block.getBlockRect());
    }

    friend bool operator==(const MissionConfig&, const MissionConfig&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("surviveSeconds", self.surviveSeconds, ValueRange{1, maxMissionSeconds});
        visit("targets", self.targets);
        visit("boss", self.boss);
        visit("ally", self.ally);
        visit("turrets", self.turrets);
        visit("powerUps", self.powerUps);
        visit("startingLives", self.startingLives, ValueRange{1, maxStartingLives});
        visit("startingStars", self.startingStars, ValueRange{0, maxStars});
        visit("challenge", self.challenge);
    }
};

} // namespace tankcity::sim
