#include "tankcity/net/seating.hpp"

#include <numeric>
#include <tuple>

namespace tankcity::net {
namespace {

// Gives the member's slots to bots, which makes it a spectator.
void releaseSlots(Room& room, MemberId id) {
    for (const int index : room.listSlots(id)) {
        room.slots[index] = {match::ControllerType::Bot, room.slots[index].team};
        room.owners[index].reset();
    }
    if (Member* member = room.findMember(id)) member->playerCount = 0;
}

} // namespace

void assignLobbySlots(Room& room, match::Roster roster) {
    roster.humanCount = room.countPlayers();
    roster.helpedHumanIndex.reset();
    room.slots = createPlayerSlots(room.game.mode, roster);
    room.owners = {};
    int index = 0;
    for (const Member& member : room.members) {
        for (int count = 0; count < member.playerCount; ++count) {
            while (room.slots[index].isBot()) ++index;
            room.owners[index++] = member.id;
        }
    }
}

void assignSavedSlots(Room& room, const match::GameSession& session) {
    const match::PlayerSlots& savedSlots = session.getPlayers();
    std::array<int, sim::maxPlayers> indices{};
    std::ranges::iota(indices, 0);
    std::ranges::sort(indices, {}, [&](int index) {
        const bool isNew = index >= savedSlots.size();
        const bool isBot = !isNew && savedSlots[index].isBot();
        return std::tuple{isNew, isBot, isBot && !session.getStats().wasRemote[index], index};
    });
    room.slots = {};
    room.owners = {};
    while (room.slots.size() < std::max(savedSlots.size(), room.countPlayers()))
        room.slots.add({match::ControllerType::Bot, sim::getDefaultTeam(room.game.mode, room.slots.size())});
    for (std::size_t assignedCount = 0; const Member& member : room.members) {
        for (int count = 0; count < member.playerCount; ++count) {
            const int index = indices[assignedCount++];
            room.slots[index].controller = match::ControllerType::Local;
            room.owners[index] = member.id;
        }
    }
}

void setPlayerCount(Room& room, MemberId id, int playerCount, const SlotIndices& preferredSlots) {
    Member* member = room.findMember(id);
    if (member == nullptr) return;
    if (room.phase == RoomPhase::Lobby) {
        const bool canSpectate = id != room.hostId && room.countSpectators() < maxSpectators;
        const int maxCount = sim::maxPlayers - room.countPlayers() + member->playerCount;
        if (playerCount > 0 || canSpectate) member->playerCount = std::min(playerCount, maxCount);
        return;
    }
    if (!room.canAddPlayer(id)) return;
    if (sim::gameModeDefinitions[room.game.mode].isCompetitive())
        playerCount = std::min(playerCount, room.slots.size() - room.countPlayers());
    for (; member->playerCount < playerCount; ++member->playerCount) {
        const bool hasPreference = member->playerCount < preferredSlots.size();
        const std::optional<int> index =
            addHuman(room.slots, room.game.mode,
                     hasPreference ? std::optional{preferredSlots[member->playerCount]} : std::nullopt);
        if (!index) break;
        room.owners[*index] = id;
    }
}

void transferSlots(Room& room, MemberId from, MemberId to, int playerCount) {
    const SlotIndices slots = room.listSlots(from);
    releaseSlots(room, from);
    setPlayerCount(room, to, playerCount, slots);
}

void removeMember(Room& room, MemberId id) {
    releaseSlots(room, id);
    std::erase_if(room.members, [&](const Member& member) { return member.id == id; });
}

} // namespace tankcity::net
