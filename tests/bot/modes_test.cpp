#include "support/shipped_levels.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/bot/bot.hpp"
#include "tankcity/bot/bot_match.hpp"
#include "tankcity/level/generator/stage_generator.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::bot;

TEST_CASE("the computer takes its boat across water, and makes for the shore if it loses it there", "[X2]") {
    WorldFixture game{
        "1.~~~~~~~~~~~~..@ ..~~~~~~~~~~~~..@ @@@@@@@@@@@@@@@@@", {.hull = Hull::Boat}, rules1990};
    game.world.powerUp = {PowerUpKind::Star, {14, 0}};
    Bot bot{{}};
    SECTION("with it") {
        CHECK(game.playUntil(bot, 200, [&] { return !game.world.powerUp; }));
    }
    SECTION("without it") {
        game.drive(Right, 40).killEnemy();
        CHECK(game.playUntil(bot, 120, [&] { return game.getPosition().x < pieceSize; }));
    }
}

TEST_CASE("the computer is keener on a power-up that an enemy could take", "[X5]") {
    const auto ticksToTakeThem = [](StageRules rules) {
        int ticks = 0;
        for (const int row : {8, 12, 16}) {
            WorldFixture game{". . . . . . . . . . . . ............1", {}, rules};
            game.addEnemy(EnemyKind::Armour, {22, row}).addEnemy(EnemyKind::Basic, {0, 0}, 1);
            game.world.powerUp = {PowerUpKind::Helmet, {4, 4}};
            Bot bot{{}};
            game.playUntil(bot, 600, [&] { return !game.world.powerUp; });
            ticks += game.world.tick;
        }
        return ticks;
    };
    CHECK(ticksToTakeThem(rules1990) < ticksToTakeThem({}));
}

TEST_CASE("at every skill the computer destroys an idle rival's base in every arena, and never its own",
          "[U10]") {
    const SkillLevel skill =
        GENERATE(SkillLevel::Best, SkillLevel::Fair, SkillLevel::Novice, SkillLevel::Gentle);
    for (const store::LevelFile& file : loadShippedPack("arenas")) {
        INFO(file.getPath());
        WorldFixture game{"1"};
        game.world = World{*file.level, createInitialPlayerStates(file.level->layout.bases.size()), 1};
        Bot bot{{.skill = skill, .variationSeed = 7}};
        // In a free-for-all a rival may respawn beside its base, and take most of the slowest bot's few
        // shots. That bot must then win on kills.
        const bool mayWinOnKills = skill == SkillLevel::Gentle && game.world.mode == GameMode::FreeForAll;
        CHECK(game.playUntil(bot, mayWinOnKills ? roundTicks : roundTicks - wallsDownTicks, [&] {
            return game.count(EventType::BaseDestroyed) > 0 || game.world.getWinningTeam() == TeamId::First;
        }));
        CHECK(game.world.bases[TeamId::First].isAlive());
    }
}

TEST_CASE("two computer rivals break off a stand-off, and play a different round for each seed", "[U10]") {
    const std::vector<store::LevelFile> arenas = loadShippedPack("arenas");
    const auto arena = std::ranges::find(
        arenas, "2-crossroads", [](const store::LevelFile& file) { return file.getPath().stem().string(); });
    REQUIRE(arena != arenas.end());
    const Level& level = *arena->level;
    std::set<std::int64_t> lengths;
    for (Seed seed = 1; seed <= 3; ++seed) {
        const BotMatchStats result = runBotMatch(level, {}, seed);
        CHECK(result.decidedOnTime + result.ownBaseHits == 0);
        lengths.insert(result.ticks);
    }
    CHECK(lengths.size() == 3);
}

TEST_CASE("a novice wins on Easy what it loses on Normal, and falls sooner on Hard", "[H1][H2][H4]") {
    EnumArray<Difficulty, BotMatchStats, 3> results{};
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard})
        for (Seed seed = 1; seed <= 4; ++seed)
            results[difficulty] +=
                runBotMatch(level::generateStage(seed, 8), {1, SkillLevel::Novice, {{}, difficulty}}, seed);
    CHECK(results[Difficulty::Easy].wins[TeamId::First] == 4);
    CHECK(results[Difficulty::Normal].wins[TeamId::First] <= 1);
    CHECK(results[Difficulty::Hard].ticks < results[Difficulty::Normal].ticks);
}

TEST_CASE("the computer goes all the way to a power-up that only the edge of its reach collects", "[P3]") {
    const auto [picture, spot] =
        GENERATE(table<const char*, Cell>({{"1.....@ ......@ @@@@@@@", {5, 1}},
                                           {"@@@@@@@ @.....1 @......", {0, 0}},
                                           {"1.@ ..@ ..@ ..@ ..@ ..@ @@@", {1, 5}}}));
    WorldFixture game{picture};
    game.world.powerUp = {PowerUpKind::Star, spot};
    Bot bot{{}};
    CHECK(game.playUntil(bot, 200, [&] { return !game.world.powerUp; }));
}

TEST_CASE("from either end of an arena the computer drives in the same way", "[U7]") {
    for (const store::LevelFile& file : loadShippedPack("arenas")) {
        INFO(file.getPath());
        if (file.level->getMode() != GameMode::Duel) continue;
        World lower{*file.level, createInitialPlayerStates(2), 1};
        World upper = lower;
        std::array bots{Bot{{0, TeammateType::Human, SkillLevel::Novice, 9}},
                        Bot{{1, TeammateType::Human, SkillLevel::Novice, 9}}};
        for (Events events; lower.tick < 350;) {
            // The tosses are opposite too: the first draw is heads for one of these seeds, and tails for the
            // other.
            lower.random = Random{0};
            upper.random = Random{3};
            advanceWorld(lower, {{bots[0].computeInput(lower), {}}}, events);
            advanceWorld(upper, {{Input{}, bots[1].computeInput(upper)}}, events);
        }
        REQUIRE(lower.tieBreaker != upper.tieBreaker);
        CHECK(lower.map.getBounds().rotate180(lower.players[0].getHitbox()) == upper.players[1].getHitbox());
        CHECK(lower.players[0].getPosition() != file.level->layout.playerSpawnPoints[0].getTopLeft());
    }
}
