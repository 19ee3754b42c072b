#include "support/world_fixture.hpp"
#include "tankcity/sim/stage_result.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// On the tick on which the only enemy's explosion ends.
WorldFixture clearedStage(int players = 1) {
    WorldFixture game = WorldFixture::stage("enemies: 1 basic\nat-once: 1", players);
    game.runTicks(60).shoot(game.getEnemy()).runUntil([&] { return game.world.enemies.empty(); });
    return game;
}

void loseLife(WorldFixture& game, int number = 0) {
    game.runUntil([&] { return game.getPlayer(number).isActive(); });
    game.killEnemy(number).runUntil(
        [&] { return game.getPlayer(number).getState() != TankState::Exploding; });
}

void creditKills(WorldFixture& game, int number, int kills) {
    for (int kill = 0; kill < kills; ++kill)
        game.addEnemy(EnemyKind::Basic, {12, 8}).shoot(game.getEnemy(), number);
}

} // namespace

TEST_CASE("a killed player loses the stars at once, and the life when the explosion ends", "[G3][V5]") {
    WorldFixture game{"1", {.stars = 2}};
    game.drive(Right, 21).killEnemy();
    CHECK(game.getPlayer().getPlayerState() == PlayerState{.lives = 3, .stars = 0});
    CHECK(game.runUntil([&] { return game.getPlayer().getPlayerState().lives == 2; }) == 32);
    CHECK(game.getPlayer().getState() == TankState::Spawning);
    CHECK(game.getPosition() == Point{0, 0});
    CHECK(game.getPlayer().getFacing() == Up);
}

