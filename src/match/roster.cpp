#include "tankcity/match/roster.hpp"

namespace tankcity::match {
namespace {

int countSlots(sim::GameMode mode, const Roster& roster) {
    const sim::GameModeDefinition& definition = sim::gameModeDefinitions[mode];
    if (!definition.isCompetitive())
        return std::min(roster.humanCount + roster.partnerCount, sim::maxPlayers);
    return roster.teamSize > 1 || roster.humanCount > definition.teamCount ? sim::maxPlayers
                                                                           : definition.teamCount;
}

} // namespace

PlayerSlots createPlayerSlots(sim::GameMode mode, const Roster& roster) {
    const int slotCount = countSlots(mode, roster);
    const bool isOneTeam = mode == sim::GameMode::Duel && slotCount == sim::maxPlayers &&
                           roster.humanCount == 2 && roster.teamSplit == TeamSplit::Together;
    PlayerSlots players;
    for (int humanIndex = 0; players.size() < slotCount;) {
        PlayerSlot slot{ControllerType::Bot, sim::getDefaultTeam(mode, players.size())};
        if (humanIndex < roster.humanCount && (!isOneTeam || slot.team == sim::TeamId::First)) {
            slot.controller = ControllerType::Local;
            slot.help = roster.helpedHumanIndex == humanIndex++ ? sim::Help::On : sim::Help::Off;
        }
        players.add(slot);
    }
    return players;
}

} // namespace tankcity::match
