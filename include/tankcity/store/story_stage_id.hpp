#pragma once

#include "tankcity/match/game_session.hpp"
#include "tankcity/store/game_paths.hpp"

#include <filesystem>
#include <optional>

namespace tankcity::store {

inline constexpr int storyChapterCount = 7;
inline constexpr int bossStageNumber = 5; // the last regular stage of a chapter
inline constexpr int secretStageNumber = 6;

// The position of a stage in Story, from its file name: CHAPTER-STAGE-name.txt. Medals are stored under it,
// so they survive any edit of the file.
struct StoryStageId {
    int chapter = 1;
    int stage = 1;

    bool isBoss() const { return stage == bossStageNumber; }
    bool isSecret() const { return stage == secretStageNumber; }

    friend auto operator<=>(StoryStageId, StoryStageId) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("chapter", self.chapter, ValueRange{1, storyChapterCount});
        visit("stage", self.stage, ValueRange{1, secretStageNumber});
    }
};

// Returns nullopt unless the name of `file` has a chapter number and a stage number that are in range.
std::optional<StoryStageId> parseStoryStageId(const std::filesystem::path& file);

// As parseStoryStageId(), for a GamePaths::makeLevelId() of a file directly in the story directory.
std::optional<StoryStageId> findStoryStageId(std::string_view levelId);

// Returns nullopt unless the only stage of `session` is a Story stage.
std::optional<StoryStageId> findStoryStageId(const match::GameSession& session, const GamePaths& paths);

} // namespace tankcity::store
