#include "support/world_fixture.hpp"

#include <map>

using namespace tankcity;
using namespace tankcity::test;
using enum PowerUpKind;

namespace {

constexpr std::string_view lake = R"(
    1.~~~~~~~~~~..
    ..~~~~~~~~~~..
    ..~~~~~~~~~~..
    @@@@@@@@@@@@@@)";

} // namespace

TEST_CASE("under the 1990 rules eight kinds are equally likely, but for twice as many stars", "[X1]") {
    WorldFixture game{"1", {}, rules1990};
    std::map<PowerUpKind, int> counts;
    for (int draw = 0; draw < 4500; ++draw) {
        dropPowerUp({}, game.world, game.events);
        ++counts[game.world.powerUp.value().kind];
    }
    CHECK(counts.size() == 8);
    for (const auto& [kind, count] : counts) CHECK(std::abs(count - (kind == Star ? 1000 : 500)) < 90);
}

TEST_CASE("a boat crosses water for as long as it lasts, and takes one hit", "[X2]") {
    WorldFixture game{lake, {}, rules1990};
    CHECK(game.drive(Right, 20).getPosition().x == 0);
    CHECK(game.givePowerUp(Boat).runTicks(2000).drive(Right, 96).getPosition().x == 96);

    CHECK(game.killEnemy().getPlayer().isActive());
    CHECK(game.count(EventType::HitAbsorbed) == 1);
    game.world.map.fill(Cell{0, 3}.getBlockRect(),
                        Terrain::Empty); // a path by land, so that X6 does not apply
    CHECK(game.drive(Left, 20).getPosition().x == 96);
    CHECK_FALSE(game.runUntilBulletsStop().killEnemy().getPlayer().isActive());
}

TEST_CASE("a tank that loses its boat on the water can only make for the nearest shore", "[X2]") {
    WorldFixture game{lake, {}, rules1990};
    game.givePowerUp(Boat).drive(Right, 32).killEnemy();
    CHECK(game.drive(Right, 30).getPosition() == Point{32, 0});
    CHECK(game.drive(Down, 30).getPosition() == Point{32, 0});
    CHECK(game.drive(Left, 40).getPosition() == Point{0, 0});
    CHECK(game.drive(Right, 10).getPosition() == Point{0, 0});
}

TEST_CASE("the way ashore may have a bend in it", "[X2]") {
    WorldFixture game{R"(
        1.~~~~@
        ..~~~~@
        @@@@~~@
        @@@@~~@
        @@@@@@@)",
                      {},
                      rules1990};
    game.givePowerUp(Boat).drive(Right, 32).drive(Down, 16).killEnemy();
    CHECK(game.drive(Up, 16).drive(Left, 32).getPosition() == Point{0, 0});
}

TEST_CASE("a power-up lands on dry ground that the boat can reach", "[X2][D10]") {
    WorldFixture game{"1.~~..@ ..~~..@ @@@@@@@", {.hull = Hull::Boat}, rules1990};
    for (int draw = 0; draw < 10; ++draw) {
        dropPowerUp({}, game.world, game.events);
        CHECK(game.world.powerUp.value().block == Cell{4, 0});
    }
}

TEST_CASE("the gun gives level 3, where a hit costs a level and not a life", "[X3]") {
    WorldFixture game{"1", {}, rules1990};
    CHECK(game.givePowerUp(PowerUpKind::Gun).getPlayer().getPlayerState().stars == 3);
    CHECK(game.killEnemy().getPlayer().getPlayerState().stars == 2);
    CHECK(game.getPlayer().isActive());
    CHECK_FALSE(game.runUntilBulletsStop().killEnemy().getPlayer().isActive());

    CHECK_FALSE(WorldFixture{"1", {.stars = 3}}.killEnemy().getPlayer().isActive());
}

TEST_CASE("a star or gun at level 3 lets shots clear forest, until the next hit", "[X4]") {
    constexpr std::string_view wood = "%% .. %% .. 1";
    WorldFixture game{wood, {.stars = 3, .hull = Hull::Boat}, rules1990};
    CHECK(game.fire().runUntilBulletsStop().getTerrain({0, 2}) == Terrain::Forest);
    game.givePowerUp(GENERATE(Star, PowerUpKind::Gun));

    SECTION("the shot flies on through all of it") {
        game.fire().runUntilBulletsStop();
        for (const Cell cell : {Cell{0, 0}, {1, 0}, {0, 2}, {1, 2}})
            CHECK(game.getTerrain(cell) == Terrain::Empty);
    }
    SECTION("even a hit that the boat takes ends it") {
        CHECK(game.killEnemy().fire().runUntilBulletsStop().getTerrain({0, 2}) == Terrain::Forest);
    }
    SECTION("not under the classic rules") {
        CHECK(WorldFixture{wood, {.stars = 3}}.givePowerUp(Star).fire().runUntilBulletsStop().getTerrain(
                  {0, 2}) == Terrain::Forest);
    }
}

