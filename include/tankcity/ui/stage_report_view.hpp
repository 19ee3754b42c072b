#pragma once

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/match_controller.hpp"

// The parts of a StageReport that several scenes show.
namespace tankcity::ui {

// The result refers to `report`.
render::PlayerLabels getPlayerLabels(const StageReport& report);
// As render::getPlayerName(), with an own name cut short enough for a sentence in a column.
std::string getShortPlayerName(const StageReport& report, int playerIndex);
FixedString getTeamName(const StageReport& report, sim::TeamId team);

// Whether `team` has a human, other than a remote player of an online game.
bool hasLocalHuman(const StageReport& report, sim::TeamId team);

// Returns what was lost and to whom, or an empty string if the stage was won or its inputs are unknown.
std::string formatLossCause(const StageReport& report);

// Draws a player's award in `rect`, which must be 28 px high: its medal and its figure, above its name.
void drawAward(DrawList& list, const Rect& rect, match::Award award);

// Whether a scene offers ResultsController::watchLastSeconds(): after a lost stage, or any round.
bool canWatchLastSeconds(const StageReport& report);

// Returns an empty prompt unless canWatchLastSeconds().
ButtonPrompt makeWatchPrompt(const PromptFactory& prompts, const StageReport& report);

} // namespace tankcity::ui
