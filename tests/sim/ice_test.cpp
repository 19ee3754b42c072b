#include "support/world_fixture.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// Player 1 at the top left of a rink this many cells wide.
WorldFixture rink(int columns = 20) {
    WorldFixture game{"1"};
    game.world.map.fill({0, 0, columns * cellSize, 64}, Terrain::Ice);
    return game;
}

} // namespace

TEST_CASE("a tap on ice gives 1 + 28 px and one skid, with the treads still", "[M11][M13][V1]") {
    WorldFixture game = rink();
    const int treads = game.drive(Right, 1).getPlayer().getTreadFrame();
    for (int tick = 0; tick < 60; ++tick) CHECK(game.runTicks(1).getPlayer().getTreadFrame() == treads);
    CHECK(game.getPosition().x == 29);
    CHECK(game.count(EventType::Skidded) == 1);
}

TEST_CASE("steering is ignored for 13 steps of a slide, but firing works", "[M12]") {
    WorldFixture game = rink();
    game.drive(Right, 1).drive(Down, 12).fire();
    CHECK(game.getBullet().direction == Right);
    game.runUntil([&] { return game.getPosition().x == 14; });
    CHECK(game.drive(Down, 1).getPosition() == Point{16, 1});
}

TEST_CASE("letting go after a long drive on ice gives 15 px", "[M13]") {
    CHECK(rink().drive(Right, 50).runTicks(60).getPosition().x == 65);
}

TEST_CASE("blocked steps use up the slide", "[M13]") {
    WorldFixture game = rink();
    game.world.map[{3, 0}] = Tile{Terrain::Steel};
    game.drive(Right, 1).runTicks(60).world.map[{3, 0}] = Tile{Terrain::Ice};
    CHECK(game.runTicks(60).getPosition().x == 8);
}

TEST_CASE("a slide stops when the centre leaves the ice, and does not resume on the next ice",
          "[M10][M13][Q6]") {
    WorldFixture game = rink(3);
    CHECK(game.drive(Right, 1).runTicks(60).getPosition().x == 16);
    game.world.map.fill({0, 0, 160, 16}, Terrain::Ice);
    CHECK(game.runTicks(60).getPosition().x == 16);
}

TEST_CASE("a slide does not survive death", "[M13][Q6]") {
    WorldFixture game = rink();
    game.drive(Right, 1).killEnemy().runTicks(100);
    REQUIRE(game.getPlayer().isActive());
    CHECK(game.drive(Down, 1).runTicks(60).getPosition() == Point{0, 29}); // a whole new slide
}

TEST_CASE("enemies ignore ice", "[M10]") {
    WorldFixture onIce{"1"};
    WorldFixture onGround{"1"};
    onIce.world.map.fill({32, 0, 176, 176}, Terrain::Ice);
    for (WorldFixture* game : {&onIce, &onGround})
        game->addEnemy(EnemyKind::Fast, {12, 8}).unfreezeEnemies().runTicks(300);
    CHECK(onIce.getEnemy().getPosition() == onGround.getEnemy().getPosition());
}
