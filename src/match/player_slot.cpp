#include "tankcity/match/player_slot.hpp"

#include <utility>

namespace tankcity::match {

PlayerSlots createPlayerSlots(sim::GameMode mode, std::initializer_list<ControllerType> controllers) {
    PlayerSlots players;
    for (const ControllerType controller : controllers)
        players.add({controller, sim::getDefaultTeam(mode, players.size())});
    return players;
}

sim::PlayerTeams listPlayerTeams(const PlayerSlots& players) {
    sim::PlayerTeams teams;
    for (const PlayerSlot& slot : players) teams.add(slot.team);
    return teams;
}

int countHumans(const PlayerSlots& players) {
    return players.size() - static_cast<int>(std::ranges::count_if(players, &PlayerSlot::isBot));
}

bool hasHuman(const PlayerSlots& players, sim::TeamId team) {
    return std::ranges::any_of(players, [&](PlayerSlot slot) { return slot.team == team && !slot.isBot(); });
}

bool hasOpposingHumans(const PlayerSlots& players) {
    return std::ranges::count_if(sim::allTeams, [&](sim::TeamId team) { return hasHuman(players, team); }) >
           1;
}

std::optional<bot::Order> findOrder(const PlayerSlots& players, sim::GameMode mode, int playerIndex) {
    const PlayerSlot& slot = players[playerIndex];
    if (!slot.isBot() || !hasHuman(players, slot.team)) return std::nullopt;
    return slot.order.value_or(sim::gameModeDefinitions[mode].isCompetitive() ? bot::Order::Attack
                                                                              : bot::Order::Guard);
}

std::optional<bot::Order> cycleOrder(PlayerSlots& players, sim::GameMode mode, int leaderIndex) {
    std::optional<bot::Order> nextOrder;
    for (int index = 0; index < players.size(); ++index) {
        const std::optional<bot::Order> order = findOrder(players, mode, index);
        if (!order || players[index].team != players[leaderIndex].team) continue;
        if (!nextOrder)
            nextOrder =
                static_cast<bot::Order>((std::to_underlying(*order) + 1U) % enumNames<bot::Order>.size());
        players[index].order = nextOrder;
        players[index].leaderIndex = leaderIndex;
    }
    return nextOrder;
}

std::optional<int> addHuman(PlayerSlots& players, sim::GameMode mode, std::optional<int> preferredIndex) {
    auto index = static_cast<int>(std::ranges::find_if(players, &PlayerSlot::isBot) - players.begin());
    if (preferredIndex && *preferredIndex < players.size() && players[*preferredIndex].isBot())
        index = *preferredIndex;
    if (index == sim::maxPlayers) return std::nullopt;
    if (index == players.size()) players.add({.team = sim::getDefaultTeam(mode, index)});
    players[index] = {ControllerType::Local, players[index].team};
    // Teams stay equal in size.
    while (players.size() % sim::gameModeDefinitions[mode].teamCount != 0)
        players.add({ControllerType::Bot, sim::getDefaultTeam(mode, players.size())});
    return index;
}

} // namespace tankcity::match
