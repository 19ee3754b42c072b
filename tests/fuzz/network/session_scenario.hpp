#pragma once

#include "fuzz_targets.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/transport/endpoint.hpp"
#include "tapped_machine.hpp"

namespace tankcity::fuzz {

enum class SessionSide : std::uint8_t { Host, Guest };

enum class SessionOperation : std::uint8_t {
    SendReliable, // an odd argument selects a host's second peer
    SendUnreliable,
    RunTicks,
    StartGame, // on a host; in an expedition's intro, either side wins the stage instead
    Reconnect, // only on a host
};

// A real OnlineSession, connected to bare Endpoints that send whatever the records say. Equal records give
// equal runs, keys and stage ids included.
class SessionScenario {
public:
    // A host offers the game that `offerIndex` selects.
    SessionScenario(SessionSide side, int offerIndex);

    void applyRecord(const Record& record);
    // Returns what the session has sent to its first peer.
    std::vector<transport::MessageReceived> takeMessages() { return std::exchange(messages_, {}); }
    const net::Room& getRoom() const { return session_->getRoom(); }
    const transport::PublicKey& getPeerKey() const { return peers_.front().endpoint.getPublicKey(); }
    const transport::PublicKey& getSessionKey() const { return sessionKey_; }

private:
    struct Peer {
        Peer(test::SimulatedNetwork& network, Seed seed);

        TappedMachine machine;
        transport::Endpoint endpoint;
        transport::ConnectionId connection{};
    };

    void connectPeer(Peer& peer);
    void updatePeer(Peer& peer);
    void runTick();

    SessionSide side_;
    test::SimulatedNetwork network_{1};
    TappedMachine machine_{network_.addPublicMachine(), 1};
    std::deque<Peer> peers_;
    std::unique_ptr<net::OnlineSession> session_;
    transport::PublicKey sessionKey_{};
    std::vector<transport::MessageReceived> messages_;
    int tickCount_ = 0;
};

inline constexpr int sessionOfferCount = 6;
inline constexpr std::uint8_t expeditionOfferIndex = 3;
inline constexpr std::uint8_t savedRunOfferIndex = 4; // between two stages

// A checksum would reject nearly every mutation, so the corpus has a host's states and stage lists as plain
// JSON. These convert an encoded HostMessage, and return any other bytes unchanged.
transport::Bytes compressHostMessage(transport::ByteSpan bytes);
transport::Bytes decompressHostMessage(transport::ByteSpan bytes);

} // namespace tankcity::fuzz
