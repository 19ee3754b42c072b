#include "endless_wave.hpp"

#include <numeric>

namespace tankcity::level::generator {
namespace {

using namespace sim;
using enum EnemyKind;

constexpr int initialPace = 5;
constexpr int maxPaceStage = 12; // enemy kinds improve up to this stage, and their count grows after it
constexpr int initialEnemyCount = 20;
constexpr int stagesPerExtraSlot = 2;
constexpr PerEnemyKind<int> extraEnemiesPerStage{{0, 1, 1, 2}}; // past maxPaceStage

// Interpolates from `first` at stage 1 to `last` at maxPaceStage.
int interpolateByStage(int first, int last, int stageNumber) {
    return first + (last - first) * (std::min(stageNumber, maxPaceStage) - 1) / (maxPaceStage - 1);
}

int countStagesPastMaxPace(int stageNumber) {
    return std::max(stageNumber - maxPaceStage, 0);
}

PerEnemyKind<int> getEnemyCounts(int stageNumber) {
    PerEnemyKind<int> counts{{0, interpolateByStage(3, 6, stageNumber), interpolateByStage(1, 5, stageNumber),
                              interpolateByStage(0, 9, stageNumber)}};
    counts[Basic] = initialEnemyCount - counts[Fast] - counts[Power] - counts[Armour];
    const int maxExtraStages = (maxArrivals - initialEnemyCount) /
                               std::accumulate(extraEnemiesPerStage.begin(), extraEnemiesPerStage.end(), 0);
    for (const EnemyTraits& traits : enemyTraits)
        counts[traits.kind] +=
            extraEnemiesPerStage[traits.kind] * std::min(countStagesPastMaxPace(stageNumber), maxExtraStages);
    return counts;
}

// Orders the enemies in groups of one kind. Each round takes an equal share of every kind, so that none is
// concentrated at the end.
Arrivals buildSpawnQueue(PerEnemyKind<int> remainingCounts, GeneratorRandom& random) {
    const int total = std::accumulate(remainingCounts.begin(), remainingCounts.end(), 0);
    Arrivals arrivals;
    for (int roundsLeft = total / random.nextIntInRange(7, 10); roundsLeft > 0; --roundsLeft) {
        const bool isFastFirst = random.rollOneIn(2);
        for (const EnemyKind kind : {Basic, isFastFirst ? Fast : Power, isFastFirst ? Power : Fast, Armour}) {
            const int groupSize = remainingCounts[kind] / roundsLeft;
            for (int i = 0; i < groupSize; ++i) arrivals.add({kind});
            remainingCounts[kind] -= groupSize;
        }
    }
    return arrivals;
}

} // namespace

Wave generateEndlessWave(int stageNumber, GeneratorRandom& random) {
    Wave wave;
    wave.pace = interpolateByStage(initialPace, maxPace, stageNumber);
    wave.arrivals = buildSpawnQueue(getEnemyCounts(stageNumber), random);
    markDefaultCarriers(wave.arrivals);
    const int extraSlots = countStagesPastMaxPace(stageNumber) / stagesPerExtraSlot;
    for (int& slots : wave.atOnce.values) slots = std::min(slots + extraSlots, maxEnemiesAtOnce);
    return wave;
}

} // namespace tankcity::level::generator
