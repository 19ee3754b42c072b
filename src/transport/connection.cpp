#include "tankcity/transport/connection.hpp"

#include "tankcity/transport/endpoint.hpp"

namespace tankcity::transport {
namespace {

using namespace std::chrono_literals;

// It leaves room for a NotReceiving frame.
constexpr std::size_t maxPacketFrameBytes =
    maxRelayPayloadBytes - cipherOverheadBytes - timingBytes - frameHeaderBytes;
constexpr std::size_t maxUnacknowledgedBytes = 8 * maxHostMessageBytes;
// Each packet costs a token, and so does each message in it.
constexpr EventRate receiveRate{.perSecond = 2000, .burstCount = 2000};
constexpr int acknowledgementCopies = 3;

constexpr Time keepAliveInterval = 195ms;
constexpr Time notReceivingTimeout = 300ms;
// No messages are sent to a peer that has been silent for this long. At first the keep-alives are more
// frequent then, so that the end of a short outage is noticed soon.
constexpr Time suspendTimeout = 1s;
constexpr Time fastKeepAliveTimeout = 10s;
constexpr Time fastKeepAliveInterval = 95ms;

constexpr Time closeRepeatInterval = 95ms;
constexpr Time closeDuration = 2s;

std::size_t getMaxMessageBytes(Side sender) {
    return sender == Side::Host ? maxHostMessageBytes : maxGuestMessageBytes;
}

const Frame* findFrame(const Payload& payload, FrameType type) {
    const auto found = std::ranges::find(payload.frames, type, &Frame::type);
    return found == payload.frames.end() ? nullptr : &*found;
}

// Returns how many of `frames` fit in one packet.
std::size_t countFittingFrames(std::span<const Frame> frames) {
    std::size_t byteCount = 0;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        byteCount += frameHeaderBytes + frames[index].content.size();
        if (byteCount > maxPacketFrameBytes) return index;
    }
    return frames.size();
}

} // namespace

Connection::Connection(Network& network, PathSocket& socket, ConnectionId id, const Session& session)
    : socket_(socket), id_(id), side_(session.side), peerKey_(session.peerKey), isInvited_(session.isInvited),
      reach_(session.reach),
      state_(side_ == Side::Host ? ConnectionState::Unconfirmed : ConnectionState::Open),
      cipher_(session.key, side_), pathSelector_(network, session, network.getTime()),
      roundTrip_(session.roundTrip),
      receiver_(getMaxMessageBytes(side_ == Side::Host ? Side::Guest : Side::Host)),
      receiveLimiter_(receiveRate), lastReceiveTime_(network.getTime()), lastTrafficTime_(lastReceiveTime_) {}

ConnectionInfo Connection::getInfo(Time now) const {
    const Path& path = pathSelector_.getPath();
    return {.peerKey = peerKey_,
            .isInvited = isInvited_,
            .route = path.getRoute(),
            .peerAddress = path.findPeerAddress(),
            .roundTrip = roundTrip_.getRoundTrip(),
            .silence = now - lastReceiveTime_,
            .unacknowledgedBytes = sender_.getUnacknowledgedBytes(),
            .sentBytes = sentBytes_};
}

bool Connection::handlePacket(const ReceivedPacket& packet, PollTime time,
                              std::vector<EndpointEvent>& events) {
    if (state_ > ConnectionState::Open || (reach_ == Reach::LocalNetwork && !packet.path.isLocal()))
        return false;
    const std::optional<DecryptedPacket> decrypted = cipher_.decryptPacket(packet.bytes);
    if (!decrypted) return false;
    std::optional<Payload> payload = decodePayload(decrypted->plaintext);
    const bool isFirstPacket = std::exchange(state_, ConnectionState::Open) == ConnectionState::Unconfirmed;
    if (isFirstPacket) events.push_back({id_, Connected{}});
    if (!payload) {
        disconnect(time.now, events);
        return true;
    }
    if (const Frame* const close = findFrame(*payload, FrameType::Close)) {
        const auto code =
            close->content.empty() ? std::nullopt : std::optional{CloseCode{close->content.front()}};
        events.push_back({id_, Disconnected{code}});
        state_ = ConnectionState::Ended;
        return true;
    }

    if (time.now - std::exchange(lastReceiveTime_, time.now) >= suspendTimeout) lastSendPath_.reset();
    if (!receiveLimiter_.tryConsumeToken(time.now)) return true;
    const bool isProbe = findFrame(*payload, FrameType::Probe) != nullptr ||
                         findFrame(*payload, FrameType::ProbeReply) != nullptr;
    if (!isProbe || isFirstPacket) {
        roundTrip_.recordTimestamp(payload->timing.timestamp, time);
        roundTrip_.recordEcho(payload->timing.echo, time);
    }
    if (isProbe) {
        handleProbeFrame(packet.path, payload->frames.front(), time.now);
        return true;
    }

    lastTrafficTime_ = time.now;
    if (decrypted->counter > newestTrafficCounter_) {
        newestTrafficCounter_ = decrypted->counter;
        pathSelector_.handleTraffic(packet.path, findFrame(*payload, FrameType::NotReceiving) == nullptr,
                                    time.now);
    }
    if (const Frame* const acknowledgement = findFrame(*payload, FrameType::Acknowledgement))
        sender_.handleAcknowledgement(acknowledgement->content);
    if (!std::ranges::all_of(payload->frames,
                             [&](Frame& frame) { return handleMessageFrame(frame, time.now, events); }))
        disconnect(time.now, events);
    return true;
}

