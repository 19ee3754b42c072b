#include "support/world_fixture.hpp"

#include <bit>

namespace tankcity::test {
namespace {

constexpr int indefiniteFreezeTicks = 1'000'000;

World createWorldWithoutEnemies(std::string_view pattern, PlayerState playerState, StageRules rules) {
    Level level = createLevel(pattern);
    level.wave.atOnce = {};
    PlayerStates playerStates;
    playerStates.add(playerState);
    if (pattern.find('2') != std::string_view::npos) playerStates.add(playerState);
    return {level, playerStates, 1, rules};
}

} // namespace

WorldFixture::WorldFixture(std::string_view pattern, PlayerState playerState, StageRules rules)
    : WorldFixture(createWorldWithoutEnemies(pattern, playerState, rules)) {
    preparePlayers();
}

void WorldFixture::preparePlayers() {
    runTicks(40); // a multiple of 4, so that the players' next three ticks are step, step, rest
    for (PlayerTank& tank : world.players) tank.raiseShield(0);
    events.clear();
}

WorldFixture WorldFixture::stage(std::string_view keys, int players, Seed seed, std::string_view pattern,
                                 StageRules rules) {
    return WorldFixture{World{createLevel(pattern, keys), createInitialPlayerStates(players), seed, rules}};
}

WorldFixture WorldFixture::createWithPlayers(Level level, int playerCount, StageRules rules) {
    level.wave.atOnce = {};
    WorldFixture fixture{World{level, createInitialPlayerStates(playerCount), 1, rules}};
    fixture.preparePlayers();
    return fixture;
}

WorldFixture WorldFixture::createExpedition(Level level, const std::vector<Loadout>& loadouts,
                                            const ExpeditionRules& rules) {
    level.wave.atOnce = {};
    PlayerStates playerStates;
    for (const Loadout& loadout : loadouts) playerStates.add({.loadout = loadout});
    WorldFixture fixture{World{level,
                               playerStates,
                               1,
                               {.expedition = rules},
                               GameMode::Expedition,
                               createDefaultTeams(GameMode::Expedition, playerStates.size())}};
    fixture.preparePlayers();
    return fixture;
}

int WorldFixture::count(EventType kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::type));
}

int WorldFixture::countRemovedBricks(const Rect& area) const {
    int removed = 0;
    for (int y = area.y; y < area.getBottom(); y += pieceSize) {
        for (int x = area.x; x < area.getRight(); x += pieceSize) {
            const Cell cell = toCell({x, y});
            removed += std::popcount(original_[cell].getPieces() & ~world.map[cell].getPieces() &
                                     getPieceMask({x, y}));
        }
    }
    return removed;
}

WorldFixture& WorldFixture::runTicks(int ticks) {
    Events latest;
    for (int tick = 0; tick < ticks; ++tick) {
        advanceWorld(world, inputs, latest);
        events.insert(events.end(), latest.begin(), latest.end());
    }
    return *this;
}

WorldFixture& WorldFixture::hold(std::optional<Direction> direction, int playerIndex) {
    inputs[playerIndex].steers = direction.has_value();
    inputs[playerIndex].heading = direction.value_or(Up);
    return *this;
}

WorldFixture& WorldFixture::fire(int playerIndex) {
    inputs[playerIndex].trigger = Trigger::Pressed;
    runTicks(1);
    inputs[playerIndex].trigger = Trigger::Released;
    return *this;
}

WorldFixture& WorldFixture::runUntilBulletsStop() {
    runUntil([&] { return world.bullets.empty(); });
    return *this;
}

WorldFixture& WorldFixture::drive(Direction direction, int steps, int playerIndex) {
    hold(direction, playerIndex);
    for (; steps > 0; runTicks(1))
        if (getPlayer(playerIndex).isActionTick(world.tick)) --steps;
    return release(playerIndex);
}

int WorldFixture::runUntil(const std::function<bool()>& condition) {
    constexpr int timeoutTicks = 30'000;
    int ticks = 0;
    for (; !condition(); ++ticks) {
        if (ticks == timeoutTicks) FAIL("the condition was still false after " << timeoutTicks << " ticks");
        runTicks(1);
    }
    return ticks;
}

bool WorldFixture::playUntil(bot::Bot& controller, int ticks, const std::function<bool()>& condition) {
    for (; ticks > 0 && !condition(); --ticks) {
        inputs[0] = controller.computeInput(world);
        runTicks(1);
    }
    return condition();
}

WorldFixture& WorldFixture::addEnemy(EnemyKind kind, Cell at, int slot, Cargo cargo) {
    freezeEnemies();
    world.enemies.insert(EnemyTank{slot, {kind, cargo}, at});
    runUntil([&] { return getEnemy(slot).isActive(); });
    return *this;
}

WorldFixture& WorldFixture::freezeEnemies() {
    world.clockTicks = indefiniteFreezeTicks;
    return *this;
}

WorldFixture& WorldFixture::unfreezeEnemies() {
    world.clockTicks = 0;
    return *this;
}

WorldFixture& WorldFixture::fireEnemyBullet(Point from, Direction direction, int slot) {
    world.bullets.insert({.position = from,
                          .owner = {Side::Enemies, static_cast<std::uint8_t>(slot)},
                          .direction = direction});
    return *this;
}

WorldFixture& WorldFixture::shoot(const Tank& target, int byPlayer) {
    world.bullets.insert({.position = target.getCenter(), .owner = getPlayer(byPlayer).getId()});
    return runTicks(1);
}

WorldFixture& WorldFixture::killEnemy(int playerIndex) {
    getPlayer(playerIndex).raiseShield(0);
    return fireEnemyBullet(getPlayer(playerIndex).getCenter(), Down).runTicks(1);
}

WorldFixture& WorldFixture::shootBase() {
    fireEnemyBullet(world.layout.bases[0].getBlockRect().getCenter(), Down);
    runUntil([&] { return !world.bases[TeamId::First].isAlive(); });
    return *this;
}

WorldFixture& WorldFixture::giveEnemyPowerUp(PowerUpKind kind) {
    world.powerUp = {kind, toCell(getEnemy().getPosition())};
    return runTicks(1);
}

WorldFixture& WorldFixture::givePowerUp(PowerUpKind kind, int playerIndex) {
    world.powerUp = {kind, toCell(getPosition(playerIndex))};
    return runTicks(1);
}

} // namespace tankcity::test
