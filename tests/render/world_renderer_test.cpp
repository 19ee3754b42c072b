#include "render/draw_list_queries.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/tile_map_renderer.hpp"
#include "tankcity/render/world_presenter.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

struct RendererFixture {
    explicit RendererFixture(const WorldFixture& initialGame) : game(initialGame) {
        level.map = game.world.map;
    }

    const RenderFrame& drawFrame() {
        presenter.handleTick(game.world, std::exchange(game.events, {}));
        frame.clear();
        presenter.draw(frame, game.world, level);
        return frame;
    }

    bool containsSprite(const Sprite& sprite) {
        return !findSpriteIndices(drawFrame().entityLayer, sprite).empty();
    }

    // Returns one character per tick: the index of the first of `sprites` that is drawn, or '.' for none.
    std::string recordFrames(const std::vector<Sprite>& sprites, int tickCount) {
        std::string frames;
        for (int tick = 0; tick < tickCount; ++tick, game.runTicks(1)) {
            const auto found =
                std::ranges::find_if(sprites, [&](const Sprite& sprite) { return containsSprite(sprite); });
            frames += found == sprites.end() ? '.' : static_cast<char>('0' + (found - sprites.begin()));
        }
        return frames;
    }

    WorldFixture game;
    Level level;
    WorldPresenter presenter;
    RenderFrame frame;
};

std::vector<Sprite> listExplosionSpritesWith(const Sprite& last) {
    return {getExplosionSprite(0), getExplosionSprite(1), getExplosionSprite(2),
            getExplosionSprite(3), getExplosionSprite(4), last};
}

Point getLastCommandPosition(const DrawList& list) {
    return list.getCommands().back().destination.getTopLeft();
}

} // namespace

TEST_CASE("the spawn animation pulses twice, from large to small to large", "[V3]") {
    RendererFixture fixture{WorldFixture{"1"}};
    fixture.game.runTicks(1).world.enemies.insert(EnemyTank{1, {}, {8, 8}});
    std::vector<Sprite> sizes;
    sizes.reserve(4);
    for (int size = 0; size < 4; ++size) sizes.push_back(getSprite(SpriteId::Sparkle, size));
    const std::string pulse = "3333222211110000001111222233";
    CHECK(fixture.recordFrames(sizes, 57) == pulse + pulse + '.');
}

TEST_CASE("a bullet's explosion grows through three frames", "[V4]") {
    RendererFixture fixture{WorldFixture{"1"}};
    fixture.game.fire();
    CHECK(fixture.recordFrames(listExplosionSpritesWith(getSprite(SpriteId::Bullet)), 12) == "55000111222.");
}

TEST_CASE("a tank's explosion ends with its points", "[V5]") {
    RendererFixture fixture{WorldFixture{"1"}};
    WorldFixture& game = fixture.game;
    game.addEnemy(EnemyKind::Fast, {8, 8}).shoot(game.getEnemy()).world.bullets = {};
    CHECK(fixture.recordFrames(listExplosionSpritesWith(getPointsSprite(200)), 25) ==
          "000111222333444222555555.");
    game.addEnemy(EnemyKind::Fast, {8, 8}).runTicks(1).givePowerUp(PowerUpKind::Grenade);
    CHECK(fixture.recordFrames(listExplosionSpritesWith(getPointsSprite(200)), 49)
              .ends_with("222000000000000."));
}

TEST_CASE("the base is drawn destroyed at once, under an explosion that grows and shrinks", "[V6][G8]") {
    RendererFixture fixture{WorldFixture{"1"}};
    fixture.game.shootBase().world.bullets = {};
    CHECK(fixture.containsSprite(getSprite(SpriteId::Base, 1)));
    CHECK(fixture.recordFrames(listExplosionSpritesWith({}), 40) ==
          "000011112222333344443333222211110000000.");
}

TEST_CASE("power-ups, stunned players and carriers blink every 8 ticks, and shields every 2", "[V2][V7]") {
    RendererFixture fixture{WorldFixture{"1...2"}};
    WorldFixture& game = fixture.game;
    game.addEnemy(EnemyKind::Basic, {8, 8}, 0, Cargo::PowerUp).shoot(game.getPlayer(), 1).world.powerUp = {
        PowerUpKind::Clock, {4, 12}};
    game.runUntil([&] { return game.world.tick % 16 == 0; });
    CHECK(fixture.recordFrames({getPowerUpSprite(PowerUpKind::Clock)}, 16) == "00000000........");
    CHECK(fixture.recordFrames({getPlayerSprite(0, 0)}, 16) == "00000000........");
    CHECK(fixture.recordFrames({getEnemySprite(EnemyKind::Basic, {Down}, 0, Flash::On),
                                getEnemySprite(EnemyKind::Basic, {Down})},
                               16) == "0000000011111111");
    game.getPlayer(1).raiseShield(6);
    CHECK(fixture.recordFrames({getSprite(SpriteId::Shield, 0), getSprite(SpriteId::Shield, 1)}, 7) ==
          "001100.");
}

