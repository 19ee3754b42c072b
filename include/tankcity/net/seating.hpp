#pragma once

#include "tankcity/match/game_session.hpp"
#include "tankcity/net/room.hpp"

// Which member has which slot.
namespace tankcity::net {

// Gives the members' players the human slots of `roster`, in the order of joining.
void assignLobbySlots(Room& room, match::Roster roster);
// The same for the saved game `session`: first the slots of its local humans, then those of its remote
// humans, then its bots', and then new ones. Bots keep the rest.
void assignSavedSlots(Room& room, const match::GameSession& session);

// Grants as many of `playerCount` as there is room for. During a game it only adds, and the new players take
// bots' slots first. In the lobby, call assignLobbySlots() afterwards.
void setPlayerCount(Room& room, MemberId id, int playerCount, const SlotIndices& preferredSlots = {});

// Makes `from` a spectator, and gives `to` its slots, or as many as `playerCount` says.
void transferSlots(Room& room, MemberId from, MemberId to, int playerCount);

// Bots take the member's slots.
void removeMember(Room& room, MemberId id);

} // namespace tankcity::net
