#include "tankcity/match/stage_orders.hpp"

namespace tankcity::match {

PlayerSlots applyStageOrders(PlayerSlots players, sim::GameMode mode, sim::Objective objective) {
    if (mode != sim::GameMode::Expedition || objective != sim::Objective::Raid) return players;
    int partnerCount = 0;
    for (int index = 0; index < players.size(); ++index) {
        if (!findOrder(players, mode, index)) continue;
        if (++partnerCount > 1) players[index].order = players[index].order.value_or(bot::Order::Attack);
    }
    return players;
}

} // namespace tankcity::match
