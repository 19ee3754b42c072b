#pragma once

#include "tankcity/sim/level.hpp"

#include <compare>
#include <memory>
#include <optional>
#include <thread>
#include <vector>

// Rates how hard a level is for one player, from the runs of the bot's weaker skills.
namespace tankcity::match {

// Unwinnable means that no run was won, not even by the best skill.
enum class DifficultyGrade : std::uint8_t { Trivial, Easy, Medium, Hard, Brutal, Unwinnable };

inline constexpr int maxDifficultyScore = 100;

// Ordered from the easiest to the hardest.
struct DifficultyRating {
    DifficultyGrade grade = DifficultyGrade::Trivial;
    int score = 0; // 0 to maxDifficultyScore; a higher grade never has a lower score

    friend auto operator<=>(const DifficultyRating&, const DifficultyRating&) = default;
};

// False for an arena, whose difficulty is that of the opponent.
bool canRateDifficulty(const sim::Level& level);

struct RatingUpdate {
    std::size_t levelIndex = 0;
    DifficultyRating rating;
    bool isFinal = false; // if false, a later update of the same level replaces this one
};

// Rates levels on a worker thread, under the default GameOptions. A final rating depends only on the level.
// Every level gets a provisional rating before any gets its final one. Destroying the job cancels it, and
// waits for at most one tick of a run.
class RatingJob {
public:
    // A null level, or one that fails canRateDifficulty(), gets no update.
    explicit RatingJob(std::vector<sim::LevelPtr> levels);
    RatingJob(const RatingJob&) = delete;
    RatingJob& operator=(const RatingJob&) = delete;
    ~RatingJob();

    // Returns the updates since the last call, oldest first.
    std::vector<RatingUpdate> pollUpdates();

    // Whether pollUpdates() has returned the last update.
    bool isFinished() const;

    // From 0 to 100.
    int getProgressPercent() const;

private:
    struct SharedState;

    std::unique_ptr<SharedState> state_;
    std::jthread worker_; // last, so that it stops before state_ is destroyed
};

} // namespace tankcity::match
