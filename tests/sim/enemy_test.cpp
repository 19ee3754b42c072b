#include "support/world_fixture.hpp"
#include "tankcity/core/format.hpp"

#include <cmath>

using namespace tankcity;
using namespace tankcity::test;

namespace {

constexpr int trials = 4000;

// The share of seeds on which `happens` holds, each tried on its own copy of the scenario.
double shareOfSeeds(const WorldFixture& start, const std::function<bool(WorldFixture&)>& happens) {
    int count = 0;
    for (Seed seed = 0; seed < trials; ++seed) {
        WorldFixture game = start;
        game.world.random = Random{seed};
        if (happens(game)) ++count;
    }
    return static_cast<double>(count) / trials;
}

// Within four standard deviations.
bool isAbout(double share, double chance) {
    UNSCOPED_INFO(share << " should be about " << chance);
    return std::abs(share - chance) <= 4 * std::sqrt(chance * (1 - chance) / trials);
}

// A fast enemy, since every tick is one of its steps. It faces down.
WorldFixture loneEnemy(std::string_view picture, Cell at, int slot = 0) {
    WorldFixture game{picture};
    game.addEnemy(EnemyKind::Fast, at, slot).unfreezeEnemies();
    return game;
}

} // namespace

TEST_CASE("each enemy kind has its speed, gun, toughness and worth", "[E1][E2][E3][E4][E5][M2][B1][B2]") {
    using enum EnemyKind;
    const auto [kind, pixelsIn8Ticks, bulletSpeed, hits, points] =
        GENERATE(table<EnemyKind, int, int, int, int>(
            {{Basic, 4, 2, 1, 100}, {Fast, 8, 2, 1, 200}, {Power, 4, 4, 1, 300}, {Armour, 4, 2, 4, 400}}));
    WorldFixture game{"1...2", {.stars = 3}};
    game.addEnemy(kind, {12, 8}).unfreezeEnemies().runUntil([&] { return !game.getEnemy().isAligned(); });
    CHECK(game.runUntil([&] { return game.getEnemy().isAligned(); }) == 7 * 8 / pixelsIn8Ticks);

    game.runUntil([&] { return !game.world.bullets.empty(); });
    CHECK(static_cast<int>((*game.world.bullets.begin()).speed) == bulletSpeed);

    game.addEnemy(kind, {12, 8}).runUntilBulletsStop();
    for (int hit = 1; hit < hits; ++hit) CHECK(game.shoot(game.getEnemy(), 0).getEnemy().isActive());
    CHECK_FALSE(game.shoot(game.getEnemy(), 1).getEnemy().isActive());
    CHECK(game.getPlayer(0).getPlayerState().score == 0);
    CHECK(game.getPlayer(1).getPlayerState().score == points);
    CHECK(game.getPlayer(1).getKills()[kind] == 1);
}

TEST_CASE("odd slots step on even ticks, and even slots on odd ticks", "[M2]") {
    const int slot = GENERATE(0, 1, 2, 3);
    WorldFixture game{"1"};
    game.addEnemy(EnemyKind::Basic, {12, 8}, slot).unfreezeEnemies();
    int steps = 0;
    for (int tick = 0; tick < 100; ++tick) {
        const Point before = game.getEnemy(slot).getPosition();
        const int parity = game.world.tick % 2;
        if (game.runTicks(1).getEnemy(slot).getPosition() == before) continue;
        CHECK(parity != slot % 2);
        ++steps;
    }
    CHECK(steps > 25);
}

TEST_CASE("an explosion lasts 24 steps", "[V5][E9]") {
    const auto [kind, byGrenade, ticks] = GENERATE(table<EnemyKind, bool, int>(
        {{EnemyKind::Basic, false, 48}, {EnemyKind::Fast, false, 24}, {EnemyKind::Fast, true, 48}}));
    WorldFixture game{"1"};
    game.addEnemy(kind, {12, 8}).runTicks(1);
    if (byGrenade)
        game.givePowerUp(PowerUpKind::Grenade);
    else
        game.shoot(game.getEnemy());
    CHECK(game.runUntil([&] { return game.world.enemies.empty(); }) == ticks);
}

TEST_CASE("an aligned enemy rethinks on one step in 16, and between cells never", "[A1][M6]") {
    const WorldFixture start = loneEnemy("1", {12, 8});
    CHECK(isAbout(
        shareOfSeeds(start, [](WorldFixture& game) { return game.runTicks(1).getEnemy().isAligned(); }),
        1.0 / 16));
    CHECK(shareOfSeeds(start, [](WorldFixture& game) {
              return !game.runTicks(1).getEnemy().isAligned() &&
                     game.runTicks(7).getEnemy().getPosition() != Point{96, 72};
          }) == 0);
}

TEST_CASE("between cells, a blocked enemy waits two steps or, one time in four, reverses", "[A2][A3]") {
    WorldFixture start{". . ......1"};
    start.addEnemy(EnemyKind::Fast, {6, 0}).drive(Down, 3).unfreezeEnemies();
    start.runUntil([&] { return start.getEnemy().getPosition().y == 3; });
    start.getPlayer().raiseShield(1000);

    CHECK(isAbout(
        shareOfSeeds(start,
                     [](WorldFixture& game) { return game.runTicks(2).getEnemy().getPosition().y == 2; }),
        0.25));
    const auto waitsTwoSteps = [](WorldFixture& game) {
        game.runTicks(1).hold(Down); // out of its way
        return game.runTicks(2).getEnemy().getPosition().y == 3 &&
               game.runTicks(1).getEnemy().getPosition().y == 4;
    };
    CHECK(isAbout(shareOfSeeds(start, waitsTwoSteps), 0.75));
}

