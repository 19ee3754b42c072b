#include "tankcity/net/role_switcher.hpp"

#include "tankcity/net/seating.hpp"

namespace tankcity::net {
namespace {

// A takeover can become final once the old host has been silent for this long.
constexpr transport::Time provisionalTimeout = std::chrono::seconds{10};

} // namespace

RoleSwitcher::RoleSwitcher(SessionContext& context, transport::Endpoint& endpoint, const HostConfig& config,
                           const GameOffer& offer)
    : context_(context), endpoint_(endpoint) {
    context.room.reach = config.reach;
    context.room.isListed = config.lanListing == LanListing::Listed;
    context.room.members.push_back({.key = endpoint.getPublicKey(),
                                    .name = makeMemberName(config.name),
                                    .playerCount = std::clamp(config.playerCount, 1, sim::maxPlayers)});
    host_ = std::make_unique<HostRole>(
        context, endpoint, HostAdvertiser{context.network, endpoint, config, context.generateSecret()},
        offer);
}

RoleSwitcher::RoleSwitcher(SessionContext& context, transport::Endpoint& endpoint, const JoinConfig& config)
    : context_(context), endpoint_(endpoint), joinConfig_(config), standbySecret_(context.generateSecret()),
      guest_(std::make_unique<GuestRole>(context, Connection{endpoint, endpoint.connect(config.target)})) {}

void RoleSwitcher::update(const sim::Inputs& localInputs) {
    const std::vector<transport::EndpointEvent> events = endpoint_.poll();
    // Before the events, so that none of the old host's is lost.
    if (suspended_) {
        const std::optional<transport::ConnectionInfo> info = suspended_->role->getConnection().findInfo();
        if (!info)
            suspended_.reset();
        else if (info->silence < silenceThreshold)
            resumeSuspendedGuest();
    }
    for (const transport::EndpointEvent& event : events)
        if (!context_.end) dispatchEvent(event);
    // A candidate's claim to be the host proves nothing, so it cannot end the session while the old host is
    // awaited.
    if (context_.end && suspended_) {
        context_.end.reset();
        resumeSuspendedGuest();
    }
    if (context_.end) return;

    if (guest_) updateElection(*guest_);
    if (context_.room.isHostProvisional && host_) updateProvisionalHost();
    if (suspended_ && !context_.room.isHostProvisional &&
        (host_ || suspended_->role->getSilence() > provisionalTimeout))
        std::exchange(suspended_, nullptr)->role->getConnection().close(CloseReason::Left);

    if (host_)
        host_->update(localInputs);
    else
        guest_->update(localInputs);
}

Hello RoleSwitcher::createHello() const {
    const Member* self = context_.room.findMember(context_.localId);
    Hello hello{makeMemberName(joinConfig_.name),
                std::clamp(self != nullptr ? self->playerCount : joinConfig_.playerCount, 0, sim::maxPlayers),
                standbySecret_,
                listLocalAddresses(context_.network, endpoint_.getPort(), transport::Reach::LocalNetwork),
                {},
                {}};
    if (const std::optional<OnlineStage>& stage = context_.stage) {
        if (!stage->isFinished()) hello.unfinishedStage = stage->getKey().stage;
        if (stage->hasStageList()) hello.listedGame = stage->getKey().game;
    }
    return hello;
}

void RoleSwitcher::dispatchEvent(const transport::EndpointEvent& event) {
    if (host_) {
        host_->handleEvent(event);
        return;
    }
    if (event.connection != guest_->getConnection().getId()) {
        const std::optional<Connection> newHost = election_ ? election_->handleEvent(event) : std::nullopt;
        if (!newHost) return;
        suspendGuest();
        guest_ = std::make_unique<GuestRole>(context_, *newHost);
    }
    if (std::holds_alternative<transport::Connected>(event.content))
        guest_->getConnection().send(GuestMessage{createHello()});
    else
        guest_->handleEvent(event, endpoint_.getPublicKey());
}

void RoleSwitcher::updateElection(const GuestRole& guest) {
    const Room& room = context_.room;
    const std::optional<EndReason> departure = guest.findHostDeparture();
    if (!departure && guest.getSilence() < silenceThreshold) {
        election_.reset();
        return;
    }
    if (room.phase == RoomPhase::Lobby) {
        if (departure || guest.getSilence() > lobbyTimeout)
            context_.end = {departure.value_or(EndReason::HostLost)};
        return;
    }
    if (departure == EndReason::HostLost && suspended_) {
        resumeSuspendedGuest(); // the provisional host has heard the old one
        return;
    }

    if (!election_)
        election_ = std::make_unique<HostElection>(
            context_, endpoint_,
            transport::ListenConfig{standbySecret_, room.reach, joinConfig_.target.relay}, createHello(),
            context_.getTime() - (departure ? takeoverDelay : guest.getSilence()));
    election_->update();
    if (election_->shouldTakeOver())
        takeOver(*election_);
    else if (election_->getElapsedTime() >
             (departure ? takeoverDelay + transport::connectTimeout : reconnectTimeout))
        context_.end = {departure.value_or(EndReason::HostLost)};
}

// Only the first host that falls silent is waited for.
void RoleSwitcher::suspendGuest() {
    election_.reset();
    if (suspended_ || guest_->findHostDeparture())
        guest_->getConnection().close(CloseReason::Left);
    else
        suspended_ = std::make_unique<SuspendedGuest>(std::move(guest_), context_.room, context_.stage);
    guest_.reset();
}

void RoleSwitcher::takeOver(HostElection& election) {
    if (!context_.stage) return;
    const std::vector<transport::EndpointEvent> callerEvents = election.releaseCallers();
    const bool hasHostLeft = guest_->findHostDeparture().has_value();
    suspendGuest();

    Room& room = context_.room;
    const MemberId previousHostId = std::exchange(room.hostId, context_.localId);
    room.isHostProvisional = suspended_ != nullptr;
    transport::Invite invite{standbySecret_, {}, joinConfig_.target.relay};
    for (Member& member : room.members) {
        if (member.id == previousHostId) member.isPresent = false;
        if (member.id != context_.localId) continue;
        member.isPresent = true;
        member.pingMilliseconds = 0;
        member.route = transport::Route::Direct;
        invite.addresses = member.standbyAddresses;
    }
    if (hasHostLeft) removeMember(room, previousHostId);
    host_ = std::make_unique<HostRole>(context_, endpoint_,
                                       HostAdvertiser{context_.network, endpoint_, invite, room.reach},
                                       *context_.stage);
    for (const transport::EndpointEvent& event : callerEvents) host_->handleEvent(event);
}

void RoleSwitcher::resumeSuspendedGuest() {
    election_.reset();
    if (host_) {
        host_->getRegistry().dropAllGuests(CloseReason::HostReturned);
        endpoint_.stopListening();
        host_.reset();
    } else {
        guest_->getConnection().close(CloseReason::HostReturned);
    }
    const std::unique_ptr<SuspendedGuest> suspended = std::move(suspended_);
    guest_ = std::move(suspended->role);
    context_.room = std::move(suspended->room);
    context_.stage = std::move(suspended->stage);
    context_.output.stage.isDiscontinuous = true;
}

// A host that is alone may be the one that was cut off, so it waits for as long as its stage lasts.
void RoleSwitcher::updateProvisionalHost() {
    const bool isStageOver = context_.stage && context_.stage->getConfirmedWorld().isOver();
    const bool isTakeoverDue = suspended_ && suspended_->role->getSilence() > provisionalTimeout &&
                               (isStageOver || host_->getRegistry().hasConnectedMember());
    // The host's own return to the lobby cannot be taken back either.
    if (suspended_ && !isTakeoverDue && context_.room.phase != RoomPhase::Lobby) return;
    context_.room.isHostProvisional = false;
    if (suspended_) host_->getRegistry().dropMember(suspended_->room.hostId, CloseReason::TimedOut);
}

} // namespace tankcity::net
