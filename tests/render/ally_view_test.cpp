#include "render/mission_fixture.hpp"
#include "tankcity/render/ally_view.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

TEST_CASE("the convoy glides along its route a pixel at a time", "[story-render]") {
    MissionFixture fixture{createAllyLevel(AllyKind::Convoy)};
    const auto getPosition = [&] {
        const std::vector<DrawCommand>& commands = fixture.drawFrame().getCommands();
        const auto command = std::ranges::find_if(
            commands, [](const DrawCommand& each) { return isSpriteCommand(each, SpriteId::Convoy); });
        REQUIRE(command != commands.end());
        return command->destination.getTopLeft();
    };
    const Point start = getPosition();
    while (fixture.game.world.tick <= convoyCellTicks + convoyGlideTicks) {
        const Point previous = getPosition();
        fixture.runTicks(1);
        REQUIRE(isWithinChebyshevDistance(2, previous, getPosition()));
    }
    CHECK(getPosition() == start + toUnitVector(fixture.game.world.mission.convoyRoute[0]) * cellSize);
}

TEST_CASE("only the route ahead of the convoy is marked", "[story-render]") {
    MissionFixture fixture{createAllyLevel(AllyKind::Convoy)};
    const auto countRouteCommands = [&] {
        DrawList list;
        drawConvoyRoute(list, fixture.game.world, WarningLayer::Ground);
        CHECK(findSpriteIndices(list, getIconSprite(Icon::Flag)).size() == 1);
        return list.getCommands().size();
    };
    const std::size_t initialCount = countRouteCommands();
    fixture.runTicks(convoyCellTicks + 1);
    CHECK(countRouteCommands() < initialCount);
}

TEST_CASE("an ally shows a segment for each hit left, and then its wreck", "[story-render]") {
    const AllyKind kind = GENERATE(AllyKind::Convoy, AllyKind::Outpost);
    MissionFixture fixture{createAllyLevel(kind)};
    World& world = fixture.game.world;
    CHECK(joinTextCommands(fixture.drawFrame()) == "PROTECT|");
    fixture.runTicks(4 * ticksPerSecond);
    while (world.mission.ally && world.mission.ally->isAlive()) {
        Ally& ally = *world.mission.ally;
        DrawList list;
        drawAllyOverlays(list, world);
        REQUIRE(std::ranges::count(list.getCommands(), getAllyHealthColor(ally), &DrawCommand::color) ==
                ally.getHitsLeft());
        ally.takeHit({Side::Enemies, 0}, world, fixture.game.events);
        fixture.runTicks(ticksPerSecond);
    }
    CHECK(fixture.containsSprite(getAllyWreckSprite(kind)));
}
