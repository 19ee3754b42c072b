#include "support/world_fixture.hpp"
#include "tankcity/bot/bot.hpp"

using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::bot;

namespace {

// An empty classic field with a walled base, where the computer drives player 1.
struct BotFixture : WorldFixture {
    explicit BotFixture(Cell start, int stars = 0) : WorldFixture("1", {.stars = stars}) {
        build({start}, stars);
    }
    BotFixture(Cell start, Cell partnersStart, TeammateType partner)
        : WorldFixture("1.2"), bot({0, partner}) {
        build({start, partnersStart}, 0);
    }

    bool playUntil(int ticks, const std::function<bool()>& condition) {
        return WorldFixture::playUntil(bot, ticks, condition);
    }

    void play(int ticks) {
        playUntil(ticks, [] { return false; });
    }

    bool killsWithin(int ticks) {
        return playUntil(ticks, [&] { return count(EventType::EnemyDestroyed) > 0; });
    }

    Rect wall() const { return getClippedWallRect(world.layout.bases[0], world.map); }

    bool isWallIntact() const {
        bool isIntact = true;
        forEachCellUnder(wall(), [&](Cell cell) {
            isIntact &= world.map[cell] == Tile{Terrain::Brick} || getTerrain(cell) == Terrain::Base;
        });
        return isIntact && world.bases[TeamId::First].isAlive();
    }

    Bot bot{{0, TeammateType::Bot}};

private:
    void build(std::initializer_list<Cell> starts, int stars) {
        world.map = TileMap{classicFieldCells, classicFieldCells};
        world.layout = createClassicLayout(world.map);
        world.map.fill(wall(), Terrain::Brick);
        applyLayout(world.layout, world.map);
        for (int number = 0; const Cell start : starts) {
            world.layout.playerSpawnPoints[number] = start;
            getPlayer(number) = PlayerTank{number, start, {.stars = stars}};
            getPlayer(number++).spawnIfAbsent(world);
        }
        runTicks(40);
        for (PlayerTank& tank : world.players) tank.raiseShield(0);
    }
};

} // namespace

TEST_CASE("the computer lines up with an enemy and shoots it", "[bot]") {
    BotFixture game{{2, 20}};
    game.addEnemy(EnemyKind::Armour, {20, 6});
    CHECK(game.killsWithin(600));
    CHECK(game.count(EventType::Fired) == 4);
}

TEST_CASE("the computer takes the enemy that threatens the base before a nearer one", "[bot]") {
    BotFixture game{{12, 10}};
    game.addEnemy(EnemyKind::Basic, {5, 4}, 0).addEnemy(EnemyKind::Basic, {18, 23}, 1);
    REQUIRE(game.killsWithin(400));
    CHECK(game.getEnemy(0).isActive());
}

TEST_CASE("the computer survives a shot from any side", "[bot]") {
    const Direction flight = GENERATE(Up, Right, Down, Left);
    const int offset = GENERATE(0, cellSize); // one lane off, it hits but cannot be shot down
    BotFixture game{{4, 12}};
    game.play(300); // to its post
    const Point muzzle = game.getPlayer().getCenter() - toUnitVector(flight) * 60 +
                         toUnitVector(rotateClockwise(flight, 1)) * offset;
    game.world.map.fill(game.wall(), Terrain::Empty); // so that nothing else is at stake
    game.fireEnemyBullet(flight == Up ? Point{muzzle.x, 206} : muzzle, flight);
    game.play(60);
    CHECK(game.count(EventType::PlayerDestroyed) == 0);
}

TEST_CASE("in a corridor the computer shoots a bullet down", "[bot]") {
    BotFixture game{{0, 12}};
    game.world.map.fill({16, 0, 8, 208}, Terrain::Steel);
    game.fireEnemyBullet({8, 30}, Down);
    game.play(100);
    CHECK(game.count(EventType::PlayerDestroyed) == 0);
    CHECK(game.count(EventType::Fired) == 1);
}

