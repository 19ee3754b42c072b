#pragma once

#include "tankcity/match/playtest.hpp"
#include "tankcity/ui/difficulty_view.hpp"

#include <array>
#include <string>

namespace tankcity::ui::editor {

inline constexpr std::array lossOutcomes{
    match::PlaytestOutcome::BaseDestroyed, match::PlaytestOutcome::AllyDestroyed,
    match::PlaytestOutcome::OutOfLives, match::PlaytestOutcome::TimedOut, match::PlaytestOutcome::LostOnTime};

// Returns the translated name, or an empty string if `outcome` cannot occur in the mode of `level`.
std::string_view getOutcomeName(match::PlaytestOutcome outcome, const sim::Level& level);

// Returns the translated name that a partner of `skill` has. `skill` must be one of match::ratingSkills.
std::string_view getSkillName(bot::SkillLevel skill);

RatingStatus getRatingStatus(const match::PlaytestReport& report);

// The translated title of the toast for a finished playtest.
std::string formatPlaytestTitle(const match::PlaytestReport& report);

} // namespace tankcity::ui::editor