TEST_CASE("a boat and forest shots go on only to a stage under the 1990 rules", "[X2][X4][G4]") {
    constexpr PlayerState geared{.stars = 3, .hull = Hull::Boat, .clearsForest = true};
    CHECK(WorldFixture{"1", geared, rules1990}.getPlayer().getPlayerState() == geared);
    CHECK(WorldFixture{"1", geared}.getPlayer().getPlayerState() == PlayerState{.stars = 3});
}

TEST_CASE("enemies collect power-ups only under the 1990 rules, and a player wins a tie", "[X5][P1]") {
    CHECK(WorldFixture{"1"}
              .addEnemy(EnemyKind::Basic, {8, 8})
              .giveEnemyPowerUp(Star)
              .world.powerUp.has_value());

    WorldFixture game{"1", {}, rules1990};
    game.addEnemy(EnemyKind::Basic, {2, 0}).world.powerUp = {Star, {1, 0}};
    CHECK(game.runTicks(1).getPlayer().getPlayerState().stars == 1);
    CHECK_FALSE(game.world.enemyShotsAreFast);
}

TEST_CASE("what each power-up does in an enemy's hands", "[X5]") {
    WorldFixture game{"1...2 . . . . .#### .#E.# .#..#", {}, rules1990};
    game.addEnemy(EnemyKind::Basic, {12, 8}).addEnemy(EnemyKind::Basic, {18, 8}, 1);
    const auto nextShotOf = [&](int slot) {
        const int bullet = getFirstBulletSlot(game.getEnemy(slot).getId());
        game.unfreezeEnemies().runUntil([&] { return game.world.bullets.contains(bullet); });
        return game.world.bullets[bullet];
    };

    SECTION("a helmet or tank arms them all against one hit") {
        game.giveEnemyPowerUp(GENERATE(Helmet, PowerUpKind::Tank));
        CHECK(game.shoot(game.getEnemy(1)).getEnemy(1).isActive());
        CHECK_FALSE(game.runUntilBulletsStop().shoot(game.getEnemy(1)).getEnemy(1).isActive());
        CHECK(game.getPlayer().getPlayerState().score == 100);
    }
    SECTION("a clock stuns the players") {
        game.giveEnemyPowerUp(Clock);
        CHECK((game.getPlayer(0).isStunned() && game.getPlayer(1).isStunned()));
    }
    SECTION("a shovel takes the wall away for a time") {
        CHECK(game.giveEnemyPowerUp(Shovel).world.map.countBrickPieces() == 0);
        CHECK(game.runTicks(wallRemovalTicks - 1).world.map.countBrickPieces() == 0);
        CHECK(game.runTicks(1).world.map.countBrickPieces() == 12 * 4);
    }
    SECTION("the players' shovel brings it back at once") {
        CHECK(
            game.giveEnemyPowerUp(Shovel).givePowerUp(Shovel).runTicks(wallRemovalTicks).getTerrain({1, 5}) ==
            Terrain::Steel);
    }
    SECTION("a star speeds up the shots of them all") {
        game.giveEnemyPowerUp(Star);
        CHECK(nextShotOf(1).speed == BulletSpeed::Fast);
    }
    SECTION("a grenade hits whoever has no shield") {
        game.getPlayer(1).raiseShield(100);
        game.giveEnemyPowerUp(Grenade);
        CHECK((!game.getPlayer(0).isActive() && game.getPlayer(1).isActive() && game.getEnemy(1).isActive()));
    }
    SECTION("the gun is for the collector") {
        game.giveEnemyPowerUp(PowerUpKind::Gun);
        CHECK(nextShotOf(0).strength == Strength::BreaksSteel);
        CHECK(nextShotOf(1).strength == Strength::Normal);
    }
    SECTION("and so is the boat") {
        game.giveEnemyPowerUp(Boat).world.map.fill({0, 80, 208, 8}, Terrain::Water);
        CHECK(game.getEnemy(0).findObstacleAhead(Down, game.world) == Obstacle::None);
        CHECK(game.getEnemy(1).findObstacleAhead(Down, game.world) == Obstacle::Terrain);
        CHECK(game.shoot(game.getEnemy(0)).getEnemy(0).getHull() == Hull::Tracks);
    }
}
