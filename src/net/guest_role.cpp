#include "tankcity/net/guest_role.hpp"

#include "tankcity/core/overloaded.hpp"
#include "tankcity/core/parse_error.hpp"

namespace tankcity::net {

SessionStatus GuestRole::getStatus() const {
    if (context_.room.members.empty())
        return isConsentPending_ ? SessionStatus::AwaitingConsent : SessionStatus::Connecting;
    // The lobby has only keep-alives, several of which can be lost in a row.
    const transport::Time threshold = silenceThreshold * (context_.room.phase == RoomPhase::Lobby ? 2 : 1);
    return hostDeparture_ || getSilence() >= threshold || stage_.isStalled() ? SessionStatus::Reconnecting
                                                                             : SessionStatus::Connected;
}

transport::Time GuestRole::getSilence() const {
    return connection_.findInfo().value_or(transport::ConnectionInfo{}).silence;
}

transport::Time GuestRole::getRoundTrip() const {
    return connection_.findInfo().value_or(transport::ConnectionInfo{}).roundTrip;
}

void GuestRole::handleEvent(const transport::EndpointEvent& event, const transport::PublicKey& localKey) {
    if (const auto* failure = std::get_if<transport::ConnectFailure>(&event.content))
        context_.end = {EndReason::ConnectFailed, *failure};
    if (const auto* close = std::get_if<transport::Disconnected>(&event.content)) handleClose(close->code);
    if (const auto* message = std::get_if<transport::MessageReceived>(&event.content)) {
        try {
            handleMessage(*message, localKey);
        } catch (const FormatError& error) {
            connection_.close(CloseReason::InvalidData);
            context_.end = {.reason = EndReason::InvalidData, .detail = error.what()};
        }
    }
}

void GuestRole::handleMessage(const transport::MessageReceived& message,
                              const transport::PublicKey& localKey) {
    if (message.delivery == transport::Delivery::Unreliable) {
        if (const auto packet = decodeMessage<HostInputPacket>(message.bytes))
            stage_.handleInputPacket(*packet, getRoundTrip());
        return;
    }
    auto decoded = decodeMessage<HostMessage>(message.bytes);
    if (!decoded) throw FormatError{decoded.error()};
    std::visit(Overloaded{[&](ConsentPending& /*pending*/) { isConsentPending_ = true; },
                          [&](Room& room) { handleRoom(std::move(room), localKey); },
                          [&](auto& stageMessage) {
                              if (context_.room.members.empty())
                                  throw FormatError{"a stage was sent before its room"};
                              stage_.handleMessage(stageMessage);
                          }},
               *decoded);
}

void GuestRole::handleRoom(Room room, const transport::PublicKey& localKey) {
    checkRoom(room);
    const auto self = std::ranges::find(room.members, localKey, &Member::key);
    if (self == room.members.end() || self->id == room.hostId) throw FormatError{"the room lacks this guest"};
    context_.localId = self->id;
    // The lobby would mean that the game was abandoned, although its result may be on the way.
    deferredRoom_.reset();
    if (room.phase == RoomPhase::Lobby && stage_.isAwaitingResult())
        deferredRoom_ = std::move(room);
    else
        context_.room = std::move(room);
}

void GuestRole::handleClose(std::optional<transport::CloseCode> code) {
    hostDeparture_ = EndReason::HostLost;
    if (!code) return;
    switch (CloseReason{std::to_underlying(*code)}) {
    case CloseReason::Left: hostDeparture_ = EndReason::HostLeft; break;
    case CloseReason::Declined: context_.end = {EndReason::Declined}; break;
    case CloseReason::RoomFull: context_.end = {EndReason::RoomFull}; break;
    case CloseReason::Removed: context_.end = {EndReason::Removed}; break;
    case CloseReason::InvalidData:
        context_.end = {.reason = EndReason::InvalidData, .detail = "the host has rejected a message"};
        break;
    case CloseReason::TimedOut: context_.end = {EndReason::HostLost}; break;
    case CloseReason::HostReturned: break;
    }
}

void GuestRole::update(const sim::Inputs& localInputs) {
    if (deferredRoom_ && !stage_.isAwaitingResult()) {
        context_.room = std::move(*deferredRoom_);
        deferredRoom_.reset();
    }
    stage_.update(localInputs, getRoundTrip());
}

} // namespace tankcity::net
