#pragma once

#include "tankcity/transport/handshake_keys.hpp"
#include "tankcity/transport/rate_limiter.hpp"

namespace tankcity::transport {

// Which kinds of guest the Endpoint can accept one more of.
enum class Vacancy : std::uint8_t { None, InvitedOnly, Any };

// The host's side of handshakes and of LAN discovery. It stores nothing but rate limits for a sender that has
// not returned a cookie.
class Listener {
public:
    // `network`, `socket` and `identity` must outlive this object.
    Listener(Network& network, PathSocket& socket, const Identity& identity, const ListenConfig& config);

    RelayState getRelayState() const { return relay_ ? relay_->getState() : RelayState::Unused; }

    void handleDiscoveryQuery(const ReceivedPacket& packet, Time now, const GameListing& listing);
    void handleHello(const ReceivedPacket& packet, Time now);

    struct Admission {
        bool isListed = false;
        Vacancy vacancy = Vacancy::None;
    };

    // Returns a session once for each handshake. The guest has yet to prove that it has the session's key.
    std::optional<Session> handleRequest(const ReceivedPacket& packet, PollTime time, Admission admission);

private:
    // Kept to answer a repeated request, and until the cookies that could replay it have expired.
    struct AcceptedHandshake {
        Key handshakeKey{};
        Nonce hostNonce{};
        Time acceptTime{};
    };

    bool isWithinReach(const Path& path) const;
    Cookie createCookie(const Path& path, const Nonce& guestNonce, std::uint32_t issueSecond) const;
    bool isCookieValid(const Path& path, const RequestPacket& request, Time now) const;
    std::optional<Session> acceptRequest(const Path& path, const RequestPacket& request,
                                         const Key& transcript, PollTime time);
    void sendAccept(const Path& path, const RequestPacket& request, const AcceptedHandshake& handshake,
                    PollTime time);
    void sendReject(const Path& path, const RequestPacket& request, RejectReason reason);

    Network& network_;
    PathSocket& socket_;
    const Identity& identity_;
    ListenConfig config_;
    Key cookieKey_;
    std::shared_ptr<RelayClient> relay_;
    std::map<Key, AcceptedHandshake> acceptedHandshakes_; // by transcript
    SenderRateLimiter queryLimiter_;
    SenderRateLimiter helloLimiter_;
    SenderRateLimiter requestLimiter_;
    SenderRateLimiter invitedExchangeLimiter_;
    SenderRateLimiter uninvitedExchangeLimiter_;
};

} // namespace tankcity::transport
