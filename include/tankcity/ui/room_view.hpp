#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/common_types.hpp"
#include "tankcity/ui/value_row.hpp"

// Draws the state of a room.
namespace tankcity::ui {

// Draws four cards across `bounds`: a tank for each of `slots`, whose humans are the room's in order. Cards
// that are too short for it omit the ping.
void drawRoomCards(DrawList& list, const Rect& bounds, const net::OnlineSession& session, sim::GameMode mode,
                   const match::PlayerSlots& slots);

// Draws the quality, the ping and the route of a guest's connection, within `line`.
void drawConnection(DrawList& list, const Rect& line, const net::Member& member);

// Returns the row for a local player's chassis within the game's `panel`, which leaves it empty.
ValueRow getChassisRow(const Rect& panel, int localIndex, int localPlayerCount);

// Draws the offered game, and the spectators.
void drawGamePanel(DrawList& list, const Rect& panel, const net::OnlineSession& session);

} // namespace tankcity::ui
