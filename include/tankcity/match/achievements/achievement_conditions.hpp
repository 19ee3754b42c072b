#pragma once

#include "tankcity/match/achievements/stage_play.hpp"

// What the rows of achievement_table.cpp measure. A function that returns a key returns 0 for none.
namespace tankcity::match {

// The player won, and their tank was not destroyed.
bool isWonUnharmed(const StagePlay& play);
bool isWonAccurately(const StagePlay& play);
bool isWonOnHard(const StagePlay& play);

// Returns the BossKind plus 1, if the player has beaten one.
int getBeatenBossKey(const StagePlay& play);
bool isConvoyUnharmed(const StagePlay& play);

bool isVersusMatchWon(const StagePlay& play);
// Returns the most rounds that an opposing team had won before this one.
int countRoundsLost(const StagePlay& play);
bool hasOnlyBotOpponents(const StagePlay& play);
bool hasDestroyedBaseWithin(const StagePlay& play, int seconds);

// Of the other slots of the player's team.
int countTeammates(const StagePlay& play, ControllerType controller);
// Returns the lower of the kills of the player and of their best human teammate.
int countSharedKills(const StagePlay& play);
bool hasMostKills(const StagePlay& play);
bool hasRemoteHuman(const StagePlay& play);

// Returns the stage's number, if the player has won it in a game of `mode`, and otherwise 0.
int getWonStageNumber(const StagePlay& play, sim::GameMode mode);

int countWeaponsUsed(const StagePlay& play);
// Returns the UpgradeFamily plus 1 of the mastery that the player has gained last, if they have won.
int getMasteryKey(const StagePlay& play);

bool isExpeditionBossBeaten(const StagePlay& play);
// Returns the tier, if the player has won the run, and otherwise 0.
int getWonTier(const StagePlay& play);
// Both are of the whole run, including this stage.
int countRiskyRoads(const StagePlay& play);
int countBaseHits(const StagePlay& play);
// Returns the date, if the player has won a stage of a daily expedition.
int getDailyKey(const StagePlay& play);

} // namespace tankcity::match
