#include "tankcity/transport/connect_attempt.hpp"

#include "tankcity/transport/endpoint.hpp"

namespace tankcity::transport {
namespace {

using namespace std::chrono_literals;

constexpr Time handshakeRetryInterval = 100ms;
constexpr std::size_t maxHandshakePathCount = 8;
// A rejection is not authenticated, and may come from another machine at the host's private address. So the
// attempt continues, for longer while some path has not answered.
constexpr Time shortRejectionGracePeriod = 300ms;
constexpr Time longRejectionGracePeriod = 3s;
// Allows for a late poll, so that the result arrives within connectTimeout.
constexpr Time attemptDuration = connectTimeout - 50ms;

} // namespace

ConnectAttempt::ConnectAttempt(Network& network, PathSocket& socket, const Identity& identity,
                               const ConnectTarget& target)
    : socket_(socket), identity_(identity), target_(target),
      nonce_(generateRandomBytes<sizeof(Nonce)>(network)), startTime_(network.getTime()) {
    for (const Address address : target.addresses) {
        const Path path{.address = address};
        if (isUnicast(address) && !std::ranges::contains(candidates_, path, &Candidate::path))
            candidates_.push_back({.path = path});
    }
    if (target.relay && target.secret && isUnicast(*target.relay)) {
        relay_ = socket.registerWithRelay(*target.relay, *target.secret, RelayRole::Guest);
        candidates_.push_back({.path = {.relay = relay_, .relayPeer = RelayPeerId::Host}});
    }
}

void ConnectAttempt::transmit(Time now) {
    for (Candidate& candidate : candidates_) {
        if (now < candidate.nextSendTime) continue;
        if (!candidate.path.isDirect() && relay_->getState() != RelayState::Connected) continue;
        candidate.nextSendTime = now + handshakeRetryInterval;
        // The hello is repeated too, in case the challenge was forged or the host has restarted.
        candidate.isChallengeExpected = true;
        socket_.send(candidate.path,
                     encodePacket(HelloPacket{.guestNonce = nonce_, .guestVersion = identity_.version}));
        if (candidate.exchange) sendRequest(candidate.path, *candidate.exchange, now);
    }
}

std::optional<Session> ConnectAttempt::handlePacket(const ReceivedPacket& packet, PollTime time) {
    if (ByteReader{packet.bytes.subspan(1)}.readArray<sizeof(Nonce)>() != nonce_) return std::nullopt;
    Candidate* const candidate = findOrAddCandidate(packet.path);
    if (candidate == nullptr) return std::nullopt;

    using enum ConnectFailure::Cause;
    const auto prefix = decodePacket<ChallengePrefix>(packet.bytes);
    if (prefix && !areCompatible(prefix->hostVersion, identity_.version)) {
        recordRejection(
            *candidate,
            {.cause = VersionMismatch, .hostVersion = decodeVersion(prefix->hostVersion), .time = time.now});
    } else if (const auto challenge = decodePacket<ChallengePacket>(packet.bytes)) {
        handleChallenge(*candidate, *challenge, time.now);
    } else if (const auto reject = decodePacket<RejectPacket>(packet.bytes)) {
        recordRejection(*candidate,
                        {.cause = reject->reason == RejectReason::Full ? Full : WrongCode, .time = time.now});
    } else if (const auto accept = decodePacket<AcceptPacket>(packet.bytes)) {
        return handleAccept(*candidate, *accept, time);
    }
    return std::nullopt;
}

std::optional<ConnectFailure> ConnectAttempt::findFailure(Time now) const {
    const bool isRejected = rejection_ && now - rejection_->time >= getRejectionGracePeriod();
    if (!isRejected && now - startTime_ < attemptDuration) return std::nullopt;
    return ConnectFailure{.cause = rejection_ ? rejection_->cause : ConnectFailure::Cause::NoAnswer,
                          .triedAddresses = target_.addresses,
                          .relay = target_.relay,
                          .relayState = relay_ ? relay_->getState() : RelayState::Unused,
                          .hostVersion = rejection_ ? rejection_->hostVersion : Version{}};
}

// A host with several interfaces can answer from another address than the one that was tried.
ConnectAttempt::Candidate* ConnectAttempt::findOrAddCandidate(const Path& path) {
    const auto found = std::ranges::find(candidates_, path, &Candidate::path);
    if (found != candidates_.end()) return &*found;
    if (!path.isDirect() || candidates_.size() >= maxHandshakePathCount) return nullptr;
    return &candidates_.emplace_back(Candidate{.path = path, .isTargetPath = false});
}

RequestPacket ConnectAttempt::createRequest() const {
    return {.guestNonce = nonce_,
            .guestVersion = identity_.version,
            .guestKey = identity_.keyPair.publicKey,
            .credential = target_.secret ? Credential::InviteSecret : Credential::None};
}

void ConnectAttempt::sendRequest(const Path& path, const Exchange& exchange, Time now) {
    RequestPacket request = createRequest();
    request.cookie = exchange.challenge.cookie;
    request.timestamp = toTimestamp(now);
    request.proof = computeRequestProof(exchange.transcript, request);
    socket_.send(path, encodePacket(request));
}

void ConnectAttempt::handleChallenge(Candidate& candidate, const ChallengePacket& challenge, Time now) {
    if (challenge.hostKey == identity_.keyPair.publicKey ||
        (target_.hostKey && challenge.hostKey != *target_.hostKey))
        return;
    const Key transcript =
        hashTranscript(createRequest(), challenge.hostVersion, challenge.hostKey, target_.secret);
    if (candidate.exchange && candidate.exchange->transcript == transcript) {
        candidate.exchange->challenge = challenge;
        return;
    }
    if (!std::exchange(candidate.isChallengeExpected, false)) return;
    const std::optional<Key> exchangedKey = exchangeKeys(identity_.keyPair, Side::Guest, challenge.hostKey);
    if (!exchangedKey) return;
    const Exchange exchange{.challenge = challenge,
                            .transcript = transcript,
                            .handshakeKey = deriveHandshakeKey(transcript, *exchangedKey)};
    candidate.exchange = exchange;
    sendRequest(candidate.path, exchange, now);
}

std::optional<Session> ConnectAttempt::handleAccept(const Candidate& candidate, const AcceptPacket& accept,
                                                    PollTime time) const {
    if (!candidate.exchange) return std::nullopt;
    const Exchange& exchange = *candidate.exchange;
    if (!areTagsEqual(accept.proof, computeAcceptProof(exchange.handshakeKey, accept))) return std::nullopt;

    Session session{.side = Side::Guest,
                    .key = deriveSessionKey(exchange.handshakeKey, accept.hostNonce),
                    .peerKey = exchange.challenge.hostKey,
                    .isInvited = target_.secret.has_value(),
                    .path = candidate.path};
    for (const Candidate& other : candidates_)
        if (other.isTargetPath && &other != &candidate) session.otherPaths.push_back(other.path);
    session.roundTrip.recordTimestamp(accept.timing.timestamp, time);
    session.roundTrip.recordEcho(accept.timing.echo, time);
    return session;
}

// Keeps the first rejection, unless a later one is more likely to be from the intended host.
void ConnectAttempt::recordRejection(Candidate& candidate, Rejection rejection) {
    candidate.isRejected = true;
    if (rejection_) {
        if (candidate.path.isDirect() && rejection.cause != ConnectFailure::Cause::Full) return;
        rejection.time = rejection_->time;
    }
    rejection_ = std::move(rejection);
}

Time ConnectAttempt::getRejectionGracePeriod() const {
    // Only a host with the secret is in the relay's room, so its answer there decides.
    if (relay_ && relay_->getState() == RelayState::Connected) {
        const bool isRejectedByHost = std::ranges::any_of(candidates_, [](const Candidate& candidate) {
            return candidate.isRejected && !candidate.path.isDirect();
        });
        return isRejectedByHost ? shortRejectionGracePeriod : connectTimeout;
    }
    return std::ranges::all_of(candidates_, &Candidate::isRejected) ? shortRejectionGracePeriod
                                                                    : longRejectionGracePeriod;
}

} // namespace tankcity::transport
