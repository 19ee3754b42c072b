#include "support/world_fixture.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

std::string formatValidation(const std::optional<ValidationError>& error) {
    return error ? error->toString() : "valid";
}

} // namespace

TEST_CASE("a level's validation error names the field, the value and the expected value") {
    const auto validateAfter = [](auto modify) {
        Level level = createLevel("");
        modify(level);
        return formatValidation(validateLevel(level));
    };
    CHECK(validateAfter([](Level&) {}) == "valid");
    CHECK(validateAfter([](Level& level) { level.wave.arrivals = {}; }) ==
          "/wave/arrivals is empty, expected at least 1 enemy");
    CHECK(validateAfter([](Level& level) { level.layout.playerSpawnPoints.add({4, 4}); }) ==
          "/layout/starts is a list of 3, expected a list of 2");
    CHECK(validateAfter([](Level& level) { level.layout.bases[0] = {25, 0}; }) ==
          "/layout/base is (25, 0), expected a 2x2 block inside the map of 26x26 cells");
    CHECK(validateAfter([](Level& level) { level.layout.bases[0] = {1, 1}; }) ==
          "/layout/base is (1, 1), expected a 2x2 block that does not overlap /layout/entries/0");
    CHECK(validateAfter([](Level& level) { level.map[{5, 7}] = Tile{Terrain::Base}; }) ==
          "/map/7 is 'E' at column 5, expected '.' to match /layout");
}

TEST_CASE("each of the mode's teams needs a player and a base", "[teams]") {
    using enum TeamId;
    const Level stage = createLevel("");
    const Level arenaLevel = createLevel("E.2.1.E");
    const auto validate = [](const Level& level, GameMode mode, const PlayerTeams& teams) {
        return formatValidation(validateTeams(level, mode, teams));
    };
    CHECK(validate(stage, GameMode::Endless, {First, First}) == "valid");
    CHECK(validate(stage, GameMode::Campaign, {First, First, First, First}) == "valid");
    CHECK(validate(stage, GameMode::Campaign, {}) ==
          "/players is a list of 0, expected 1 to 4 players in campaign mode");
    CHECK(validate(stage, GameMode::Campaign, {First, Second}).starts_with("/teams/1 is second"));
    CHECK(validate(stage, GameMode::Duel, {First, Second}).starts_with("/mode is duel"));
    CHECK(validate(arenaLevel, GameMode::Duel, {Second, First}) == "valid");
    CHECK(validate(arenaLevel, GameMode::Duel, {First}).starts_with("/players is a list of 1"));
    CHECK(
        validate(arenaLevel, GameMode::Duel, {First, First}).starts_with("/teams is a list without second"));
}

TEST_CASE("a world's validation error names the field, the value and the expected value") {
    const World initialWorld = WorldFixture::stage("").world;
    const auto validateAfter = [&](auto modify) {
        World world = initialWorld;
        modify(world);
        return formatValidation(validateWorld(world, initialWorld));
    };
    CHECK(validateAfter([](World&) {}) == "valid");
    CHECK(validateAfter([](World& world) { world.mode = GameMode::Duel; }) ==
          "/mode is duel, expected campaign");
    CHECK(validateAfter([](World& world) { world.teams = {}; }) ==
          "/teams is a list of 0, expected a list of 1");
    CHECK(validateAfter([](World& world) { world.modeState = VersusMode{}; }) ==
          "/duel is an object, expected null in campaign mode");
    CHECK(validateAfter([](World& world) { world.tieBreaker = TieBreaker::SecondPlayer; }) ==
          "/toss is tails, expected heads in campaign mode");
    CHECK(validateAfter([](World& world) {
              world.bullets.insert({.position = {}, .owner = {Side::Players, 3}});
          }) == "/bullets/0/owner/number is 3, expected less than the player count, 1");
    CHECK(validateAfter([](World& world) {
              world.mission.strikes.add({StrikeKind::Barrel, terrainSource, 1, Cell{}.getRect()});
          }) == "valid");
    CHECK(validateAfter([](World& world) {
              world.mission.strikes.add(
                  {StrikeKind::Barrel, {Side::Enemies, sourceIndexCount}, 1, Cell{}.getRect()});
          }) == "/mission/strikes/0/owner/number is 18, expected less than 18");
    CHECK(validateAfter([](World& world) { world.enemies.insert(EnemyTank{7, {}, {12, 23}}); }) ==
          "/enemies/0/position is (96, 184), expected a position that overlaps no wall or base");
}
