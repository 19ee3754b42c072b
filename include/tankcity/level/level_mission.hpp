#pragma once

#include "tankcity/level/level_markers.hpp"
#include "tankcity/level/level_tokenizer.hpp"

// The keys objective, boss, lives, stars and challenge, and the pieces that they refer to.
namespace tankcity::level {

// Whether `value` has the form of a value of the mission key `key`, though a number may be out of range.
bool isPlausibleMissionValue(LevelKey key, TextSpan value);

// Throws ParseError if `value` is not valid for the mission key `key` in any level.
void checkMissionValue(LevelKey key, TextSpan value);

// Returns a valid value of the mission key `key`, for messages.
std::string_view getExampleValue(LevelKey key);

// Sets level.mission from `lines` and the merged `markers`, given the level's layout. Throws ParseError.
void readMission(const LevelLines& lines, const std::vector<Marker>& markers, sim::Level& level);

// Returns a warning if the challenge of `level` cannot be met.
std::optional<std::string> findChallengeWarning(const sim::Level& level);

// Returns a line for each key that `mission` uses.
std::string writeMission(const sim::MissionConfig& mission);

} // namespace tankcity::level
