#include "support/world_fixture.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

constexpr StageRules easy{.difficulty = Difficulty::Easy};
constexpr StageRules hard{.difficulty = Difficulty::Hard};

} // namespace

TEST_CASE("on Easy every stage starts with at least nine lives", "[H1]") {
    CHECK(WorldFixture{"1", {.lives = 0}, easy}.getPlayer().getPlayerState().lives == 9);
    CHECK(WorldFixture{"1", {.lives = 12}, easy}.getPlayer().getPlayerState().lives == 12);
    CHECK(WorldFixture{"1", {.lives = 2}, hard}.getPlayer().getPlayerState().lives == 2);
}

TEST_CASE("on Easy enemies come slowly, fewer at once, seldom fire and never turn on anyone", "[H2]") {
    WorldFixture game = WorldFixture::stage("pace: 35", 1, 1, "*.*.*.*.@ . @@@@@@@@@", easy);
    CHECK(game.world.spawner.getIntervalTicks() == 190 - 4 * 12);
    game.runTicks(8000);
    CHECK(game.world.enemies.size() == 3);
    CHECK(getEnemyPhase(game.world) == EnemyPhase::Wander);

    WorldFixture normal = WorldFixture::stage("at-once: 3", 1, 1, "*.*.*.*.@ . @@@@@@@@@");
    CHECK(2 * game.count(EventType::Fired) < normal.runTicks(8000).count(EventType::Fired));
}

TEST_CASE("on Easy the players' shots spare the base and its wall, and the enemies' do not", "[H3]") {
    WorldFixture game{
        GENERATE("E. .. ## .. 1", "E. .. @@ .. 1", "E. .. .. .. 1"), {.stars = GENERATE(0, 3)}, easy};
    const TileMap before = game.world.map;
    CHECK(game.fire().runUntilBulletsStop().world.map == before);
    CHECK(game.world.bases[TeamId::First].isAlive());
    CHECK_FALSE(game.shootBase().world.bases[TeamId::First].isAlive());

    CHECK(WorldFixture{"E. .. .. ## .. 1", {}, easy}.fire().runUntilBulletsStop().count(
              EventType::BrickBroken) == 1);
}

TEST_CASE("on Hard an enemy turns on a player in line, and fires after a warning", "[H4]") {
    WorldFixture game{"1", {}, hard};
    game.addEnemy(GENERATE(EnemyKind::Basic, EnemyKind::Fast), {10, 0}).unfreezeEnemies();
    game.runUntil([&] { return game.count(EventType::PlayerSpotted) > 0; });
    CHECK(game.getEnemy().getFacing() == Left);
    CHECK(std::ranges::count(game.events, game.getPlayer().getId(), &Event::target) == 1);
    CHECK(game.runUntil([&] { return game.count(EventType::Fired) > 0; }) == aimTicks);
    CHECK(game.runUntilBulletsStop().count(EventType::PlayerDestroyed) == 1);
}

TEST_CASE("a player is not spotted from afar, behind a wall or in a forest", "[H4]") {
    WorldFixture game{"1", {}, hard};
    game.addEnemy(EnemyKind::Basic, {10, 0}).addEnemy(EnemyKind::Basic, {0, 14}, 1);
    CHECK(findPlayerInSight(game.getEnemy(0), game.world) == &game.getPlayer());
    CHECK_FALSE(findPlayerInSight(game.getEnemy(1), game.world));

    const auto [block, terrain] =
        GENERATE(table<Cell, Terrain>({{{4, 0}, Terrain::Brick}, {{0, 0}, Terrain::Forest}}));
    game.world.map.fill(block.getBlockRect(), terrain);
    CHECK_FALSE(findPlayerInSight(game.getEnemy(0), game.world));
}

TEST_CASE("on Hard a hunter finds its way through a maze, and digs where it must", "[H5]") {
    WorldFixture game{R"(
        ..@......@....@
        ..@......@....@
        ..@..@@..@..@@@
        ..@..@@..#..@@@
        ..@..@@..#..@@@
        .....@@@@@..@@@
        .....@@@@@1.@@@
        @@@@@@@@@@..@@@
        @@@@@@@@@@@@@@@)",
                      {},
                      hard};
    game.addEnemy(EnemyKind::Basic, {0, 0}).unfreezeEnemies().world.tick = huntTick;
    CHECK(game.runUntil([&] { return game.count(EventType::PlayerDestroyed) > 0; }) < 650);
}

TEST_CASE("on Hard a hunter keeps out of the player's line, and comes from the side", "[H6]") {
    WorldFixture game{". . . . . . . . . . . . . . . . . . ..........1", {}, hard};
    game.addEnemy(EnemyKind::Basic, {10, 0}).unfreezeEnemies().world.tick = huntTick;
    game.runUntil([&] { return game.count(EventType::PlayerSpotted) > 0; });
    CHECK_FALSE(isVertical(game.getEnemy().getFacing()));
}

TEST_CASE("on Hard a siege comes round both flanks of the base", "[H6]") {
    const int slot = GENERATE(0, 1);
    WorldFixture game{"1.@ ..@ @@@ . . . . . . . . . . . . . ...........#### ...........#E.# ...........#..# "
                      "...........####",
                      {},
                      hard};
    game.addEnemy(EnemyKind::Basic, {14, 0}, slot).unfreezeEnemies().world.tick = siegeTick;
    CHECK(game.runUntil([&] { return !game.world.bases[TeamId::First].isAlive(); }) < 600);
    CHECK(game.getEnemy(slot).getFacing() == (slot == 0 ? Right : Left));
}

TEST_CASE("Hard makes no enemy faster, and sends none sooner", "[H4]") {
    WorldFixture game = WorldFixture::stage("enemies: 20 basic", 1, 1, "", hard);
    CHECK(game.world.spawner.getIntervalTicks() == WorldFixture::stage("").world.spawner.getIntervalTicks());
    game.runTicks(60).world.tick = huntTick;
    const Point start = game.getEnemy(3).getPosition();
    const Point moved = game.runTicks(40).getEnemy(3).getPosition() - start;
    CHECK(std::abs(moved.x) + std::abs(moved.y) == 20);
}
