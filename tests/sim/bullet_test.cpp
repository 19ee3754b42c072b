#include "support/world_fixture.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// Player 1 faces up at a block of this terrain, from 16 px away.
WorldFixture facingWall(char symbol, int stars = 0) {
    const std::string row(2, symbol);
    return WorldFixture{".. .. " + row + ' ' + row + " .. .. 1", {.stars = stars}};
}

constexpr Rect wall{0, 16, 16, 16};

int countShotsToClear(WorldFixture& game) {
    int shots = 0;
    for (; game.getTerrain({0, 2}) != Terrain::Empty && shots < 10; ++shots)
        game.fire().runUntilBulletsStop();
    return shots;
}

std::vector<int> shotTicks(WorldFixture& game, int ticks) {
    std::vector<int> shots;
    for (int tick = 0; tick < ticks; ++tick) {
        game.events.clear();
        if (game.runTicks(1).count(EventType::Fired) > 0) shots.push_back(tick);
    }
    return shots;
}

} // namespace

TEST_CASE("stars set a player's bullet speed and number", "[B1][B2][B3][B4][B5]") {
    const auto [stars, speed, atOnce] =
        GENERATE(table<int, int, int>({{0, 2, 1}, {1, 4, 1}, {2, 4, 2}, {3, 4, 2}}));
    WorldFixture game{"1", {.stars = stars}};
    game.hold(Right).fire().release();
    const int start = game.getBullet().position.x;
    game.fire().fire().fire();
    CHECK(game.getBullet().position.x == start + 3 * speed);
    CHECK(game.world.bullets.size() == atOnce);
}

TEST_CASE("a bullet starts 8 px from the centre, and first moves on the next tick", "[B6]") {
    const Direction direction = GENERATE(from_range(allDirections));
    WorldFixture game{". . . . ....1"};
    game.hold(direction).fire();
    CHECK(game.getBullet().position == game.getPlayer().getCenter() + toUnitVector(direction) * 8);
}

TEST_CASE("a point-blank shot hits on the tick on which it is fired", "[B6][T4]") {
    WorldFixture game{"1"};
    game.addEnemy(EnemyKind::Basic, {2, 0}).hold(Right).fire();
    CHECK(game.getEnemy().getState() == TankState::Exploding);
}

TEST_CASE("a bullet flies on at its speed and strength after its owner dies", "[B5]") {
    WorldFixture game{"1...................@", {.stars = 3}};
    const int start = game.hold(Right).fire().killEnemy().getBullet().position.x;
    REQUIRE_FALSE(game.getPlayer().isActive());
    CHECK(game.runTicks(10).getBullet().position.x == start + 10 * 4);
    CHECK(game.runUntilBulletsStop().getTerrain({20, 0}) == Terrain::Empty);
}

TEST_CASE("held fire repeats after 30 ticks, and turbo as soon as a slot is free", "[D6][B13]") {
    WorldFixture game{"1"}; // against the border, so each shot lands two ticks after it is fired
    game.inputs[0].trigger = Trigger::Held;
    SECTION("held") {
        CHECK(shotTicks(game, 70) == std::vector{0, 30, 60});
    }
    SECTION("turbo") {
        game.inputs[0].turbo = Turbo::On;
        CHECK(shotTicks(game, 30) == std::vector{0, 11, 22});
    }
}

TEST_CASE("a press with no slot free is dropped, and counts as held", "[D6][B5]") {
    WorldFixture game{"1"};
    game.fire().runTicks(4).inputs[0].trigger = Trigger::Held;
    CHECK(shotTicks(game, 40) == std::vector{25});
}

TEST_CASE("a second fire key fires while the first is held", "[B5]") {
    WorldFixture game{"1"};
    game.inputs[0].trigger = Trigger::Held;
    CHECK(game.runTicks(15).fire().count(EventType::Fired) == 2);
}

TEST_CASE("a normal shot shaves a 16x4 strip off a brick wall", "[B8][F2]") {
    WorldFixture game = facingWall('#', GENERATE(0, 1, 2));
    game.fire().runUntilBulletsStop();
    CHECK(game.countRemovedBricks({0, 28, 16, 4}) == 4);
    CHECK(game.countRemovedBricks(wall) == 4);
    CHECK(countShotsToClear(game) == 3);
}

