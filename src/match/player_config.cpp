#include "tankcity/match/player_config.hpp"

namespace tankcity::match {

PlayerConfig toPlayerConfig(const PlayerSlots& players) {
    using enum PlayerConfig;
    const bool hasBot = countHumans(players) < players.size();
    if (players.size() == 4) return hasBot ? QuartetWithBot : Quartet;
    if (players.size() == 3) return hasBot ? TrioWithBot : Trio;
    if (hasBot) return WithBot;
    return players.size() == 2 ? Pair : Solo;
}

sim::GameOptions resolveGameOptions(sim::GameMode mode, const PlayerSlots& players,
                                    sim::GameOptions requested) {
    if (!sim::gameModeDefinitions[mode].hasEnemies && countHumans(players) == players.size())
        requested.difficulty = std::min(requested.difficulty, sim::Difficulty::Normal);
    return requested;
}

} // namespace tankcity::match
