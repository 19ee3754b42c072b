#include "tankcity/net/guest_stage.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/core/unique_id.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/net/desync_report.hpp"
#include "tankcity/net/stage_state.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::net {
namespace {

// A spectator runs this far behind the host's packets, by when they have most players' inputs.
constexpr float spectatorLagTicks = 12;
constexpr int maxPresentedTicksPerFrame = 8;
constexpr int noticeableStallFrames = 15;
// No connection survives a longer outage.
constexpr int maxLagTicks =
    (transport::connectionTimeout + reconnectTimeout) / std::chrono::seconds{1} * sim::ticksPerSecond;

float toOneWayTicks(transport::Time roundTrip) {
    const float ticks = std::chrono::duration<float>{roundTrip}.count() * sim::ticksPerSecond / 2;
    return std::min(ticks, float{inputWindowTicks});
}

void extendFinalInputs(OnlineStage& stage, const InputTable& received) {
    for (int index = 0; index < sim::maxPlayers; ++index)
        stage.getRollback().getFinalInputs().extend(index, received, received.getEndTick(index));
}

// What is kept from an earlier snapshot must suit the later one.
bool isSameGameSetup(const match::GameSession& a, const match::GameSession& b) {
    return a.getMode() == b.getMode() &&
           (!hasListedStages(a.getMode()) || a.getStageCount() == b.getStageCount());
}

bool isSameStage(const match::GameSession& a, const match::GameSession& b) {
    return isSameGameSetup(a, b) && a.getLevel() == b.getLevel() &&
           a.getPlayerStates().size() == b.getPlayerStates().size();
}

void discardPresentation(RollbackOutput& output) {
    output.events.clear();
    output.corrections.clear();
    output.isDiscontinuous = true;
}

} // namespace

OnlineStage* GuestStage::findStage() const {
    return snapshotId_ && context_.stage ? &*context_.stage : nullptr;
}

void GuestStage::consumeMessageToken() {
    if (!messageBudget_.tryConsumeToken(context_.getTime()))
        throw FormatError{"the host sends stages too often"};
}

void GuestStage::handleMessage(const Snapshot& snapshot) {
    consumeMessageToken();
    const StageState state = readStageState(snapshot.state, snapshot.isForBallot ? PendingChoice::Allowed
                                                                                 : PendingChoice::Refused);
    if (snapshot.isForBallot && !isChoicePending(state.session) &&
        (!state.world.isOver() || !state.session.getMatchInfo().expedition))
        throw FormatError{"a snapshot has isForBallot, but is not of an expedition's finished stage"};
    std::optional<OnlineStage>& stage = context_.stage;
    if (stage && stage->getKey() == snapshot.key) {
        if (!isSameStage(stage->getSession(), state.session))
            throw FormatError{"a snapshot has changed its stage's setup"};
        if (!stage->isFinished()) { // a new host may have yet to reach the end
            reportDesync(*stage, state.world);
            stage->restoreWorld(state.world);
            discardPresentation(context_.output.stage);
        }
    } else {
        const bool isSameGame = stage && stage->getKey().game == snapshot.key.game;
        if (isSameGame && !isSameGameSetup(stage->getSession(), state.session))
            throw FormatError{"a snapshot has changed its game's mode or stage count"};
        match::GameSession session =
            isSameGame ? adoptSession(state.session, stage->getSession().getStats().id,
                                      stage->getSession().getStageSequence())
                       : adoptSession(state.session, generateUniqueId(), match::StageSequence{});
        stage.emplace(snapshot.key, std::move(session), state.world, snapshot.clock);
        context_.output.stage = {};
        if (snapshot.isForBallot)
            stage->finishWithoutResult();
        else
            context_.output.events.emplace_back(StageStarted{});
    }
    snapshotId_ = snapshot.snapshotId;
    clock_ = {};
    hostClock_ = snapshot.clock;
    isHostPaused_ = context_.room.pause.has_value();
    hostCheckpoint_.reset();
    desyncedWorld_.reset();
}

void GuestStage::handleMessage(const InputHistory& history) {
    consumeMessageToken();
    if (history.inputs.getStartTick() != 0) throw FormatError{"the input history does not start at tick 0"};
    if (OnlineStage* stage = findStage()) stage->getRollback().getFinalInputs().prepend(history.inputs);
}

void GuestStage::handleMessage(const StageList& list) {
    if (OnlineStage* stage = findStage(); stage != nullptr && !stage->hasStageList())
        stage->setStageList(match::StageSequence{readStageList(list.levels, stage->getSession())});
}

void GuestStage::handleMessage(const StageEnd& end) {
    consumeMessageToken();
    OnlineStage* stage = findStage();
    if (stage == nullptr || stage->isFinished()) return;
    if (!stage->hasStageList())
        throw FormatError{"the stage has ended before its game's stage list was sent"};
    endedStage_ = stage->getKey().stage;
    extendFinalInputs(*stage, end.inputs);
    const int endTick = stage->getRollback().getFinalInputs().getCompleteEndTick();
    if (endTick - stage->getClock() > maxLagTicks)
        throw FormatError{formatText("the stage ends {} ticks ahead, expected at most {}",
                                     endTick - stage->getClock(), maxLagTicks)};
    RollbackOutput skippedOutput;
    stage->synchronize(skippedOutput);
    while (stage->getClock() < endTick) {
        skippedOutput = {};
        stage->advance(skippedOutput);
        stage->synchronize(skippedOutput);
    }
    const sim::World& world = stage->getConfirmedWorld();
    if (world.isOver() && sim::computeHash(world) == end.hash)
        stage->finish(context_.output.events);
    else
        requestResync(*stage);
}