TEST_CASE("reaching 20,000 points earns one life, once", "[G2]") {
    WorldFixture game{"1", {.score = 19'000}};
    for (const int lives : {3, 4, 4})
        CHECK(game.givePowerUp(PowerUpKind::Star).getPlayer().getPlayerState().lives == lives);
}

TEST_CASE("no life is earned after the base is hit", "[G2]") {
    WorldFixture game{"1", {.score = 19'900}};
    CHECK(game.shootBase().givePowerUp(PowerUpKind::Star).getPlayer().getPlayerState().lives == 3);
}

TEST_CASE("two players who reach 20,000 together both get their life at once", "[Q9]") {
    WorldFixture game{"1.......2", {.score = 19'900}};
    game.addEnemy(EnemyKind::Basic, {0, 2}, 0).addEnemy(EnemyKind::Basic, {8, 2}, 1).hold(Down).hold(Down, 1);
    game.inputs[1].trigger = Trigger::Pressed;
    game.fire();
    for (const PlayerTank& player : game.world.players) CHECK(player.getPlayerState().lives == 4);
}

TEST_CASE("a stage is won 128 ticks after the last explosion ends, and play goes on until then", "[G7]") {
    WorldFixture game = clearedStage();
    game.givePowerUp(PowerUpKind::Star);
    CHECK(game.getPlayer().getPlayerState().stars == 1);
    CHECK(1 + game.runUntil([&] { return game.world.isOver(); }) == 128);
    CHECK(game.world.phase == StagePhase::Won);
}

TEST_CASE("the base can be lost up to the last tick of a cleared stage", "[G7]") {
    WorldFixture game = clearedStage();
    game.runTicks(GENERATE(0, 100, 126)).shootBase().runUntil([&] { return game.world.isOver(); });
    CHECK(game.world.phase == StagePhase::Lost);
}

TEST_CASE("a death in the last ticks of a cleared stage costs exactly one life", "[Q8]") {
    WorldFixture game = clearedStage();
    game.runTicks(GENERATE(90, 95, 96, 97, 127)).killEnemy().runUntil([&] { return game.world.isOver(); });
    CHECK(game.world.phase == StagePhase::Won);
    CHECK(game.getPlayer().getPlayerState().lives == 2);
}

TEST_CASE("if that was the last life, the game is over", "[Q8][G8]") {
    WorldFixture game = clearedStage();
    game.world.players[0] = PlayerTank{0, {8, 24}, {.lives = 1}};
    game.getPlayer().spawnIfAbsent(game.world);
    CHECK(game.runTicks(120).killEnemy().runTicks(7).world.isLost());
}

TEST_CASE("the base explodes for 39 ticks with the controls live, then enemies play on for 256", "[G8][G9]") {
    WorldFixture game{"1"};
    game.shootBase().hold(Right);
    CHECK(game.runUntil([&] { return game.world.isLost(); }) == 39);
    const Point stoppedAt = game.getPosition();
    CHECK(stoppedAt.x >= 29);

    game.world.enemies.insert(EnemyTank{0, {}, {12, 8}});
    CHECK(game.fire().world.bullets.empty());
    CHECK(1 + game.runUntil([&] { return game.world.isOver(); }) == 256);
    CHECK(game.getPosition() == stoppedAt);
    CHECK(game.getEnemy().getPosition() != Point{96, 64});
}

TEST_CASE("lives are not shared, and the game is over when nobody has one", "[G1][G8][G10]") {
    WorldFixture game{"1...2"};
    for (int life = 0; life < 3; ++life) loseLife(game, 0);
    CHECK(game.count(EventType::PlayerOut) == 1);
    CHECK(game.runTicks(300).getPlayer(0).getState() == TankState::Absent);
    CHECK(game.getPlayer(1).getPlayerState().lives == 3);
    for (int life = 0; life < 3; ++life) {
        CHECK_FALSE(game.world.isLost());
        loseLife(game, 1);
    }
    CHECK(game.world.isLost());
}

TEST_CASE("a player going out shifts no timer", "[Q7]") {
    WorldFixture game = clearedStage(2);
    game.world.players[0] = PlayerTank{0, {8, 24}, {.lives = 1}};
    game.getPlayer().spawnIfAbsent(game.world);
    const int clearedAt = game.world.tick;
    loseLife(game);
    REQUIRE(game.getPlayer().isOut());
    game.runUntil([&] { return game.world.isOver(); });
    CHECK(game.world.tick == clearedAt + 128);
}

TEST_CASE("a player who is out takes a partner's spare life by pressing fire", "[D13]") {
    WorldFixture game{"1...2", {.lives = 1}};
    loseLife(game);
    CHECK(game.fire().getPlayer().isOut());

    game.givePowerUp(PowerUpKind::Tank, 1);
    SECTION("a spare one") {
        CHECK(game.fire().getPlayer().getState() == TankState::Spawning);
        CHECK(game.getPlayer(0).getPlayerState().lives == 1);
        CHECK(game.getPlayer(1).getPlayerState().lives == 1);
    }
    SECTION("but not the one that the partner is about to need") {
        CHECK(game.killEnemy(1).fire().getPlayer().isOut());
    }
}

TEST_CASE("a fire key held through the last death takes no life", "[D13]") {
    WorldFixture game{"1...2", {.lives = 1}};
    game.givePowerUp(PowerUpKind::Tank, 1).inputs[0].trigger = Trigger::Held;
    loseLife(game);
    CHECK(game.runTicks(100).getPlayer().isOut());
}

TEST_CASE("a player who is out and earns a life spawns at once", "[D13]") {
    WorldFixture game{"1...2", {.lives = 1, .score = 19'900}};
    loseLife(game);
    creditKills(game, 0, 1);
    CHECK(game.getPlayer().getState() == TankState::Spawning);
}

TEST_CASE("the player with strictly more kills gets 1,000 points", "[G11][G12]") {
    WorldFixture game{"1...2", {.lives = 1, .score = 19'000}};
    creditKills(game, 0, 1);
    creditKills(game, 1, 1);
    CHECK(StageResult{game.world}.playerStates == StageResult{game.world}.statesBeforeBonus);

    creditKills(game, 1, 1);
    SECTION("which can earn a life") {
        const StageResult result{game.world};
        CHECK(result.bonusWinner == 1);
        CHECK(result.playerStates[0] == PlayerState{.lives = 1, .score = 19'100});
        CHECK(result.playerStates[1] == PlayerState{.lives = 2, .score = 20'200});
    }
    SECTION("unless they are out") {
        loseLife(game, 1);
        CHECK_FALSE(StageResult{game.world}.bonusWinner.has_value());
    }
    SECTION("or the base has fallen") {
        CHECK_FALSE(StageResult{game.shootBase().world}.bonusWinner.has_value());
    }
}

TEST_CASE("one player gets no kill bonus", "[G12]") {
    WorldFixture game{"1"};
    creditKills(game, 0, 2);
    CHECK(StageResult{game.world}.playerStates[0].score == 200);
}
