#include "tankcity/match/expedition/draws.hpp"

#include <numeric>

namespace tankcity::match {

Random createDrawRandom(Seed runSeed, DrawPurpose purpose, int stageNumber, int playerIndex) {
    Seed seed = runSeed;
    for (const int value : {static_cast<int>(purpose), stageNumber, playerIndex})
        seed = Random::mixBits(seed + 1) + static_cast<Seed>(value);
    return Random{Random::mixBits(seed)};
}

std::optional<int> drawWeightedIndex(std::span<const int> weights, Random& random) {
    int remainder = random.nextInt(std::accumulate(weights.begin(), weights.end(), 0));
    for (std::size_t index = 0; index < weights.size(); ++index) {
        remainder -= weights[index];
        if (remainder < 0) return static_cast<int>(index);
    }
    return std::nullopt;
}

} // namespace tankcity::match
