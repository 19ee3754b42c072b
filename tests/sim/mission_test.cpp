#include "support/mission_fixture.hpp"
#include "tankcity/sim/stage_result.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

WorldFixture startMission(const MissionConfig& mission, StageRules rules = {}) {
    return WorldFixture::createWithPlayers(createOpenLevel({2, 20}, mission), 1, rules);
}

MissionConfig createRaid() {
    MissionConfig mission;
    mission.targets = {Cell{6, 6}, Cell{16, 6}};
    return mission;
}

Medals finishRaid(WorldFixture& fixture) {
    destroyEnemies(EnemyKind::Depot, fixture);
    fixture.runUntil([&] { return fixture.world.isOver(); });
    return StageResult{fixture.world}.medals;
}

} // namespace

TEST_CASE("a survival repeats its wave, and is won when its time is up", "[O2][O5]") {
    Level level = createOpenLevel({2, 20});
    level.mission.surviveSeconds = 12;
    level.wave.arrivals = {Arrival{}};
    WorldFixture fixture = WorldFixture::stage("");
    fixture.world = World{level, createInitialPlayerStates(1), 1};
    fixture.freezeEnemies();
    fixture.world.layout.enemySpawnPoints = {Cell{0, 0}, Cell{4, 0}, Cell{8, 0}};
    CHECK(fixture.runTicks(11 * ticksPerSecond).world.enemies.size() == 3);
    CHECK(getObjectiveProgress(fixture.world).remaining == 1);
    CHECK(fixture.runTicks(ticksPerSecond + 1).count(EventType::EnemyDestroyed) == 3);
    fixture.runUntil([&] { return fixture.world.isOver(); });
    CHECK(fixture.world.phase == StagePhase::Won);
    CHECK(fixture.count(EventType::ObjectiveCompleted) == 1);
}

TEST_CASE("a raid is won by destroying every depot, which a grenade does not harm", "[O3][O4]") {
    WorldFixture fixture = startMission(createRaid());
    fixture.givePowerUp(PowerUpKind::Grenade).runTicks(600);
    CHECK(getObjectiveProgress(fixture.world).remaining == 2);
    CHECK(fixture.count(EventType::Fired) == 0);
    CHECK(destroyEnemies(EnemyKind::Depot, fixture) == 8);
    fixture.runUntil([&] { return fixture.world.isOver(); });
    CHECK(fixture.world.phase == StagePhase::Won);
}

TEST_CASE("an objective is not completed once the base is lost", "[O1]") {
    WorldFixture fixture = startMission(createRaid());
    CHECK(finishRaid(fixture.shootBase()) == Medals{});
    CHECK(fixture.count(EventType::ObjectiveCompleted) == 0);
}

TEST_CASE("an arrival waits for its time, and takes its entry unless that is occupied", "[O6]") {
    WorldFixture fixture = WorldFixture::stage("");
    Level level = createLevel("");
    const Arrival arrival{.entryIndex = 2, .startSecond = 5};
    level.wave.arrivals = {arrival, arrival};
    fixture.world = World{level, createInitialPlayerStates(1), 1};
    CHECK(fixture.freezeEnemies().runTicks(5 * ticksPerSecond).world.enemies.empty());
    CHECK(fixture.runTicks(1).getEnemy(3).getPosition() == level.layout.enemySpawnPoints[2].getTopLeft());
    CHECK(fixture.runTicks(200).getEnemy(2).getPosition() == level.layout.enemySpawnPoints[0].getTopLeft());
}

TEST_CASE("a placed power-up stays until a player collects it", "[O7]") {
    MissionConfig mission;
    mission.powerUps = {PowerUp{PowerUpKind::Star, {2, 16}}, PowerUp{PowerUpKind::Helmet, {12, 4}}};
    WorldFixture fixture = startMission(mission, rules1990);
    fixture.addEnemy(EnemyKind::Basic, {12, 4}).drive(Up, 32);
    CHECK(fixture.getPlayer().getPlayerState().stars == 1);
    CHECK(fixture.world.mission.powerUps == PlacedPowerUps{mission.powerUps[1]});
}

