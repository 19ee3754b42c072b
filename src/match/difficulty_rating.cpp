#include "tankcity/match/difficulty_rating.hpp"

#include "tankcity/match/run_tally.hpp"

#include <atomic>
#include <mutex>

namespace tankcity::match {
namespace {

// The runs that each level gets before any level gets more, and between two updates after that.
constexpr int provisionalRunCount = 2;
constexpr int runsPerUpdate = 8;

} // namespace

bool canRateDifficulty(const sim::Level& level) {
    return !sim::gameModeDefinitions[level.getMode()].isCompetitive();
}

struct RatingJob::SharedState {
    struct LevelRatingState {
        std::size_t levelIndex = 0;
        sim::LevelPtr level;
        RunTally tally{};
        int runCount = 0;
    };

    std::vector<LevelRatingState> levels;            // only the worker changes the elements
    std::atomic<std::int64_t> completedRunCount = 0; // includes the runs that a final rating did not need
    bool isFinished = false;                         // only for the job's owner

    std::mutex mutex; // guards the members below
    std::vector<RatingUpdate> updates;
    std::size_t finalRatingCount = 0;

    void rateLevels(const std::stop_token& stopToken) {
        for (LevelRatingState& state : levels)
            if (!playRuns(state, provisionalRunCount, stopToken)) return;
        for (LevelRatingState& state : levels)
            while (!state.tally.isRatingFinal())
                if (!playRuns(state, runsPerUpdate, stopToken)) return;
    }

    // Plays up to `maxRunCount` more runs, and publishes the rating. Returns false if it was stopped.
    bool playRuns(LevelRatingState& state, int maxRunCount, const std::stop_token& stopToken) {
        const auto shouldContinue = [&](const auto&... /*tick*/) { return !stopToken.stop_requested(); };
        for (int index = 0; index < maxRunCount && !state.tally.isRatingFinal(); ++index) {
            const ScoredRun run =
                playScoredRun(*state.level, {}, getRatingRun(state.runCount), shouldContinue);
            if (stopToken.stop_requested()) return false;
            state.tally.addRun(run);
            ++state.runCount;
            ++completedRunCount;
        }
        const bool isFinal = state.tally.isRatingFinal();
        if (isFinal) completedRunCount += ratingRunCount - state.runCount;

        const std::scoped_lock lock{mutex};
        if (const std::optional<DifficultyRating> rating = state.tally.computeRating())
            updates.push_back({state.levelIndex, *rating, isFinal});
        if (isFinal) ++finalRatingCount;
        return true;
    }
};

RatingJob::RatingJob(std::vector<sim::LevelPtr> levels) : state_(std::make_unique<SharedState>()) {
    for (std::size_t index = 0; index < levels.size(); ++index)
        if (levels[index] && canRateDifficulty(*levels[index]))
            state_->levels.push_back({index, std::move(levels[index])});
    worker_ = std::jthread{[this](const std::stop_token& stopToken) { state_->rateLevels(stopToken); }};
}

RatingJob::~RatingJob() = default;

std::vector<RatingUpdate> RatingJob::pollUpdates() {
    const std::scoped_lock lock{state_->mutex};
    state_->isFinished = state_->finalRatingCount == state_->levels.size();
    return std::exchange(state_->updates, {});
}

bool RatingJob::isFinished() const {
    return state_->isFinished;
}

int RatingJob::getProgressPercent() const {
    const std::int64_t runCount = std::ssize(state_->levels) * ratingRunCount;
    return runCount == 0 ? 100 : static_cast<int>(state_->completedRunCount * 100 / runCount);
}

} // namespace tankcity::match