void Connection::checkLimits(Time now, std::vector<EndpointEvent>& events) {
    const Time silence = now - lastReceiveTime_;
    if (state_ == ConnectionState::Unconfirmed && silence >= connectTimeout) state_ = ConnectionState::Ended;
    if (state_ == ConnectionState::Closing && now - closeTime_ >= closeDuration)
        state_ = ConnectionState::Ended;
    if (state_ == ConnectionState::Open &&
        (silence >= connectionTimeout || isSendLimitExceeded_ || cipher_.isExhausted()))
        disconnect(now, events);
}

void Connection::queueMessage(Delivery delivery, ByteSpan message) {
    if (state_ != ConnectionState::Open || isSendLimitExceeded_) return;
    if (delivery == Delivery::Unreliable) {
        if (message.size() <= maxUnreliableMessageBytes)
            queuedMessages_.push_back(
                {.type = FrameType::Message, .content = {message.begin(), message.end()}});
        return;
    }
    isSendLimitExceeded_ = message.size() > getMaxMessageBytes(side_) ||
                           sender_.getUnacknowledgedBytes() + message.size() > maxUnacknowledgedBytes;
    if (!isSendLimitExceeded_) sender_.queueMessage(message);
}

void Connection::transmit(Time now) {
    if (state_ == ConnectionState::Closing && now - lastSendTime_ >= closeRepeatInterval) repeatClose(now);
    if (state_ != ConnectionState::Open) return;
    transmitTraffic(now);
    for (const auto& [path, token] : pathSelector_.takeDueProbes(now))
        sendFrames(path, std::array{Frame{.type = FrameType::Probe, .content = {token.begin(), token.end()}}},
                   now);
}

void Connection::close(std::optional<CloseCode> code, Time now) {
    if (state_ != ConnectionState::Open) return;
    transmitTraffic(now);
    state_ = ConnectionState::Closing;
    closeTime_ = now;
    if (code) closeFrame_.content = {std::to_underlying(*code)};
    repeatClose(now);
}

void Connection::repeatClose(Time now) {
    if (state_ != ConnectionState::Closing) return;
    lastSendTime_ = now;
    for (const Path& path : pathSelector_.listConfirmedPaths()) sendFrames(path, {&closeFrame_, 1}, now);
}

void Connection::handleProbeFrame(const Path& path, const Frame& frame, Time now) {
    if (frame.content.size() != sizeof(ProbeToken)) return;
    if (frame.type == FrameType::ProbeReply) pathSelector_.handleProbeReply(path, frame.content, now);
    if (frame.type != FrameType::Probe) return;
    pathSelector_.handleProbe(path, now);
    sendFrames(path, std::array{Frame{.type = FrameType::ProbeReply, .content = frame.content}}, now);
}

bool Connection::handleMessageFrame(Frame& frame, Time now, std::vector<EndpointEvent>& events) {
    if (frame.type == FrameType::Message) {
        if (frame.content.size() > maxUnreliableMessageBytes) return false;
        if (receiveLimiter_.tryConsumeToken(now))
            events.push_back({id_, MessageReceived{Delivery::Unreliable, std::move(frame.content)}});
    } else if (frame.type == FrameType::Segment) {
        std::optional<std::vector<Bytes>> messages = receiver_.handleSegment(frame.content);
        if (!messages) return false;
        acknowledgementCopyCount_ = acknowledgementCopies;
        receiveLimiter_.consumeTokens(now, messages->size());
        for (Bytes& message : *messages)
            events.push_back({id_, MessageReceived{Delivery::Reliable, std::move(message)}});
    }
    return true;
}

void Connection::disconnect(Time now, std::vector<EndpointEvent>& events) {
    events.push_back({id_, Disconnected{}});
    close(std::nullopt, now);
}

void Connection::transmitTraffic(Time now) {
    std::vector<Frame> frames = std::exchange(queuedMessages_, {});
    if (now - lastReceiveTime_ < suspendTimeout)
        sender_.appendDueSegments(frames, now, roundTrip_, pathSelector_.getPath().getRoute());
    else
        frames.clear();
    // Only the first copy of an acknowledgement is worth a packet of its own.
    if (frames.empty() && acknowledgementCopyCount_ < acknowledgementCopies && !isKeepAliveDue(now)) return;

    if (acknowledgementCopyCount_ > 0) {
        --acknowledgementCopyCount_;
        frames.insert(frames.begin(), receiver_.createAcknowledgement());
    }
    const bool isNotReceiving = side_ == Side::Host && now - lastTrafficTime_ >= notReceivingTimeout;
    std::span<const Frame> remaining = frames;
    do {
        const std::size_t frameCount = countFittingFrames(remaining);
        std::vector<Frame> packetFrames{remaining.begin(),
                                        remaining.begin() + static_cast<std::ptrdiff_t>(frameCount)};
        if (isNotReceiving) packetFrames.push_back({.type = FrameType::NotReceiving});
        sendFrames(pathSelector_.getPath(), packetFrames, now);
        remaining = remaining.subspan(frameCount);
    } while (!remaining.empty());
    lastSendTime_ = now;
    lastSendPath_ = pathSelector_.getPath();
}

bool Connection::isKeepAliveDue(Time now) const {
    const Time silence = now - lastReceiveTime_;
    const bool isFast = suspendTimeout <= silence && silence < fastKeepAliveTimeout;
    return lastSendPath_ != pathSelector_.getPath() ||
           now - lastSendTime_ >= (isFast ? fastKeepAliveInterval : keepAliveInterval);
}

void Connection::sendFrames(const Path& path, std::span<const Frame> frames, Time now) {
    sentBytes_ +=
        socket_.send(path, cipher_.encryptPacket(encodePayload(roundTrip_.createTiming(now), frames)));
}

} // namespace tankcity::transport
