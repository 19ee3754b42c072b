#include "tankcity/net/saved_run.hpp"

#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/match/slot_changes.hpp"

namespace tankcity::net {
namespace {

// A human who gets the slot of a remote human takes over no bot's score.
match::GameSession applyRoomSlots(const match::GameSession& session, const sim::World& world,
                                  const match::PlayerSlots& slots) {
    match::PlayerSlots savedSlots = session.getPlayers();
    for (int index = 0; index < savedSlots.size(); ++index)
        if (session.getStats().wasRemote[index]) savedSlots[index].controller = match::ControllerType::Local;
    match::SessionState state = session.getState();
    state.stats.wasRemote = {};
    state.matchInfo.players = slots;
    state.matchInfo.isAssisted |= takesOverBotScore(savedSlots, slots, world);
    return match::GameSession{std::move(state)};
}

InputTable toInputTable(const std::vector<sim::Inputs>& inputLog) {
    InputTable table;
    for (const sim::Inputs& inputs : inputLog)
        for (int index = 0; index < sim::maxPlayers; ++index) table.append(index, inputs[index]);
    return table;
}

} // namespace

OnlineStage createResumedStage(StageKey key, const match::GameSession& session,
                               const match::StageProgress& progress, const match::PlayerSlots& slots) {
    const sim::World initialWorld = session.createStageSetup().createWorld();
    sim::World world = progress.world.value_or(initialWorld);
    world.rules =
        initialWorld.rules; // guests require this release's, and the save can be from an earlier one
    match::GameSession resumed = applyRoomSlots(session, world, slots);
    if (world.tick == 0) {
        resumed.beginNextAttempt(); // gives a state to each new player
        world = resumed.createStageSetup().createWorld();
    }
    const bool hasChoices = isChoicePending(resumed);
    OnlineStage stage{key, std::move(resumed), world, hasChoices ? 0 : -stageIntroTicks};
    stage.getRollback().getFinalInputs().prepend(toInputTable(progress.inputLog));
    if (hasChoices) stage.finishWithoutResult();
    return stage;
}

} // namespace tankcity::net