TEST_CASE("a level's starting lives and stars hold for each player, and Easy keeps its minimum", "[O8]") {
    MissionConfig mission;
    mission.startingLives = 5;
    mission.startingStars = 2;
    CHECK(startMission(mission).getPlayer().getPlayerState() == PlayerState{.lives = 5, .stars = 2});
    CHECK(startMission(mission, {.difficulty = Difficulty::Easy}).getPlayer().getPlayerState().lives == 9);
}

TEST_CASE("a lost tank costs the second medal", "[O9]") {
    WorldFixture fixture = startMission(createRaid());
    const bool losesTank = GENERATE(false, true);
    if (losesTank) fixture.killEnemy();
    CHECK(finishRaid(fixture) == Medals{.hasWon = true, .lostNoTank = !losesTank});
}

TEST_CASE("each challenge decides the third medal", "[O9]") {
    const ChallengeKind kind = GENERATE(ChallengeKind::TimeLimit, ChallengeKind::BarrelKills,
                                        ChallengeKind::IntactWall, ChallengeKind::AllPowerUps);
    const bool isMet = GENERATE(false, true);
    Level level = createOpenLevel({2, 20}, createRaid());
    level.mission.challenge = {kind, kind == ChallengeKind::TimeLimit ? 10 : 1};
    level.mission.powerUps = {PowerUp{PowerUpKind::Star, {2, 18}}};
    setCells(level.map, Terrain::Brick, {{12, 23}});
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1);
    if (isMet) {
        fixture.drive(Up, 16).world.mission.barrelKillCount = 1;
    } else {
        fixture.fireEnemyBullet({100, 170}, Down).runTicks(10 * ticksPerSecond);
    }
    CHECK(finishRaid(fixture).metChallenge == isMet);
}

TEST_CASE("players 3 and 4 never start on a depot", "[F15][O4]") {
    Level level = createOpenLevel({2, 20});
    for (int attempt = 0; attempt < maxTargets; ++attempt) {
        const World world{level, createInitialPlayerStates(maxPlayers), 1};
        level.mission.targets.add(world.layout.playerSpawnPoints[2]);
        REQUIRE_FALSE(validateLevel(level));
    }
}

TEST_CASE("a start that is placed for a third player never removes a switch or a gate", "[F15][L10]") {
    const Terrain terrain = GENERATE(Terrain::Switch, Terrain::Gate);
    Level level = createOpenLevel({2, 20});
    level.map.fill(level.map.getBounds(), Terrain::Steel);
    level.map.fill(Cell{4, 20}.getBlockRect(), terrain);
    level.map.fill(Cell{6, 20}.getBlockRect(), Terrain::Empty);
    applyLayout(level.layout, level.map);
    const World world{level, createInitialPlayerStates(3), 1};
    CHECK(std::ranges::count(world.map.getTiles(), Tile{terrain}) == 4);
}

TEST_CASE("a time limit ends at the last hit, and not after the pause that follows it", "[O9]") {
    MissionConfig mission = createRaid();
    mission.challenge = {ChallengeKind::TimeLimit, 10};
    WorldFixture fixture = startMission(mission);
    fixture.runUntil([&] { return fixture.world.tick == 10 * ticksPerSecond - 10; });
    CHECK(finishRaid(fixture).metChallenge);
}

TEST_CASE("on Easy one player faces at most 3 enemies at once, but only with Story's pieces", "[H9]") {
    const auto [terrain, enemyCount] = GENERATE(std::pair{Terrain::Sand, 3}, std::pair{Terrain::Ice, 5});
    Level level = createOpenLevel({2, 20});
    level.wave.atOnce = {{6, 6}};
    level.layout.enemySpawnPoints = {Cell{0, 0},  Cell{4, 0},  Cell{8, 0},
                                     Cell{12, 0}, Cell{16, 0}, Cell{20, 0}};
    setCells(level.map, terrain, {{10, 10}});
    WorldFixture fixture = WorldFixture::stage("");
    fixture.world = World{level, createInitialPlayerStates(1), 1, {.difficulty = Difficulty::Easy}};
    CHECK(fixture.freezeEnemies().runTicks(30 * ticksPerSecond).world.enemies.size() == enemyCount);
}
