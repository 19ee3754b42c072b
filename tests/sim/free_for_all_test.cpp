#include "support/world_fixture.hpp"
#include "tankcity/sim/stage_result.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;

namespace {

WorldFixture createFreeForAll() {
    return WorldFixture::createWithPlayers(createFourBaseArena(), maxPlayers);
}

// Adds a bullet of player `shooterIndex` that hits the base of player `ownerIndex`.
void addBulletAtBase(WorldFixture& game, int ownerIndex, int shooterIndex) {
    game.world.bullets.insert({.position = game.world.layout.bases[ownerIndex].getBlockRect().getCenter(),
                               .owner = game.getPlayer(shooterIndex).getId(),
                               .speed = BulletSpeed::Fast});
}

void destroyBase(WorldFixture& game, int ownerIndex, int shooterIndex) {
    addBulletAtBase(game, ownerIndex, shooterIndex);
    REQUIRE_FALSE(game.runUntilBulletsStop().world.bases[game.world.getTeam(ownerIndex)].isAlive());
}

RoundResult runToTimeout(WorldFixture& game) {
    game.world.tick = roundTicks - 1;
    return StageResult{game.runTicks(1 + clearedTicks).world}.round.value().result;
}

} // namespace

TEST_CASE("a player without a base keeps the present tank, and does not respawn", "[U11]") {
    WorldFixture game = createFreeForAll();
    destroyBase(game, 2, 0);
    CHECK(game.runTicks(60).getPlayer(2).isActive());
    CHECK_FALSE(VersusMode::isEliminated(2, game.world));

    game.shoot(game.getPlayer(1), 2).runUntilBulletsStop().shoot(game.getPlayer(2), 0).runTicks(600);
    CHECK(game.getPlayer(1).isActive());
    CHECK(game.getPlayer(2).getState() == TankState::Absent);
    CHECK(VersusMode::isEliminated(2, game.world));
    CHECK_FALSE(game.world.getWinningTeam());
}

TEST_CASE("a player whose base is destroyed during the respawn delay is eliminated", "[U11]") {
    WorldFixture game = createFreeForAll();
    game.shoot(game.getPlayer(3), 1).runUntil([&] {
        return game.getPlayer(3).getState() == TankState::Absent;
    });
    destroyBase(game, 3, 0);
    CHECK(VersusMode::isEliminated(3, game.runTicks(600).world));
}

TEST_CASE("the last base standing wins a free-for-all", "[U11][U5][U9]") {
    const int winnerIndex = GENERATE(0, 1, 2, 3);
    WorldFixture game = createFreeForAll();
    for (const int offset : {1, 2, 3}) {
        CHECK_FALSE(game.world.getWinningTeam());
        destroyBase(game, (winnerIndex + offset) % maxPlayers, winnerIndex);
    }
    const StageResult result{game.runTicks(clearedTicks).world};
    CHECK(result.winningTeam == game.world.getTeam(winnerIndex));
    for (int index = 0; index < maxPlayers; ++index) {
        CHECK(result.round.value().intactBases[game.world.getTeam(index)] == (index == winnerIndex));
        CHECK((result.playerStates[index].score >= roundPoints) == (index == winnerIndex));
    }
}

TEST_CASE("one base survives when all four are hit on one tick", "[U11][U5]") {
    WorldFixture game = createFreeForAll();
    for (int index = 0; index < maxPlayers; ++index) addBulletAtBase(game, index, (index + 1) % maxPlayers);
    game.runUntilBulletsStop();
    CHECK(std::ranges::count_if(game.world.bases, &Base::isAlive) == 1);
    CHECK(game.world.bases[game.world.getWinningTeam().value()].isAlive());
}

TEST_CASE("at the timeout the most kills win, of the players who have a base", "[U11][U6]") {
    WorldFixture game = createFreeForAll();
    game.shoot(game.getPlayer(0), 2).runUntilBulletsStop().shoot(game.getPlayer(1), 2).runUntilBulletsStop();
    game.shoot(game.getPlayer(2), 3).runUntilBulletsStop();
    const bool hasLeaderLostBase = GENERATE(false, true);
    if (hasLeaderLostBase) destroyBase(game, 2, 0);
    const RoundResult result = runToTimeout(game);
    CHECK(result.winningTeam == (hasLeaderLostBase ? TeamId::Fourth : TeamId::Third));
    CHECK(result.reason == WinReason::Kills);
}

TEST_CASE("at the timeout equal kills go to the player who is nearest to an opposing base", "[U11][U6]") {
    const int playerIndex = GENERATE(0, 1, 2, 3);
    WorldFixture game = createFreeForAll();
    game.drive(game.getPosition(playerIndex).y < 100 ? Down : Up, 16, playerIndex);
    const RoundResult result = runToTimeout(game);
    CHECK(result.winningTeam == game.world.getTeam(playerIndex));
    CHECK(result.reason == WinReason::Ground);
}

TEST_CASE("a tie at the timeout can go to any player who has a base", "[U11][U7]") {
    const auto [destroyedBases, expectedWinners] = GENERATE(table<std::vector<int>, std::set<int>>(
        {{std::vector<int>{}, {0, 1, 2, 3}}, {std::vector{1}, {0, 2, 3}}, {std::vector{0, 1}, {2, 3}}}));
    std::set<int> winners;
    for (Seed seed = 0; seed < 40; ++seed) {
        WorldFixture game = createFreeForAll();
        for (const int ownerIndex : destroyedBases) destroyBase(game, ownerIndex, 3);
        game.world.random = Random{seed};
        const RoundResult result = runToTimeout(game);
        REQUIRE(result.reason == WinReason::TieBreaker);
        winners.insert(toIndex(result.winningTeam));
    }
    CHECK(winners == expectedWinners);
}
