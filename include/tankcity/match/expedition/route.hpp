#pragma once

#include "tankcity/match/progression.hpp"

// How an expedition starts, and how it moves from stage to stage.
namespace tankcity::match {

// Tiers replace the difficulty.
inline constexpr sim::GameOptions expeditionOptions{sim::RuleSet::Classic, sim::Difficulty::Normal};

// A daily expedition ignores `seed`, and all of `config` but its date.
ExpeditionState createExpeditionState(const ExpeditionConfig& config, Seed seed);

// Returns the state that player `playerIndex` starts or joins a run with.
sim::PlayerState createStartingState(const ExpeditionState& expedition, int playerIndex);

sim::Difficulty selectDifficulty(const sim::ExpeditionRules& rules);

// Both are for the current stage of `expedition`.
sim::StageRules createExpeditionRules(const ExpeditionState& expedition);
sim::LevelPtr generateCurrentLevel(const ExpeditionState& expedition);

// Gives each player from `firstJoinerIndex` on a starting loadout, and as many random upgrades as the earlier
// player with the most has gained.
void equipJoiners(const ExpeditionState& expedition, sim::PlayerStates& playerStates, int firstJoinerIndex);

// Adds `upgrade` to the loadout, or a life if canAddUpgrade() refuses it.
void grantUpgrade(sim::PlayerState& playerState, sim::Upgrade upgrade);

// The Progression of StageSource::Route.
Stage loadRouteStage(const SessionState& state);
StageTransition advanceRoute(SessionState& state, const sim::StageResult& result);

} // namespace tankcity::match