TEST_CASE("the computer stops a shot that is bound for an open base", "[bot]") {
    BotFixture game{{9, 18}};
    game.world.map.fill({96, 184, 16, 8}, Terrain::Empty);
    game.fireEnemyBullet({104, 20}, Down);
    game.play(120);
    CHECK(game.world.bases[TeamId::First].isAlive());
}

TEST_CASE("the computer digs through brick when that is shorter, and not otherwise", "[bot]") {
    const bool gapIsNear = GENERATE(false, true);
    BotFixture game{{2, 20}};
    game.world.map.fill({0, 112, 208, 32}, Terrain::Brick);
    game.world.map.fill({gapIsNear ? 32 : 192, 112, 16, 32}, Terrain::Empty);
    game.world.powerUp = {PowerUpKind::Star, {2, 10}};
    CHECK(game.playUntil(400, [&] { return !game.world.powerUp; }));
    CHECK((game.count(EventType::BrickBroken) == 0) == gapIsNear);
}

TEST_CASE("the computer finds a narrow gap and hits its mark on ice", "[bot]") {
    BotFixture game{{2, 20}};
    game.world.map.fill({0, 0, 208, 184}, Terrain::Ice);
    game.world.map.fill({0, 96, 208, 8}, Terrain::Steel);
    game.world.map.fill({72, 96, 16, 8}, Terrain::Ice);
    game.addEnemy(EnemyKind::Basic, {20, 2});
    CHECK(game.killsWithin(900));
}

TEST_CASE("the computer kills an enemy beyond the base without harming the wall", "[bot]") {
    const int stars = GENERATE(0, maxStars);
    const Cell lair = GENERATE(Cell{15, 24}, Cell{20, 24}, Cell{12, 21});
    BotFixture game{{6, 24}, stars};
    game.addEnemy(EnemyKind::Armour, lair);
    CHECK(game.killsWithin(700));
    game.play(60);
    CHECK(game.isWallIntact());
}

TEST_CASE("the computer gets round a person rather than shoot through them", "[bot]") {
    BotFixture game{{4, 20}, {4, 14}, TeammateType::Human};
    game.addEnemy(EnemyKind::Basic, {4, 6});
    CHECK(game.killsWithin(600));
    CHECK_FALSE(game.getPlayer(1).isStunned());
}

TEST_CASE("the computer leaves its post to let a person by", "[bot]") {
    BotFixture game{{12, 21}, {4, 21}, TeammateType::Human};
    game.hold(Right, 1);
    const int unhinderedTicks = 128 * 4 / 3;
    CHECK(game.playUntil(unhinderedTicks + 20, [&] { return game.getPosition(1).x >= 160; }));
}

TEST_CASE("the computer backs out of a corridor that a person drives down", "[bot]") {
    BotFixture game{{12, 21}, {8, 21}, TeammateType::Human};
    game.world.map.fill({48, 160, 96, 8}, Terrain::Steel);
    game.world.map.fill({48, 184, 96, 8}, Terrain::Steel);
    game.hold(Right, 1);
    CHECK(game.playUntil(240, [&] { return game.getPosition(1).x >= 176; }));
}

TEST_CASE("a power-up goes to the computer only if it is nearer than the person", "[bot]") {
    const bool personIsNearer = GENERATE(false, true);
    BotFixture game{{12, 21}, personIsNearer ? Cell{4, 12} : Cell{24, 0}, TeammateType::Human};
    game.world.powerUp = {PowerUpKind::Star, {7, 14}};
    game.play(300);
    CHECK(game.world.powerUp.has_value() == personIsNearer);
}

TEST_CASE("the computer borrows a life from a computer, and never from a person", "[bot][D13]") {
    const TeammateType partner = GENERATE(TeammateType::Human, TeammateType::Bot);
    BotFixture game{{4, 20}, {20, 20}, partner};
    game.getPlayer() = PlayerTank{0, {4, 20}, {.lives = 0}};
    game.play(120);
    CHECK(game.getPlayer(1).getPlayerState().lives == (partner == TeammateType::Human ? 3 : 2));
}
