#include "tankcity/match/match_config.hpp"

namespace tankcity::match {

MatchConfig createMatchConfig(sim::GameMode mode, const Roster& roster, sim::GameOptions options, Seed seed) {
    const PlayerSlots players = createPlayerSlots(mode, roster);
    return {mode, players, resolveGameOptions(mode, players, options), seed};
}

Seed makeShortSeed(Seed seed) {
    return 100'000 + Random::mixBits(seed) % 900'000;
}

} // namespace tankcity::match