TEST_CASE("the nearest strip goes, from any side, distance and speed", "[B7][B8]") {
    const auto [direction, strip] = GENERATE(table<Direction, Rect>(
        {{Up, {16, 4, 16, 4}}, {Right, {40, 16, 4, 16}}, {Down, {16, 40, 16, 4}}, {Left, {4, 16, 4, 16}}}));
    WorldFixture game{R"(
        ######
        #....#
        #.11.#
        #.11.#
        #....#
        ######)",
                      {.stars = GENERATE(0, 1)}};
    game.drive(direction, GENERATE(range(1, 9))).fire().runUntilBulletsStop();
    CHECK(game.countRemovedBricks(strip) == 4);
    CHECK(game.countRemovedBricks(game.world.map.getBounds()) == 4);
}

TEST_CASE("each side of a bullet is resolved separately", "[B7][B8]") {
    const auto [picture, left, right] =
        GENERATE(table<const char*, int, int>({{"#. .. 1", 2, 0}, {".# .. 1", 0, 2}, {"@# .. 1", 0, 2}}));
    WorldFixture game{picture};
    game.fire().runUntilBulletsStop();
    CHECK(game.countRemovedBricks({0, 0, 8, 8}) == left);
    CHECK(game.countRemovedBricks({8, 0, 8, 8}) == right);
}

TEST_CASE("a bullet passes pieces that neither probe touches", "[B7]") {
    WorldFixture game{"#. .. 1"};
    game.world.map[{0, 0}] = Tile{Terrain::Brick}.without(0b1010);
    game.fire().runUntilBulletsStop();
    CHECK(game.count(EventType::BrickBroken) == 0);
    CHECK(game.count(EventType::WallStruck) == 1);
}

TEST_CASE("a three-star shot clears brick or steel 16 wide and 8 deep", "[B9][B4]") {
    WorldFixture game = facingWall(GENERATE('#', '@'), 3);
    game.fire().runUntilBulletsStop();
    CHECK(game.getTerrain({0, 3}) == Terrain::Empty);
    CHECK(game.getTerrain({1, 3}) == Terrain::Empty);
    CHECK(countShotsToClear(game) == 1);
}

TEST_CASE("steel stops every weaker shot unharmed", "[F9]") {
    WorldFixture game = facingWall('@', GENERATE(0, 1, 2));
    game.fire().runUntil([&] { return !game.getBullet().isFlying(); });
    CHECK(game.getBullet().position.y == 28);
    CHECK(game.getTerrain({0, 3}) == Terrain::Steel);
}

TEST_CASE("bullets pass water, forest and ice, and explode for 9 ticks at the border",
          "[F10][F11][F12][F13][B13]") {
    WorldFixture game = facingWall(GENERATE('~', '%', '-'), 3);
    const TileMap before = game.world.map;
    game.fire().runUntil([&] { return !game.getBullet().isFlying(); });
    CHECK(game.getBullet().position.y < 0);
    CHECK(game.runUntil([&] { return game.world.bullets.empty(); }) == 9);
    CHECK(game.world.map == before);
}

TEST_CASE("anyone's bullet destroys the base, and the next passes over the ruin", "[F14]") {
    WorldFixture game{"## E. .. .. 1"};
    if (GENERATE(false, true))
        game.fire();
    else
        game.fireEnemyBullet({60, 16}, Left);
    CHECK(game.runUntilBulletsStop().count(EventType::BaseDestroyed) == 1);
    CHECK(game.fire().runUntilBulletsStop().count(EventType::BrickBroken) == 1);
}

TEST_CASE("a bullet hits a tank less than 10 px from its centre", "[B10][B15]") {
    const auto [aside, hits] = GENERATE(table<int, bool>({{-10, false}, {-9, true}, {9, true}, {10, false}}));
    WorldFixture game{". . . . ....1", {.stars = 3}};
    game.fireEnemyBullet({40 + aside, 4}, Down).runUntilBulletsStop();
    CHECK((game.count(EventType::PlayerDestroyed) == 1) == hits);
}

TEST_CASE("a bullet hits one tank only, the lowest slot first", "[B10]") {
    WorldFixture game{". . . . .1"};
    game.addEnemy(EnemyKind::Basic, {0, 0}, 3)
        .addEnemy(EnemyKind::Basic, {2, 0}, 1)
        .fire()
        .runUntilBulletsStop();
    CHECK(game.getEnemy(3).isActive());
    CHECK_FALSE(game.getEnemy(1).isActive());
}

