#include "render/mission_fixture.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/progress_bar.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

// Returns the text in the objective's part of the HUD.
std::string joinObjectiveText(const World& world, HudStyle style) {
    RenderFrame frame;
    frame.setOutput(style == HudStyle::Bar ? Size{800, 1000} : Size{1280, 720}, ScalingMode::Fit);
    const HudLayout layout = drawHud(frame, world, {});
    REQUIRE(layout.style == style);
    CHECK(findSpriteIndices(frame.hudLayer, getObjectiveIcon(world.mission.objective)).size() == 1);
    std::string text;
    for (const DrawCommand& command : frame.hudLayer.getCommands())
        if (const auto* block = command.getIf<TextBlock>();
            block != nullptr && layout.enemyPanel.contains(command.destination)) {
            CHECK_FALSE(block->isTruncated);
            text.append(frame.hudLayer.getText(*block)) += '|';
        }
    return text;
}

} // namespace

TEST_CASE("the HUD counts down the time to survive", "[story-render]") {
    MissionFixture fixture{createSurvivalLevel(62)};
    fixture.runTicks(ticksPerSecond);
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Panels) == "SURVIVE|1:01|Keep the base alive|");
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Bar) == "Survive 1:01|");
}

TEST_CASE("the HUD counts the depots, and a banner announces a completed raid", "[story-render]") {
    MissionFixture fixture{createRaidLevel()};
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Panels) == "RAID|2|Destroy the depots|");
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Bar) == "Destroy depots: 2|");
    fixture.drawFrame();
    CHECK(fixture.frame.overlayLayer.getCommands().empty());

    fixture.destroyEnemies(EnemyKind::Depot);
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Panels) == "RAID|0|Complete!|");
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Bar) == "Complete!|");
    fixture.drawFrame();
    CHECK(joinTextCommands(fixture.frame.overlayLayer).contains("RAID COMPLETE"));
}

TEST_CASE("a loss replaces the banner of a completed objective", "[story-render]") {
    MissionFixture fixture{createRaidLevel()};
    fixture.destroyEnemies(EnemyKind::Depot);
    fixture.game.shootBase();
    fixture.drawFrame();
    CHECK_FALSE(joinTextCommands(fixture.frame.overlayLayer).contains("RAID COMPLETE"));
}

TEST_CASE("the HUD names the boss's present weak point", "[story-render]") {
    MissionFixture fixture{createBossLevel()};
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Panels) == "BOSS|Siege tank|Shoot the treads|");
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Bar) == "Shoot the treads|");
    fixture.destroyEnemies(EnemyKind::BossTread);
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Panels) == "BOSS|Siege tank|Shoot the gun|");
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Bar) == "Shoot the gun|");
}

TEST_CASE("the HUD says to lure the icebreaker into steel, and to shoot once it is stunned",
          "[story-render]") {
    MissionFixture fixture{createBossLevel(BossKind::Icebreaker)};
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Panels) == "BOSS|Icebreaker|Lure it into steel|");
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Bar) == "Lure into steel|");
    fixture.game.world.map.fill({0, 12 * cellSize, fixture.game.world.map.getBounds().width, cellSize},
                                Terrain::Steel);
    fixture.runUntilEvent(EventType::BossStunned);
    CHECK(joinObjectiveText(fixture.game.world, HudStyle::Bar) == "Shoot its sides|");
}

TEST_CASE("the HUD has an instruction that fits for each phase of each boss", "[story-render]") {
    using enum BossKind;
    const BossKind kind = GENERATE(Gunboat, Logger, Scorpion, Factory, Citadel);
    MissionFixture fixture{createBossLevel(kind)};
    for (std::size_t phaseIndex = 0; phaseIndex < bossDefinitions[kind].phases.size(); ++phaseIndex) {
        for (const HudStyle style : {HudStyle::Panels, HudStyle::Bar})
            CHECK(joinObjectiveText(fixture.game.world, style).contains("Shoot "));
        fixture.destroyEnemies(EnemyKind::BossPart);
    }
}

TEST_CASE("the HUD shows the convoy's progress, and when a tank blocks it", "[story-render]") {
    MissionFixture fixture{createAllyLevel(AllyKind::Convoy)};
    World& world = fixture.game.world;
    CHECK(joinObjectiveText(world, HudStyle::Panels) == "ESCORT|0%|Protect the convoy|");
    CHECK(joinObjectiveText(world, HudStyle::Bar) == "Escort 0%|");
    const Direction direction = world.mission.convoyRoute[0];
    fixture.game.addEnemy(EnemyKind::Basic, Cell{20, 6}.getNeighbor(direction).getNeighbor(direction));
    fixture.runTicks(convoyCellTicks + 1);
    CHECK(joinObjectiveText(world, HudStyle::Bar) == "Clear its way|");
}

TEST_CASE("the HUD counts the enemies that attack an outpost", "[story-render]") {
    const World world{createAllyLevel(AllyKind::Outpost), createInitialPlayerStates(1), 1};
    CHECK(joinObjectiveText(world, HudStyle::Panels) == "HOLD|20|Defend the outpost and base|");
    CHECK(joinObjectiveText(world, HudStyle::Bar) == "Hold: 20 left|");
}

TEST_CASE("a progress bar is empty only if nothing remains", "[story-render]") {
    CHECK(computeRemainingWidth({1000, 1000}, 40) == 40);
    CHECK(computeRemainingWidth({1, 1000}, 40) == 1);
    CHECK(computeRemainingWidth({0, 1000}, 40) == 0);
    CHECK(computeRemainingWidth({0, 0}, 40) == 0);
}

TEST_CASE("a raid's bar in the HUD drains with each hit on a depot", "[story-render]") {
    const Size outputSize = GENERATE(Size{800, 1000}, Size{1280, 720});
    MissionFixture fixture{createRaidLevel()};
    const auto measureBarWidth = [&] {
        RenderFrame frame;
        frame.setOutput(outputSize, ScalingMode::Fit);
        const HudLayout layout = drawHud(frame, fixture.game.world, {});
        for (const DrawCommand& command : frame.hudLayer.getCommands())
            if (command.color == colors::orange && layout.enemyPanel.contains(command.destination))
                return command.destination.width;
        return 0;
    };
    const int fullWidth = measureBarWidth();
    REQUIRE(fullWidth > 0);
    fixture.damageEnemies(EnemyKind::Depot, 2);
    CHECK(measureBarWidth() == (fullWidth + 1) / 2);
}
