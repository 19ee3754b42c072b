#include "support/scenario_field.hpp"
#include "tankcity/bot/bot.hpp"
#include "tankcity/level/generator/expedition_generator.hpp"

using namespace tankcity;
using namespace tankcity::test;

TEST_CASE("the bot drives within a short gun's range of its target", "[bot][R3]") {
    ScenarioField field{createLoadout(Chassis::Scout)};
    field.addEnemies({{0, -12}, {-12, 0}});
    bot::Bot controller{{.skill = bot::SkillLevel::Novice}};
    CHECK(field.playUntil(controller, 1500, [&] { return field.countKills() == 2; }));
}

TEST_CASE("a guard keeps out of the way of every generated convoy", "[bot][story]") {
    int escortCount = 0;
    for (Seed seed = 1; escortCount < 24; ++seed) {
        Level level = level::generateExpeditionStage({seed, 2, level::Road::Risky});
        if (level.mission.getObjective() != Objective::Escort) continue;
        ++escortCount;
        level.wave.arrivals[0].startSecond = maxMissionSeconds;
        World world{level, createInitialPlayerStates(1), seed};
        bot::Bot guard{{.teammateType = bot::TeammateType::Human,
                        .skill = bot::SkillLevel::Novice,
                        .order = bot::Order::Guard}};
        for (Events events; !world.hasOutcome() && world.tick < 90 * ticksPerSecond;)
            advanceWorld(world, {{guard.computeInput(world)}}, events);
        CAPTURE(seed);
        CHECK(world.getOutcome(defendingTeam) == Outcome::Won);
    }
}

TEST_CASE("the bot destroys a depot that steel leaves open only to the next lane", "[bot][story]") {
    const Direction openSide = GENERATE(from_range(allDirections));
    const Cell depot{6, 6};
    Level level = createOpenLevel({16, 16});
    level.mission.targets.add(depot);
    level.wave.arrivals[0].startSecond = maxMissionSeconds;
    level.map.fill(depot.getBlockRect().inflate(cellSize), Terrain::Steel);
    level.map.fill(depot.getBlockRect(), Terrain::Empty);
    const Rect gap = getAdjacentRect(depot.getBlockRect(), openSide, cellSize);
    const Rect lane = gap.translate(rotateClockwise(openSide, 1), cellSize);
    level.map.fill(lane, Terrain::Brick);
    level.map.fill(lane.translate(getOpposite(openSide), cellSize), Terrain::Empty);
    World world{level, createInitialPlayerStates(1), 1};
    world.tick = 6 * 60 * ticksPerSecond;
    world.players[0].spawnIfAbsent(world);
    bot::Bot controller{{.skill = bot::SkillLevel::Novice}};
    for (Events events; !world.hasOutcome() && world.tick < 7 * 60 * ticksPerSecond;)
        advanceWorld(world, {{controller.computeInput(world)}}, events);
    CHECK(world.getOutcome(defendingTeam) == Outcome::Won);
}
