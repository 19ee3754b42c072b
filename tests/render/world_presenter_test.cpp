#include "render/draw_list_queries.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/render/world_presenter.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

// The second shot of player 1 opens the wall below the base.
constexpr std::string_view breachLevel = ".... #### #E.# #..# #### .... .1";

AudioCommands presentTick(WorldPresenter& presenter, WorldFixture& game, AudioMode mode = AudioMode::Full) {
    AudioCommands audio;
    presenter.handleTick(game.world, std::exchange(game.events, {}), audio, mode);
    return audio;
}

} // namespace

TEST_CASE("the breach warning starts once, when a side of the wall is shot through", "[S21]") {
    WorldFixture game{breachLevel};
    BreachWarning warning;
    CHECK_FALSE(warning.update(game.world));
    CHECK_FALSE(warning.update(game.fire().runUntilBulletsStop().runTicks(10).world));
    CHECK(warning.update(game.fire().runUntilBulletsStop().world));
    CHECK_FALSE(warning.update(game.runTicks(1).world));
    CHECK(warning.getElapsedTicks(game.world) == 1);
    CHECK_FALSE(warning.getElapsedTicks(game.runTicks(160).world).has_value());
}

TEST_CASE("the presenter warns of a breach only if it is configured to, and until it is reset", "[S21]") {
    const bool hasBreachWarning = GENERATE(false, true);
    WorldPresenter presenter{{.hasBreachWarning = hasBreachWarning}};
    for (int pass = 0; pass < 2; ++pass) {
        WorldFixture game{breachLevel};
        presentTick(presenter, game.fire().runUntilBulletsStop().runTicks(10));
        CHECK(presentTick(presenter, game.fire().runUntilBulletsStop()).isPlaying(SoundEffect::Alarm) ==
              hasBreachWarning);
        CHECK(presenter.getBreachWarningTicks(game.world).has_value() == hasBreachWarning);
        presenter.reset();
        CHECK_FALSE(presenter.getBreachWarningTicks(game.world).has_value());
    }
}

TEST_CASE("the audio mode selects effects and loops, and does not affect particles") {
    const AudioMode mode = GENERATE(AudioMode::Full, AudioMode::EffectsOnly, AudioMode::Silent);
    WorldFixture game{".. .. .. .. 1"};
    WorldPresenter presenter;
    const AudioCommands audio = presentTick(presenter, game.fire(), mode);
    CHECK(audio.isPlaying(SoundEffect::Shot) == (mode != AudioMode::Silent));
    CHECK(audio.loops[LoopedSound::EnemyEngine] == (mode == AudioMode::Full));

    const auto hasMuzzleFlash = [&] {
        RenderFrame frame;
        presenter.draw(frame, game.world, Level{});
        return containsSpriteId(frame.entityLayer, SpriteId::MuzzleFlash);
    };
    CHECK(hasMuzzleFlash());
    presenter.reset();
    CHECK_FALSE(hasMuzzleFlash());
}

TEST_CASE("rumble goes to the player who scores or is hit, for one tick") {
    WorldFixture game{"1...2"};
    WorldPresenter presenter;
    const auto checkRumble = [&](Rumble first, Rumble second) {
        presentTick(presenter, game);
        CHECK(presenter.getRumble(0) == first);
        CHECK(presenter.getRumble(1) == second);
    };
    game.addEnemy(EnemyKind::Basic, {8, 8}).shoot(game.getEnemy(), 1);
    checkRumble(Rumble::None, Rumble::Light);
    checkRumble(Rumble::None, Rumble::None);
    game.givePowerUp(PowerUpKind::Boat);
    checkRumble(Rumble::Light, Rumble::None);
    game.killEnemy(0);
    checkRumble(Rumble::Light, Rumble::None);
    game.killEnemy(1);
    checkRumble(Rumble::None, Rumble::Heavy);
    game.shootBase();
    checkRumble(Rumble::Heavy, Rumble::Heavy);
}

TEST_CASE("the victim of an event is its target, regardless of its position") {
    const Events events{{.type = EventType::PlayerDestroyed,
                         .position = {},
                         .source = {Side::Players, 0},
                         .target = TankId{Side::Players, 3}}};
    CHECK(computeRumble(0, events) == Rumble::Light);
    CHECK(computeRumble(1, events) == Rumble::None);
    CHECK(computeRumble(3, events) == Rumble::Heavy);
}
