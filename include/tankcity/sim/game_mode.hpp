#pragma once

#include "tankcity/sim/teams.hpp"

namespace tankcity::sim {

// A duel has two teams, each of one or two players.
enum class GameMode : std::uint8_t { Campaign, Duel, Endless, FreeForAll, Expedition };

// Where a game's stages come from, which also decides how it is saved and what its records are for.
enum class StageSource : std::uint8_t {
    List,      // each level of a list in turn (G4)
    Rounds,    // one arena or a rotation, until a team has won enough rounds (U8)
    Generator, // a seed, without end (N1)
    Route,     // a seed and the players' choices, for a fixed number of stages
};

// The constant properties of a mode. Its behavior and state are a ModeRules (modes/mode_rules.hpp).
struct GameModeDefinition {
    std::string_view name; // in stored files
    StageSource stageSource = StageSource::List;
    int teamCount = 1; // each has a base and at least one player
    int minPlayers = 1;
    bool hasEnemies = true;
    bool countsLives = true;           // U3
    bool usesSymmetricPhysics = false; // U7

    constexpr bool isCompetitive() const { return teamCount > 1; }
    constexpr bool generatesStages() const {
        return stageSource == StageSource::Generator || stageSource == StageSource::Route;
    }
    constexpr bool hasRounds() const { return stageSource == StageSource::Rounds; }
};

inline constexpr auto gameModeDefinitions = makeEnumArray<GameMode, GameModeDefinition>({
    {.name = "campaign"},
    {.name = "duel",
     .stageSource = StageSource::Rounds,
     .teamCount = 2,
     .minPlayers = 2,
     .hasEnemies = false,
     .countsLives = false,
     .usesSymmetricPhysics = true},
    {.name = "endless", .stageSource = StageSource::Generator},
    {.name = "freeForAll",
     .stageSource = StageSource::Rounds,
     .teamCount = maxTeams,
     .minPlayers = maxTeams,
     .hasEnemies = false,
     .countsLives = false,
     .usesSymmetricPhysics = true},
    {.name = "expedition", .stageSource = StageSource::Route},
});

constexpr StageSource getStageSource(GameMode mode) {
    return gameModeDefinitions[mode].stageSource;
}

// Players are assigned to the mode's teams in rotation.
constexpr TeamId getDefaultTeam(GameMode mode, int playerIndex) {
    return static_cast<TeamId>(playerIndex % gameModeDefinitions[mode].teamCount);
}

inline PlayerTeams createDefaultTeams(GameMode mode, int playerCount) {
    PlayerTeams teams;
    for (int playerIndex = 0; playerIndex < playerCount; ++playerIndex)
        teams.add(getDefaultTeam(mode, playerIndex));
    return teams;
}

// Returns the teams that take part in `mode`.
constexpr std::span<const TeamId> listTeams(GameMode mode) {
    return listFirstTeams(gameModeDefinitions[mode].teamCount);
}

} // namespace tankcity::sim

template <>
inline constexpr auto tankcity::enumNames<tankcity::sim::GameMode> = collectNames(sim::gameModeDefinitions);
