#include "support/world_fixture.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// An empty field whose base has a steel wall.
Level createOrdersLevel(Cell leaderBlock) {
    Level level = createLevel("");
    level.layout.playerSpawnPoints[0] = leaderBlock;
    level.map.fill(getClippedWallRect(level.layout.bases[0], level.map), Terrain::Steel);
    applyLayout(level.layout, level.map);
    return level;
}

// Player 2 is a bot under `order`, and player 1 has help and does not move. Returns the percentage of ticks
// on which the bot is near `anchor`.
int measureProximity(bot::Order order, const Level& level, Cell anchor, Seed seed) {
    constexpr int maxCells = 10;
    constexpr int settleTicks = 400;
    constexpr int sampleTicks = 1000;
    World world{level, createInitialPlayerStates(2), seed};
    bot::BotConfig config = bot::createBotConfig(world, 1, seed, bot::TeammateType::Human);
    config.order = order;
    bot::Bot partner{config};
    Inputs inputs{};
    inputs[0].help = Help::On;
    int nearTicks = 0;
    for (Events events; world.tick < settleTicks + sampleTicks && !world.isOver();) {
        inputs[1] = partner.computeInput(world);
        advanceWorld(world, inputs, events);
        if (world.tick > settleTicks &&
            isWithinChebyshevDistance(maxCells * cellSize, world.players[1].getPosition(),
                                      anchor.getTopLeft()))
            ++nearTicks;
    }
    return 100 * nearTicks / sampleTicks;
}

} // namespace

TEST_CASE("a guard stays near the base", "[bot][orders]") {
    const Level level = createOrdersLevel({0, 24});
    CHECK(measureProximity(bot::Order::Guard, level, level.layout.bases[0], GENERATE(1U, 2U)) >= 90);
}

TEST_CASE("a guard ignores a distant enemy, and an attacker destroys it", "[bot][orders]") {
    const bot::Order order = GENERATE(bot::Order::Guard, bot::Order::Attack);
    WorldFixture game{"E...1"};
    game.addEnemy(EnemyKind::Basic, {22, 20});
    bot::Bot partner{{.order = order}};
    CHECK(game.playUntil(partner, 900, [&] { return game.count(EventType::EnemyDestroyed) > 0; }) ==
          (order == bot::Order::Attack));
}

TEST_CASE("a follower stays near its leader, and a guard does not", "[bot][orders]") {
    const Seed seed = GENERATE(1U, 2U);
    constexpr Cell leader{2, 6};
    CHECK(measureProximity(bot::Order::Follow, createOrdersLevel(leader), leader, seed) >= 90);
    CHECK(measureProximity(bot::Order::Guard, createOrdersLevel(leader), leader, seed) <= 20);
}
