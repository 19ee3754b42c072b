#pragma once

#include "tankcity/store/game_paths.hpp"
#include "tankcity/store/save_game.hpp"

#include <nlohmann/json_fwd.hpp>

// The levels of a saved game's later stages: runs/run-ID.stages (docs/saved-files.md). It is written once for
// each game, so that a save costs one stage however large the pack is.
namespace tankcity::store {

inline constexpr std::size_t maxStageListBytes = std::size_t{128} << 20U;
inline constexpr int maxListedStageCount = 100'000;

struct StageList {
    int firstStageNumber = 1;
    std::vector<RemainingStage> stages;
};

// Both throw FormatError. A stage must be of `mode`, and `stageName` identifies it in an error message.
StageList readStageList(std::string_view bytes, sim::GameMode mode = sim::GameMode::Campaign);
RemainingStage readRemainingStage(const nlohmann::json& json, sim::GameMode mode, std::string_view stageName);

// Writes the stages from `firstStageNumber` on. Throws FileError.
void saveStageList(const std::filesystem::path& file, const match::StageSequence& stages,
                   int firstStageNumber, const GamePaths& paths);

// Returns an empty entry for each stage up to that of `saveGame`, followed by the later ones. If
// `stageListFile` is missing or damaged, those are the files that now follow the saved stage's in its
// directory.
std::vector<match::Stage> loadRemainingStages(const SaveGame& saveGame,
                                              const std::filesystem::path& stageListFile,
                                              const GamePaths& paths);

// Returns the arenas of a rotation, or none if `stageListFile` is missing or damaged.
std::vector<match::Stage> loadRotation(sim::GameMode mode, const std::filesystem::path& stageListFile,
                                       const GamePaths& paths);

} // namespace tankcity::store
