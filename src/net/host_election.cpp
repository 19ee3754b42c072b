#include "tankcity/net/host_election.hpp"

namespace tankcity::net {
namespace {

constexpr transport::Time rankDelay = std::chrono::milliseconds{1500};
constexpr transport::Time punchInterval = std::chrono::milliseconds{500};

bool canContinueGame(const SessionContext& context) {
    const std::optional<OnlineStage>& stage = context.stage;
    return stage && stage->hasStageList() && stage->getKey().stage == context.room.stageId &&
           stage->getSession().getMode() == context.room.game.mode &&
           stage->getSession().getPlayers().size() <= context.room.slots.size() &&
           (context.room.phase == RoomPhase::Playing || stage->isFinished());
}

} // namespace

HostElection::HostElection(SessionContext& context, transport::Endpoint& endpoint,
                           const transport::ListenConfig& standby, Hello hello, transport::Time lossTime)
    : context_(context), endpoint_(endpoint), hello_(std::move(hello)), lossTime_(lossTime) {
    for (const Member& member : context.room.members) {
        if (member.isSpectator() || member.id == context.room.hostId) continue;
        if (member.id == context.localId && canContinueGame(context)) {
            rank_ = static_cast<int>(calls_.size());
            endpoint.listen(standby);
            break;
        }
        if (member.id == context.localId || !member.isPresent) continue;
        transport::ConnectTarget target{member.standbySecret, {}, standby.relay, member.key};
        for (const transport::Address address : member.standbyAddresses)
            if (isUnicast(address)) target.addresses.add(address);
        calls_.push_back({target, {endpoint, endpoint.connect(target)}});
    }
}

HostElection::~HostElection() {
    for (const Call& call : calls_) call.connection.close(CloseReason::HostReturned);
    for (const auto& [connection, hello] : callers_)
        Connection{endpoint_, connection}.close(CloseReason::HostReturned);
    if (rank_) endpoint_.stopListening();
}

std::optional<Connection> HostElection::handleEvent(const transport::EndpointEvent& event) {
    const bool isConnected = std::holds_alternative<transport::Connected>(event.content);
    const auto* message = std::get_if<transport::MessageReceived>(&event.content);
    if (message != nullptr && message->delivery == transport::Delivery::Unreliable) return std::nullopt;

    const auto call =
        std::ranges::find(calls_, event.connection, [](const Call& each) { return each.connection.getId(); });
    if (call == calls_.end()) {
        if (isConnected)
            callers_[event.connection];
        else if (message == nullptr)
            callers_.erase(event.connection);
        else if (const auto caller = callers_.find(event.connection);
                 caller != callers_.end() && !caller->second)
            caller->second = *message;
    } else if (isConnected) {
        call->connection.send(GuestMessage{hello_});
    } else if (message == nullptr) {
        call->connection = {endpoint_, endpoint_.connect(call->target)};
    } else {
        const Connection connection = call->connection;
        calls_.erase(call);
        return connection;
    }
    return std::nullopt;
}

void HostElection::update() {
    if (!rank_ || context_.getTime() < nextPunchTime_) return;
    nextPunchTime_ = context_.getTime() + punchInterval;
    for (const Member& member : context_.room.members)
        if (member.id != context_.localId && member.id != context_.room.hostId &&
            !member.standbyAddresses.empty() && isUnicast(member.standbyAddresses[0]))
            endpoint_.punchHole(member.standbyAddresses[0]);
}

bool HostElection::shouldTakeOver() const {
    if (!rank_ || getElapsedTime() < takeoverDelay + *rank_ * rankDelay) return false;
    const bool isEarlierCandidateAlive = std::ranges::any_of(calls_, [](const Call& call) {
        const std::optional<transport::ConnectionInfo> info = call.connection.findInfo();
        return info && info->silence < silenceThreshold;
    });
    return *rank_ == 0 || (!callers_.empty() && !isEarlierCandidateAlive);
}

std::vector<transport::EndpointEvent> HostElection::releaseCallers() {
    std::vector<transport::EndpointEvent> events;
    for (const auto& [connection, hello] : std::exchange(callers_, {})) {
        events.push_back({connection, transport::Connected{}});
        if (hello) events.push_back({connection, *hello});
    }
    rank_.reset();
    return events;
}

} // namespace tankcity::net
