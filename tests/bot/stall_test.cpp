#include "support/varied_levels.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/bot/bot_match.hpp"
#include "tankcity/sim/level_warnings.hpp"

using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::bot;

TEST_CASE("the computer ambushes enemies that it cannot drive to", "[bot]") {
    // The enemies can be hit only in the top two rows, from across the water.
    const Level level = createLevel(R"(
        ......~~~~~~
        ......~~~~~~
        ......@@@@@@
        ......@
        ......@
        ......@
        *.....@
        ......@
        @@@@@@@)",
                                    "enemies: 3 basic");
    const BotMatchStats result = runBotMatch(
        level, {.options = {{}, GENERATE(Difficulty::Easy, Difficulty::Normal, Difficulty::Hard)}}, 1);
    CHECK(result.wins[TeamId::First] == 1);
    CHECK(result.ticks < std::int64_t{5} * 60 * ticksPerSecond);
}

TEST_CASE("the computer shoots across water from a lane that corner assist would steer it out of",
          "[bot][D5]") {
    WorldFixture game{"@..~~~..@ @..~~~..@ @....~@@@ @....@ @..@@@ @..@ @..@ @1.@ @..@ @@@@"};
    game.addEnemy(EnemyKind::Basic, {6, 0});
    Bot bot{{}};
    CHECK(game.playUntil(bot, 200, [&] { return game.count(EventType::EnemyDestroyed) > 0; }));
}

TEST_CASE("the computer digs through its base's wall where that is the only exit", "[bot][H7]") {
    Level level = createLevel("@@@@@@@@@@@@ 1........... ...####..... @@@#E.#@@@.. @@@#..#@ @@@@@@@@",
                              "enemies: 2 basic");
    level.map.fill({96, 0, 8, 32}, Terrain::Steel); // a bend, so that no enemy has a line on the wall
    REQUIRE(findWarnings(level).empty());
    const GameOptions variant{GENERATE(RuleSet::Classic, RuleSet::Tank1990),
                              GENERATE(Difficulty::Easy, Difficulty::Normal)};
    const BotMatchStats result = runBotMatch(level, {.options = variant}, 1);
    CHECK(result.wins[TeamId::First] == 1);
    CHECK(result.ownWallHits > 0);
}

TEST_CASE("the computer clears a part-brick that must be shot from the next lane", "[bot]") {
    // The passage is columns 3 and 4. Only a shot between columns 4 and 5 hits the piece in its mouth.
    Level level = createLevel("*.~..@ ..~..@ @@@..@ @@@..@ @@@..@ @@@..@ @@@.#", "enemies: 1 basic");
    level.map[{4, 6}] = Tile{Terrain::Brick}.without(0b0101);
    REQUIRE(findWarnings(level).empty());
    const BotMatchStats result = runBotMatch(level, {.options = {{}, Difficulty::Easy}}, 1);
    CHECK(result.wins[TeamId::First] == 1);
}

TEST_CASE("the computer leaves a stand-off in which its shots and an enemy's cancel", "[bot][H4]") {
    const Level level = createLevel("*.~~~~1...@ ..~~~~....@ @@@@@@....@", "enemies: 3 basic");
    CHECK(runBotMatch(level, {.options = {{}, Difficulty::Hard}}, 1).timedOut == 0);
}

TEST_CASE("the computer leaves its post if that blocks the only entry", "[bot][D8]") {
    const Level level = createLevel("....@@@@ ....@E.@ ....@..@ ....@@@@ .....*", "enemies: 3 basic");
    CHECK(runBotMatch(level, {.options = {{}, Difficulty::Easy}}, 1).wins[TeamId::First] == 1);
}

TEST_CASE("the computer returns to its start from an island where it has lost its boat", "[bot][X6]") {
    WorldFixture game{"1.~~~~..@ ..~~~~..@ ..@@@@@@@", {.hull = Hull::Boat}, rules1990};
    game.drive(Right, 48).killEnemy();
    Bot bot{{}};
    CHECK(game.playUntil(bot, 120, [&] { return game.getPosition().x < pieceSize; }));
}

TEST_CASE("the computer does not time out on random levels that draw no warning", "[bot][property]") {
    const Seed seed = GENERATE(Catch::Generators::range(0U, 24U));
    const auto [level, terms] = generateVariedTrial(seed);
    CAPTURE(seed);
    CHECK(runBotMatch(level, terms, 1).timedOut == 0);
}

TEST_CASE("a run that makes progress continues past the timeout", "[bot]") {
    const Level level =
        createLevel("1...........*.@ ..............@ @@@@@@@@@@@@@@@", "enemies: 200 basic\npace: 1");
    const BotMatchStats result = runBotMatch(level, {.options = {{}, Difficulty::Easy}}, 1);
    CHECK(result.wins[TeamId::First] == 1);
    CHECK(result.ticks > progressTimeoutTicks);
}

TEST_CASE("a run times out ten minutes after its last progress", "[bot]") {
    const Level level = createLevel("*...@ ....@ ....@ ....@ @@@@@", "enemies: 2 basic");
    int lastArrivalTick = 0;
    const BotMatchStats result = runBotMatch(level, {.skill = SkillLevel::Gentle}, 1,
                                             [&](const World& world, const Inputs&, const Events&) {
                                                 if (world.spawner.getReserveCount() > 0)
                                                     lastArrivalTick = world.tick + 1;
                                                 return true;
                                             });
    CHECK(result.timedOut == 1);
    CHECK(lastArrivalTick > 100);
    CHECK(result.ticks == lastArrivalTick + 10 * 60 * ticksPerSecond);
}
