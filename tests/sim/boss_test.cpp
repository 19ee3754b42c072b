#include "support/mission_fixture.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/mission_validation.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

BossKind generateBossKind() {
    return static_cast<BossKind>(GENERATE(range(0, static_cast<int>(bossDefinitions.size()))));
}

// The boss is in the base's lane, and the base has its wall. A gunboat has a river.
Level createBossLevel(BossKind kind, Cell start = {2, 20}) {
    Level level = createOpenLevel(start);
    level.mission.boss = {kind, {10, 4}};
    if (kind == BossKind::Gunboat) level.map.fill({0, 32, 208, 48}, Terrain::Water);
    level.map.fill(level.mission.boss->getBodyRect(), Terrain::Empty);
    level.map.fill(getClippedWallRect(level.layout.bases[0], level.map), Terrain::Brick);
    applyLayout(level.layout, level.map);
    return level;
}

// Lands one hit on a weak point, if one is open, and runs a tick.
void attackBoss(WorldFixture& fixture) {
    fixture.getPlayer().raiseShield(2);
    if (const EnemyTank* part = findActiveEnemy(getBoss(fixture).getPhase().partKind, fixture.world))
        fixture.shoot(*part);
    else
        fixture.runTicks(1);
}

} // namespace

TEST_CASE("each boss falls after at least two phases, with a valid world in each", "[Z2][Z5]") {
    const BossKind kind = generateBossKind();
    CAPTURE(toString(kind));
    WorldFixture fixture = WorldFixture::createWithPlayers(createBossLevel(kind), 1);
    const World initialWorld = fixture.world;
    for (int tick = 0; tick < 3000 && !getBoss(fixture).isDestroyed(); ++tick) {
        attackBoss(fixture);
        REQUIRE_FALSE(validateMission(fixture.world, initialWorld));
    }
    CHECK(fixture.count(EventType::BossPhaseChanged) >= 1);
    CHECK(fixture.count(EventType::ArmourStruck) + fixture.count(EventType::EnemyDestroyed) >=
          getBoss(fixture).getTotalHits());
    CHECK(fixture.count(EventType::ObjectiveCompleted) == 1);
}

TEST_CASE("each boss announces every strike for half a second, and damages the base or its wall",
          "[Z4][Z6]") {
    const BossKind kind = generateBossKind();
    const int phaseIndex = GENERATE(0, 1);
    CAPTURE(toString(kind), phaseIndex);
    WorldFixture fixture = WorldFixture::createWithPlayers(createBossLevel(kind), 1);
    for (int tick = 0; tick < 3000 && getBoss(fixture).getPhaseIndex() < phaseIndex; ++tick)
        attackBoss(fixture);
    const Rect wall = getClippedWallRect(fixture.world.layout.bases[0], fixture.world.map);
    fixture.runUntil([&] {
        fixture.getPlayer().raiseShield(2);
        for (const Event& event : std::exchange(fixture.events, {})) {
            const auto* strike = std::ranges::find(fixture.world.mission.strikes, event.area, &Strike::area);
            if (strike != fixture.world.mission.strikes.end() && event.source == bossId &&
                event.type != EventType::BossAdvanced)
                CHECK(strike->ticksLeft >= ticksPerSecond / 2);
        }
        return fixture.countRemovedBricks(wall) > 0;
    });
    CHECK(fixture.world.tick < 150 * ticksPerSecond);
}

TEST_CASE("no player beats a boss by parking and holding fire", "[Z6]") {
    const BossKind kind = generateBossKind();
    const auto [start, facing] = GENERATE(std::pair{Cell{4, 6}, Right}, std::pair{Cell{12, 14}, Up},
                                          std::pair{Cell{10, 12}, Up}, std::pair{Cell{12, 0}, Down});
    CAPTURE(toString(kind), start.column, start.row);
    WorldFixture fixture = WorldFixture::createWithPlayers(createBossLevel(kind, start), 1);
    fixture.drive(facing, 1).inputs[0] = {std::nullopt, Trigger::Held};
    fixture.inputs[0].turbo = Turbo::On;
    fixture.runUntil([&] { return fixture.world.hasOutcome() || fixture.world.tick > 200 * ticksPerSecond; });
    CHECK_FALSE(getBoss(fixture).isDestroyed());
}

