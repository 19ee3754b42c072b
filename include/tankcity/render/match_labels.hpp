#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/render/text.hpp"
#include "tankcity/sim/world.hpp"

// Labels and icons that the HUD shares with the menus.
namespace tankcity::render {

// True for each player that a bot controls.
using BotFlags = sim::PerPlayer<bool>;

// The players' own names in an online game. An entry is empty for a player who has none.
using PlayerNames = sim::PerPlayer<std::string_view>;

// What a player's displayed name is derived from.
struct PlayerLabels {
    BotFlags botFlags{};
    PlayerNames names{};

    PlayerLabels() = default;
    PlayerLabels(const BotFlags& flags, const PlayerNames& ownNames = {})
        : botFlags(flags), names(ownNames) {}
};

// Returns the index of the player whose name and color represent `team`, which must have a member.
int findFirstTeamMember(const sim::PlayerTeams& teams, sim::TeamId team);

// Returns the player's own name, or else "1P", "2P", ... or "CPU", translated. Several bots are numbered.
FixedString getPlayerName(int playerIndex, const PlayerLabels& labels = {});

// Joins the names of the players of `team`.
FixedString getTeamName(const sim::PlayerTeams& teams, sim::TeamId team, const PlayerLabels& labels);

// Returns "1P WINS" or "1P+3P WIN", translated.
FixedString formatWinner(const sim::PlayerTeams& teams, sim::TeamId team, const PlayerLabels& labels);

// The HUD shows a player's own name whole up to this width: four Chinese characters, or eight letters.
inline constexpr int maxOwnNameWidth = 48;

// Draws a user's text in the widest font, from style.font down, that fits style.maxWidth, or else truncated.
// Returns its width.
int drawOwnName(DrawList& list, Point anchor, std::string_view name, TextStyle style);

// Draws the name in the player's color.
inline constexpr int maxPlayerNameWidth = 34;
void drawPlayerName(DrawList& list, Point anchor, int playerIndex, const PlayerLabels& labels = {},
                    Align align = Align::Left, int maxWidth = maxPlayerNameWidth);

// Formats a duration as M:SS, rounded down.
FixedString formatClock(int ticks);
FixedString formatSeconds(int seconds);

// Draws a badge for a non-default rule set and one for a non-default difficulty, leftwards from `topRight`.
// Returns their total width.
int drawBadges(DrawList& list, Point topRight, sim::StageRules rules);

// Draws the difficulty's badge at the left of `panel` and the rule set's at the right, `offsetY` below its
// top.
void drawBadgesAround(DrawList& list, const Rect& panel, int offsetY, sim::StageRules rules);

// Draws sim::roundsToWin pips centered on `anchor`, of which `wonRoundCount` have the team's color.
void drawPips(DrawList& list, Point anchor, sim::TeamId team, int wonRoundCount);

} // namespace tankcity::render
