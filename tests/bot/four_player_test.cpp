#include "support/invariant_checker.hpp"
#include "support/random_play.hpp"
#include "support/seed_count.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/sim/stage_result.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

Level createFourPlayerArena() {
    return addSpawnPoints(createLevel(R"(
        ...........#E.#.......... ...........#..#.......... ...........####.......... . ................2
        . . . . . ....####..@@@@@@..#### ....####..@@@@@@..#### . . . . . . . . ........1 . .
        ...........####.......... ...........#E.#.......... ...........#..#..........)"),
                          {16, 20}, {8, 4});
}

// Runs `world` to its end with getInputs(), and checks the invariants on every tick. Returns each player's
// shot count.
PerPlayer<int> runWithInvariants(World& world, auto getInputs) {
    constexpr int timeoutTicks = 20'000;
    const World initialWorld = world;
    InvariantChecker checker;
    PerPlayer<int> shotCounts{};
    for (Events events; !world.isOver() && world.tick < timeoutTicks;) {
        const Inputs inputs = getInputs();
        const World before = world;
        advanceWorld(world, inputs, events);
        if (const std::string_view violation = checker.findViolation(before, world, events);
            !violation.empty())
            FAIL("tick " << world.tick << ": " << violation);
        if (const std::optional<ValidationError> error = validateWorld(world, initialWorld))
            FAIL("tick " << world.tick << ": " << error->toString());
        for (const Event& event : events)
            if (event.type == EventType::Fired && event.source.side == Side::Players)
                ++shotCounts[event.source.index];
    }
    return shotCounts;
}

// Returns each player's shot count.
PerPlayer<int> runFourBots(World& world, Seed seed) {
    std::vector<bot::Bot> bots;
    bots.reserve(maxPlayers);
    for (const PlayerTank& player : world.players)
        bots.emplace_back(bot::createBotConfig(world, player.getIndex(), seed, bot::TeammateType::Bot,
                                               bot::SkillLevel::Best));
    return runWithInvariants(world, [&] {
        Inputs inputs{};
        for (std::size_t index = 0; index < bots.size(); ++index)
            inputs.values[index] = bots[index].computeInput(world);
        return inputs;
    });
}

Level createFourPlayerStage(Seed seed) {
    return level::generateStage(seed, 3);
}

} // namespace

TEST_CASE("four bots win a cooperative stage", "[bot][teams]") {
    const Seed seed = GENERATE(range(1U, 1 + scaleSeedCount(2)));
    World world{createFourPlayerStage(seed), createInitialPlayerStates(4), seed};
    CHECK(std::ranges::min(runFourBots(world, seed)) > 0);
    const StageResult result{world};
    CHECK(result.winningTeam == TeamId::First);
    CHECK(result.playerStates.size() == 4);
}

TEST_CASE("four bots finish a round of two against two", "[bot][teams]") {
    PerPlayer<int> totalShotCounts{}; // a defender may have no target in one short round
    for (const Seed seed : {1U, 2U}) {
        World world{createFourPlayerArena(), createInitialPlayerStates(4), seed};
        const PerPlayer<int> shotCounts = runFourBots(world, seed);
        const StageResult result{world};
        REQUIRE(result.winningTeam);
        for (int index = 0; index < 4; ++index) {
            totalShotCounts[index] += shotCounts[index];
            CHECK((result.playerStates[index].score >= result.statesBeforeBonus[index].score + roundPoints) ==
                  (world.getTeam(index) == result.winningTeam));
        }
    }
    CHECK(std::ranges::min(totalShotCounts) > 0);
}

TEST_CASE("four bots finish a free-for-all", "[bot][U11]") {
    World world{createFourBaseArena(), createInitialPlayerStates(4), 1};
    for (const Cell base : world.layout.bases)
        world.map.fill(getClippedWallRect(base, world.map), Terrain::Brick);
    applyLayout(world.layout, world.map);
    CHECK(std::ranges::min(runFourBots(world, 1)) > 0);
    CHECK(world.bases[StageResult{world}.winningTeam.value()].isAlive());
}

TEST_CASE("random input from four players keeps the invariants", "[teams][property]") {
    const Seed seed = GENERATE(range(0U, scaleSeedCount(6)));
    World world{seed % 2 == 0 ? createFourPlayerStage(seed) : createFourPlayerArena(),
                createInitialPlayerStates(4),
                seed,
                {.ruleSet = seed % 3 == 0 ? RuleSet::Classic : RuleSet::Tank1990}};
    RandomKeys keys{seed, 4};
    const PerPlayer<int> shotCounts = runWithInvariants(world, [&] { return keys.next(); });
    CHECK(world.isOver());
    CHECK(std::ranges::min(shotCounts) > 0);
}

TEST_CASE("a bot's default skill and variation seed depend on the mode", "[bot][U10]") {
    const StageRules easy{.difficulty = Difficulty::Easy};
    const World stage{createFourPlayerStage(1), createInitialPlayerStates(2), 1, easy};
    const World round{createFourPlayerArena(), createInitialPlayerStates(2), 1, easy};
    const auto configure = [](const World& world, int playerIndex) {
        return bot::createBotConfig(world, playerIndex, 1, bot::TeammateType::Human);
    };
    CHECK(configure(stage, 1).skill == bot::SkillLevel::Best);
    CHECK(configure(stage, 1).variationSeed == 0);
    CHECK(configure(round, 1).skill == bot::SkillLevel::Gentle);
    CHECK(configure(round, 0).variationSeed != configure(round, 1).variationSeed);
}
