#pragma once

#include "tankcity/match/json_serializer.hpp"
#include "tankcity/match/stage_setup.hpp"

// The parts of a stage that replays, saved games and autosaves store. All that reads throws FormatError,
// which names a field by its JSON pointer in the enclosing object.
namespace tankcity::match {

inline constexpr int maxStageCount = 1'000'000;

void checkStageNumber(const MatchInfo& matchInfo, int maxCount); // of "billing"
void checkTimestamp(std::uint64_t timestamp);                    // of "date"
void checkLevel(const sim::Level& level);                        // of "level"

// Call after JsonReader has read `setup` from `json`. Migrates a file of version 1 or 2, and then checks that
// a world can be created from `setup`.
void completeSetup(const nlohmann::json& json, StageSetup& setup);

Json writeWorld(const sim::World& world);

// Reads json[key]. `initialWorld` is the same stage before its first tick. Returns nullopt if `key` is
// missing.
std::optional<sim::World> readWorld(const nlohmann::json& json, std::string_view key,
                                    const sim::World& initialWorld, const PlayerSlots& players);

} // namespace tankcity::match
