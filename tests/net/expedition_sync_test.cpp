#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/random_play.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/net/messages.hpp"
#include "tankcity/net/stage_state.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

namespace tankcity::test {
namespace {

// An expedition at the start of `stageNumber`, whose four players each have up to `maxUpgradeCount` random
// upgrades, or all of them for sim::upgradeCount.
match::GameSession createBuiltExpedition(Seed seed, int stageNumber, int maxUpgradeCount) {
    Random random{seed};
    match::MatchConfig config = match::createMatchConfig(GameMode::Expedition, {.humanCount = 4}, {}, seed);
    config.expedition.tier = 1 + random.nextInt(level::maxTier);
    for (sim::Chassis& chassis : config.expedition.chassis.values)
        chassis = static_cast<sim::Chassis>(random.nextInt(sim::chassisCount));
    match::GameSession session{config};
    while (session.getStageNumber() < stageNumber) {
        StageResult result{session.createStageSetup().createWorld()};
        result.winningTeam = TeamId::First;
        session = match::applyChoices(session.finishStage(result).after, {.votes = {{level::Road::Risky}}});
    }
    match::SessionState state = session.getState();
    for (sim::PlayerState& player : state.playerStates)
        for (int index = 0; index < maxUpgradeCount; ++index)
            player.loadout.add(static_cast<sim::Upgrade>(
                maxUpgradeCount == sim::upgradeCount ? index : random.nextInt(sim::upgradeCount)));
    return match::GameSession{std::move(state)};
}

} // namespace

TEST_CASE("an expedition with any builds has one world, through rollbacks and through snapshots") {
    struct Scenario {
        int stageNumber;
        int maxUpgradeCount;
    };
    constexpr std::array<Scenario, 4> scenarios{
        {{1, sim::upgradeCount}, {2, 6}, {3, 14}, {5, sim::upgradeCount}}};
    const Seed seed = GENERATE(range(Seed{0}, Seed{4}));
    const match::GameSession session =
        createBuiltExpedition(seed, scenarios[seed].stageNumber, scenarios[seed].maxUpgradeCount);
    World expected = session.createStageSetup().createWorld();
    World restored = expected;
    net::RollbackSession rollback{expected};
    RandomKeys keys{seed, maxPlayers};
    Random random{seed};
    net::InputTable inputs;
    net::RollbackOutput output;
    Events events;
    constexpr int tickCount = 500;
    // A round trip on every tick takes some seconds for each scenario.
    const bool isExhaustive = std::getenv("TANKCITY_SYNC_EVERY_TICK") != nullptr;
    for (int tick = 0; tick < tickCount; ++tick) {
        const Inputs tickInputs = keys.next();
        advanceWorld(expected, tickInputs, events);
        advanceWorld(restored, tickInputs, events);
        if (isExhaustive || random.rollOneIn(25))
            restored = net::readStageState(net::writeStageState(session, restored)).world;
        if (computeHash(restored) != computeHash(expected))
            FAIL("the restored world differs at tick " << tick);

        for (int index = 0; index < maxPlayers; ++index) {
            inputs.append(index, tickInputs[index]);
            rollback.getFinalInputs().extend(index, inputs, tick - random.nextInt(8));
        }
        rollback.synchronize(output);
        rollback.advance(output);
    }
    for (int index = 0; index < maxPlayers; ++index)
        rollback.getFinalInputs().extend(index, inputs, tickCount);
    rollback.synchronize(output);
    CHECK(computeHash(rollback.getConfirmed().getWorld()) == computeHash(expected));
    CHECK(computeHash(rollback.getPredictedWorld()) == computeHash(expected));
}

TEST_CASE("a snapshot of the fullest expedition world is within the limits") {
    const match::GameSession session =
        createBuiltExpedition(1, level::expeditionStageCount, sim::upgradeCount);
    World world = session.createStageSetup().createWorld();
    Events events;
    advanceWorld(world, {}, events);
    sim::Arsenal& arsenal =
        const_cast<sim::ExpeditionMode*>(world.findModeState<sim::ExpeditionMode>())->arsenal;
    Random random{1};
    const auto drawPosition = [&] {
        const int x = 16 + random.nextInt(160);
        return Point{x, 16 + random.nextInt(160)};
    };
    while (!arsenal.shots.full())
        arsenal.shots.add({.position = drawPosition(),
                           .kind = sim::ShotKind::Boomerang,
                           .weapon = sim::Weapon::Reflected,
                           .pixelsLeft = 200});
    while (!arsenal.gadgets.full())
        arsenal.gadgets.add({.position = drawPosition(), .kind = sim::GadgetKind::Sentry, .ticksLeft = 300});

    const std::string state = net::writeStageState(session, world);
    CHECK(computeHash(net::readStageState(state).world) == computeHash(world));
    CHECK(encodeMessage(net::HostMessage{net::Snapshot{.key = {}, .state = state}}).size() <
          transport::maxHostMessageBytes);
}

TEST_CASE("a rollback repeats an upgrade's event only if its weapon or its aim has changed") {
    const Event beam{
        .type = EventType::BeamFired, .position = {100, 100}, .source = {}, .area = {100, 0, 4, 100}};
    const Event shot{.type = EventType::Fired, .position = {100, 100}, .source = {}};
    const Event kill{
        .type = EventType::EnemyDestroyed, .position = {}, .source = {}, .target = TankId{Side::Enemies, 0}};
    const auto countRepeats = [](Event event, auto change) {
        net::EventFilter filter;
        Events output;
        filter.filterEvents(5, {event}, output);
        filter.beginRollback(0);
        change(event);
        filter.filterEvents(6, {event}, output);
        return output.size() - 1;
    };
    const auto changeWeapon = [](Event& event) { event.weapon = sim::Weapon::Drone; };
    CHECK(countRepeats(beam, [](Event& event) { event.area.x += 4; }) == 0);
    CHECK(countRepeats(beam, [](Event& event) { event.area = {0, 100, 100, 4}; }) == 1);
    CHECK(countRepeats(shot, changeWeapon) == 1);
    CHECK(countRepeats(kill, changeWeapon) == 0);
}

} // namespace tankcity::test
