#include "tankcity/transport/listener.hpp"

#include "tankcity/transport/discovery_packets.hpp"
#include "tankcity/transport/endpoint.hpp"

namespace tankcity::transport {
namespace {

constexpr std::uint32_t cookieLifetimeSeconds = 10;
constexpr Time handshakeRetention = connectTimeout + std::chrono::seconds{cookieLifetimeSeconds + 1};

constexpr EventRate senderAnswerRate{.perSecond = 50, .burstCount = 100};
constexpr EventRate totalAnswerRate{.perSecond = 2000, .burstCount = 1000};
constexpr EventRate senderExchangeRate{.perSecond = 10, .burstCount = maxConnections};
constexpr EventRate totalExchangeRate{.perSecond = 100, .burstCount = 2 * maxConnections};

std::uint32_t toCookieSecond(Time time) {
    return static_cast<std::uint32_t>(time / std::chrono::seconds{1});
}

// A guest that the relay has not introduced yet is identified by its id, which is no valid address.
IpAddress identifySender(const Path& path) {
    return path.findPeerAddress().value_or(Address{.ip = IpAddress{std::to_underlying(path.relayPeer)}}).ip;
}

} // namespace

Listener::Listener(Network& network, PathSocket& socket, const Identity& identity, const ListenConfig& config)
    : network_(network), socket_(socket), identity_(identity), config_(config),
      cookieKey_(generateRandomBytes<sizeof(Key)>(network)), queryLimiter_(senderAnswerRate, totalAnswerRate),
      helloLimiter_(senderAnswerRate, totalAnswerRate), requestLimiter_(senderAnswerRate, totalAnswerRate),
      invitedExchangeLimiter_(senderExchangeRate, totalExchangeRate),
      uninvitedExchangeLimiter_(senderExchangeRate, totalExchangeRate) {
    if (config.relay && config.reach == Reach::Internet)
        relay_ = socket.registerWithRelay(*config.relay, config.secret, RelayRole::Host);
}

void Listener::handleDiscoveryQuery(const ReceivedPacket& packet, Time now, const GameListing& listing) {
    const auto query = decodePacket<DiscoveryQuery>(packet.bytes);
    if (!query || !packet.path.isLocal() || !queryLimiter_.tryConsumeToken(now, packet.path.address.ip))
        return;

    ByteWriter name;
    writeTextField(name, listing.hostName, maxListedNameBytes);
    const DiscoveryAnswer answer{.nonce = query->nonce,
                                 .version = identity_.version,
                                 .hostKey = identity_.keyPair.publicKey,
                                 .playerCount = listing.playerCount,
                                 .hostName = ByteReader{name.getBytes()}.readArray<maxListedNameBytes>()};
    socket_.send(packet.path, encodePacket(answer));
}

void Listener::handleHello(const ReceivedPacket& packet, Time now) {
    const auto hello = decodePacket<HelloPacket>(packet.bytes);
    if (!hello || !isWithinReach(packet.path) ||
        !helloLimiter_.tryConsumeToken(now, identifySender(packet.path)))
        return;

    const ChallengePacket challenge{.guestNonce = hello->guestNonce,
                                    .hostVersion = identity_.version,
                                    .hostKey = identity_.keyPair.publicKey,
                                    .cookie =
                                        createCookie(packet.path, hello->guestNonce, toCookieSecond(now))};
    socket_.send(packet.path, encodePacket(challenge));
}

std::optional<Session> Listener::handleRequest(const ReceivedPacket& packet, PollTime time,
                                               Admission admission) {
    const Path& path = packet.path;
    const auto request = decodePacket<RequestPacket>(packet.bytes);
    if (!request || !isWithinReach(path) || !areCompatible(request->guestVersion, identity_.version) ||
        !isCookieValid(path, *request, time.now) ||
        !requestLimiter_.tryConsumeToken(time.now, identifySender(path)))
        return std::nullopt;
    const bool isInvited = request->credential == Credential::InviteSecret;
    if (!isInvited && !(admission.isListed && path.isLocal())) return std::nullopt;

    const Key transcript = hashTranscript(*request, identity_.version, identity_.keyPair.publicKey,
                                          isInvited ? std::optional{config_.secret} : std::nullopt);
    if (!areTagsEqual(request->proof, computeRequestProof(transcript, *request)))
        sendReject(path, *request, RejectReason::WrongSecret);
    else if (const auto accepted = acceptedHandshakes_.find(transcript);
             accepted != acceptedHandshakes_.end())
        sendAccept(path, *request, accepted->second, time);
    else if (admission.vacancy < (isInvited ? Vacancy::InvitedOnly : Vacancy::Any))
        sendReject(path, *request, RejectReason::Full);
    else
        return acceptRequest(path, *request, transcript, time);
    return std::nullopt;
}

bool Listener::isWithinReach(const Path& path) const {
    if (!path.isDirect()) return path.relay == relay_;
    return config_.reach == Reach::Internet || path.isLocal();
}

Cookie Listener::createCookie(const Path& path, const Nonce& guestNonce, std::uint32_t issueSecond) const {
    ByteWriter writer;
    writeAddress(writer, path.address);
    writer.writeInteger(std::to_underlying(path.relayPeer));
    writer.writeInteger(issueSecond);
    return {.issueSecond = issueSecond,
            .tag = deriveTag("tankcity cookie", {cookieKey_, guestNonce, writer.getBytes()})};
}

bool Listener::isCookieValid(const Path& path, const RequestPacket& request, Time now) const {
    const auto& [issueSecond, tag] = request.cookie;
    return toCookieSecond(now) - issueSecond <= cookieLifetimeSeconds &&
           areTagsEqual(tag, createCookie(path, request.guestNonce, issueSecond).tag);
}

std::optional<Session> Listener::acceptRequest(const Path& path, const RequestPacket& request,
                                               const Key& transcript, PollTime time) {
    const bool isInvited = request.credential == Credential::InviteSecret;
    SenderRateLimiter& limiter = isInvited ? invitedExchangeLimiter_ : uninvitedExchangeLimiter_;
    if (!limiter.tryConsumeToken(time.now, identifySender(path))) return std::nullopt;
    const std::optional<Key> exchangedKey = exchangeKeys(identity_.keyPair, Side::Host, request.guestKey);
    if (!exchangedKey) return std::nullopt;

    const AcceptedHandshake handshake{.handshakeKey = deriveHandshakeKey(transcript, *exchangedKey),
                                      .hostNonce = generateRandomBytes<sizeof(Nonce)>(network_),
                                      .acceptTime = time.now};
    std::erase_if(acceptedHandshakes_,
                  [&](const auto& entry) { return time.now - entry.second.acceptTime > handshakeRetention; });
    acceptedHandshakes_.emplace(transcript, handshake);
    sendAccept(path, request, handshake, time);
    return Session{.side = Side::Host,
                   .key = deriveSessionKey(handshake.handshakeKey, handshake.hostNonce),
                   .peerKey = request.guestKey,
                   .isInvited = isInvited,
                   .reach = isInvited ? config_.reach : Reach::LocalNetwork,
                   .path = path};
}

void Listener::sendAccept(const Path& path, const RequestPacket& request, const AcceptedHandshake& handshake,
                          PollTime time) {
    RoundTripEstimator estimator;
    estimator.recordTimestamp(request.timestamp, time);
    AcceptPacket accept{.guestNonce = request.guestNonce,
                        .hostNonce = handshake.hostNonce,
                        .timing = estimator.createTiming(time.now)};
    accept.proof = computeAcceptProof(handshake.handshakeKey, accept);
    socket_.send(path, encodePacket(accept));
}

void Listener::sendReject(const Path& path, const RequestPacket& request, RejectReason reason) {
    socket_.send(path, encodePacket(RejectPacket{.guestNonce = request.guestNonce, .reason = reason}));
}

} // namespace tankcity::transport
