#include "tankcity/net/guest_link.hpp"

#include "tankcity/net/stage_state.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::net {
namespace {

constexpr transport::Time minRoomInterval = std::chrono::milliseconds{100};
constexpr std::size_t resyncCostSeconds = 3;
constexpr std::size_t maxUnacknowledgedBytes = std::size_t{64} << 10U;
// A guest that is further behind catches up faster from a snapshot.
constexpr int maxStreamedLagTicks = 5 * maxPacketTicks;

} // namespace

GuestLink::GuestLink(Connection connection, const Hello& hello)
    : connection_(connection), unfinishedStage_(hello.unfinishedStage), listedGame_(hello.listedGame) {}

void GuestLink::acknowledgeInputs(const GuestInputPacket& packet, const OnlineStage& stage) {
    if (snapshotStage_ != stage.getKey().stage || packet.stageTag != toStageTag(stage.getKey().stage) ||
        packet.snapshotId != snapshotId_)
        return;
    const int endTick = stage.getRollback().getFinalInputs().getCompleteEndTick();
    acknowledgedTick_ = std::max(acknowledgedTick_, std::min(packet.acknowledgedTick, endTick));
}

void GuestLink::sendMarker(const PlaceMarker& marker) const {
    if (canSendMessages()) connection_.send(HostMessage{marker});
}

bool GuestLink::beginDueResync(transport::Time now) {
    if (!isResyncRequested_ || !resyncBudget_.hasToken(now)) return false;
    resyncBudget_.consumeTokens(now, resyncCostSeconds);
    isResyncRequested_ = false;
    return isSnapshotDue_ = true;
}

void GuestLink::sendUpdates(const SessionContext& context, const std::string& stageList) {
    const Room& room = context.room;
    const bool isEndPending = context.stage && sendStage(context, *context.stage, stageList);
    // The room's new phase would otherwise mean that the host has abandoned the stage.
    if (!isEndPending && canSendMessages() && context.getTime() >= nextRoomTime_)
        sendRoom(room, context.getTime());
    if (context.stage && snapshotStage_ == room.stageId) sendInputs(*context.stage, context);
}

bool GuestLink::sendStage(const SessionContext& context, const OnlineStage& stage,
                          const std::string& stageList) {
    const Room& room = context.room;
    const bool hasSnapshot = snapshotStage_ == room.stageId;
    if (stage.isFinished() ? isSnapshotDue_ && hasSnapshot : room.phase == RoomPhase::Playing)
        unfinishedStage_ = room.stageId;
    if (room.ballot && !hasSnapshot && unfinishedStage_ != room.stageId) sendBallotSnapshot(context, stage);
    if (unfinishedStage_ != room.stageId || (room.phase != RoomPhase::Playing && !stage.isFinished()))
        return false;

    const bool isLagging =
        !stage.isFinished() && stage.getConfirmedWorld().tick - acknowledgedTick_ > maxStreamedLagTicks;
    if (!hasSnapshot || isSnapshotDue_ || isLagging) {
        if (!canSendMessages()) return stage.isFinished();
        if (!stage.isFinished() || sentRoom_.members.empty()) sendRoom(room, context.getTime());
        sendSnapshot(stage, stageList);
    }
    // Also to a silent guest, since the next stage may have begun when it returns.
    if (stage.isFinished()) sendStageEnd(stage);
    return false;
}

bool GuestLink::canSendMessages() const {
    const std::optional<transport::ConnectionInfo> info = connection_.findInfo();
    return info && info->silence < silenceThreshold && info->unacknowledgedBytes < maxUnacknowledgedBytes;
}

void GuestLink::sendRoom(const Room& room, transport::Time now) {
    if (sentRoom_ == room) return;
    sentRoom_ = room;
    nextRoomTime_ = now + minRoomInterval;
    connection_.send(HostMessage{room});
}

// The guest can play as soon as it has the first of these messages.
void GuestLink::sendSnapshot(const OnlineStage& stage, const std::string& stageList) {
    const sim::World& world = stage.getConfirmedWorld();
    const StageKey key = stage.getKey();
    snapshotStage_ = key.stage;
    acknowledgedTick_ = world.tick;
    isSnapshotDue_ = false;
    connection_.send(
        Snapshot{key, ++snapshotId_, stage.getClock(), writeStageState(stage.getSession(), world)});

    const InputTable& inputs = stage.getRollback().getFinalInputs();
    if (inputs.getStartTick() == 0 && world.tick > 0 && world.tick <= match::maxReplayTicks)
        connection_.send(InputHistory{inputs.slice(0, world.tick)});
    if (std::exchange(listedGame_, key.game) != key.game) connection_.send(StageList{stageList});
}

// A guest that arrives between two stages derives the offers from the finished one.
void GuestLink::sendBallotSnapshot(const SessionContext& context, const OnlineStage& stage) {
    if (!canSendMessages()) return;
    sendRoom(context.room, context.getTime());
    const sim::World& world = stage.getConfirmedWorld();
    snapshotStage_ = stage.getKey().stage;
    acknowledgedTick_ = world.tick;
    connection_.send(Snapshot{.key = stage.getKey(),
                              .snapshotId = ++snapshotId_,
                              .clock = stage.getClock(),
                              .state = writeStageState(stage.getSession(), world),
                              .isForBallot = true});
}

void GuestLink::sendStageEnd(const OnlineStage& stage) {
    const sim::World& world = stage.getConfirmedWorld();
    connection_.send(StageEnd{stage.getRollback().getFinalInputs().slice(acknowledgedTick_, world.tick),
                              sim::computeHash(world)});
    unfinishedStage_.reset();
}

void GuestLink::sendInputs(const OnlineStage& stage, const SessionContext& context) {
    const std::optional<transport::ConnectionInfo> info = connection_.findInfo();
    if (!info || info->silence >= silenceThreshold) return;
    // StageEnd can take a second on a poor link, and until then the guest would lack the game's last inputs.
    const bool isEndInFlight = stage.isFinished() && info->unacknowledgedBytes > 0 &&
                               acknowledgedTick_ < stage.getConfirmedWorld().tick;
    if (context.room.phase == RoomPhase::Lobby && !isEndInFlight) return;
    const RollbackSession& rollback = stage.getRollback();
    connection_.send(
        HostInputPacket{
            .stageTag = toStageTag(context.room.stageId),
            .isPaused = context.room.pause.has_value() || stage.getConfirmedWorld().isOver(),
            .clock = stage.getClock(),
            .checkpoint = rollback.getConfirmed().findLatestCheckpoint(),
            .inputs = rollback.getFinalInputs().slice(acknowledgedTick_, acknowledgedTick_ + maxPacketTicks)},
        context.getTime());
}

} // namespace tankcity::net
