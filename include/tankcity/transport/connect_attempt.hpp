#pragma once

#include "tankcity/transport/handshake_keys.hpp"

namespace tankcity::transport {

// The guest's side of one handshake, on all of a target's paths at once.
class ConnectAttempt {
public:
    // `socket` and `identity` must outlive this object.
    ConnectAttempt(Network& network, PathSocket& socket, const Identity& identity,
                   const ConnectTarget& target);

    // Sends the packets that are due.
    void transmit(Time now);
    // Ignores the packets of other attempts. Returns the session once a host has accepted.
    std::optional<Session> handlePacket(const ReceivedPacket& packet, PollTime time);
    // Returns nullopt while the attempt can still succeed.
    std::optional<ConnectFailure> findFailure(Time now) const;

private:
    // What a host's challenge has established.
    struct Exchange {
        ChallengePacket challenge;
        Key transcript{};
        Key handshakeKey{};
    };

    // Another machine than the host can be at any address, so each path has its own state.
    struct Candidate {
        Path path;
        bool isTargetPath = true; // false for another address from which a host has answered
        Time nextSendTime = Time::min();
        bool isChallengeExpected = true; // at most one key exchange follows each hello
        std::optional<Exchange> exchange{};
        bool isRejected = false;
    };

    struct Rejection {
        ConnectFailure::Cause cause{};
        Version hostVersion{};
        Time time{};
    };

    Candidate* findOrAddCandidate(const Path& path);
    RequestPacket createRequest() const;
    void sendRequest(const Path& path, const Exchange& exchange, Time now);
    void handleChallenge(Candidate& candidate, const ChallengePacket& challenge, Time now);
    std::optional<Session> handleAccept(const Candidate& candidate, const AcceptPacket& accept,
                                        PollTime time) const;
    void recordRejection(Candidate& candidate, Rejection rejection);
    Time getRejectionGracePeriod() const;

    PathSocket& socket_;
    const Identity& identity_;
    ConnectTarget target_;
    Nonce nonce_;
    Time startTime_;
    std::shared_ptr<RelayClient> relay_;
    std::vector<Candidate> candidates_;
    std::optional<Rejection> rejection_;
};

} // namespace tankcity::transport
