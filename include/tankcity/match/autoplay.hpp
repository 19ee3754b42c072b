#pragma once

#include "tankcity/bot/bot_match.hpp"

#include <functional>
#include <vector>

namespace tankcity::match {

struct AutoplayConfig {
    int seedCount = 20; // each level is played with seeds 1 to this
    bot::BotMatchConfig botMatch{};
    int jobCount = 1;
};

// Called after each run, by one thread at a time.
using ProgressCallback = std::function<void(std::int64_t completedCount, std::int64_t totalCount)>;

// Adds one run's result to the totals. It is called by one thread at a time.
using ResultCollector = std::function<void()>;

// Calls `playRun` for each index below `runCount`, on up to `jobCount` threads, and then what that returns.
void runInParallel(std::int64_t runCount, int jobCount, const ProgressCallback& onProgress,
                   const std::function<ResultCollector(std::int64_t runIndex)>& playRun);

// Returns the stats of each level. They are sums of integers, so they do not depend on jobCount.
std::vector<bot::BotMatchStats> runAutoplay(const std::vector<sim::LevelPtr>& levels,
                                            const AutoplayConfig& config, const ProgressCallback& onProgress);

} // namespace tankcity::match
