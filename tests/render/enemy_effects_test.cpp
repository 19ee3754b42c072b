#include "render/mission_fixture.hpp"
#include "tankcity/render/enemy_effects.hpp"
#include "tankcity/render/strike_source.hpp"
#include "tankcity/render/strike_warnings.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

// An enemy of `kind` faces player 1 from `cellDistance` cells above.
MissionFixture createEncounter(EnemyKind kind, int cellDistance) {
    MissionFixture fixture{createSurvivalLevel(600)};
    const Cell player = toCell(fixture.game.getPosition());
    fixture.game.addEnemy(kind, {player.column, player.row - cellDistance}).unfreezeEnemies();
    return fixture;
}

bool isEnemyOpaque(MissionFixture& fixture, EnemyKind kind) {
    return std::ranges::any_of(fixture.drawFrame().getCommands(), [&](const DrawCommand& command) {
        return isSpriteCommand(command, getEnemySpriteId(kind)) && command.color.alpha > 150;
    });
}

} // namespace

TEST_CASE("an amphibian has ripples on water, and no boat", "[story-render]") {
    MissionFixture fixture = createEncounter(EnemyKind::Amphibian, 10);
    const std::size_t dryCount = fixture.drawFrame().getCommands().size();
    fixture.game.world.map.fill(fixture.game.getEnemy().getHitbox().inflate(cellSize), Terrain::Water);
    CHECK(fixture.drawFrame().getCommands().size() > dryCount);
    CHECK_FALSE(containsSpriteId(fixture.drawFrame(), SpriteId::Boat));
}

TEST_CASE("a cloaked ambusher is faint and leaves tracks", "[story-render]") {
    MissionFixture fixture{createSurvivalLevel(600)};
    fixture.game.addEnemy(EnemyKind::Ambusher, {20, 4}).unfreezeEnemies();
    fixture.runTicks(100);
    REQUIRE(fixture.game.getEnemy().isCloaked());
    CHECK_FALSE(isEnemyOpaque(fixture, EnemyKind::Ambusher));
    CHECK(containsSpriteId(fixture.drawFrame(), SpriteId::Tracks));
}

TEST_CASE("an ambusher that aims is opaque, under an alert", "[story-render]") {
    MissionFixture fixture = createEncounter(EnemyKind::Ambusher, 8);
    // Water confines it, and does not block its sight.
    const Rect box = fixture.game.getEnemy().getHitbox();
    fixture.game.world.map.fill(box.inflate(cellSize), Terrain::Water);
    fixture.game.world.map.fill(box, Terrain::Empty);
    fixture.isPlayerShielded = false;
    fixture.runUntilEvent(EventType::PlayerSpotted);
    CHECK(isEnemyOpaque(fixture, EnemyKind::Ambusher));
    CHECK(fixture.containsSprite(getSprite(SpriteId::Alert)));
}

TEST_CASE("a plough revs, and has stars only while it is dazed", "[story-render]") {
    MissionFixture fixture = createEncounter(EnemyKind::Plough, 8);
    fixture.runUntilEvent(EventType::ChargeAnnounced);
    CHECK(getRevvingOffset(fixture.game.getEnemy(), fixture.game.world) != Point{});
    CHECK_FALSE(fixture.containsSprite(getIconSprite(Icon::Star)));
    fixture.runUntilEvent(EventType::ChargeEnded);
    CHECK(fixture.containsSprite(getIconSprite(Icon::Star)));
    fixture.runTicks(90);
    CHECK_FALSE(fixture.containsSprite(getIconSprite(Icon::Star)));
}

TEST_CASE("the lane of a charge disappears with its plough", "[story-render]") {
    MissionFixture fixture = createEncounter(EnemyKind::Plough, 8);
    fixture.runUntilEvent(EventType::ChargeAnnounced);
    DrawList list;
    drawStrikeWarnings(list, fixture.game.world, WarningLayer::Ground, {});
    CHECK(std::ranges::contains(list.getCommands(), colors::yellow, &DrawCommand::color));
    fixture.destroyEnemies(EnemyKind::Plough);
    list.clear();
    drawStrikeWarnings(list, fixture.game.world, WarningLayer::Ground, {});
    CHECK(list.getCommands().empty());
}

TEST_CASE("a burrower surfaces from a mound that grows", "[story-render]") {
    MissionFixture fixture = createEncounter(EnemyKind::Burrower, 16);
    fixture.runUntilEvent(EventType::Burrowed);
    const Rect box = fixture.game.getEnemy().getHitbox();
    CHECK(std::ranges::contains(fixture.listSpriteRects(getSprite(SpriteId::Mound, 0)), box));
    fixture.runTicks(2 * spawnSteps - 6);
    CHECK(fixture.listSpriteRects(getSprite(SpriteId::Mound, 3)) == std::vector{box});
    CHECK_FALSE(containsSpriteId(fixture.drawFrame(), SpriteId::Sparkle));
}

TEST_CASE("a mortar's shell starts at the mortar", "[story-render]") {
    MissionFixture fixture = createEncounter(EnemyKind::Mortar, 12);
    fixture.runUntilEvent(EventType::MortarFired);
    CHECK(fixture.game.getEnemy().getHitbox().contains(
        fixture.listSpriteRects(getSprite(SpriteId::Shell)).at(1)));
}

TEST_CASE("a turret shows its hits", "[story-render]") {
    Level level = createLevel("");
    level.mission.turrets = {Cell{20, 8}};
    MissionFixture fixture{level};
    CHECK(fixture.containsSprite(getTurretSprite(Down, 0)));
    fixture.damageEnemies(EnemyKind::Turret, 2);
    CHECK(fixture.containsSprite(getTurretSprite(Down, 2)));
}

TEST_CASE("the owner of a strike distinguishes the boss from an enemy in the last slot", "[story-render]") {
    MissionFixture fixture{createBossLevel(BossKind::Logger)};
    fixture.destroyEnemies(EnemyKind::BossPart);
    fixture.runTicks(2 * explosionSteps + 2);
    fixture.game.addEnemy(EnemyKind::Torch, {2, 12}, maxEnemiesAtOnce - 1);
    const World& world = fixture.game.world;
    CHECK(findAttackerRect(world.enemies[maxEnemiesAtOnce - 1].getId(), StrikeKind::Flame, world) ==
          Cell{2, 12}.getBlockRect());
    CHECK(findAttackerRect(bossId, StrikeKind::Cannon, world).value_or(Rect{}).width == bossSize);
}
