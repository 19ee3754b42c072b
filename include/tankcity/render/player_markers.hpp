#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::render {

// Whether teams have several players, who then need a common mark.
bool hasTeamFlags(const sim::World& world);

// Draws what tells the players' tanks apart, above the forest: a human's outline under forest and name at a
// spawn, and the teams' flags in two against two (V11).
void drawPlayerMarkers(DrawList& list, const sim::World& world, const PlayerLabels& labels);

// Whether a player's tank is spawning, or has spawned so recently that drawPlayerMarkers() names it.
bool hasJustSpawned(const sim::PlayerTank& player, const sim::World& world);

// Draws an outlined arrow in a player's color, above that player's tank or else below it.
void drawPlayerArrow(DrawList& list, const sim::World& world, int playerIndex);

// Draws `text` and an arrow in a player's color, above that player's tank or else below it.
void drawPlayerLabel(DrawList& list, const sim::World& world, int playerIndex, std::string_view text);

} // namespace tankcity::render