TEST_CASE("an aligned enemy that reverses then turns left, turns right or rethinks", "[A3][A4]") {
    WorldFixture start = loneEnemy("1 . . . . . ......~~", {6, 4});
    start.world.tick = siegeTick; // so that a rethink does not turn it in the same step
    const auto [facing, chance] =
        GENERATE(table<Direction, double>({{Left, 0.25}, {Right, 0.25}, {Up, 0.5}}));
    const Direction expected = facing;
    const auto turnsSo = [&](WorldFixture& game) {
        return game.runTicks(1).getEnemy().getFacing() == Up &&
               game.runTicks(1).getEnemy().getFacing() == expected;
    };
    CHECK(isAbout(shareOfSeeds(start, turnsSo), 15.0 / 16 * 0.25 * chance));
}

TEST_CASE("at the field's edge an enemy turns at once to any other direction", "[D9]") {
    WorldFixture start = loneEnemy("1", {2, 24});
    start.world.tick = siegeTick;
    const Direction facing = GENERATE(Up, Left, Right);
    CHECK(isAbout(
        shareOfSeeds(start,
                     [&](WorldFixture& game) { return game.runTicks(1).getEnemy().getFacing() == facing; }),
        15.0 / 16 / 3));
}

TEST_CASE("enemies at the edge do not turn in unison", "[D9]") {
    WorldFixture start{"1"};
    start.addEnemy(EnemyKind::Fast, {2, 24}, 0).addEnemy(EnemyKind::Fast, {8, 24}, 1).unfreezeEnemies();
    CHECK(shareOfSeeds(start, [](WorldFixture& game) {
              return game.runTicks(1).getEnemy(0).getFacing() == game.getEnemy(1).getFacing();
          }) < 0.4);
}

TEST_CASE("enemies wander, then hunt, then besiege for good", "[A5][A6][A7][T2][Q3]") {
    const auto [pace, hunt, siege] = GENERATE(table<int, int, int>({{1, 1536, 3008}, {35, 448, 832}}));
    World world = WorldFixture::stage(formatText("pace: {}", pace)).world;
    const auto phaseAt = [&](int tick) {
        world.tick = tick;
        return getEnemyPhase(world);
    };
    CHECK(phaseAt(hunt - 1) == EnemyPhase::Wander);
    CHECK(phaseAt(hunt) == EnemyPhase::Hunt);
    CHECK(phaseAt(siege - 1) == EnemyPhase::Hunt);
    for (const int tick : {siege, 256 * 64, 65'536 * 64}) CHECK(phaseAt(tick) == EnemyPhase::Siege);
}

TEST_CASE("a wandering enemy's rethink faces it any way", "[A5]") {
    const Direction facing = GENERATE(from_range(allDirections));
    const auto rethinksSo = [&](WorldFixture& game) {
        return game.runTicks(1).getEnemy().isAligned() && game.getEnemy().getFacing() == facing;
    };
    CHECK(isAbout(shareOfSeeds(loneEnemy("1", {12, 8}), rethinksSo), 1.0 / 64));
}

TEST_CASE("a later rethink heads for a player or the base, one step on", "[A6][A7][A8][A9]") {
    struct Case {
        const char* what;
        int tick;
        int slot;
        bool player1IsOut;
        Direction facing;
        double chance;
    };
    const Case test = GENERATE(values<Case>({
        {"even slots hunt player 1", huntTick, 0, false, Left, 1},
        {"odd slots hunt player 2", huntTick, 1, false, Right, 1},
        {"or the other, if that one is out", huntTick, 0, true, Right, 1},
        {"the base is up and to the left", siegeTick, 0, false, Up, 0.5},
        {"the base is up and to the left", siegeTick, 0, false, Left, 0.5},
    }));
    INFO(test.what);
    WorldFixture start{"E . . . . . . . 1...................2", {.lives = 1}};
    if (test.player1IsOut) start.killEnemy().runTicks(40);
    start.addEnemy(EnemyKind::Fast, {10, 8}, test.slot).unfreezeEnemies().world.tick = test.tick;
    const auto headsSo = [&](WorldFixture& game) {
        const EnemyTank& enemy = game.getEnemy(test.slot);
        const bool rethought = game.runTicks(1).getEnemy(test.slot).isAligned() && enemy.getFacing() == Down;
        game.runTicks(1);
        return rethought && enemy.isAligned() && enemy.getFacing() == test.facing;
    };
    CHECK(isAbout(shareOfSeeds(start, headsSo), test.chance / 16));
}

TEST_CASE("an enemy fires on one tick in 32, stepping or not, while its slot is free", "[A10]") {
    WorldFixture start{"1"};
    start.addEnemy(EnemyKind::Basic, {12, 8}).runTicks(GENERATE(0, 1)).unfreezeEnemies();
    const auto fires = [](WorldFixture& game) { return game.runTicks(1).count(EventType::Fired) == 1; };
    CHECK(isAbout(shareOfSeeds(start, fires), 1.0 / 32));
    CHECK(shareOfSeeds(start.fireEnemyBullet({100, 100}, Down, 0), fires) == 0);
}
