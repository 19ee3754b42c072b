#include "render/mission_fixture.hpp"
#include "tankcity/render/strike_warnings.hpp"
#include "tankcity/render/tile_map_renderer.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

constexpr Cell barrelBlock{10, 10};
constexpr std::size_t blastCellCount = 2 * 10 + 2 * 10 - 4; // of the cross around a 2x2 group

// If `surroundings` is forest, an enemy hides in it.
MissionFixture createLitBarrels(Terrain surroundings = Terrain::Empty) {
    Level level = createLevel("");
    level.map.fill(barrelBlock.getBlockRect().inflate(blockSize), surroundings);
    level.map.fill(barrelBlock.getBlockRect(), Terrain::Barrel);
    MissionFixture fixture{level};
    WorldFixture& game = fixture.game;
    if (surroundings == Terrain::Forest) game.addEnemy(EnemyKind::Basic, {12, 10});
    lightBarrel(barrelBlock, game.getPlayer().getId(), barrelFuseTicks, game.world, game.events);
    return fixture;
}

// Returns the commands that fill a whole cell.
std::vector<DrawCommand> listWarningFills(const MissionFixture& fixture,
                                          WarningLayer layer = WarningLayer::Ground) {
    DrawList list;
    drawStrikeWarnings(list, fixture.game.world, layer, fixture.accessibility);
    std::vector<DrawCommand> fills = list.getCommands();
    std::erase_if(fills, [](const DrawCommand& command) {
        return getSize(command.destination) != Size{cellSize, cellSize};
    });
    return fills;
}

} // namespace

TEST_CASE("a barrel is part of the terrain", "[story-render]") {
    DrawList list;
    drawTerrainSample(list, {}, Terrain::Barrel);
    CHECK(findSpriteIndices(list, getSprite(SpriteId::Barrel)).size() == 4);
}

TEST_CASE("a warning fills each cell of overlapping strikes once", "[story-render]") {
    const MissionFixture fixture = createLitBarrels();
    std::set<std::pair<int, int>> positions;
    for (const DrawCommand& fill : listWarningFills(fixture)) {
        CHECK(positions.emplace(fill.destination.x, fill.destination.y).second);
        CHECK(std::ranges::any_of(fixture.game.world.mission.strikes, [&](const Strike& strike) {
            return isWithinStrike(fill.destination, strike, fixture.game.world);
        }));
    }
    CHECK(positions.size() == blastCellCount);
}

TEST_CASE("a warning is more opaque just before its strike lands", "[story-render]") {
    MissionFixture fixture = createLitBarrels();
    fixture.accessibility.areFlashesEnabled = GENERATE(false, true);
    const int initialAlpha = listWarningFills(fixture).at(0).color.alpha;
    fixture.runTicks(barrelFuseTicks - 5);
    CHECK(listWarningFills(fixture).at(0).color.alpha > initialAlpha);
}

TEST_CASE("lit barrels and their warning flash only if flashes are enabled", "[story-render]") {
    MissionFixture fixture = createLitBarrels();
    const bool areFlashesEnabled = GENERATE(false, true);
    fixture.accessibility.areFlashesEnabled = areFlashesEnabled;
    std::set<int> alphas;
    std::set<std::size_t> litCounts;
    for (int tick = 0; tick < 12; ++tick, fixture.runTicks(1)) {
        alphas.insert(listWarningFills(fixture).at(0).color.alpha);
        litCounts.insert(fixture.listSpriteRects(getSprite(SpriteId::Barrel, 1)).size());
    }
    CHECK((alphas.size() > 1) == areFlashesEnabled);
    CHECK(litCounts.contains(4));
    CHECK(litCounts.contains(0) == areFlashesEnabled);
}

TEST_CASE("a warning covers the forest that occludes a tank", "[story-render][F11]") {
    MissionFixture fixture = createLitBarrels(Terrain::Forest);
    const std::vector<DrawCommand> fills = listWarningFills(fixture, WarningLayer::Forest);
    REQUIRE(fills.size() == 16);
    const std::vector<DrawCommand>& commands = fixture.drawFrame().getCommands();
    const auto isForest = [](const DrawCommand& command) {
        return isSpriteCommand(command, SpriteId::Forest);
    };
    const auto firstFill = std::ranges::find(commands, fills[0]);
    CHECK(std::any_of(commands.begin(), firstFill, isForest));
    CHECK(firstFill != commands.end());
    CHECK(std::none_of(firstFill, commands.end(), isForest));
}

TEST_CASE("a blast burns its whole area, shakes the playfield if enabled, and leaves a scorch mark",
          "[story-render]") {
    MissionFixture fixture = createLitBarrels();
    fixture.accessibility.isShakeEnabled = GENERATE(false, true);
    fixture.runUntilEvent(EventType::BarrelBlasted);
    std::set<std::pair<int, int>> positions;
    for (const Rect& rect : fixture.listSpriteRects(getSprite(SpriteId::Flame)))
        positions.emplace(rect.x, rect.y);
    CHECK(positions.size() == blastCellCount);
    CHECK((fixture.frame.playfield.value_or(PlayfieldView{}).shakeOffset != Point{}) ==
          fixture.accessibility.isShakeEnabled);

    fixture.runTicks(30);
    CHECK_FALSE(containsSpriteId(fixture.drawFrame(), SpriteId::Flame));
    CHECK(containsSpriteId(fixture.drawFrame(), SpriteId::Scorch));
}

TEST_CASE("a mortar shell stays on the playfield, and descends to its reticle", "[story-render]") {
    MissionFixture fixture{createBossLevel()};
    fixture.game.world.map.fill({0, 14 * cellSize, fixture.game.world.map.getBounds().width, cellSize},
                                Terrain::Steel);
    fixture.game.drive(Up, 40); // a boss spares a player who is shielded, or beside the wall
    fixture.isPlayerShielded = false;
    fixture.runUntilEvent(EventType::MortarFired);
    const Rect area = std::ranges::find(fixture.lastEvents, EventType::MortarFired, &Event::type)->area;
    Rect shell;
    for (int tick = 0; tick < mortarWarningTicks; ++tick, fixture.runTicks(1)) {
        REQUIRE(containsSpriteId(fixture.drawFrame(), SpriteId::Reticle));
        shell = fixture.listSpriteRects(getSprite(SpriteId::Shell)).at(1); // after its shadow
        REQUIRE(fixture.game.world.map.getBounds().contains(shell));
    }
    CHECK(area.contains(shell));
    CHECK_FALSE(containsSpriteId(fixture.drawFrame(), SpriteId::Shell));
}
