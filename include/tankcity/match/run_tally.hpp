#pragma once

#include "tankcity/bot/bot_match.hpp"
#include "tankcity/match/difficulty_rating.hpp"

// The bot runs that a difficulty rating is computed from.
namespace tankcity::match {

// From the weakest to the strongest.
inline constexpr std::array ratingSkills{bot::SkillLevel::Novice, bot::SkillLevel::Fair,
                                         bot::SkillLevel::Best};

struct RunSpec {
    bot::SkillLevel skill = bot::SkillLevel::Fair;
    Seed seed = 1;
};

inline constexpr int ratingRunCount = 36;

// Returns run `runIndex` of a rating, from 0 to ratingRunCount - 1. The first is the cheapest, the first two
// give a provisional rating, and those of the best skill are last. Each skill's seeds count from 1, as those
// of `autoplay` do.
RunSpec getRatingRun(int runIndex);

struct ScoredRun {
    bot::SkillLevel skill = bot::SkillLevel::Fair;
    bot::BotMatchStats stats;
    int score = 0; // from 0 for a win without a death to maxDifficultyScore for a loss without progress

    bool isWon() const { return stats.wins[sim::TeamId::First] > 0; }
};

// As bot::runBotMatch. The result is meaningless if `onTick` has ended the run.
ScoredRun playScoredRun(const sim::Level& level, sim::GameOptions options, RunSpec spec,
                        const bot::TickCallback& onTick);

// Totals of the runs of one level, by skill.
class RunTally {
public:
    void addRun(const ScoredRun& run);

    int getRunCount(bot::SkillLevel skill) const { return totals_[skill].runCount; }
    int getWinCount(bot::SkillLevel skill) const { return totals_[skill].winCount; }

    // Returns nullopt until the novice and the fair skill have a run each.
    std::optional<DifficultyRating> computeRating() const;

    // Whether the remaining runs cannot change the rating.
    bool isRatingFinal() const;

private:
    struct SkillTotals {
        int runCount = 0;
        int winCount = 0;
        int scoreSum = 0;
    };

    bool hasWin() const;

    EnumArray<bot::SkillLevel, SkillTotals, ratingSkills.size()> totals_{};
};

} // namespace tankcity::match