TEST_CASE("an armored tank's damage sprite does not blink", "[V8][D14]") {
    RendererFixture fixture{WorldFixture{"1"}};
    WorldFixture& game = fixture.game;
    game.addEnemy(EnemyKind::Armour, {8, 8});
    for (int hits = 0; hits < 4; ++hits, game.shoot(game.getEnemy()))
        CHECK(fixture.recordFrames({getEnemySprite(EnemyKind::Armour, {Down}, hits)}, 4) == "0000");
}

TEST_CASE("a pickup shows its points for 50 ticks", "[P3]") {
    RendererFixture fixture{WorldFixture{"1"}};
    fixture.game.givePowerUp(PowerUpKind::Star);
    CHECK(fixture.recordFrames({getPointsSprite(500)}, 51) == std::string(50, '0') + '.');
    CHECK(fixture.containsSprite(getPlayerSprite(0, 1)));
}

TEST_CASE("forest covers tanks and bullets, but not power-ups or explosions", "[F11][V9]") {
    RendererFixture fixture{WorldFixture{"1"}};
    WorldFixture& game = fixture.game;
    game.world.map.fill({0, 0, 160, 160}, Terrain::Forest);
    game.addEnemy(EnemyKind::Basic, {8, 8}).shoot(game.getEnemy()).runTicks(12).hold(Right).fire().release();
    game.world.powerUp = {PowerUpKind::Star, {4, 12}};
    game.runUntil([&] { return game.world.tick % 16 == 0; });

    const auto& commands = fixture.drawFrame().entityLayer.getCommands();
    const std::size_t bullet =
        findSpriteIndices(fixture.frame.entityLayer, getSprite(SpriteId::Bullet, 1)).at(0);
    const std::size_t tank =
        findSpriteIndices(fixture.frame.entityLayer,
                          getPlayerSprite(0, 0, {Right, game.getPlayer().getTreadFrame()}))
            .at(0);
    for (const std::size_t occludedIndex : {tank, bullet})
        CHECK(isSpriteCommand(commands.at(occludedIndex + 1), SpriteId::Forest));
    CHECK(commands.at(commands.size() - 3).destination.getCenter() == game.getEnemy().getCenter());
    CHECK(findSpriteIndices(fixture.frame.entityLayer, getPowerUpSprite(PowerUpKind::Star)).at(0) ==
          commands.size() - 2);
    CHECK(isSpriteCommand(commands.back(), SpriteId::TankOutline)); // V10
}

TEST_CASE("every tank in a row of twelve is drawn on every tick", "[Q10]") {
    RendererFixture fixture{WorldFixture{"1"}};
    for (int slot = 0; slot < 12; ++slot) fixture.game.addEnemy(EnemyKind::Basic, {2 * slot, 8}, slot);
    for (int tick = 0; tick < 4; ++tick, fixture.game.runTicks(1))
        CHECK(findSpriteIndices(fixture.drawFrame().entityLayer, getEnemySprite(EnemyKind::Basic, {Down}))
                  .size() == 12);
}

TEST_CASE("GAME OVER rises from below the playfield for 127 ticks, and stops", "[G9]") {
    RendererFixture fixture{WorldFixture{"1"}};
    fixture.game.shootBase().runTicks(39);
    const int start = getLastCommandPosition(fixture.drawFrame().overlayLayer).y;
    CHECK(start >= playfieldViewport.getBottom());
    for (const int expectedRise : {100, 127, 127}) {
        fixture.game.runTicks(expectedRise == 100 ? 100 : 27);
        CHECK(getLastCommandPosition(fixture.drawFrame().overlayLayer).y == start - expectedRise);
    }
}

TEST_CASE("terrain is redrawn only where it changes, and water every 16 ticks", "[V2]") {
    RendererFixture fixture{WorldFixture{"## .. 1...~"}};
    TileMapRenderer tileMapRenderer;
    const auto countRedrawnCells = [&] {
        DrawList changes;
        if (const std::optional<PlayfieldView>& playfield = fixture.drawFrame().playfield)
            tileMapRenderer.drawChangedCells(changes, *playfield);
        std::set<std::size_t> cells;
        for (const DrawCommand& command : changes.getCommands())
            cells.insert(fixture.level.map.getTileIndex(toCell(command.destination.getTopLeft())));
        return cells.size();
    };
    CHECK(countRedrawnCells() == std::size_t{26} * 26);
    fixture.game.runTicks(7);
    CHECK(countRedrawnCells() == 0);
    fixture.game.runTicks(1);
    CHECK(countRedrawnCells() == 1);
    fixture.game.fire().runTicks(7);
    CHECK(countRedrawnCells() == 6);
}
