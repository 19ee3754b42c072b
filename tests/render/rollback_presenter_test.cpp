#include "render/draw_list_queries.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/render/rollback_presenter.hpp"
#include "tankcity/render/spot_markers.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

AudioCommands presentFrame(RollbackPresenter& presenter, const RollbackPresenter::Update& update) {
    AudioCommands audio;
    presenter.update(update, audio);
    return audio;
}

RenderFrame drawPresenter(const RollbackPresenter& presenter) {
    RenderFrame frame;
    presenter.drawPlayfield(frame, createLevel(""), {}, Paint::None);
    presenter.drawBanner(frame, {});
    return frame;
}

} // namespace

TEST_CASE("a corrected tank moves evenly from its mispredicted position, unless that is far", "[online]") {
    const auto [offsetX, expectedOffsets] = GENERATE(table<int, std::vector<int>>({
        {16, {14, 12, 10, 8, 6, 4, 2, 0, 0}},
        {-4, {-4, -3, -3, -2, -2, -1, -1, 0}},
        {CorrectionSmoother::snapDistance, {0, 0}},
    }));
    WorldFixture game = WorldFixture::createWithPlayers(createLevel(""), 1);
    RollbackPresenter presenter{game.world, game.world};
    presenter.addCorrection(game.getPlayer().getId(), {offsetX, 0});
    for (const int expectedOffset : expectedOffsets) {
        presentFrame(presenter, {game.world, game.world, {}});
        CHECK(presenter.getDisplayedWorld().players[0].getPosition() ==
              game.getPosition() + Point{expectedOffset, 0});
    }
}

TEST_CASE("a correction stays within the map, and a discontinuity discards it", "[online]") {
    WorldFixture game = WorldFixture::createWithPlayers(createLevel(""), 1);
    RollbackPresenter presenter{game.world, game.world};
    presenter.addCorrection(game.getPlayer().getId(), {16, 16});
    presentFrame(presenter, {game.world, game.world, {}});
    CHECK(presenter.getDisplayedWorld().players[0].getPosition() == game.getPosition() + Point{14, 0});
    presentFrame(presenter, {game.world, game.world, {}, true});
    CHECK(presenter.getDisplayedWorld().players[0].getPosition() == game.getPosition());
}

TEST_CASE("a countdown sounds once a second, however many ticks each frame has", "[online]") {
    const int tickCount = GENERATE(1, 2, 7);
    WorldFixture game = WorldFixture::stage("objective: survive 10");
    game.freezeEnemies().runTicks(1);
    RollbackPresenter presenter{game.world, game.world};
    int soundCount = 0;
    while (game.world.tick < 200)
        for (const int count : {tickCount, 0, 0}) {
            game.runTicks(count);
            soundCount +=
                presentFrame(presenter, {game.world, game.world, {}}).isPlaying(SoundEffect::Countdown) ? 1
                                                                                                        : 0;
        }
    CHECK(soundCount == 3);
}

TEST_CASE("only a confirmed loss has a banner", "[online]") {
    const World fighting = WorldFixture::stage("").world;
    World lost = fighting;
    lost.enterPhase(StagePhase::GameOver);
    RollbackPresenter presenter{fighting, fighting};
    presentFrame(presenter, {lost, fighting, {}});
    CHECK(joinTextCommands(drawPresenter(presenter).overlayLayer).empty());
    presentFrame(presenter, {lost, lost, {}});
    CHECK(joinTextCommands(drawPresenter(presenter).overlayLayer) == "GAME OVER|");
}

TEST_CASE("only a confirmed objective has a jingle", "[online]") {
    const World fighting = WorldFixture::stage("objective: survive 10").world;
    World completed = fighting;
    completed.mission.isCompleted = true;
    const Events events{{EventType::ObjectiveCompleted, {}, {}}};
    RollbackPresenter presenter{fighting, fighting};
    CHECK(presentFrame(presenter, {completed, fighting, events}).effects.none());
    CHECK(presentFrame(presenter, {completed, completed, {}}).isPlaying(SoundEffect::ObjectiveCompleted));
    CHECK(presentFrame(presenter, {completed, completed, {}}).effects.none());
}

TEST_CASE("a late event may name absent tanks, and a frozen world does not shake", "[online]") {
    const World world = WorldFixture::createWithPlayers(createLevel(""), 1).world;
    Events events;
    for (int type = 0; type <= static_cast<int>(EventType::AllyDestroyed); ++type)
        for (const TankId id : {TankId{Side::Players, maxPlayers - 1}, {Side::Enemies, maxEnemiesAtOnce - 1}})
            events.push_back({.type = static_cast<EventType>(type),
                              .position = {40, 40},
                              .source = id,
                              .target = id,
                              .area = {32, 32, 16, 16}});
    RollbackPresenter presenter{world, world};
    const auto getShake = [&] {
        return drawPresenter(presenter).playfield.value_or({world.map}).shakeOffset;
    };
    CHECK(presentFrame(presenter, {world, world, events}).isPlaying(SoundEffect::EnemyExplosion));
    CHECK(getShake() != Point{});
    CHECK_FALSE(containsSpriteId(drawPresenter(presenter).entityLayer, SpriteId::MuzzleFlash));
    for (int frame = 0; frame < 3; ++frame) CHECK(presentFrame(presenter, {world, world, {}}).effects.none());
    CHECK(getShake() == Point{});
}

TEST_CASE("a line of fire ends at a wall or a tank, but not at a tank under forest", "[online]") {
    WorldFixture game{".. .. @@ .. .. .. .. .. 1."};
    CHECK(findLineOfFireEnd(game.getPlayer(), game.world) == Point{8, 3 * cellSize - 1});
    game.addEnemy(EnemyKind::Basic, {0, 4});
    CHECK(findLineOfFireEnd(game.getPlayer(), game.world) == game.getEnemy().getCenter());
    game.world.map.fill(game.getEnemy().getHitbox(), Terrain::Forest);
    CHECK(findLineOfFireEnd(game.getPlayer(), game.world) == Point{8, 3 * cellSize - 1});
}
