#include "tankcity/relay/relay_server.hpp"

namespace tankcity::relay {

using namespace transport;

namespace {

constexpr int maxDatagramsPerUpdate = 4096;
constexpr Time expiryInterval = std::chrono::seconds{1};
// A host's status can be five times as long as its request. The burst covers all guests joining at once.
constexpr EventRate statusRate{.perSecond = 10, .burstCount = 2 * maxRelayGuests};

bool takeLinkBudget(LinkBudget& budget, std::size_t byteCount, const RelayLimits& limits, Time now) {
    return budget.packets.tryConsumeTokens(now, 1,
                                           {limits.maxPacketsPerSecond, limits.maxPacketsPerSecond}) &&
           budget.bytes.tryConsumeTokens(now, byteCount,
                                         {limits.maxBytesPerSecond, limits.maxBytesPerSecond});
}

} // namespace

RelayServer::RelayServer(Network& network, Socket& socket, const RelayLimits& limits)
    : network_(network), socket_(socket), limits_(limits), cookies_(network), rooms_(limits) {}

void RelayServer::update() {
    if (const Time now = network_.getTime(); now >= nextExpiryTime_) {
        rooms_.removeExpired(now);
        nextExpiryTime_ = now + expiryInterval;
    }
    for (int datagramCount = 0; datagramCount < maxDatagramsPerUpdate; ++datagramCount) {
        const std::optional<Datagram> datagram = socket_.receive();
        if (!datagram) break;
        handleDatagram(*datagram);
    }
}

RelayStats RelayServer::getStats() const {
    return {.roomCount = rooms_.getRoomCount(),
            .registrationCount = rooms_.getRegistrationCount(),
            .forwardedPacketCount = forwardedPacketCount_,
            .throttledPacketCount = throttledPacketCount_};
}

void RelayServer::handleDatagram(const Datagram& datagram) {
    const std::optional<RelayPacket> packet = decodeRelayPacket(datagram.bytes);
    if (!packet || !isUnicast(datagram.sender)) return;
    if (const auto* forward = std::get_if<RelayForward>(&*packet)) handleForward(datagram.sender, *forward);
    if (const auto* request = std::get_if<RelayRegister>(&*packet)) handleRegister(datagram.sender, *request);
    if (const auto* leave = std::get_if<RelayLeave>(&*packet)) handleLeave(datagram.sender, *leave);
}

void RelayServer::handleRegister(Address sender, const RelayRegister& request) {
    const Time now = network_.getTime();
    if (!cookies_.isValid(request.cookie, sender, now)) {
        const RelayChallenge challenge{.token = request.token, .cookie = cookies_.createCookie(sender, now)};
        socket_.send(sender, encodeRelayPacket(challenge));
        return;
    }

    const auto admission = rooms_.admitClient(sender, request, now);
    if (!admission) {
        const RelayStatus refusal{
            .token = request.token, .result = admission.error(), .self = {.address = sender}};
        socket_.send(sender, encodeRelayPacket(refusal));
        return;
    }
    Registration& member = *admission->registration;
    sendStatus(member);
    // The host starts to punch a hole at the same time as the guest.
    if (admission->hasNewAddress && !member.isHost())
        sendStatus(rooms_.getRoom(member).at(RelayPeerId::Host));
}

void RelayServer::handleLeave(Address sender, const RelayLeave& request) {
    const ClientKey client{.address = sender, .channel = request.channel};
    const Registration* const member = rooms_.findRegistration(client);
    if (member != nullptr && member->hasToken(request.token)) rooms_.removeClient(client);
}

void RelayServer::handleForward(Address sender, const RelayForward& packet) {
    Registration* const source = rooms_.findRegistration({.address = sender, .channel = packet.channel});
    if (source == nullptr) return;
    RoomTable::Room& room = rooms_.getRoom(*source);
    const auto found = room.find(packet.recipient);
    if (found == room.end() || found->second.isHost() == source->isHost()) return;

    Registration& target = found->second;
    LinkBudget& budget = source->isHost() ? target.fromHost : source->toHost;
    if (!takeLinkBudget(budget, relayOverheadBytes + packet.payload.size(), limits_, network_.getTime())) {
        ++throttledPacketCount_;
        return;
    }
    ++forwardedPacketCount_;
    const RelayDeliver delivery{
        .channel = target.client.channel, .sender = source->id, .payload = packet.payload};
    socket_.send(target.client.address, encodeRelayPacket(delivery));
}

void RelayServer::sendStatus(Registration& member) {
    if (!member.statusBudget.tryConsumeTokens(network_.getTime(), 1, statusRate)) return;
    RelayStatus status{.token = member.token, .self = {.peer = member.id, .address = member.client.address}};
    for (const auto& [id, peer] : rooms_.getRoom(member))
        if (peer.isHost() != member.isHost()) status.peers.add({.peer = id, .address = peer.client.address});
    socket_.send(member.client.address, encodeRelayPacket(status));
}

} // namespace tankcity::relay