TEST_CASE("a boss never moves while its cannon is aimed", "[Z3]") {
    const BossKind kind = GENERATE(BossKind::SiegeTank, BossKind::Logger);
    WorldFixture fixture = WorldFixture::createWithPlayers(createBossLevel(kind), 1);
    int aimedTickCount = 0;
    for (int tick = 0; tick < 30 * ticksPerSecond; ++tick) {
        fixture.getPlayer().raiseShield(2);
        const bool isAimed = isBossStrikePending(StrikeKind::Cannon, fixture.world);
        const Rect body = getBoss(fixture).getBodyRect();
        if (getBoss(fixture.runTicks(1)).getBodyRect() != body) CHECK_FALSE(isAimed);
        aimedTickCount += isAimed ? 1 : 0;
    }
    CHECK(aimedTickCount > 0);
}

TEST_CASE("a clock holds a boss's move together with its mark", "[Z1]") {
    const auto [kind, announcement] = GENERATE(std::pair{BossKind::SiegeTank, EventType::BossRevved},
                                               std::pair{BossKind::Icebreaker, EventType::ChargeAnnounced});
    WorldFixture fixture = WorldFixture::createWithPlayers(createBossLevel(kind), 1);
    runUntilEvent(fixture, announcement);
    CHECK(fixture.freezeEnemies().runTicks(300).count(EventType::BossAdvanced) == 0);
    CHECK(fixture.world.mission.strikes.size() == 1);
    CHECK(fixture.unfreezeEnemies().runTicks(70).count(EventType::BossAdvanced) > 0);
}

TEST_CASE("a boss crushes an enemy in any slot", "[K4]") {
    const int slot = GENERATE(0, maxEnemiesAtOnce - 1);
    WorldFixture fixture = WorldFixture::createWithPlayers(createOpenLevel({2, 20}), 1);
    fixture.addEnemy(EnemyKind::Basic, {8, 8}, slot);
    landStrike({StrikeKind::Crush, bossId, 0, Cell{8, 8}.getRect()}, fixture.world, fixture.events);
    CHECK_FALSE(fixture.getEnemy(slot).isActive());
}

TEST_CASE("an enemy in any slot is spared by its own strike", "[K4]") {
    const int slot = GENERATE(0, maxEnemiesAtOnce - 1);
    WorldFixture fixture = WorldFixture::createWithPlayers(createOpenLevel({2, 20}), 1);
    const EnemyTank& enemy = fixture.addEnemy(EnemyKind::Mortar, {8, 8}, slot).getEnemy(slot);
    const int hitCount = enemy.getHitsLeft();
    landStrike({StrikeKind::Mortar, enemy.getId(), 0, enemy.getHitbox()}, fixture.world, fixture.events);
    CHECK(enemy.isActive());
    CHECK(enemy.getHitsLeft() == hitCount);
}

TEST_CASE("the gunboat keeps to its river, and lands amphibians", "[Z7][Z8]") {
    WorldFixture fixture = WorldFixture::createWithPlayers(createBossLevel(BossKind::Gunboat), 1);
    fixture.runTicks(8 * ticksPerSecond);
    CHECK(getBoss(fixture).getBodyRect().x > 80);
    CHECK(fixture.getTerrain({10, 4}) == Terrain::Water);
    CHECK(findActiveEnemy(EnemyKind::Amphibian, fixture.world) != nullptr);
}

TEST_CASE("the icebreaker is open to damage only while a collision has stunned it", "[Z9]") {
    WorldFixture fixture = WorldFixture::createWithPlayers(createBossLevel(BossKind::Icebreaker), 1);
    attackBoss(fixture);
    CHECK(fixture.count(EventType::ShotDeflected) == 1);
    runUntilEvent(fixture, EventType::BossStunned);
    attackBoss(fixture.runTicks(1));
    CHECK(getObjectiveProgress(fixture.world).remaining == getBoss(fixture).getTotalHits() - 1);
}

TEST_CASE("no current or belt carries a tank into the gap of a destroyed weak point", "[Z5][L3]") {
    const Terrain driftTerrain = GENERATE(Terrain::CurrentRight, Terrain::BeltRight);
    const int delayTicks = GENERATE(0, 1, 2, 3);
    const Cell partBlock{10, 6};
    const Cell start{8, 6};
    Level level = createBossLevel(BossKind{}, start);
    level.map.fill(start.getBlockRect(), driftTerrain);
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1);
    const EnemyTank* part = nullptr;
    for (const EnemyTank& enemy : fixture.world.enemies)
        if (enemy.getHitbox() == partBlock.getBlockRect()) part = &enemy;
    REQUIRE(part != nullptr);

    fixture.runTicks(delayTicks);
    for (int tick = 0; tick < 100 && part->isActive(); ++tick) fixture.shoot(*part);
    REQUIRE(fixture.getTerrain(partBlock) == Terrain::Boss);
    CHECK(fixture.getPlayer().getHitbox() == start.getBlockRect());
}
