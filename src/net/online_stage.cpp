#include "tankcity/net/online_stage.hpp"

#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/match/replay.hpp"
#include "tankcity/net/stage_state.hpp"

namespace tankcity::net {
namespace {

constexpr int delayUpdateIntervalTicks = 5 * sim::ticksPerSecond;

// Each tick of delay makes the others' rollbacks a tick shorter.
int selectInputDelayTicks(transport::Time roundTrip) {
    using namespace std::chrono_literals;
    constexpr std::array maxRoundTrips{45ms, 90ms, 200ms};
    return static_cast<int>(
        std::ranges::count_if(maxRoundTrips, [&](auto limit) { return roundTrip > limit; }));
}

} // namespace

OnlineStage::OnlineStage(StageKey key, match::GameSession session, const sim::World& world, int clock)
    : key_(key), session_(std::move(session)), rollback_(world),
      introTicksLeft_(world.tick == 0 ? std::clamp(-clock, 0, stageIntroTicks) : 0) {}

bool OnlineStage::hasStageList() const {
    return !hasListedStages(session_.getMode()) || !session_.getStageSequence().getStages().empty();
}

match::StageRunner OnlineStage::createRunner() const {
    const sim::World& world = getConfirmedWorld();
    const InputTable& inputs = rollback_.getFinalInputs();
    match::StageProgress progress{.world = world, .rewindWorld = world, .furthestTick = world.tick};
    if (inputs.getStartTick() == 0)
        for (int tick = 0; tick < world.tick; ++tick) progress.inputLog.push_back(inputs.getTickInputs(tick));
    return {session_.createStageSetup(world.rules.friendlyFire), progress};
}

bool OnlineStage::canShow(const PlaceMarker& marker) const {
    return marker.playerIndex < session_.getPlayers().size() &&
           getPredictedWorld().map.getBounds().containsPoint(marker.position);
}

void OnlineStage::applyRoom(const Room& room) {
    if (room.ballot && room.stageId == key_.stage && choiceSession_ &&
        room.slots != choiceSession_->getPlayers())
        setChoicePlayers(room.slots);
    if (isFinished_ || room.stageId != key_.stage || room.phase != RoomPhase::Playing ||
        room.game.mode != session_.getMode() || room.slots.size() < session_.getPlayers().size())
        return;
    session_.setPlayers(room.slots);
    if (room.isAssisted) session_.markAssisted();
}

void OnlineStage::setStageList(const match::StageSequence& stages) {
    session_ = adoptSession(session_, session_.getStats().id, stages);
}

void OnlineStage::restoreWorld(const sim::World& world) {
    RollbackSession restored{world};
    restored.adoptLocalInputs(rollback_);
    rollback_ = std::move(restored);
    if (world.tick > 0) introTicksLeft_ = 0;
    addSlotsOfJoinedPlayers();
}

void OnlineStage::updateInputDelay(transport::Time roundTrip) {
    if (getClock() < nextDelayUpdateTick_ && introTicksLeft_ == 0) return;
    stats_.inputDelayTicks = selectInputDelayTicks(roundTrip);
    nextDelayUpdateTick_ = getClock() + delayUpdateIntervalTicks;
}

void OnlineStage::setLocalInputs(const sim::Inputs& inputs) {
    for (int index = 0; index < sim::maxPlayers; ++index) {
        const sim::Trigger previous = std::exchange(localInputs_[index], inputs[index]).trigger;
        // A tap in a frame that ran no tick is carried into the next frame.
        isLocalInputCarried_[index] =
            isLocalInputFresh_[index] && !isLocalInputCarried_[index] && previous > inputs[index].trigger;
        if (isLocalInputCarried_[index]) localInputs_[index].trigger = previous;
        isLocalInputFresh_[index] = true;
    }
}

void OnlineStage::addLocalInputs(const SlotIndices& localSlots) {
    if (introTicksLeft_ > 0) return;
    for (const int index : localSlots) {
        if (!firstLocalTicks_[index]) firstLocalTicks_[index] = getClock();
        const sim::Input input =
            isLocalInputFresh_[index] ? localInputs_[index] : predictNextInput(localInputs_[index]);
        if (rollback_.addLocalInput(index, getClock() + stats_.inputDelayTicks, toMemberInput(input)))
            isLocalInputFresh_[index] = false;
    }
}

void OnlineStage::synchronize(RollbackOutput& output) {
    stats_.maxRollbackTicks = std::max(stats_.maxRollbackTicks, rollback_.synchronize(output));
    addSlotsOfJoinedPlayers();
}

void OnlineStage::advance(RollbackOutput& output) {
    if (introTicksLeft_ > 0) {
        --introTicksLeft_;
        return;
    }
    rollback_.advance(output);
    addSlotsOfJoinedPlayers();
}

void OnlineStage::finish(std::vector<SessionEvent>& events) {
    if (isFinished_) return;
    finishWithoutResult();
    events.emplace_back(
        StageFinished{session_, std::make_shared<const match::StageRunner>(createRunner()), listAbsences()});
}

void OnlineStage::finishWithoutResult() {
    isFinished_ = true;
    if (session_.getMode() != sim::GameMode::Expedition) return;
    if (isChoicePending(session_)) { // a saved run that continues between two stages
        choiceSession_ = baseChoiceSession_ = session_;
        return;
    }
    // A slot that was granted too late to spawn may have reached only some members.
    match::GameSession played = session_;
    match::PlayerSlots slots = played.getPlayers();
    while (slots.size() > getConfirmedWorld().players.size()) slots.removeLast();
    played.setPlayers(slots);
    match::StageCompletion completion = played.finishStage(sim::StageResult{getConfirmedWorld()});
    if (completion.isGameFinished() || !isChoicePending(completion.after)) return;
    baseChoiceSession_ = std::move(completion.after);
    setChoicePlayers(session_.getPlayers());
}

void OnlineStage::setChoicePlayers(const match::PlayerSlots& slots) {
    if (!baseChoiceSession_ || slots.size() < baseChoiceSession_->getPlayers().size()) return;
    match::GameSession& session = choiceSession_.emplace(*baseChoiceSession_);
    session.setPlayers(slots);
    session.beginNextAttempt(); // gives a state to each new player
}

sim::PerPlayer<match::Absences> OnlineStage::listAbsences() const {
    const InputTable& finalInputs = rollback_.getFinalInputs();
    const InputTable& localInputs = rollback_.getLocalInputs();
    const int endTick = getConfirmedWorld().tick;
    sim::PerPlayer<match::Absences> absences{};
    for (int index = 0; index < sim::maxPlayers; ++index) {
        const int firstTick = firstLocalTicks_[index].value_or(endTick);
        if (firstTick > 0) absences[index].push_back({0, firstTick});
        const int startTick = std::max({firstTick, localInputs.getStartTick(), finalInputs.getStartTick()});
        for (int tick = startTick; tick < endTick; ++tick)
            if (localInputs.getInput(index, tick) != toMemberInput(finalInputs.getInput(index, tick)))
                absences[index].push_back({tick, tick + 1});
    }
    return absences;
}

// The input that joins a player can arrive before the room that has its slot.
void OnlineStage::addSlotsOfJoinedPlayers() {
    match::PlayerSlots slots = session_.getPlayers();
    const int playerCount = std::max(getPredictedWorld().players.size(), getConfirmedWorld().players.size());
    while (slots.size() < playerCount ||
           slots.size() % sim::gameModeDefinitions[session_.getMode()].teamCount != 0)
        slots.add({match::ControllerType::Bot, sim::getDefaultTeam(session_.getMode(), slots.size())});
    session_.setPlayers(slots);
}

} // namespace tankcity::net