void GuestStage::handleMessage(const PlaceMarker& marker) {
    if (const OnlineStage* stage = findStage(); stage != nullptr && stage->canShow(marker))
        context_.output.events.emplace_back(marker);
}

void GuestStage::handleInputPacket(const HostInputPacket& packet, transport::Time roundTrip) {
    OnlineStage* stage = findStage();
    if (stage == nullptr || stage->isFinished() || packet.stageTag != toStageTag(stage->getKey().stage))
        return;
    // The limit only keeps a hostile host from filling the memory.
    if (packet.inputs.getStartTick() < stage->getClock() + maxLagTicks)
        extendFinalInputs(*stage, packet.inputs);
    if (packet.clock < hostClock_) return; // it was overtaken

    hostClock_ = packet.clock;
    isHostPaused_ = packet.isPaused;
    hostCheckpoint_ = packet.checkpoint;
    if (isHostPaused_) return;
    const bool isSpectator = context_.room.listSlots(context_.localId).empty();
    const int lagTicks = hostClock_ - (stage->getClock() + 1); // this frame's tick has yet to run
    clock_.addSample(static_cast<float>(lagTicks) +
                     (isSpectator ? -spectatorLagTicks : toOneWayTicks(roundTrip)));
}

void GuestStage::update(const sim::Inputs& localInputs, transport::Time roundTrip) {
    OnlineStage* stage = findStage();
    const Room& room = context_.room;
    const int stalledFrameCount = std::exchange(stalledFrameCount_, 0);
    if (stage == nullptr || room.phase == RoomPhase::Lobby || room.stageId != stage->getKey().stage) return;
    stage->applyRoom(room);
    if (!stage->isFinished()) {
        stage->updateInputDelay(roundTrip);
        stage->setLocalInputs(localInputs);
        stage->synchronize(context_.output.stage);
        if (hostCheckpoint_ && stage->getRollback().getConfirmed().contradicts(*hostCheckpoint_))
            requestResync(*stage);

        const int startClock = stage->getClock();
        const int dueTickCount = countDueTicks(*stage);
        runTicks(*stage, dueTickCount);
        if (dueTickCount > 0 && stage->getClock() == startClock && !stage->getConfirmedWorld().isOver()) {
            stage->countStall();
            stalledFrameCount_ = stalledFrameCount + 1;
        }
    }
    sendInputs(*stage);
}

bool GuestStage::isAwaitingResult() const {
    const OnlineStage* stage = findStage();
    return stage != nullptr && endedStage_ == stage->getKey().stage && !stage->isFinished();
}

bool GuestStage::isStalled() const {
    return stalledFrameCount_ > noticeableStallFrames;
}

// The host's world is later than the one that was found to differ, which therefore catches up first.
void GuestStage::reportDesync(const OnlineStage& stage, const sim::World& hostWorld) {
    if (!desyncedWorld_) return;
    sim::World& world = *desyncedWorld_;
    const InputTable& inputs = stage.getRollback().getFinalInputs();
    const int endTick = std::min(hostWorld.tick, inputs.getCompleteEndTick() + maxPredictionTicks);
    for (sim::Events events; world.tick < endTick && world.tick >= inputs.getStartTick() && !world.isOver();)
        sim::advanceWorld(world, inputs.getTickInputs(world.tick), events);
    context_.output.events.emplace_back(
        DesyncHealed{formatDesyncReport(world, hostWorld, stage.getSession().getLevel().name)});
}

void GuestStage::requestResync(OnlineStage& stage) {
    if (desyncedWorld_) return;
    desyncedWorld_ = stage.getConfirmedWorld();
    stage.countResync();
    connection_.send(GuestMessage{ResyncRequest{}});
}

int GuestStage::countDueTicks(const OnlineStage& stage) {
    if (!isHostPaused_) return clock_.consumeDueTicks();
    const int lagTicks = hostClock_ - stage.getClock();
    return lagTicks > inputWindowTicks ? std::min(lagTicks, maxPacketTicks) : std::clamp(lagTicks, 0, 1);
}

void GuestStage::runTicks(OnlineStage& stage, int tickCount) {
    const int maxClock = stage.getRollback().getFinalInputs().getCompleteEndTick() + maxPredictionTicks;
    const SlotIndices localSlots = context_.room.listSlots(context_.localId);
    RollbackOutput& output = context_.output.stage;
    for (; tickCount > 0 && stage.getClock() < maxClock; --tickCount) {
        stage.addLocalInputs(localSlots);
        stage.advance(output);
    }
    if (output.tickCount > maxPresentedTicksPerFrame) discardPresentation(output);
}

void GuestStage::sendInputs(const OnlineStage& stage) {
    const RollbackSession& rollback = stage.getRollback();
    const InputTable& finalInputs = rollback.getFinalInputs();
    const SlotIndices localSlots = context_.room.listSlots(context_.localId);
    int startTick = localSlots.empty() ? 0 : finalInputs.getEndTick(localSlots[0]);
    for (const int index : localSlots) startTick = std::min(startTick, finalInputs.getEndTick(index));

    GuestInputPacket packet{toStageTag(stage.getKey().stage), snapshotId_.value_or(0), stage.getClock(),
                            finalInputs.getCompleteEndTick(), InputTable{startTick}};
    for (const int index : localSlots)
        packet.inputs.extend(index, rollback.getLocalInputs(), startTick + maxPacketTicks);
    connection_.send(packet, context_.getTime());
}

} // namespace tankcity::net
