#pragma once

#include "tankcity/core/random.hpp"
#include "tankcity/core/slot_array.hpp"
#include "tankcity/sim/base.hpp"
#include "tankcity/sim/enemy_tank.hpp"
#include "tankcity/sim/mission.hpp"
#include "tankcity/sim/modes/mode_state.hpp"
#include "tankcity/sim/player_tank.hpp"
#include "tankcity/sim/power_up.hpp"
#include "tankcity/sim/spawner.hpp"

namespace tankcity::sim {

inline constexpr int ticksPerSecond = 60;
inline constexpr int clearedTicks = 128;  // G7
inline constexpr int gameOverTicks = 256; // G9

enum class StagePhase : std::uint8_t {
    Fighting,
    Cleared, // every enemy is gone, but the stage can still be lost (G7); or a duel's round is decided
    Won,
    GameOver, // input is ignored and the enemies keep moving (G9)
    Lost,
};

// A stage is lost from the start of its game over (G9).
enum class Outcome : std::uint8_t { Playing, Won, Lost };

// Resolves this tick's ties (U7): whether players act in ascending or descending order, and which lane a tank
// takes from midway between two.
enum class TieBreaker : std::uint8_t { FirstPlayer, SecondPlayer };

// One entry for each player.
using PlayerStates = FixedVector<PlayerState, maxPlayers>;

PlayerStates createInitialPlayerStates(int playerCount);

// All state that affects play, as a value: a copy is a complete snapshot. It holds no pointer and does not
// allocate.
struct World {
    // Uses the level's mode and that mode's default teams.
    World(const Level& level, const PlayerStates& playerStates, Seed seed, StageRules stageRules = {});

    // `playerTeams` has an entry for each of `playerStates`, and must pass validateTeams.
    World(const Level& level, const PlayerStates& playerStates, Seed seed, StageRules stageRules,
          GameMode gameMode, const PlayerTeams& playerTeams);

    int tick = 0; // ticks run so far (T2)
    StagePhase phase = StagePhase::Fighting;
    int phaseTicks = 0; // since Cleared or GameOver began
    StageRules rules;
    GameMode mode;
    PlayerTeams teams;
    Random random;
    FixedVector<PlayerTank, maxPlayers> players;
    SlotArray<EnemyTank, maxEnemiesAtOnce> enemies;
    SlotArray<Bullet, bulletSlots> bullets;
    std::optional<PowerUp> powerUp;
    int clockTicks = 0;
    bool enemyShotsAreFast = false; // X5
    PerTeam<Base> bases{};          // only those of listTeams(mode) are in play
    ModeState modeState;
    TieBreaker tieBreaker = TieBreaker::FirstPlayer; // varies only under symmetric physics (U7)

    Mission mission; // precedes `spawner`, whose wave depends on it
    Spawner spawner;
    SpawnLayout layout;
    TileMap map;

    const GameModeDefinition& getModeDefinition() const { return gameModeDefinitions[mode]; }

    const ModeRules& getModeRules() const {
        return std::visit([](const auto& state) -> const ModeRules& { return state; }, modeState);
    }
    ModeRules& getModeRules() {
        return std::visit([](auto& state) -> ModeRules& { return state; }, modeState);
    }

    // Returns the state of one mode, as in findModeState<VersusMode>(), or null if another mode is active.
    template <class Mode>
    const Mode* findModeState() const {
        return std::get_if<Mode>(&modeState);
    }

    template <class Mode>
    Mode* findModeState() {
        return std::get_if<Mode>(&modeState);
    }

    TeamId getTeam(int playerIndex) const { return teams[playerIndex]; }

    // Enemies are hostile to all players, and players to those of other teams (U2).
    bool areHostile(TankId a, TankId b) const {
        return a.side != b.side || (a.side == Side::Players && teams[a.index] != teams[b.index]);
    }

    // Includes those that are exploding, and those that have yet to spawn.
    int countRemainingEnemies() const { return enemies.size() + spawner.getReserveCount(); }

