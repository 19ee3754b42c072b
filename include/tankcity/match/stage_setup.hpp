#pragma once

#include "tankcity/match/match_config.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::match {

// The game that a stage belongs to, and its position in that game.
struct MatchInfo {
    sim::GameMode mode = sim::GameMode::Campaign;
    PlayerSlots players; // includes any that have joined the current stage
    sim::GameOptions options{};
    int stageNumber = 1;
    int stageCount = 1;                // in an endless game, equal to stageNumber
    bool isAssisted = false;           // the game has used rewind, a restart, a lower speed or help
    sim::PerTeam<int> roundsWon{};     // in a duel, before this round
    std::optional<Seed> endlessSeed{}; // present exactly if the mode is Endless
    ArenaOrder arenaOrder = ArenaOrder::Fixed;
    std::optional<ExpeditionState> expedition{}; // present exactly if the mode is Expedition

    PlayerConfig getPlayerConfig() const { return toPlayerConfig(players); }
    bool isRotation() const { return arenaOrder == ArenaOrder::Rotation; }
    bool isDailyExpedition() const { return expedition && expedition->config.dailyDate; }
    int getRoundNumber() const;

    // Returns the team that has won the most rounds. Of equal teams, the first.
    sim::TeamId getLeadingTeam() const;

    static void visitFields(auto& self, auto& visit) {
        visit("mode", self.mode);
        visit("players", self.players);
        visit("variant", self.options);
        visit("stageNumber", self.stageNumber);
        visit("stageCount", self.stageCount);
        visit("assisted", self.isAssisted);
        visit("roundsWon", self.roundsWon, ValueRange{0, sim::roundsToWin - 1});
        visit("endlessSeed", self.endlessSeed);
        visit("arenaOrder", self.arenaOrder);
        visit("expedition", self.expedition);
    }
};

// All that a stage starts from.
struct StageSetup {
    sim::Level level;
    sim::StageRules rules;
    Seed seed = 0;
    sim::PlayerStates playerStates; // of the players who start it
    MatchInfo matchInfo;

    sim::PlayerTeams listPlayerTeams() const;
    sim::World createWorld() const {
        return {level, playerStates, seed, rules, matchInfo.mode, listPlayerTeams()};
    }

    static void visitFields(auto& self, auto& visit) {
        visit("billing", self.matchInfo);
        visit("rules", self.rules);
        visit("seed", self.seed);
        visit("standings", self.playerStates);
        visit("level", self.level);
    }
};

// Of a game's first stage.
MatchInfo createMatchInfo(const MatchConfig& config);

// Both return what a game starts with.
sim::PlayerState createInitialPlayerState(const MatchInfo& matchInfo, int playerIndex);
sim::PlayerStates createInitialPlayerStates(const MatchInfo& matchInfo);

// For the current stage, whose level is `level`. An expedition ignores `friendlyFire`.
sim::StageRules createStageRules(const MatchInfo& matchInfo, const sim::Level& level,
                                 sim::FriendlyFire friendlyFire = sim::FriendlyFire::Stun);

// Returns the setup of a game that has only `level`.
StageSetup createInitialSetup(const sim::Level& level, const MatchConfig& config);

} // namespace tankcity::match
