#include "support/world_fixture.hpp"
#include "tankcity/sim/stage_result.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// Returns four active, unshielded players.
WorldFixture createFourPlayerFixture(GameMode mode, const PlayerTeams& teams, StageRules rules = {}) {
    Level level = addSpawnPoints(
        createLevel(mode == GameMode::Duel ? "E...2 . . . . . . . E...1" : "....2 . . . . . . . E...1"),
        {10, 8}, {10, 0});
    level.wave.atOnce = {};
    WorldFixture fixture{"1"};
    fixture.world = World{level, createInitialPlayerStates(4), 1, rules, mode, teams};
    fixture.runTicks(40);
    for (PlayerTank& player : fixture.world.players) player.raiseShield(0);
    return fixture;
}

const Event& findEvent(const WorldFixture& fixture, EventType type) {
    const auto found = std::ranges::find(fixture.events, type, &Event::type);
    REQUIRE(found != fixture.events.end());
    return *found;
}

constexpr std::initializer_list<TeamId> pairedTeams{TeamId::First, TeamId::First, TeamId::Second,
                                                    TeamId::Second};

} // namespace

TEST_CASE("a shot destroys an opponent, and stuns or passes through a teammate", "[U2][B16][teams]") {
    const FriendlyFire friendlyFire = GENERATE(FriendlyFire::Stun, FriendlyFire::PassThrough);
    WorldFixture fixture = createFourPlayerFixture(GameMode::Duel, pairedTeams, {friendlyFire});
    fixture.shoot(fixture.getPlayer(2), 3).shoot(fixture.getPlayer(0), 1).shoot(fixture.getPlayer(3), 0);
    for (const int teammate : {0, 2}) {
        CHECK(fixture.getPlayer(teammate).isActive());
        CHECK(fixture.getPlayer(teammate).isStunned() == (friendlyFire == FriendlyFire::Stun));
    }
    CHECK(findEvent(fixture, EventType::PlayerDestroyed).source == fixture.getPlayer(0).getId());
    CHECK(findEvent(fixture, EventType::PlayerDestroyed).target == fixture.getPlayer(3).getId());
}

TEST_CASE("at the time limit the kills of teammates are added", "[U6][teams]") {
    WorldFixture fixture = createFourPlayerFixture(GameMode::Duel, pairedTeams);
    fixture.shoot(fixture.getPlayer(0), 2).shoot(fixture.getPlayer(1), 3).shoot(fixture.getPlayer(2), 0);
    fixture.world.tick = roundTicks - 1;
    const StageResult result{fixture.runTicks(1 + clearedTicks).world};
    CHECK(result.winningTeam == TeamId::Second);
    CHECK(result.round.value().result.reason == WinReason::Kills);
}

TEST_CASE("of four players only a sole leader earns the kill bonus", "[G12][teams]") {
    WorldFixture fixture =
        createFourPlayerFixture(GameMode::Campaign, createDefaultTeams(GameMode::Campaign, 4));
    const auto creditKill = [&](int playerIndex) {
        fixture.getPlayer(playerIndex).creditKill(EnemyKind::Basic, fixture.world, fixture.events);
        return StageResult{fixture.world}.bonusWinner;
    };
    CHECK(creditKill(1) == 1);
    CHECK(creditKill(3) == std::nullopt);
    CHECK(creditKill(3) == 3);
}

TEST_CASE("no team wins a stage that the enemies win", "[G9][teams]") {
    WorldFixture fixture{"1"};
    CHECK(fixture.world.getOutcome(TeamId::First) == Outcome::Playing);
    fixture.shootBase().runUntil([&] { return fixture.world.isOver(); });
    CHECK(findEvent(fixture, EventType::BaseDestroyed).baseTeam == TeamId::First);
    CHECK(fixture.world.getOutcome(TeamId::First) == Outcome::Lost);
    CHECK_FALSE(StageResult{fixture.world}.winningTeam);
}

TEST_CASE("a hit on an enemy has that enemy as its target") {
    WorldFixture fixture{"1"};
    fixture.addEnemy(EnemyKind::Armour, {8, 8}, 2).addEnemy(EnemyKind::Basic, {12, 8}, 5);
    fixture.shoot(fixture.getEnemy(2)).runUntilBulletsStop().shoot(fixture.getEnemy(5));
    CHECK(findEvent(fixture, EventType::ArmourStruck).target == TankId{Side::Enemies, 2});
    CHECK(findEvent(fixture, EventType::EnemyDestroyed).target == TankId{Side::Enemies, 5});
}
