#include "tankcity/net/host_role.hpp"

#include "tankcity/core/overloaded.hpp"
#include "tankcity/net/seating.hpp"

namespace tankcity::net {
namespace {

void selectChassis(const Room& room, Member& member, SetChassis request) {
    if (room.phase == RoomPhase::Lobby && request.localIndex >= 0 && request.localIndex < member.playerCount)
        member.chassis[request.localIndex] = request.chassis;
}

} // namespace

void HostRole::handleEvent(const transport::EndpointEvent& event) {
    GuestRegistry::Guest* guest = registry_.findGuest(event.connection);
    const auto* message = std::get_if<transport::MessageReceived>(&event.content);
    if (std::holds_alternative<transport::Connected>(event.content))
        registry_.addGuest(event.connection);
    else if (message == nullptr || guest == nullptr)
        registry_.dropGuest(event.connection, CloseReason::Left);
    else if (message->delivery == transport::Delivery::Unreliable)
        handleInputPacket(*guest, message->bytes);
    else
        handleMessage(*guest, message->bytes);
}

void HostRole::handleInputPacket(GuestRegistry::Guest& guest, transport::ByteSpan bytes) {
    const auto packet = decodeMessage<GuestInputPacket>(bytes);
    if (!packet || !guest.link || !context_.stage) return;
    guest.link->acknowledgeInputs(*packet, *context_.stage);
    director_.acceptInputs(guest.memberId, *packet);
}

void HostRole::handleMessage(GuestRegistry::Guest& guest, transport::ByteSpan bytes) {
    auto message = decodeMessage<GuestMessage>(bytes);
    if (!message || std::holds_alternative<Hello>(*message) == guest.hello.has_value()) {
        registry_.dropGuest(guest.connection.getId(), CloseReason::InvalidData);
    } else if (auto* hello = std::get_if<Hello>(&*message)) {
        hello->name = makeMemberName(hello->name);
        guest.hello = std::move(*hello);
    } else if (const auto* request = std::get_if<Request>(&*message)) {
        if (!guest.link || !guest.requestBudget.tryConsumeToken(context_.getTime())) return;
        handleRequest(guest.memberId, *request);
        if (const auto* count = std::get_if<SetPlayerCount>(request); count != nullptr && guest.hello)
            guest.hello->playerCount = count->playerCount;
    } else if (guest.link) {
        guest.link->requestResync();
    }
}

void HostRole::handleRequest(MemberId sender, const Request& request) {
    Room& room = context_.room;
    Member* member = room.findMember(sender);
    if (member == nullptr) return;
    const bool isPlaying = room.phase == RoomPhase::Playing && !member->isSpectator();
    const auto owns = [&](int playerIndex) {
        return std::ranges::contains(room.listSlots(sender), playerIndex);
    };
    const auto controls = [&](int playerIndex) { return isPlaying && owns(playerIndex); };
    std::visit(Overloaded{[&](SetReady ready) {
                              member->isReady = ready.isReady && room.phase != RoomPhase::Playing;
                          },
                          [&](SetPlayerCount count) { setPlayerCount(room, sender, count.playerCount); },
                          [&](SetPaused pause) {
                              if (isPlaying) director_.setPaused(sender, pause);
                          },
                          [&](const PlaceMarker& marker) {
                              if (controls(marker.playerIndex)) placeMarker(marker);
                          },
                          [&](CycleOrder order) {
                              if (controls(order.playerIndex))
                                  cycleOrder(room.slots, room.game.mode, order.playerIndex);
                          },
                          [&](SetChassis selection) { selectChassis(room, *member, selection); },
                          [&](const SubmitPick& pick) {
                              if (owns(pick.playerIndex)) director_.acceptPick(pick);
                          },
                          [&](const SubmitVote& vote) {
                              if (owns(vote.playerIndex)) ChoiceArbiter::acceptVote(room, vote);
                          }},
               request);
}

void HostRole::placeMarker(const PlaceMarker& marker) {
    if (!context_.stage || !context_.stage->canShow(marker)) return;
    context_.output.events.emplace_back(marker);
    registry_.forEachLink([&](const GuestLink& link) { link.sendMarker(marker); });
}

void HostRole::update(const sim::Inputs& localInputs) {
    registry_.update();
    bool isResyncDue = false;
    registry_.forEachLink([&](GuestLink& link) { isResyncDue |= link.beginDueResync(context_.getTime()); });
    if (isResyncDue) director_.checkWorld();
    director_.update(localInputs, registry_.getLongestPlayerRoundTrip());
    registry_.forEachLink([&](GuestLink& link) { link.sendUpdates(context_, director_.getStageList()); });
    advertiser_.update(context_.room);
}

} // namespace tankcity::net
