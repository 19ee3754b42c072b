#include "support/world_fixture.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// Returns the most enemies that are on the field at once, where none of them can reach a player.
int measurePeakEnemyCount(WorldFixture& game) {
    game.world.map.fill({0, 160, 208, 16}, Terrain::Steel);
    int peakCount = 0;
    for (int tick = 0; tick < 3000; ++tick)
        peakCount = std::max(peakCount, game.runTicks(1).world.enemies.size());
    return peakCount;
}

} // namespace

TEST_CASE("each player above two adds 30% to the enemies' count, limit and rate", "[E15]") {
    const auto [playerCount, total, atOnce, interval] = GENERATE(
        table<int, int, int, int>({{1, 20, 4, 186}, {2, 20, 6, 166}, {3, 26, 8, 127}, {4, 32, 10, 103}}));
    WorldFixture game = WorldFixture::stage("pace: 1", playerCount);
    CHECK(game.world.spawner.getTotalCount() == total);
    CHECK(game.world.spawner.getIntervalTicks() == interval);
    CHECK(measurePeakEnemyCount(game) == atOnce);
}

TEST_CASE("a join raises the enemies' limit and rate, but not their count", "[E15][G18]") {
    WorldFixture game = WorldFixture::stage("pace: 1", 2);
    game.runTicks(10).inputs[2].trigger = Trigger::Join;
    game.runTicks(1).inputs = {};
    CHECK(game.world.spawner.getTotalCount() == 20);
    CHECK(game.world.spawner.getIntervalTicks() ==
          WorldFixture::stage("pace: 1", 3).world.spawner.getIntervalTicks());
    CHECK(measurePeakEnemyCount(game) == 8);
}

TEST_CASE("a scaled wave keeps the level's enemies in order, and fits the capacity", "[E15][property]") {
    Random random{1};
    for (Arrivals arrivals; !arrivals.full();) {
        arrivals.add({static_cast<EnemyKind>(random.nextInt(enemyTraits.size())),
                      static_cast<Cargo>(random.nextInt(2))});
        for (const int playerCount : {1, 2}) REQUIRE(scaleArrivals(arrivals, playerCount) == arrivals);
        for (const int playerCount : {3, 4}) {
            const Arrivals scaled = scaleArrivals(arrivals, playerCount);
            const int expectedTenths = std::min(arrivals.size() * (4 + 3 * playerCount), 10 * maxArrivals);
            REQUIRE(std::abs(10 * scaled.size() - expectedTenths) <= 5);
            int matchCount = 0;
            for (const Arrival arrival : scaled)
                if (matchCount < arrivals.size() && arrival == arrivals[matchCount]) ++matchCount;
            REQUIRE(matchCount == arrivals.size());
        }
    }
}

TEST_CASE("the added enemies bring more power-ups", "[E15]") {
    const Arrivals arrivals = createLevel("").wave.arrivals;
    for (const int playerCount : {2, 3, 4})
        CHECK(std::ranges::count(scaleArrivals(arrivals, playerCount), Cargo::PowerUp, &Arrival::cargo) ==
              playerCount + 1);
}

TEST_CASE("four players never face more enemies at once than a world holds", "[E15]") {
    WorldFixture game = WorldFixture::stage("pace: 35\nat-once: 16", 4);
    CHECK(measurePeakEnemyCount(game) == maxEnemiesAtOnce);
}
