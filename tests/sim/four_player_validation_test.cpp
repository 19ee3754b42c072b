#include "support/world_fixture.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

std::string getInvalidField(const std::optional<ValidationError>& error) {
    return error ? error->field : "none";
}

} // namespace

TEST_CASE("a level's third and fourth bases and spawn points are validated", "[U1][F15]") {
    const auto validateAfter = [](auto modify) {
        Level level = createFourBaseArena();
        modify(level.layout);
        return getInvalidField(validateLevel(level));
    };
    CHECK(validateAfter([](SpawnLayout&) {}) == "none");
    CHECK(validateAfter([](SpawnLayout& layout) { layout.bases.removeLast(); }) == "/layout/otherBases");
    CHECK(validateAfter([](SpawnLayout& layout) { layout.bases[3] = {25, 24}; }) == "/layout/otherBases/1");
    CHECK(validateAfter([](SpawnLayout& layout) { layout.bases[3] = {12, 12}; }) == "/map/12");
    CHECK(validateAfter([](SpawnLayout& layout) { layout.extraSpawnPoints[1] = Cell{9, 25}; }) ==
          "/layout/extraStarts/1");
    CHECK(validateAfter([](SpawnLayout& layout) { layout.extraSpawnPoints[1] = Cell{5, 5}; }) ==
          "/layout/extraStarts/0");
}

TEST_CASE("a free-for-all needs four bases, and a player in each team", "[U1][teams]") {
    using enum TeamId;
    const Level level = createFourBaseArena();
    CHECK(getInvalidField(validateTeams(level, GameMode::FreeForAll, {First, Second, Third, Fourth})) ==
          "none");
    CHECK(getInvalidField(validateTeams(level, GameMode::FreeForAll, {First, Second, Third})) == "/players");
    CHECK(getInvalidField(validateTeams(level, GameMode::FreeForAll, {First, Second, Third, Third})) ==
          "/teams");
    CHECK(getInvalidField(validateTeams(level, GameMode::Duel, {First, Second})) == "/mode");
    CHECK(getInvalidField(validateTeams(createLevel("E.2.1.E"), GameMode::Duel, {First, Second, Third})) ==
          "/teams/2");
}

TEST_CASE("the players who have joined a world are validated", "[G18]") {
    WorldFixture game = WorldFixture::stage("", 2);
    const World initialWorld = game.world;
    game.inputs[2].trigger = game.inputs[3].trigger = Trigger::Join;
    REQUIRE(game.runTicks(2).world.players.size() == 4);
    const auto validateAfter = [&](auto modify) {
        World world = game.world;
        modify(world);
        return getInvalidField(validateWorld(world, initialWorld));
    };
    CHECK(validateAfter([](World&) {}) == "none");
    CHECK(getInvalidField(validateWorld(initialWorld, game.world)) == "/players");
    CHECK(validateAfter([](World& world) { world.teams.removeLast(); }) == "/teams");
    CHECK(validateAfter([](World& world) { world.teams[3] = TeamId::Fourth; }) == "/teams/3");
    CHECK(validateAfter([](World& world) { world.layout.playerSpawnPoints.removeLast(); }) ==
          "/layout/starts");
    CHECK(validateAfter([](World& world) { world.layout.playerSpawnPoints[0] = {4, 4}; }) == "/layout");
    CHECK(validateAfter([](World& world) { world.layout.playerSpawnPoints[3] = {25, 4}; }) ==
          "/layout/starts/3");
    CHECK(validateAfter([](World& world) { world.layout.playerSpawnPoints[3] = {12, 23}; }) ==
          "/layout/base");
    CHECK(validateAfter([](World& world) {
              world.map[world.layout.playerSpawnPoints[3]] = Tile{Terrain::Water};
          }) == "/map/24");
    CHECK(validateAfter([](World& world) { world.players[3] = world.players[2]; }) == "/players/3/id");
}

TEST_CASE("a free-for-all's world needs a base, and only an eliminated player may stay absent", "[U11]") {
    WorldFixture game = WorldFixture::createWithPlayers(createFourBaseArena(), maxPlayers);
    const World initialWorld = game.world;
    game.world.bases[TeamId::Fourth].destroy();
    game.shoot(game.getPlayer(3), 0).runTicks(300);
    CHECK(getInvalidField(validateWorld(game.world, initialWorld)) == "none");
    game.world.bases[TeamId::Fourth] = {};
    CHECK(getInvalidField(validateWorld(game.world, initialWorld)) == "/players/3/state");
    for (const TeamId team : allTeams) game.world.bases[team].destroy();
    CHECK(getInvalidField(validateWorld(game.world, initialWorld)) == "/base/standing");
}
