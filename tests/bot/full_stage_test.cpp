#include "support/shipped_levels.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/bot/bot.hpp"
#include "tankcity/bot/bot_match.hpp"

#include <utility>

using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::bot;

namespace {

// Brick pillars all over, a walled base anywhere, and four enemies from the far corner.
Level pillaredLevel(int columns, int rows, Cell base) {
    Level level;
    level.map = TileMap{columns, rows};
    for (int row = 3; row < rows - 3; row += 5)
        for (int column = 3; column < columns - 3; column += 5)
            level.map.fill(Cell{column, row}.getBlockRect(), Terrain::Brick);
    level.map.fill(getClippedWallRect(base, level.map), Terrain::Brick);
    level.layout.bases[0] = base;
    level.layout.playerSpawnPoints = {Cell{base.column + 4, base.row}, Cell{base.column + 6, base.row}};
    level.layout.enemySpawnPoints.add({columns - 2, base.row < rows / 2 ? rows - 2 : 0});
    applyLayout(level.layout, level.map);
    for (const EnemyKind kind : {EnemyKind::Basic, EnemyKind::Fast, EnemyKind::Power, EnemyKind::Armour})
        level.wave.arrivals.add({kind});
    return level;
}

// Plays on, and returns the inputs of player 1.
std::vector<Input> playOn(World& world, Bot& bot, int ticks) {
    std::vector<Input> inputs;
    for (Events events; ticks > 0; --ticks) {
        inputs.push_back(bot.computeInput(world));
        advanceWorld(world, {{inputs.back(), Input{}}}, events);
    }
    return inputs;
}

} // namespace

static_assert(std::is_trivially_copyable_v<Bot> && sizeof(Bot) < 64'000, "a StageRunner holds four by value");

TEST_CASE(
    "the computer clears four campaign stages, alone and as a pair, calmly and with no harm to its side",
    "[bot]") {
    const int players = GENERATE(1, 2);
    BotMatchStats total;
    for (const std::size_t stage : {1U, 6U, 11U, 16U})
        total += runBotMatch(loadCampaignStage(stage), {players, SkillLevel::Best}, 1);
    CHECK(total.wins[TeamId::First] == total.runs);
    CHECK(total.ownBaseHits == 0);
    CHECK(total.ownWallHits == 0);
    CHECK(total.partnerHits == 0);
    CHECK(total.quickTurns * 10 * ticksPerSecond <= total.ticks * players * 3); // 0.3 a second
}

TEST_CASE("the computer closes in when long shots keep missing", "[bot]") {
    // The last enemy digs itself in between two ponds.
    CHECK(runBotMatch(loadCampaignStage(12), {1, SkillLevel::Best}, 85).wins[TeamId::First] == 1);
}

TEST_CASE("the computer copes with any field size and base position", "[bot]") {
    const Level level = GENERATE(pillaredLevel(16, 16, {0, 14}), pillaredLevel(16, 40, {3, 0}),
                                 pillaredLevel(64, 64, {30, 31}));
    const BotMatchStats result = runBotMatch(level, {1, SkillLevel::Best}, 1);
    CHECK(result.wins[TeamId::First] == 1);
    CHECK(result.ownWallHits == 0);
}

TEST_CASE("the computer's choices owe nothing to the generator or to the enemies still to come", "[bot]") {
    Level level = loadCampaignStage(1);
    level.wave.pace = maxPace;
    for (Arrival& arrival : level.wave.arrivals) arrival.cargo = Cargo::PowerUp;
    World world{level, createInitialPlayerStates(1), 1};
    Bot bot{{0, TeammateType::Bot}};
    Bot twin = bot;
    Events events;
    for (int tick = 0; tick < 1500; ++tick) {
        World other = world;
        other.random = Random{static_cast<Seed>(tick)}; // which also places the power-ups
        other.spawner.hideReserve();
        const Input input = bot.computeInput(world);
        REQUIRE(twin.computeInput(other) == input);
        advanceWorld(world, {{input, Input{}}}, events);
    }
    CHECK(world.players[0].getPlayerState().score > 0);
}

TEST_CASE("a copy of the world and the computer plays on exactly as they do", "[bot]") {
    World world{loadCampaignStage(2), createInitialPlayerStates(1), 2};
    Bot bot{{0, TeammateType::Bot}};
    playOn(world, bot, 501);
    World savedWorld = world;
    Bot savedBot = bot;
    const std::vector<Input> inputs = playOn(world, bot, 500);
    CHECK(playOn(savedWorld, savedBot, 500) == inputs);
}

TEST_CASE("the computer uses the default options, and presses fire no faster than a person", "[bot]") {
    PlayerStates standings;
    standings.add({.stars = maxStars});
    World world{loadCampaignStage(5), standings, 3};
    Bot bot{{0, TeammateType::Bot}};
    int presses = 0;
    int sincePress = ticksPerSecond;
    for (const Input input : playOn(world, bot, 1200)) {
        REQUIRE(input == Input{input.getDirection(), input.trigger});
        ++sincePress;
        if (input.trigger == Trigger::Released) continue;
        REQUIRE(std::exchange(sincePress, 0) >= 6);
        ++presses;
    }
    CHECK(presses > 0);
}
