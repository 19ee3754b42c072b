#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "tankcity/match/awards.hpp"
#include "tankcity/match/input_script.hpp"
#include "tankcity/match/stage_runner.hpp"
#include "tankcity/sim/stage_result.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::test;

namespace {

StageSummary summarizeScript(const Level& level, std::string_view script) {
    const MatchConfig config = createMatchConfig(level.getMode(), {.humanCount = 2}, {}, 1);
    return summarizeStage(createInitialSetup(level, config), ScriptInputSource{script}.toInputLog());
}

} // namespace

TEST_CASE("a lone player's award is the first that the stats qualify for", "[G19]") {
    using enum AwardType;
    const auto [stats, expected] = GENERATE(table<PlayerStats, Award>({
        {PlayerStats{}, Award{Persistence, 0}},
        {PlayerStats{.shotCount = 4, .hitCount = 4}, Award{Shots, 4}},
        {PlayerStats{.shotCount = 10, .killCount = 2}, Award{Shots, 10}},
        {PlayerStats{.shotCount = 9, .killCount = 2}, Award{Unharmed, 2}},
        {PlayerStats{.shotCount = 10, .hitCount = 5, .baseCount = 1}, Award{BaseDestroyer, 1}},
        {PlayerStats{.shotCount = 10, .hitCount = 5}, Award{Accuracy, 50}},
        {PlayerStats{.shotCount = 10, .hitCount = 4}, Award{Shots, 10}},
        {PlayerStats{.killCount = 3, .guardKillCount = 3}, Award{Unharmed, 3}},
        {PlayerStats{.killCount = 3, .guardKillCount = 3, .deathCount = 1}, Award{Guardian, 3}},
        {PlayerStats{.powerUpCount = 2, .brickCount = 25}, Award{PowerUps, 2}},
        {PlayerStats{.powerUpCount = 1, .brickCount = 25}, Award{Bricks, 25}},
        {PlayerStats{.pixelsDriven = 40 * blockSize}, Award{Distance, 40}},
    }));
    CHECK(selectAwards({{stats}}, 1)[0] == expected);
}

TEST_CASE("the award for most kills goes only to the player who has the most", "[G19]") {
    PerPlayer<PlayerStats> stats{
        {PlayerStats{.killCount = 1}, PlayerStats{.killCount = 2}, PlayerStats{.killCount = 9}}};
    CHECK(selectAwards(stats, 2)[1] == Award{AwardType::MostKills, 2});
    stats[1].baseCount = 1;
    CHECK(selectAwards(stats, 2)[0].type != AwardType::MostKills);
}

TEST_CASE("no two players get the same award, other than for persistence", "[G19][property]") {
    Random random{1};
    std::set<AwardType> allTypes;
    for (int iteration = 0; iteration < 300; ++iteration) {
        PerPlayer<PlayerStats> stats{};
        for (PlayerStats& player : stats.values)
            player = {random.nextInt(30), random.nextInt(8),      random.nextInt(6),
                      random.nextInt(4),  random.nextInt(3),      random.nextInt(3),
                      random.nextInt(40), random.nextInt(10) / 9, random.nextInt(900)};
        std::set<AwardType> types;
        for (const Award award : selectAwards(stats, maxPlayers))
            REQUIRE((types.insert(award.type).second || award.type == AwardType::Persistence));
        allTypes.merge(types);
    }
    CHECK(allTypes.size() == 10);
}

TEST_CASE("a round's summary has each player's shots, kills and distance, and the hit on the base", "[G19]") {
    // Player 1 drives 6 pixels, shoots player 2, and then the base behind it.
    const Level arena = createLevel("E. .. .. 2. .. .. .. 1. .. .. .. E.");
    const StageSummary summary = summarizeScript(arena, "300 -\n8 U\n1 F\n40 -\n1 F\n60 -");
    const PlayerStats& winner = summary.players[0];
    CHECK(winner.shotCount == 2);
    CHECK((winner.hitCount == 1 && winner.killCount == 1 && winner.baseCount == 1 && winner.deathCount == 0));
    CHECK(winner.pixelsDriven == 6);
    CHECK((summary.players[1].deathCount == 1 && summary.players[1].pixelsDriven == 0));
    CHECK(summary.decisiveHit.value().baseTeam == TeamId::Second);
    CHECK(std::get<int>(summary.decisiveHit.value().attacker) == 0);
}

TEST_CASE("a player who destroys the own base is the cause of the loss, and gets no credit", "[G19]") {
    const StageSummary summary =
        summarizeScript(createLevel("E. .. ## .. 2."), "60 -\n1 - F\n30 -\n1 - F\n30 -\n1 - F\n30 -");
    CHECK(summary.players[1].brickCount == 2);
    CHECK(summary.players[1].baseCount == 0);
    CHECK(summary.decisiveHit.value().baseTeam == TeamId::First);
    CHECK(std::get<int>(summary.decisiveHit.value().attacker) == 1);
}

TEST_CASE("a stage's summary agrees with its result, and names the enemy type that won", "[G19]") {
    const bool hasBots = GENERATE(false, true);
    Level level = createLevel("");
    level.wave.arrivals = {};
    for (int count = 0; count < 5; ++count) level.wave.arrivals.add({EnemyKind::Power});
    const ControllerType controller = hasBots ? ControllerType::Bot : ControllerType::Local;
    const StageSetup setup = createInitialSetup(
        level, {GameMode::Campaign,
                createPlayerSlots(GameMode::Campaign, {controller, controller, controller}),
                {},
                1});
    StageRunner runner{setup};
    for (Events events; !runner.getWorld().isOver() && runner.getWorld().tick < 30'000;)
        runner.advance({}, events);
    const StageResult result{runner.getWorld()};
    const StageSummary summary = summarizeStage(setup, runner.getInputLog());
    REQUIRE(runner.getWorld().getOutcome(TeamId::First) == (hasBots ? Outcome::Won : Outcome::Lost));
    for (int index = 0; index < 3; ++index)
        CHECK(summary.players[index].killCount == result.getTotalKills(index));
    if (!hasBots) CHECK(std::get<EnemyKind>(summary.decisiveHit.value().attacker) == EnemyKind::Power);
}
