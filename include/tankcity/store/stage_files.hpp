#pragma once

#include "tankcity/match/stage_sequence.hpp"
#include "tankcity/store/level_file.hpp"

// From level files to the stages of a GameSession.
namespace tankcity::store {

// Each of `files` must have a level.
std::vector<match::Stage> toStages(const std::vector<LevelFile>& files);

// Returns the valid campaign levels of the pack in `directory`, in order.
std::vector<match::Stage> readCampaignStages(const std::filesystem::path& directory);

// Returns the id of the level at `path`, or of its campaign stages if it is a directory. Returns nullopt if
// there is no valid level.
std::optional<level::ContentId> readContentId(const std::filesystem::path& path);

} // namespace tankcity::store
