#pragma once

#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "tankcity/bot/bot.hpp"
#include "tankcity/sim/world.hpp"

#include <functional>
#include <string>

namespace tankcity::test {

inline constexpr StageRules rules1990{.ruleSet = RuleSet::Tank1990};

// Within those phases of the enemies, at the default pace, with one player or two.
inline constexpr int huntTick = 64 * 20;
inline constexpr int siegeTick = 64 * 40;

// A world for testing a rule. Each action returns the fixture, so that calls chain.
class WorldFixture {
public:
    // The players stand ready and unshielded, and no enemy comes. A '2' in `pattern` adds player 2.
    explicit WorldFixture(std::string_view pattern, PlayerState playerState = {}, StageRules rules = {});

    // A whole stage before its first tick: an empty classic field, unless `pattern` is given.
    static WorldFixture stage(std::string_view keys, int players = 1, Seed seed = 1,
                              std::string_view pattern = "", StageRules rules = {});

    // `playerCount` players stand ready and unshielded in `level`, and no enemy comes.
    static WorldFixture createWithPlayers(Level level, int playerCount, StageRules rules = {});

    // The same in an expedition, with a player for each of `loadouts`.
    static WorldFixture createExpedition(Level level, const std::vector<Loadout>& loadouts,
                                         const ExpeditionRules& rules = {});

    World world;
    Inputs inputs{};
    Events events; // since construction, or since the test cleared them

    PlayerTank& getPlayer(int playerIndex = 0) { return world.players[playerIndex]; }
    Point getPosition(int playerIndex = 0) { return getPlayer(playerIndex).getPosition(); }
    EnemyTank& getEnemy(int slot = 0) { return world.enemies[slot]; }
    Bullet& getBullet() { return world.bullets[getFirstBulletSlot(getPlayer().getId())]; }
    Terrain getTerrain(Cell cell) const { return world.map[cell].getTerrain(); }
    int count(EventType kind) const;
    int countRemovedBricks(const Rect& area) const;

    WorldFixture& runTicks(int ticks);
    WorldFixture& hold(std::optional<Direction> direction, int playerIndex = 0);
    WorldFixture& release(int playerIndex = 0) { return hold(std::nullopt, playerIndex); }
    WorldFixture& fire(int playerIndex = 0); // for one tick
    WorldFixture& runUntilBulletsStop();

    // Holds a direction for `steps` of the player's steps, and releases it.
    WorldFixture& drive(Direction direction, int steps, int playerIndex = 0);

    // Runs until `condition` holds, and returns the tick count. Fails the test on a timeout.
    int runUntil(const std::function<bool()>& condition);

    // Lets `controller` drive player 1 for up to `ticks`. Returns whether `condition` became true.
    bool playUntil(bot::Bot& controller, int ticks, const std::function<bool()>& condition);

    // An enemy that has finished spawning. It freezes the enemies.
    WorldFixture& addEnemy(EnemyKind kind, Cell at, int slot = 0, Cargo cargo = Cargo::None);
    WorldFixture& freezeEnemies(); // as by a clock, until thaw()
    WorldFixture& unfreezeEnemies();

    // A bullet in flight from an enemy that is no longer there.
    WorldFixture& fireEnemyBullet(Point from, Direction direction, int slot = maxEnemiesAtOnce - 1);

    WorldFixture& shoot(const Tank& target, int byPlayer = 0); // lands a player's bullet on it, in one tick
    WorldFixture& killEnemy(int playerIndex = 0);              // the same with an enemy's bullet
    WorldFixture& shootBase();
    WorldFixture& giveEnemyPowerUp(PowerUpKind kind);
    WorldFixture& givePowerUp(PowerUpKind kind,
                              int playerIndex = 0); // puts it under the player, and runs one tick

private:
    explicit WorldFixture(const World& start) : world(start), original_(start.map) {}

    void preparePlayers();

    TileMap original_;
};

} // namespace tankcity::test
