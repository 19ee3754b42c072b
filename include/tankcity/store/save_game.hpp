#pragma once

#include "tankcity/match/session_state.hpp"
#include "tankcity/match/stage_runner.hpp"

#include <memory>

// A game to resume: a file in runs/ (docs/saved-files.md).
namespace tankcity::store {

inline constexpr std::size_t maxSaveGameBytes = std::size_t{64} << 20U;

struct RemainingStage {
    std::string levelId;
    sim::LevelPtr level;
};

// The next trial replaces a trial, so that sampling levels does not fill the list of saved games.
// Joining an online game again replaces its save, unless that has been continued alone, and so is permanent.
enum class SaveKind : std::uint8_t { Permanent, Trial, Online };

// It holds the level of its stage, so it outlives the level's file. The later stages are in a StageList.
struct SaveGame {
    std::uint64_t timestamp = 0; // seconds since 1970, UTC
    match::SessionStats stats;
    std::string levelId; // of the level in `setup`
    match::StageSetup setup;
    match::StageProgress stageProgress{};
    std::optional<level::ContentId> contentId{};   // of all a campaign's stages; absent in versions 1 and 2
    std::vector<RemainingStage> remainingStages{}; // only read, from versions 1 and 2
    SaveKind kind = SaveKind::Permanent;

    static void visitFields(auto& self, auto& visit) {
        visit("date", self.timestamp);
        visit("log", self.stats);
        visit("key", self.levelId);
        visit("kind", self.kind);
        visit("pack", self.contentId);
        visit("furthestTick", self.stageProgress.furthestTick);
        match::StageSetup::visitFields(self.setup, visit);
    }
};

using SaveGamePtr = std::shared_ptr<const SaveGame>;

// Throws FormatError. The result is safe to simulate and to draw.
SaveGame readSaveGame(std::string_view bytes);
std::string writeSaveGame(const SaveGame& saveGame);

// The result has no source path and no later stages, since those need the file system.
match::SessionState createSessionState(const SaveGame& saveGame);

} // namespace tankcity::store

template <>
inline constexpr tankcity::NameArray<3> tankcity::enumNames<tankcity::store::SaveKind>{"permanent", "trial",
                                                                                       "online"};
