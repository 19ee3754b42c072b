#include "render/draw_list_queries.hpp"
#include "support/random_play.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/world_renderer.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

struct ParticleFixture {
    explicit ParticleFixture(const WorldFixture& initialGame) : game(initialGame) {}

    ParticleFixture& runTicks(int tickCount) {
        for (; tickCount > 0; --tickCount) {
            for (const sim::Event& event : std::exchange(game.events, {}))
                particles.handleEvent(event, game.world);
            particles.emitAmbientParticles(game.world);
            game.runTicks(1);
        }
        return *this;
    }

    DrawList drawAirborne(AccessibilityOptions accessibility = {}) const {
        DrawList list;
        particles.drawAirborne(list, game.world, accessibility);
        return list;
    }

    DrawList drawDecals() const {
        DrawList list;
        particles.drawDecals(list, game.world);
        return list;
    }

    WorldFixture game;
    ParticleSystem particles;
};

} // namespace

TEST_CASE("a shot causes a muzzle flash, recoil and debris, which all expire", "[V10]") {
    ParticleFixture fixture{WorldFixture{"## .. .. .. 1"}};
    fixture.game.fire();
    CHECK(containsSpriteId(fixture.runTicks(1).drawAirborne(), SpriteId::MuzzleFlash));
    CHECK_FALSE(containsSpriteId(fixture.drawAirborne({.areFlashesEnabled = false}), SpriteId::MuzzleFlash));
    CHECK(fixture.particles.getRecoilOffset(fixture.game.getPlayer(), fixture.game.world.tick) ==
          Point{0, 1});
    CHECK(containsSpriteId(fixture.runTicks(16).drawAirborne(), SpriteId::Debris));
    CHECK(fixture.runTicks(40).drawAirborne().getCommands().empty());
    CHECK(fixture.particles.getRecoilOffset(fixture.game.getPlayer(), fixture.game.world.tick) == Point{});
}

TEST_CASE("tread marks fade, a damaged tank emits smoke, and a kill causes a scorch mark and shake",
          "[V10]") {
    ParticleFixture fixture{WorldFixture{".... .... 1"}};
    fixture.game.addEnemy(EnemyKind::Armour, {10, 10}).hold(Right);
    CHECK_FALSE(fixture.runTicks(30).drawDecals().getCommands().empty());
    CHECK_FALSE(containsSpriteId(fixture.drawAirborne(), SpriteId::Smoke));
    fixture.game.release().shoot(fixture.game.getEnemy());
    CHECK(fixture.runTicks(60).drawDecals().getCommands().empty());
    CHECK(containsSpriteId(fixture.drawAirborne(), SpriteId::Smoke));

    for (int hits = 0; hits < 3; ++hits) fixture.runTicks(12).game.shoot(fixture.game.getEnemy());
    CHECK(fixture.runTicks(1).particles.getShakeOffset(fixture.game.world.tick) != Point{});
    CHECK(fixture.runTicks(100).particles.getShakeOffset(fixture.game.world.tick) == Point{});
    CHECK_FALSE(fixture.drawDecals().getCommands().empty());
}

TEST_CASE("no particle reveals a tank in a forest", "[V10]") {
    ParticleFixture fixture{WorldFixture{"%%%%%%%%%%%% %%%%%%%%%%%% %%%%%%%%%%%% %%%%%%%%%%%% 1"}};
    fixture.game.drive(Up, 24).drive(Right, 16).hold(Right).fire();
    for (int tick = 0; tick < 20; ++tick)
        CHECK(fixture.runTicks(1).drawAirborne().getCommands().size() +
                  fixture.drawDecals().getCommands().size() ==
              0);
}

TEST_CASE("only a forest, or another bullet, is ever drawn over a bullet", "[V10][property]") {
    int bulletCount = 0;
    for (Seed seed = 0; seed < 4; ++seed) {
        Random random{seed};
        Level level = generateRandomLevel(random);
        forEachCellUnder(level.map.getBounds(), [&](Cell cell) {
            if (level.map[cell].getTerrain() == Terrain::Forest) level.map[cell] = {};
        });
        World world{level, createInitialPlayerStates(2), seed};
        RandomKeys inputs{seed};
        WorldRenderer renderer;
        RenderFrame frame;
        for (Events events; world.tick < 400;) {
            advanceWorld(world, inputs.next(), events);
            renderer.handleEvents(world, events);
            frame.clear();
            renderer.draw(frame, world, level);
            auto command = frame.entityLayer.getCommands().end();
            for (const Bullet& bullet : world.bullets) command -= bullet.isFlying() ? 1 : 0;
            for (const Bullet& bullet : world.bullets) {
                if (!bullet.isFlying()) continue;
                REQUIRE(command++->destination.getCenter() == bullet.position);
                ++bulletCount;
            }
        }
    }
    CHECK(bulletCount > 1000);
}

TEST_CASE("an enemy smokes after any number of hits") {
    WorldFixture initialGame{".... .... 1"};
    initialGame.addEnemy(EnemyKind::Armour, {10, 10});
    for (const int hitCount : {1, 24, 25, 200}) {
        ParticleFixture fixture{initialGame};
        for (EnemyTank& enemy : fixture.game.world.enemies) {
            auto setHits = [&](std::string_view name, auto& field, ValueRange /*range*/ = {}) {
                if constexpr (std::is_same_v<decltype(field), int&>)
                    if (name == "hitsLeft") field = enemyTraits[enemy.getKind()].hitsToKill - hitCount;
            };
            EnemyTank::visitFields(enemy, setHits);
        }
        CHECK(containsSpriteId(fixture.runTicks(25).drawAirborne(), SpriteId::Smoke));
    }
}
