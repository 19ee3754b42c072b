#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/random_mission.hpp"
#include "support/random_play.hpp"
#include "tankcity/net/rollback_session.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::test {
namespace {

// Makes `inputs` final for one more tick.
void appendFinalInputs(net::RollbackSession& session, const Inputs& inputs) {
    for (int index = 0; index < maxPlayers; ++index) session.getFinalInputs().append(index, inputs[index]);
}

World createSpawnedWorld() {
    World world{createLevel(""), createInitialPlayerStates(2), 1};
    for (Events events; !world.players[1].isActive();) advanceWorld(world, {}, events);
    return world;
}

int countShotsOfSecondPlayer(const Events& events) {
    return static_cast<int>(std::ranges::count_if(events, [](const Event& event) {
        return event.type == EventType::Fired && event.source == TankId{Side::Players, 1};
    }));
}

} // namespace

TEST_CASE("however late its inputs come, a rollback session ends with the world of a local game") {
    const Seed seed = GENERATE(range(Seed{0}, Seed{14}));
    const match::StageSetup setup = generateRandomMissionSetup(seed);
    World expected = setup.createWorld();
    net::RollbackSession session{expected};
    RandomMultiplayerKeys keys{seed, setup};
    net::InputTable inputs;
    Random random{seed};
    net::RollbackOutput output;
    Events events;
    constexpr int tickCount = 600;
    for (int tick = 0; tick < tickCount; ++tick) {
        const Inputs tickInputs = keys.generateInputs(expected);
        advanceWorld(expected, tickInputs, events);
        for (int index = 0; index < maxPlayers; ++index) {
            inputs.append(index, tickInputs[index]);
            session.getFinalInputs().extend(index, inputs, tick - random.nextInt(120));
        }
        session.synchronize(output);
        session.advance(output);
    }
    for (int index = 0; index < maxPlayers; ++index)
        session.getFinalInputs().extend(index, inputs, tickCount);
    session.synchronize(output);

    CHECK(computeHash(session.getConfirmed().getWorld()) == computeHash(expected));
    CHECK(computeHash(session.getPredictedWorld()) == computeHash(expected));
}

TEST_CASE("a shot that a rollback reveals is reported once, however often its tick runs again") {
    net::RollbackSession session{createSpawnedWorld()};
    net::RollbackOutput output;
    for (int count = 0; count < 10; ++count) session.advance(output);
    REQUIRE(countShotsOfSecondPlayer(output.events) == 0);

    session.getFinalInputs().append(1, {}, 5);
    session.getFinalInputs().append(1, {std::nullopt, Trigger::Pressed});
    CHECK(session.synchronize(output) == 5);
    CHECK(countShotsOfSecondPlayer(output.events) == 1);

    session.getFinalInputs().append(0, {Left, Trigger::Released});
    CHECK(session.synchronize(output) == 10);
    CHECK(countShotsOfSecondPlayer(output.events) == 1);
}

TEST_CASE("a local shot that the host has made later is not reported again") {
    net::RollbackSession session{createSpawnedWorld()};
    net::RollbackOutput output;
    session.addLocalInput(1, session.getTick(), {std::nullopt, Trigger::Pressed});
    session.addLocalInput(1, session.getTick() + 1, {});
    for (int count = 0; count < 10; ++count) session.advance(output);
    REQUIRE(countShotsOfSecondPlayer(output.events) == 1);

    for (int tick = 0; tick < 10; ++tick)
        appendFinalInputs(session,
                          {{Input{}, Input{std::nullopt, tick == 4 ? Trigger::Pressed : Trigger::Released}}});
    CHECK(session.synchronize(output) == 10);
    CHECK(countShotsOfSecondPlayer(output.events) == 1);
}

TEST_CASE("a fresh press is predicted as held, and a correct prediction causes no rollback") {
    net::RollbackSession session{createSpawnedWorld()};
    net::RollbackOutput output;
    appendFinalInputs(session, {{Input{Up, Trigger::Pressed}}});
    for (int count = 0; count < 10; ++count) session.advance(output);
    for (int count = 1; count < 10; ++count) appendFinalInputs(session, {{Input{Up, Trigger::Held}}});

    CHECK(session.synchronize(output) == 0);
    CHECK(session.getConfirmed().getTick() == session.getTick());
}

TEST_CASE("a correction leads from a tank's corrected position to where it was drawn") {
    net::RollbackSession session{createSpawnedWorld()};
    net::RollbackOutput output;
    for (int count = 0; count < 8; ++count) session.advance(output);
    const Point drawnPosition = session.getPredictedWorld().players[1].getPosition();

    session.getFinalInputs().append(1, {Up, Trigger::Released});
    session.synchronize(output);

    REQUIRE(output.corrections.size() == 1);
    CHECK(output.corrections[0].offset.y > 0);
    CHECK(session.getPredictedWorld().players[1].getPosition() + output.corrections[0].offset ==
          drawnPosition);
}

} // namespace tankcity::test
