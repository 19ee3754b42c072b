#pragma once

#include "tankcity/store/level_file.hpp"
#include "tankcity/store/story_progress.hpp"

namespace tankcity::store {

using EnemyKinds = FixedVector<sim::EnemyKind, sim::enemyTraits.size()>;

// Whether `kind` is in the wave or the grid of `level`. A boss's parts and the tanks that it launches are
// not.
bool hasPlacedEnemy(const sim::Level& level, sim::EnemyKind kind);

struct StoryStage {
    StoryStageId id;
    LevelFile file; // has a level
};

// The playable files of the story directory, and the rules that unlock them (docs/story.md).
struct StoryCatalog {
    std::vector<StoryStage> stages; // ascending by id
    std::optional<LevelFile> tutorial;
    std::optional<FileError> firstError; // of a file that was left out

    bool isUnlocked(StoryStageId id, const StoryProgress& progress) const;

    // Returns the first unlocked stage that is not won, or else the last unlocked one; never a secret one.
    // `stages` must not be empty.
    StoryStageId findCurrentStage(const StoryProgress& progress) const;

    // Returns the first unlocked stage after `id`, or else `id`.
    StoryStageId findNextStage(StoryStageId id, const StoryProgress& progress) const;

    // Returns the kinds that stage `id` has, and no earlier regular stage. It omits basic tanks and bosses.
    EnemyKinds listNewEnemies(StoryStageId id) const;
};

StoryCatalog readStoryCatalog(const GamePaths& paths);

// Returns the stage whose level equals the only level of `session`, whatever that level's source path.
std::optional<StoryStage> findStoryStageByContent(const match::GameSession& session, const GamePaths& paths);

// Whether the story directory has a file that is named as a stage. It reads no file.
bool hasStoryStages(const GamePaths& paths);

} // namespace tankcity::store
