#pragma once

#include "tankcity/core/enum_array.hpp"
#include "tankcity/core/enum_names.hpp"
#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/core/serialization.hpp"
#include "tankcity/sim/teams.hpp"

#include <algorithm>
#include <cstdint>

namespace tankcity::sim {

// What a risky road, a tier or a daily twist adds to a stage of an expedition.
enum class Hazard : std::uint8_t {
    // The simulation applies these.
    FastShots,   // every enemy's shots are fast
    Plating,     // every second enemy has plates, which take a hit
    Bombardment, // announced shells fall on the players
    Volatile,    // a wreck explodes after a warning
    NoDrops,     // carriers drop nothing
    // The stage's difficulty is Hard.
    Tactics,
    // The generator applies these.
    Swarm,       // more enemies, and more at once
    Blitz,       // mostly fast enemies
    Demolishers, // bulldozers and ploughs
    Turrets,     // enemy turrets on the field
    BlackIce,    // much of the open ground is ice
};
inline constexpr int hazardCount = static_cast<int>(Hazard::BlackIce) + 1;
using Hazards = FixedVector<Hazard, hazardCount>;

inline constexpr int maxBaseHitPoints = 3;
inline constexpr int wallCellCount = 12; // in the ring around a base

// The state of the base that carries over from stage to stage.
struct BaseCondition {
    int hitPoints = maxBaseHitPoints;
    // The Pieces that each cell of the ring has lost, in reading order. A cell outside the field has lost
    // none.
    EnumArray<int, std::uint8_t, wallCellCount> lostPieces{};

    bool isIntact() const { return *this == BaseCondition{}; }

    friend bool operator==(const BaseCondition&, const BaseCondition&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("hitPoints", self.hitPoints, ValueRange{1, maxBaseHitPoints});
        visit("lostPieces", self.lostPieces, ValueRange{0, 0b1111});
    }
};

inline constexpr ValueRange bossHitPercentRange{50, 1000};
inline constexpr ValueRange teamPlatePercentRange{0, 200};
inline constexpr ValueRange weakPointPercentRange{50, 2500}; // with four players, at the limits of both
inline constexpr ValueRange joinerLivesRange{1, 99};

// The part of StageRules that only an expedition sets.
struct ExpeditionRules {
    BaseCondition base{}; // at the start of the stage
    Hazards hazards{};
    int bossHitPercent = 100; // scales the hits that a boss's weak points take
    int teamPlatePercent = 0; // the plates that an enemy has for each player after the first (R9)
    PerPlayer<int> joinerLives{{1, 1, 1, 1}}; // of a player who joins during the stage (G18)

    bool hasHazard(Hazard hazard) const { return std::ranges::contains(hazards, hazard); }

    static void visitFields(auto& self, auto& visit) {
        visit("base", self.base);
        visit("hazards", self.hazards);
        visit("bossHitPercent", self.bossHitPercent, bossHitPercentRange);
        visit("teamPlatePercent", self.teamPlatePercent, teamPlatePercentRange);
        visit("joinerLives", self.joinerLives, joinerLivesRange);
    }
};

} // namespace tankcity::sim

template <>
inline constexpr tankcity::NameArray<11> tankcity::enumNames<tankcity::sim::Hazard>{
    "fast-shots", "plating", "bombardment", "volatile", "no-drops", "tactics",
    "swarm",      "blitz",   "demolishers", "turrets",  "black-ice"};
