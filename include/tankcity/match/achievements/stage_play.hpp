#pragma once

#include "tankcity/match/achievements/achievement.hpp"
#include "tankcity/match/participation.hpp"
#include "tankcity/match/stage_summary.hpp"

namespace tankcity::match {

enum class LevelOrigin : std::uint8_t {
    Custom,
    Classic,
    ClassicFinale,
    Story,
    StorySecret,
    Arena,
    Generated
};

// A stage that was played in a match, to its end.
struct FinishedStage {
    const StageCompletion& completion;
    const StageSetup& setup;
    const StageSummary& summary;
    const Participation& participation;
    LevelOrigin origin = LevelOrigin::Custom;
    bool isTodaysRun = false; // N4
    bool hasBeatenAuthor = false;
};

// What one human at this machine did in a stage.
struct StagePlay {
    const FinishedStage& stage;
    int playerIndex = 0;
    std::vector<TrackedAction> actions{}; // without those of the slot's absences
    PlayerStats stats{};                  // of `actions`
    // The player's team won, and the player drove or fired, and did at least half of an equal share of the
    // team's damage.
    bool isWon = false;
    // The same, and the player has at least half of an equal share of the team's points in the game.
    bool isWonWithGameShare = false;

    const MatchInfo& getMatchInfo() const { return stage.setup.matchInfo; }
    const sim::Level& getLevel() const { return stage.setup.level; }
    bool isGameWon() const { return isWonWithGameShare && stage.completion.isGameFinished(); }

    int countTrackedActions(TrackedActionType type) const;
    int countKills(sim::Weapon weapon) const;

    // Returns the most tracked actions of `type`, and with `weapon` if given, that are at most `windowTicks`
    // apart.
    int countBurst(TrackedActionType type, int windowTicks,
                   std::optional<sim::Weapon> weapon = std::nullopt) const;
};

// Returns an element for each human at this machine. The elements refer to `stage`.
std::vector<StagePlay> listStagePlays(const FinishedStage& stage);

struct AchievementMeasure {
    const AchievementInfo* achievement = nullptr;
    int value = 0; // above 0
};

// Returns nothing for an assisted game, or for a stage whose input log is incomplete.
std::vector<AchievementMeasure> measureAchievements(const FinishedStage& stage);

} // namespace tankcity::match
