#pragma once

#include "tankcity/match/replay.hpp"
#include "tankcity/match/run_tally.hpp"

#include <mutex>
#include <thread>

// Bots play a level many times, to show its author how hard it is and where it is lost.
namespace tankcity::match {

inline constexpr int playtestRunCount = ratingRunCount;

// In an arena, that of player 1's team.
enum class PlaytestOutcome : std::uint8_t {
    Won,
    BaseDestroyed,
    OutOfLives,
    TimedOut,
    LostOnTime,
    AllyDestroyed
};

struct PlaytestRun {
    RunSpec spec;
    PlaytestOutcome outcome = PlaytestOutcome::Won;
    std::shared_ptr<const std::vector<sim::Inputs>> inputs; // shared, so that a report is cheap to copy
    std::vector<Point> deaths;
    std::optional<Point> baseShotFrom; // for a blade or a boss, the point of impact

    int getTickCount() const { return static_cast<int>(inputs->size()); }
};

// The runs that have finished so far.
struct PlaytestReport {
    sim::Level level;
    sim::GameOptions options;
    std::vector<PlaytestRun> runs;
    std::vector<int>
        heatMap; // by cell index: the ticks that an enemy, or a player in a duel, was on the cell
    RunTally tally{};

    bool isComplete() const { return std::ssize(runs) == playtestRunCount; }

    // Returns nullopt for an arena, and before RunTally has a rating.
    std::optional<DifficultyRating> computeRating() const { return tally.computeRating(); }

    int countOutcome(PlaytestOutcome outcome) const;

    // The median of the runs that were won, or of all if none was.
    int getMedianTicks() const;

    Replay createReplay(const PlaytestRun& run) const;
};

// Plays the runs of a difficulty rating on a worker thread. In an arena, every run is of the fair skill on
// all sides. Destroying it cancels it, and waits for at most one tick of a run.
class BotPlaytest {
public:
    BotPlaytest(const sim::Level& level, sim::GameOptions options);

    // Returns the report of all finished runs, if it has changed since the last call. It has at least one
    // run.
    std::optional<PlaytestReport> pollReport();

    // The runs in the last report that pollReport() returned.
    int getReportedRunCount() const { return reportedRunCount_; }

private:
    void playRuns(PlaytestReport report, const std::stop_token& stopToken);
    void publishReport(const PlaytestReport& report);

    int reportedRunCount_ = 0;
    std::mutex mutex_;
    std::optional<PlaytestReport> pendingReport_; // guarded by mutex_
    std::jthread worker_;                         // last, so that it stops before the rest is destroyed
};

} // namespace tankcity::match