TEST_CASE("a player's bullet cancels another less than 6 px away, without a trace", "[B11]") {
    const auto [aside, cancels] = GENERATE(table<int, bool>({{0, true}, {5, true}, {-5, true}, {6, false}}));
    WorldFixture game{". . . . . . . . . . 1", {.stars = GENERATE(0, 3)}};
    game.fireEnemyBullet({8 + aside, 40}, Down).fire().runTicks(10);
    CHECK(game.world.bullets.size() == (cancels ? 0 : 2));
    CHECK(game.events.size() == 1); // the shot
}

TEST_CASE("partners' bullets cancel, but one player's own do not", "[B11]") {
    WorldFixture game{"1.........2", {.stars = 2}};
    game.hold(Right).hold(Left, 1).fire().release().release(1).fire();
    REQUIRE(game.world.bullets.size() == 2);
    CHECK(game.fire(1).runTicks(7).world.bullets.size() == 1);
}

TEST_CASE("enemy bullets pass through enemies and each other", "[B12]") {
    WorldFixture game{". . . . 1"};
    game.addEnemy(EnemyKind::Basic, {6, 0})
        .fireEnemyBullet({20, 8}, Right, 5)
        .fireEnemyBullet({92, 8}, Left, 6)
        .runUntilBulletsStop();
    CHECK(game.getEnemy().isActive());
    CHECK(game.count(EventType::WallStruck) == 2);
}

TEST_CASE("an exploding bullet is harmless", "[B13]") {
    WorldFixture game{"1.@"};
    game.fireEnemyBullet({30, 4}, Left).runUntil([&] { return game.count(EventType::WallStruck) == 1; });
    game.world.bullets[bulletSlots - 1].position = game.getPlayer().getCenter();
    CHECK(game.runUntilBulletsStop().getPlayer().isActive());
}

TEST_CASE("a shield swallows any bullet", "[B14]") {
    WorldFixture game{"1...2"};
    game.getPlayer().raiseShield(100);
    if (GENERATE(false, true))
        game.shoot(game.getPlayer(), 1);
    else
        game.fireEnemyBullet(game.getPlayer().getCenter(), Down).runTicks(1);
    CHECK(game.world.bullets.empty());
    CHECK(game.events.empty());
    CHECK(game.getPlayer().isActive());
    CHECK_FALSE(game.getPlayer().isStunned());
}

TEST_CASE("only active tanks fire, take hits or collect", "[T5]") {
    WorldFixture game{"1"};
    game.killEnemy().runUntilBulletsStop();
    if (GENERATE(false, true))
        game.runUntil([&] { return game.getPlayer().getState() == TankState::Spawning; });
    game.events.clear();
    game.fire().killEnemy().givePowerUp(PowerUpKind::Star);
    CHECK(game.events.empty());
}

TEST_CASE("a partner's bullet stuns for 200 steps, and more hits add nothing", "[B16][D13]") {
    WorldFixture game{"1...2"};
    game.shoot(game.getPlayer(), 1).hold(Down).runTicks(99).shoot(game.getPlayer(), 1).fire();
    CHECK(game.count(EventType::Fired) == 1);
    CHECK(game.getPlayer().getFacing() == Up);
    const int ticks = 101 + game.runUntil([&] { return !game.getPlayer().isStunned(); });
    CHECK((ticks == 266 || ticks == 267));
    CHECK(game.getPosition() == Point{0, 0});
    CHECK(game.runTicks(4).getPosition() == Point{0, 3});
}

TEST_CASE("respawning clears a stun", "[B16]") {
    WorldFixture game{"1...2"};
    CHECK(game.shoot(game.getPlayer(), 1).killEnemy().runTicks(75).drive(Down, 3).getPosition().y == 3);
}

TEST_CASE("as an option, a partner's bullet passes through", "[D13]") {
    WorldFixture game{"1...2", {}, {FriendlyFire::PassThrough}};
    game.hold(Right).fire().release().runUntilBulletsStop();
    CHECK_FALSE(game.getPlayer(1).isStunned());
    CHECK(game.count(EventType::WallStruck) == 1);
}
