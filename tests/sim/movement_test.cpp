#include "support/world_fixture.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

constexpr std::string_view openGround = R"(
    ......
    ......
    ......
    ......
    ....11
    ....11)";

} // namespace

TEST_CASE("a player moves 1 px on three ticks of four, at every star level", "[M1][T3]") {
    WorldFixture game{"1", {.stars = GENERATE(0, 3)}};
    game.hold(Right);
    for (const int x : {1, 2, 2, 3}) CHECK(game.runTicks(1).getPosition().x == x);
    CHECK(game.runTicks(56).getPosition().x == 45);
}

TEST_CASE("position is the top-left corner, and aligned means on the 8 px grid", "[T1][F1]") {
    WorldFixture game{openGround};
    CHECK(game.getPlayer().getHitbox() == Rect{32, 32, 16, 16});
    CHECK(game.getPlayer().getCenter() == Point{40, 40});
    CHECK_FALSE(game.drive(Down, 7).getPlayer().isAligned());
    CHECK(game.drive(Down, 1).getPlayer().isAligned());
    CHECK(game.getPosition() == Point{32, 40});
}

TEST_CASE("a player turns and moves in one step, and turns even when blocked", "[M4]") {
    WorldFixture game{"1"};
    CHECK(game.drive(Left, 1).getPlayer().getFacing() == Left);
    CHECK(game.getPosition() == Point{0, 0});
    CHECK(game.drive(Down, 1).getPosition() == Point{0, 1});
}

TEST_CASE("a player turns and fires on a tick that is no step", "[D2]") {
    WorldFixture game{openGround};
    game.runTicks(2).hold(Left).fire();
    CHECK(game.getPosition() == Point{32, 32});
    CHECK(game.getBullet().direction == Left);
}

TEST_CASE("off ice, a tank stops on the tick on which its key is released", "[D2]") {
    WorldFixture game{openGround};
    CHECK(game.drive(Right, 5).runTicks(20).getPosition() == Point{37, 32});
}

TEST_CASE("a quarter turn snaps to the nearest lane, and reversing does not", "[M5][D4]") {
    const int offset = GENERATE(range(1, 8));
    WorldFixture game{openGround};
    game.drive(Right, offset + 1);
    CHECK(game.drive(Left, 1).getPosition() == Point{32 + offset, 32});
    CHECK(game.drive(Up, 1).getPosition() == Point{offset < 4 ? 32 : 40, 31});
    CHECK(game.drive(Right, 1).getPosition().y == 32);
}

TEST_CASE("a tank snaps to the other lane when the nearest is taken", "[D4]") {
    WorldFixture game{R"(
        ......
        ......
        11.22.
        11.22.)"};
    game.drive(Right, 5).drive(Left, 3, 1);
    CHECK(game.drive(Up, 1).getPosition() == Point{0, 15});
}

