#include "support/mission_fixture.hpp"
#include "support/shipped_levels.hpp"
#include "tankcity/bot/bot.hpp"
#include "tankcity/bot/bot_match.hpp"
#include "tankcity/sim/level_warnings.hpp"

#include <map>
#include <set>

using namespace tankcity;
using namespace tankcity::test;

TEST_CASE("even the novice leaves a marked area, and waits outside it", "[bot][story]") {
    const bot::SkillLevel skill = GENERATE(bot::SkillLevel::Best, bot::SkillLevel::Novice);
    WorldFixture fixture = WorldFixture::createWithPlayers(createOpenLevel({12, 20}), 1);
    bot::Bot controller{{.skill = skill}};
    const Rect area = getMortarRect(fixture.getPlayer().getCenter(), fixture.world.map);
    scheduleStrike({StrikeKind::Mortar, bossId, mortarWarningTicks, area}, fixture.world, fixture.events);
    REQUIRE(fixture.playUntil(controller, 100, [&] { return fixture.count(EventType::MortarLanded) > 0; }));
    CHECK(fixture.getPlayer().isActive());
}

TEST_CASE("the bot flanks a bulldozer that faces it", "[bot][story]") {
    WorldFixture fixture = WorldFixture::createWithPlayers(createOpenLevel({12, 16}), 1);
    fixture.addEnemy(EnemyKind::Bulldozer, {12, 2}).unfreezeEnemies();
    bot::Bot controller{{}};
    CHECK(fixture.playUntil(controller, 300, [&] { return fixture.count(EventType::EnemyDestroyed) > 0; }));
    CHECK(fixture.count(EventType::ShotDeflected) == 0);
}

TEST_CASE("the bot opens a gate, or blasts barrels, to reach a depot", "[bot][story]") {
    const Terrain barrier = GENERATE(Terrain::Gate, Terrain::Barrel);
    Level level = createOpenLevel({2, 20});
    level.mission.targets = {Cell{12, 2}};
    level.map.fill({0, 64, 208, 8}, Terrain::Steel);
    level.map.fill({32, 64, 16, 8}, barrier);
    level.map.fill(Cell{20, 14}.getBlockRect(), Terrain::Switch);
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1);
    bot::Bot controller{{}};
    CHECK(fixture.playUntil(controller, 30 * ticksPerSecond,
                            [&] { return fixture.world.mission.isCompleted; }));
    CHECK(fixture.count(EventType::PlayerDestroyed) == 0);
}

TEST_CASE("each chapter of Story has three objectives and its own boss, and no stage draws a warning",
          "[story]") {
    std::map<char, std::set<Objective>> objectives;
    std::set<BossKind> bosses;
    std::set<EnemyKind> enemies;
    for (const store::LevelFile& file : loadShippedPack("story")) {
        const std::string name = file.getPath().filename().string();
        CAPTURE(name);
        REQUIRE(file.level);
        const MissionConfig& mission = file.level->mission;
        CHECK(findWarnings(*file.level).empty());
        if (name.starts_with('0') || name.at(2) == '6') continue; // the tutorial and the secret stages
        CHECK(mission.challenge);
        CHECK(mission.boss.has_value() == (name.at(2) == '5'));
        objectives[name.front()].insert(mission.getObjective());
        if (mission.boss) bosses.insert(mission.boss->kind);
        for (const Arrival arrival : file.level->wave.arrivals) enemies.insert(arrival.kind);
    }
    CHECK(objectives.size() == 7);
    for (const auto& chapter : objectives) CHECK(chapter.second.size() >= 3);
    CHECK(bosses.size() == bossDefinitions.values.size());
    CHECK(enemies.size() == waveEnemyKinds.size());
}

TEST_CASE("the bot finishes every stage of Story with 1, 2 or 4 players", "[bot][story]") {
    for (std::size_t index = 0; const store::LevelFile& file : loadShippedPack("story")) {
        const int playerCount = std::array{1, 2, 4}.at(index++ % 3);
        CAPTURE(file.level->name, playerCount);
        CHECK(bot::runBotMatch(*file.level, {playerCount, bot::SkillLevel::Fair}, 1).timedOut == 0);
    }
}