    bool enemiesAreFrozen() const { return clockTicks > 0; }                                   // P7
    bool isLost() const { return phase == StagePhase::GameOver || phase == StagePhase::Lost; } // by all teams
    bool isLossCertain(TeamId team) const {
        return isLost() || !bases[team].isAlive() || mission.isAllyLost();
    }
    bool isOver() const { return phase == StagePhase::Won || phase == StagePhase::Lost; }
    bool hasOutcome() const { return isOver() || isLost(); }

    // Returns the winning team from the tick on which its win is certain, which in a duel precedes isOver().
    // Returns nullopt before that, and if the enemies win.
    std::optional<TeamId> getWinningTeam() const { return getModeRules().getWinningTeam(*this); }

    // Returns Playing until hasOutcome().
    Outcome getOutcome(TeamId team) const {
        if (!hasOutcome()) return Outcome::Playing;
        return getWinningTeam() == team ? Outcome::Won : Outcome::Lost;
    }

    void enterPhase(StagePhase nextPhase) {
        phase = nextPhase;
        phaseTicks = 0;
    }

    // Adds a player to a stage in progress, on its default team (G18).
    void addJoiningPlayer(Events& events);

    // Does nothing more if the mode absorbs the hit.
    void destroyBase(TeamId team, TankId attacker, Point position, Events& events);

    // Removes the wall around the base of `team` for `durationTicks` (X5, U6).
    void removeBaseWall(TeamId team, int durationTicks, Events& events);

    // Calls action(player) for each player, in the order in which they act on this tick (U7).
    void forEachPlayerInTurn(auto action) {
        if (tieBreaker == TieBreaker::FirstPlayer) {
            for (PlayerTank& player : players) action(player);
        } else {
            for (int index = players.size() - 1; index >= 0; --index) action(players[index]);
        }
    }

    // Whether the position of any spawning or active tank satisfies `predicate`.
    bool anySolidTank(auto predicate) const {
        const auto matches = [&](const Tank& tank) {
            return predicate(tank.getPosition()) && tank.isSolid();
        };
        for (const EnemyTank& enemy : enemies)
            if (matches(enemy)) return true;
        for (const PlayerTank& player : players)
            if (matches(player)) return true;
        return false;
    }

    // Whether a dropped or a placed power-up satisfies `predicate`.
    bool anyPowerUp(auto predicate) const {
        return (powerUp && predicate(*powerUp)) || std::ranges::any_of(mission.powerUps, predicate);
    }

    bool hasTankOn(const Rect& area) const {
        return anySolidTank([&](Point tank) { return makeBlockRect(tank).overlaps(area); });
    }

    // A stored world omits what cannot change. It is read over the same stage's initial world.
    static void visitFields(auto& self, auto& visit) {
        visit("tick", self.tick);
        visit("phase", self.phase);
        visit("phaseTicks", self.phaseTicks, ValueRange{0, gameOverTicks});
        visit("rules", self.rules);
        visit("mode", self.mode);
        visit("teams", self.teams);
        visit("random", self.random);
        visit("players", self.players);
        visit("enemies", self.enemies);
        visit("bullets", self.bullets);
        visit("powerUp", self.powerUp);
        visit("clockTicks", self.clockTicks, ValueRange{0, fullClockTicks});
        visit("enemyShotsAreFast", self.enemyShotsAreFast);
        visitModeState(self, visit);
        visit("toss", self.tieBreaker);
        visit("spawner", self.spawner);
        visit("layout", self.layout);
        visit("mission", self.mission);
        visit("map", self.map);
    }
};

// The block of the base that enemies attack.
inline Cell getDefendedBlock(const World& world) {
    return world.layout.getBaseCell(defendingTeam);
}

// That base and its wall, as far as they are on the field.
inline Rect getDefendedRect(const World& world) {
    return getClippedWallRect(getDefendedBlock(world), world.map);
}

inline Point getBaseCenter(const World& world) {
    return getDefendedBlock(world).getBlockRect().getCenter();
}

// Advances the world by one tick, and replaces `events` with the events of that tick.
void advanceWorld(World& world, const Inputs& inputs, Events& events);

} // namespace tankcity::sim
