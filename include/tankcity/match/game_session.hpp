#pragma once

#include "tankcity/match/progression.hpp"

namespace tankcity::match {

class StageRunner;
struct StageCompletion;

// The progression of one game: through a list of stages, the rounds of a duel, or generated stages. Copying
// costs the same for any number of stages.
class GameSession {
public:
    // An endless game or an expedition generates its stages and takes none. Any other needs at least one, and
    // a game of rounds starts in the one that goToStage() selects. Stages are numbered from 1.
    explicit GameSession(const MatchConfig& config, std::vector<Stage> stages = {});

    // Resumes a saved game.
    explicit GameSession(SessionState state) : state_(std::move(state)) {}

    const SessionState& getState() const { return state_; }
    const MatchInfo& getMatchInfo() const { return state_.matchInfo; }
    sim::GameMode getMode() const { return getMatchInfo().mode; }
    const PlayerSlots& getPlayers() const { return getMatchInfo().players; }
    PlayerConfig getPlayerConfig() const { return getMatchInfo().getPlayerConfig(); }
    int getStageNumber() const { return getMatchInfo().stageNumber; }
    int getStageCount() const { return getMatchInfo().stageCount; }
    sim::TeamId getLeadingTeam() const { return getMatchInfo().getLeadingTeam(); }

    const Stage& getStage() const { return state_.stage; }
    const sim::Level& getLevel() const { return *getStage().level; }
    const StageSequence& getStageSequence() const { return state_.stages; }
    const std::optional<level::ContentId>& getContentId() const { return state_.contentId; }
    Seed getSeed() const { return state_.seed; } // of the current stage
    const sim::PlayerStates& getPlayerStates() const { return state_.playerStates; }
    const SessionStats& getStats() const { return state_.stats; }

    // Both are for before the first stage is played. `stageNumber` is clamped to the valid range (G6), which
    // for an expedition is only 1.
    void goToStage(int stageNumber);
    void appendStages(std::vector<Stage> stages);

    // Replaces the current stage's level, unless it is equal to `level`.
    void setLevel(const sim::Level& level);

    // Changes the controllers, or appends slots. A new player joins the stage in play (G18).
    void setPlayers(const PlayerSlots& players) { state_.matchInfo.players = players; }

    // It lasts for the rest of the game, since the score carries over.
    void markAssisted() { state_.matchInfo.isAssisted = true; }

    // Records that a human has taken slot `playerIndex` from a bot, at `tick` of the current stage.
    void markTakeover(int playerIndex, int tick) { state_.stats.takeoverTicks[playerIndex] = tick; }

    // Call before restarting the current stage, so that each attempt has its own replay.
    void beginNextAttempt();

    // The current stage at its start, with the lives, stars and scores that it began with.
    StageSetup createStageSetup(sim::FriendlyFire friendlyFire = sim::FriendlyFire::Stun) const;

    // As createStageSetup(), with the level and rules that `runner` started with. setLevel() may have
    // replaced the session's level since.
    StageSetup createPlayedSetup(const StageRunner& runner) const;

    // Applies the result of the current stage to a copy of this session (G4, U8).
    [[nodiscard]] StageCompletion finishStage(const sim::StageResult& result) const;

    // As above, for the level that `runner` has played to its end.
    [[nodiscard]] StageCompletion finishStage(const StageRunner& runner) const;

    // Returns a new game that starts at the current stage. An endless game starts again from its first stage
    // and its own seed, and ignores `seed`. An expedition becomes a new run with the same ExpeditionConfig.
    GameSession createRestartedSession(Seed seed) const;

    // As above, with the players, options and seed of `config`, whose mode must be this session's.
    GameSession createRestartedSession(const MatchConfig& config) const;

private:
    SessionState state_;
};

struct StageCompletion {
    GameSession before; // at the start of the finished stage
    GameSession after;  // at the start of the next stage, or with the final scores
    sim::StageResult result;
    StageTransition transition;

    bool isGameFinished() const { return transition != StageTransition::NextStage; }
};

} // namespace tankcity::match