TEST_CASE("with both lanes taken a tank turns where it is, fires, and snaps once it can", "[D4]") {
    WorldFixture game{R"(
        @@@@@@@@@
        22.11..@.
        22.11..@.
        @@@@@@@@@)"};
    game.addEnemy(EnemyKind::Fast, {5, 1}).drive(Left, 5).drive(Right, 3, 1);
    game.getPlayer().raiseShield(30'000);
    game.unfreezeEnemies().runUntil([&] { return game.getEnemy().getPosition().x < 40; });
    game.freezeEnemies();

    game.hold(Up).fire().runTicks(8);
    CHECK(game.getPosition() == Point{19, 8});
    CHECK(game.getPlayer().getFacing() == Up);
    CHECK(game.getBullet().position.x == 27);
    CHECK(game.release().drive(Left, 3, 1).runTicks(2).getPosition() == Point{16, 8});
}

TEST_CASE("a corridor takes a tank that is up to 6 px off, on either side", "[D5]") {
    const int miss = GENERATE(range(-7, 8));
    const CornerAssist assist = GENERATE(CornerAssist::On, CornerAssist::Off);
    WorldFixture game{R"(
        @@@@..@@@@
        @@@@..@@@@
        11........
        11........)"};
    game.inputs[0].cornerAssist = assist;
    game.drive(Right, 32 + miss).drive(Up, 8);
    const bool shouldEnter = assist == CornerAssist::On ? std::abs(miss) <= 6 : -4 <= miss && miss <= 3;
    CAPTURE(miss);
    CHECK((game.getPosition() == Point{32, 8}) == shouldEnter);
}

TEST_CASE("terrain blocks tanks or lets them pass", "[F8][F9][F10][F11][F12][D3]") {
    const auto [symbol, x] =
        GENERATE(table<char, int>({{'#', 8}, {'@', 8}, {'~', 8}, {'%', 30}, {'-', 30}, {'.', 30}}));
    // One cell, in front of either tread, is enough.
    WorldFixture game{GENERATE(0, 1) == 0 ? std::string{"11."} + symbol : std::string{"11 11."} + symbol};
    CHECK(game.drive(Right, 30).getPosition().x == x);
}

TEST_CASE("a brick cell blocks while any piece of it is left", "[F8][F2]") {
    WorldFixture game{"11.#"};
    game.world.map[{3, 0}] = Tile{Terrain::Brick}.without(0b0111);
    CHECK(game.drive(Right, 30).getPosition().x == 8);
}

TEST_CASE("the border blocks on every side", "[F13]") {
    WorldFixture game{"1 . . . . . 2 . . . E . *"};
    CHECK(game.drive(Up, 5).drive(Left, 5).getPosition() == Point{0, 0});
    CHECK(game.drive(Right, 300).drive(Down, 300).getPosition() == Point{192, 192});
}

TEST_CASE("the base blocks, standing or ruined", "[F14]") {
    WorldFixture game{"11.E"};
    if (GENERATE(false, true)) game.shootBase();
    CHECK(game.drive(Right, 20).getPosition().x == 8);
}

TEST_CASE("only the cells that a tank would enter are tested", "[D3]") {
    WorldFixture game{"1"};
    game.drive(Right, 3).world.map[{2, 0}] = Tile{Terrain::Steel};
    CHECK(game.drive(Right, 20).getPosition().x == 23);
}

TEST_CASE("tanks in adjacent lanes pass each other", "[D3]") {
    WorldFixture game{R"(
        11....
        11....
        ....22
        ....22)"};
    CHECK(game.drive(Right, 64).getPosition().x == 64);
}

TEST_CASE("a tank blocks from every side, half a block off too, and contact does nothing", "[D3][Q1]") {
    const Direction direction = GENERATE(from_range(allDirections));
    const int aside = GENERATE(-1, 0, 1);
    WorldFixture game{openGround};
    const Point start = game.getPosition();
    const Point blocker =
        start + toUnitVector(direction) * 24 + toUnitVector(rotateClockwise(direction, 1)) * (8 * aside);
    game.addEnemy(EnemyKind::Basic, toCell(blocker)).drive(direction, 30);
    CHECK(game.getPosition() == start + toUnitVector(direction) * 8);
    CHECK(game.getEnemy().getPosition() == blocker);
    CHECK(game.getPlayer().isActive());
    CHECK(game.getEnemy().isActive());
}

TEST_CASE("a spawning tank blocks, and an exploding one does not", "[D3]") {
    WorldFixture game{"1"};
    game.world.enemies.insert(EnemyTank{0, {}, {2, 0}});
    CHECK(game.drive(Right, 10).getPosition().x == 0);
    game.addEnemy(EnemyKind::Basic, {2, 0}).shoot(game.getEnemy());
    CHECK(game.drive(Right, 10).getPosition().x == 10);
}

TEST_CASE("tanks that overlap can part, and then block again", "[D3]") {
    WorldFixture game{"1"};
    game.addEnemy(EnemyKind::Basic, {1, 0});
    CHECK(game.drive(Right, 30).getPosition().x == 30);
    CHECK(game.drive(Left, 30).getPosition().x == 24);
}

TEST_CASE("treads swap on each step of driving, blocked or not", "[V1]") {
    WorldFixture game{"1"};
    const Direction direction = GENERATE(Up, Down);
    CHECK(game.drive(direction, 1).getPlayer().getTreadFrame() == 1);
    CHECK(game.runTicks(9).getPlayer().getTreadFrame() == 1);
    CHECK(game.drive(direction, 1).getPlayer().getTreadFrame() == 0);
}
