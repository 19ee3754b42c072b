#include "tankcity/match/slot_changes.hpp"

namespace tankcity::match {

bool takesOverBotScore(const PlayerSlots& before, const PlayerSlots& after, const sim::World& world) {
    return std::ranges::any_of(world.players, [&](const sim::PlayerTank& tank) {
        const int index = tank.getIndex();
        return before[index].isBot() && !after[index].isBot() && tank.getPlayerState().score > 0;
    });
}

} // namespace tankcity::match
