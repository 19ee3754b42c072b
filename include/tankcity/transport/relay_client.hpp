#pragma once

#include "tankcity/transport/endpoint_types.hpp"
#include "tankcity/transport/relay_protocol.hpp"

namespace tankcity::transport {

struct RelayClientConfig {
    Address relay;
    RelayRoomId room{};
    RelayRole role = RelayRole::Host;
    RelayChannel channel{}; // unique among the clients of one socket, and preferably unpredictable
};

// A registration in one room of a relay. It is renewed for as long as this object exists, also after an
// outage, a change of address or a restart of the relay.
class RelayClient {
public:
    // `network` and `socket` must outlive this object.
    RelayClient(Network& network, Socket& socket, const RelayClientConfig& config);
    RelayClient(const RelayClient&) = delete;
    RelayClient& operator=(const RelayClient&) = delete;
    // Leaves the room. A host's leaving closes it.
    ~RelayClient();

    const RelayClientConfig& getConfig() const { return config_; }
    // No state is final. For example, a guest has NoSuchRoom until the host has registered.
    RelayState getState() const { return state_; }
    // Returns this socket's address as the relay observes it, or nullopt before the first answer.
    std::optional<Address> findPublicAddress() const { return publicAddress_; }
    const RelayIntroductions& getPeers() const { return peers_; }
    std::optional<Address> findPeerAddress(RelayPeerId peer) const;

    // Call it once a tick. It sends the registration when that is due.
    void update();
    // Give every datagram from the relay's address to every client, which ignores those for the others.
    // Returns the content of a forwarded one, whose payload is a view of `bytes`.
    std::optional<RelayDeliver> handleDatagram(ByteSpan bytes);
    // A guest's only recipient is RelayPeerId::Host. `payload` is lost if it exceeds maxRelayPayloadBytes, or
    // if the relay has no registration of this client.
    void send(RelayPeerId recipient, ByteSpan payload);

private:
    void sendRegistration();
    void handleChallenge(const RelayChallenge& challenge);
    void handleStatus(const RelayStatus& status);

    Network& network_;
    Socket& socket_;
    RelayClientConfig config_;
    RelayToken token_{};
    RelayCookie cookie_{};
    RelayPeerId peerId_{};
    RelayState state_ = RelayState::Connecting;
    std::optional<Time> lastRequestTime_;
    Time lastStatusTime_{};
    bool isStatusPending_ = false;
    bool canAnswerChallenge_ = false;
    std::optional<Address> publicAddress_;
    RelayIntroductions peers_;
};

} // namespace tankcity::transport
