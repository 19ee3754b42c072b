#include "tankcity/match/input_source.hpp"

namespace tankcity::match {

sim::Inputs InputSource::getInputs(int tick, const sim::World& world) {
    sim::Inputs inputs{};
    for (int playerIndex = 0; playerIndex < std::min(world.players.size() + 1, sim::maxPlayers);
         ++playerIndex)
        inputs[playerIndex] = getInput(playerIndex, tick, world);
    return inputs;
}

sim::Input ReplayInputSource::getInput(int playerIndex, int tick, const sim::World& /*world*/) {
    return tick < std::ssize(inputLog_) ? inputLog_[static_cast<std::size_t>(tick)][playerIndex]
                                        : sim::Input{};
}

} // namespace tankcity::match
