#pragma once

#include "tankcity/relay/cookie_issuer.hpp"
#include "tankcity/relay/room_table.hpp"

namespace tankcity::relay {

struct RelayStats {
    int roomCount = 0;
    int registrationCount = 0;
    std::int64_t forwardedPacketCount = 0;
    std::int64_t throttledPacketCount = 0; // dropped by a rate limit
};

// Forwards datagrams between the host of each room and its guests (docs/relay.md).
class RelayServer {
public:
    // `network` supplies the clock and the cookies' key. It and `socket` must outlive this object.
    RelayServer(transport::Network& network, transport::Socket& socket, const RelayLimits& limits = {});

    // Removes the expired registrations, and handles the waiting datagrams. It returns during a flood too.
    void update();
    RelayStats getStats() const;

private:
    void handleDatagram(const transport::Datagram& datagram);
    void handleRegister(transport::Address sender, const transport::RelayRegister& request);
    void handleLeave(transport::Address sender, const transport::RelayLeave& request);
    void handleForward(transport::Address sender, const transport::RelayForward& packet);
    void sendStatus(Registration& member);

    transport::Network& network_;
    transport::Socket& socket_;
    RelayLimits limits_;
    CookieIssuer cookies_;
    RoomTable rooms_;
    transport::Time nextExpiryTime_{};
    std::int64_t forwardedPacketCount_ = 0;
    std::int64_t throttledPacketCount_ = 0;
};

} // namespace tankcity::relay
