#include "tankcity/match/autoplay.hpp"

#include <atomic>
#include <mutex>
#include <thread>

namespace tankcity::match {

void runInParallel(std::int64_t runCount, int jobCount, const ProgressCallback& onProgress,
                   const std::function<ResultCollector(std::int64_t runIndex)>& playRun) {
    std::atomic<std::int64_t> nextRunIndex = 0;
    std::int64_t completedCount = 0;
    std::mutex mutex;
    const auto runWorker = [&] {
        for (std::int64_t runIndex = nextRunIndex++; runIndex < runCount; runIndex = nextRunIndex++) {
            const ResultCollector collectResult = playRun(runIndex);
            const std::scoped_lock lock{mutex};
            collectResult();
            onProgress(++completedCount, runCount);
        }
    };

    std::vector<std::jthread> workers;
    for (std::int64_t jobIndex = 1; jobIndex < std::min<std::int64_t>(jobCount, runCount); ++jobIndex)
        workers.emplace_back(runWorker);
    runWorker();
}

std::vector<bot::BotMatchStats> runAutoplay(const std::vector<sim::LevelPtr>& levels,
                                            const AutoplayConfig& config,
                                            const ProgressCallback& onProgress) {
    std::vector<bot::BotMatchStats> levelStats(levels.size());
    runInParallel(
        std::ssize(levels) * config.seedCount, config.jobCount, onProgress, [&](std::int64_t runIndex) {
            const auto levelIndex = static_cast<std::size_t>(runIndex / config.seedCount);
            const auto seed = static_cast<Seed>(runIndex % config.seedCount + 1);
            return [&total = levelStats[levelIndex],
                    stats = bot::runBotMatch(*levels[levelIndex], config.botMatch, seed)] { total += stats; };
        });
    return levelStats;
}

} // namespace tankcity::match
