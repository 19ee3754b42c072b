#pragma once

#include "tankcity/level/generator/expedition_generator.hpp"
#include "tankcity/match/expedition/prize.hpp"
#include "tankcity/sim/teams.hpp"
#include "tankcity/sim/upgrades/loadout.hpp"

#include <optional>

namespace tankcity::match {

// A date as a number, as in 20270131.
using DayNumber = int;
inline constexpr ValueRange dayNumberRange{1970'01'01, 9999'12'31};

// What is chosen before an expedition starts, apart from its seed and its players.
struct ExpeditionConfig {
    int tier = 1;
    sim::PerPlayer<sim::Chassis> chassis{};
    // Present for a daily expedition, whose seed, tier, chassis and twist follow from it.
    std::optional<DayNumber> dailyDate{};

    friend bool operator==(const ExpeditionConfig&, const ExpeditionConfig&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("tier", self.tier, ValueRange{1, level::maxTier});
        visit("chassis", self.chassis);
        visit("dailyDate", self.dailyDate, dayNumberRange);
    }
};

// A stage that the run has reached.
struct RouteStep {
    level::Road road = level::Road::Safe;
    int lostTankCount = 0;        // 0 until the stage is finished
    int baseHitCount = 0;         // the same
    std::optional<Prize> prize{}; // present exactly on a risky road

    static void visitFields(auto& self, auto& visit) {
        visit("road", self.road);
        visit("lostTankCount", self.lostTankCount, ValueRange{0, 1'000'000});
        visit("baseHitCount", self.baseHitCount, ValueRange{0, sim::maxBaseHitPoints});
        visit("prize", self.prize);
    }
};

// An expedition at the start of a stage. The loadouts are in the player states, and the offers and
// hazards follow from `seed`.
struct ExpeditionState {
    ExpeditionConfig config;
    Seed seed = 0;
    sim::BaseCondition base{};
    FixedVector<RouteStep, level::expeditionStageCount> route{RouteStep{}}; // up to the current stage
    // The players have yet to choose, and the current stage is provisionally that of the safe road.
    bool isChoicePending = false;
    // Identifies the run in records. Unlike SessionStats::id, it stays the same through rooms and their
    // saves.
    std::uint64_t runId = 0;
    // The lives that each slot had when it was last removed, which limit those of the next player to join it.
    sim::PerPlayer<std::optional<int>> departedLives{};

    RouteStep& getCurrentStep() { return route[route.size() - 1]; }
    const RouteStep& getCurrentStep() const { return route[route.size() - 1]; }

    // Returns the prize of the previous stage.
    std::optional<Prize> findAwardedPrize() const {
        return route.size() > 1 ? route[route.size() - 2].prize : std::nullopt;
    }

    static void visitFields(auto& self, auto& visit) {
        visit("config", self.config);
        visit("seed", self.seed);
        visit("base", self.base);
        visit("route", self.route);
        visit("isChoicePending", self.isChoicePending);
        visit("run", self.runId);
        visit("departedLives", self.departedLives, sim::joinerLivesRange);
    }
};

} // namespace tankcity::match
