#include "tankcity/transport/path_socket.hpp"

#include "tankcity/transport/crypto.hpp"
#include "tankcity/transport/packet_type.hpp"

namespace tankcity::transport {

void PathSocket::CountingSocket::send(Address recipient, ByteSpan bytes) {
    sentBytes_ += static_cast<std::int64_t>(bytes.size() + ipAndUdpHeaderBytes);
    socket_->send(recipient, bytes);
}

std::shared_ptr<RelayClient> PathSocket::registerWithRelay(Address relay, const Secret& secret,
                                                           RelayRole role) {
    const RelayRoomId room = deriveTag("tankcity relay room", {secret});
    for (const auto& reference : relayClients_) {
        auto client = reference.lock();
        if (client == nullptr) continue;
        const RelayClientConfig& config = client->getConfig();
        if (config.relay == relay && config.room == room && config.role == role) return client;
    }
    // A random start makes a RelayForward with a forged source address harder to get accepted.
    if (relayClients_.empty())
        nextChannel_ = ByteReader{generateRandomBytes<2>(network_)}.readInteger<std::uint16_t>();
    const RelayClientConfig config{
        .relay = relay, .room = room, .role = role, .channel = RelayChannel{nextChannel_++}};
    auto client = std::make_shared<RelayClient>(network_, socket_, config);
    relayClients_.emplace_back(client);
    return client;
}

void PathSocket::updateRelayClients() {
    std::erase_if(relayClients_, [](const auto& reference) { return reference.expired(); });
    for (const auto& reference : relayClients_) reference.lock()->update();
}

std::int64_t PathSocket::send(const Path& path, ByteSpan bytes) {
    const std::int64_t previousBytes = getSentBytes();
    if (path.isDirect())
        socket_.send(path.address, bytes);
    else
        path.relay->send(path.relayPeer, bytes);
    return getSentBytes() - previousBytes;
}

std::optional<ReceivedPacket> PathSocket::receive() {
    const std::optional<Datagram> datagram = socket_.receive();
    if (!datagram) return std::nullopt;
    if (datagram->bytes.empty() || !isUnicast(datagram->sender)) return ReceivedPacket{};
    if (!isFromRelay(PacketType{datagram->bytes.front()}))
        return ReceivedPacket{.path = {.address = datagram->sender}, .bytes = datagram->bytes};

    for (const auto& reference : relayClients_) {
        const auto client = reference.lock();
        if (client == nullptr || client->getConfig().relay != datagram->sender) continue;
        if (const auto delivery = client->handleDatagram(datagram->bytes))
            return ReceivedPacket{.path = {.relay = client, .relayPeer = delivery->sender},
                                  .bytes = delivery->payload};
    }
    return ReceivedPacket{};
}

} // namespace tankcity::transport
