#include "render/mission_fixture.hpp"
#include "tankcity/render/bulldozer_effects.hpp"
#include "tankcity/render/level_preview.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

TEST_CASE("a depot is labeled at the start, and shows its hits and smokes", "[story-render]") {
    MissionFixture fixture{createRaidLevel()};
    CHECK(fixture.listSpriteRects(getSprite(SpriteId::Depot)) ==
          std::vector{Cell{20, 8}.getBlockRect(), Cell{4, 8}.getBlockRect()});
    CHECK(joinTextCommands(fixture.drawFrame()) == "TARGET|TARGET|");
    fixture.runTicks(4 * ticksPerSecond);
    CHECK(joinTextCommands(fixture.drawFrame()).empty());
    CHECK_FALSE(containsSpriteId(fixture.drawFrame(), SpriteId::Smoke));

    fixture.damageEnemies(EnemyKind::Depot, 2);
    fixture.runTicks(24);
    CHECK(fixture.listSpriteRects(getSprite(SpriteId::Depot, 2)).size() == 2);
    CHECK(containsSpriteId(fixture.drawFrame(), SpriteId::Smoke));
}

TEST_CASE("a placed power-up does not blink", "[story-render]") {
    Level level = createLevel("");
    level.mission.powerUps = {PowerUp{PowerUpKind::Helmet, {6, 6}}};
    MissionFixture fixture{level};
    for (int tick = 0; tick < 20; ++tick, fixture.runTicks(1))
        REQUIRE(fixture.containsSprite(getPowerUpSprite(PowerUpKind::Helmet)));
}

TEST_CASE("a bulldozer shudders under an alert while it pushes the base, unless it is frozen",
          "[story-render]") {
    Level level = createLevel("");
    const Cell base = level.layout.getBaseCell(defendingTeam);
    level.map.fill(getClippedWallRect(base, level.map), Terrain::Empty);
    applyLayout(level.layout, level.map);
    MissionFixture fixture{level};
    WorldFixture& game = fixture.game;
    game.addEnemy(EnemyKind::Bulldozer, {base.column, base.row - 4}).unfreezeEnemies();
    CHECK(getShudderOffset(game.getEnemy(), game.world) == Point{});
    CHECK_FALSE(fixture.containsSprite(getSprite(SpriteId::Alert)));

    fixture.runUntilEvent(EventType::BladePushed);
    CHECK(getShudderOffset(game.getEnemy(), game.world) != Point{});
    CHECK(fixture.containsSprite(getSprite(SpriteId::Alert)));

    game.freezeEnemies();
    CHECK(getShudderOffset(game.getEnemy(), game.world) == Point{});
    CHECK_FALSE(fixture.containsSprite(getSprite(SpriteId::Alert)));
}

TEST_CASE("paint covers a player's tank, and persists across a reset", "[story-render]") {
    MissionFixture fixture{createLevel("")};
    CHECK_FALSE(containsSpriteId(fixture.drawFrame(), SpriteId::Paint));
    const Paint paint = GENERATE(Paint::Stripes, Paint::Flames, Paint::Laurels);
    fixture.presenter.setPaint(paint);
    fixture.presenter.reset();
    fixture.game.drive(Left, 1);
    CHECK(fixture.listSpriteRects(getPaintSprite(paint, Left)) ==
          std::vector{fixture.game.getPlayer().getHitbox()});
}

TEST_CASE("a preview and a minimap show each placed piece", "[story-render]") {
    const Level emptyLevel = createLevel("");
    Level barrelLevel = emptyLevel;
    barrelLevel.map.fill(Cell{6, 6}.getBlockRect(), Terrain::Barrel);
    Level powerUpLevel = emptyLevel;
    powerUpLevel.mission.powerUps = {PowerUp{PowerUpKind::Star, {6, 6}}};
    Level turretLevel = emptyLevel;
    turretLevel.mission.turrets = {Cell{6, 6}};
    Level beltLevel = emptyLevel;
    beltLevel.map.fill(Cell{6, 6}.getBlockRect(), Terrain::BeltLeft);
    const Rect bounds{0, 0, GENERATE(13, 52, 104), 104};
    DrawList emptyMinimap;
    drawMinimap(emptyMinimap, bounds, emptyLevel);

    for (const auto& [level, spriteId] : {std::pair{barrelLevel, SpriteId::Barrel},
                                          {powerUpLevel, getPowerUpSpriteId(PowerUpKind::Star)},
                                          {createRaidLevel(), SpriteId::Depot},
                                          {turretLevel, SpriteId::Turret},
                                          {beltLevel, SpriteId::Belt},
                                          {createAllyLevel(AllyKind::Convoy), SpriteId::Convoy},
                                          {createAllyLevel(AllyKind::Outpost), SpriteId::Outpost},
                                          {createBossLevel(BossKind::Citadel), SpriteId::Citadel},
                                          {createBossLevel(), SpriteId::SiegeHull}}) {
        DrawList list;
        drawLevelPreview(list, level);
        CHECK(containsSpriteId(list, spriteId));
        list.clear();
        drawMinimap(list, bounds, level);
        CHECK(list.getCommands().size() > emptyMinimap.getCommands().size());
    }
}

TEST_CASE("a damaged depot has a health bar that shrinks with its hits", "[story-render]") {
    MissionFixture fixture{createRaidLevel()};
    const Rect box = Cell{4, 8}.getBlockRect();
    const auto measureBarWidth = [&] {
        for (const DrawCommand& command : fixture.drawFrame().getCommands())
            if (command.color == colors::orange && command.destination.x == box.x + 1 &&
                command.destination.getBottom() == box.getBottom() - 1)
                return command.destination.width;
        return 0;
    };
    for (const int expectedWidth : {0, 11, 7, 4}) {
        CHECK(measureBarWidth() == expectedWidth);
        fixture.damageEnemies(EnemyKind::Depot, 1);
    }
    CHECK(measureBarWidth() == 0);
}
