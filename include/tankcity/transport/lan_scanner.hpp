#pragma once

#include "tankcity/transport/endpoint_types.hpp"

#include <map>

namespace tankcity::transport {

inline constexpr int maxDiscoveredGames = 32;

struct DiscoveredGame {
    Address address;
    PublicKey hostKey{};
    Version version;
    GameListing listing; // its text is sanitized

    ConnectTarget toTarget() const { return {.addresses = {address}, .hostKey = hostKey}; }
};

// Lists the games on the local network, by a broadcast query each second for as long as it exists.
class LanScanner {
public:
    // `network` must outlive this object.
    explicit LanScanner(Network& network);

    // Call it once a tick.
    void update();
    // In the order of discovery. A game that has stopped answering is removed.
    const std::vector<DiscoveredGame>& getGames() const { return games_; }

private:
    void sendQueries();
    void handleAnswer(const Datagram& datagram, Time now);

    Network& network_;
    std::unique_ptr<Socket> socket_;
    std::vector<DiscoveredGame> games_;
    std::map<PublicKey, Time> lastAnswerTimes_;
    ByteArray<8> nonce_{};
    Time nextQueryTime_ = Time::min();
};

} // namespace tankcity::transport
