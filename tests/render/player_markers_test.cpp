#include "render/draw_list_queries.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/render/player_markers.hpp"
#include "tankcity/render/sprites.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

DrawList drawMarkers(const World& world, const BotFlags& botFlags = {}) {
    DrawList list;
    drawPlayerMarkers(list, world, botFlags);
    return list;
}

bool hasPlayerLabel(const World& world, std::string_view name, const BotFlags& botFlags = {}) {
    return joinTextCommands(drawMarkers(world, botFlags)).contains(name);
}

} // namespace

TEST_CASE("a human's name is shown for a moment at each spawn, and a bot's never", "[V10]") {
    WorldFixture game = WorldFixture::stage("", 4);
    game.freezeEnemies().runTicks(60);
    const BotFlags botFlags{{false, true, false, false}};
    for (const char* name : {"1P", "3P", "4P"}) CHECK(hasPlayerLabel(game.world, name, botFlags));
    for (const char* name : {"2P", "CPU"}) CHECK_FALSE(hasPlayerLabel(game.world, name, botFlags));
    CHECK(drawMarkers(game.runTicks(120).world).getCommands().empty());

    game.killEnemy(2).runUntil([&] { return game.getPlayer(2).isSolid(); });
    CHECK(hasPlayerLabel(game.world, "3P"));
    CHECK_FALSE(hasPlayerLabel(game.world, "1P"));
}

TEST_CASE("only a human's tank under forest has an outline, in that player's color", "[V10]") {
    WorldFixture game = WorldFixture::createWithPlayers(createLevel(""), 4);
    CHECK(drawMarkers(game.world).getCommands().empty());
    game.world.map.fill(game.getPlayer(2).getHitbox(), Terrain::Forest);
    const DrawList list = drawMarkers(game.world);
    REQUIRE(list.getCommands().size() == 1);
    CHECK(isSpriteCommand(list.getCommands().front(), SpriteId::TankOutline));
    CHECK(list.getCommands().front().destination == game.getPlayer(2).getHitbox());
    CHECK(list.getCommands().front().color == colors::players[2]);
    CHECK(drawMarkers(game.world, {{false, false, true, false}}).getCommands().empty());
}

TEST_CASE("tanks carry team flags only in two against two, and not under forest", "[V10]") {
    const Level arena = createLevel("E...2 . . . . . . . E...1");
    WorldFixture game = WorldFixture::createWithPlayers(arena, 4);
    game.world.map.fill(game.getPlayer(3).getHitbox(), Terrain::Forest);
    const DrawList list = drawMarkers(game.world);
    CHECK(findSpriteIndices(list, getSprite(SpriteId::TeamFlag, 0)).size() == 2);
    CHECK(findSpriteIndices(list, getSprite(SpriteId::TeamFlag, 1)).size() == 1);
    for (const WorldFixture& other : {WorldFixture::createWithPlayers(arena, 2),
                                      WorldFixture::createWithPlayers(createFourBaseArena(), 4)})
        CHECK_FALSE(containsSpriteId(drawMarkers(other.world), SpriteId::TeamFlag));
}

TEST_CASE("a player's label stays inside the field in every corner", "[V10]") {
    Level level = createLevel("");
    level.layout.playerSpawnPoints[0] = {GENERATE(0, 24), GENERATE(0, 24)};
    const World world{level, createInitialPlayerStates(1), 1};
    DrawList list;
    drawPlayerLabel(list, world, 0, "FOLLOW ME");
    REQUIRE_FALSE(list.getCommands().empty());
    for (const DrawCommand& command : list.getCommands()) {
        CAPTURE(command.destination);
        CHECK(world.map.getBounds().contains(command.destination));
    }
}

TEST_CASE("four long names at the default spawn points do not overlap", "[V10]") {
    WorldFixture game = WorldFixture::stage("", 4);
    const World& world = game.freezeEnemies().runTicks(60).world;
    std::vector<Rect> drawnRects;
    for (int playerIndex = 0; playerIndex < maxPlayers; ++playerIndex) {
        DrawList list;
        drawPlayerLabel(list, world, playerIndex, "PLAYER");
        const Rect text = list.getCommands().back().destination;
        CAPTURE(playerIndex, text);
        CHECK(std::ranges::none_of(drawnRects, [&](const Rect& other) { return other.overlaps(text); }));
        drawnRects.push_back(text);
    }
}
