#pragma once

#include "tankcity/match/expedition/day_number.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

#include <span>
#include <vector>

// The daily expedition. All of it follows from the date.
namespace tankcity::match {

// What changes how a day plays. The texts are marked for translate().
struct Twist {
    std::string_view title;
    std::string_view description; // one line
    sim::Chassis chassis = sim::Chassis::Standard;
    std::vector<sim::Upgrade> gifts{}; // which every tank starts with
    sim::Hazards hazards{};            // on every stage
    // Offers come from this family for as long as it has an upgrade left.
    std::optional<sim::UpgradeFamily> family{};
    bool hasRareOffers = false;         // the same for rare upgrades
    std::optional<int> startingLives{}; // in place of the usual number
    std::optional<int> baseHitPoints{}; // at the start of the run
};

std::span<const Twist> listTwists();

// Each twist occurs once in listTwists().size() days, and never on two consecutive days.
const Twist& getTwist(DayNumber date);

// Returns a twist that changes nothing, and has empty texts, unless `config` is of a daily expedition.
const Twist& getTwist(const ExpeditionConfig& config);

ExpeditionConfig createDailyConfig(DayNumber date);
Seed getDailyExpeditionSeed(DayNumber date);

} // namespace tankcity::match
