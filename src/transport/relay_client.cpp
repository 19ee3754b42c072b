#include "tankcity/transport/relay_client.hpp"

#include <utility>

namespace tankcity::transport {
namespace {

// A renewal is also what detects a restart of the relay, or a new public address.
constexpr Time relayRenewalInterval = std::chrono::milliseconds{500};
constexpr Time relayRetryInterval = std::chrono::milliseconds{250};
constexpr Time relayStatusTimeout = std::chrono::seconds{3};

RelayState toRelayState(RelayResult result) {
    switch (result) {
    case RelayResult::Registered: return RelayState::Connected;
    case RelayResult::NoSuchRoom: return RelayState::NoSuchRoom;
    case RelayResult::Full:
    case RelayResult::RoomTaken: return RelayState::Full;
    }
    std::unreachable();
}

} // namespace

RelayClient::RelayClient(Network& network, Socket& socket, const RelayClientConfig& config)
    : network_(network), socket_(socket), config_(config) {
    network_.fillRandom(token_);
    // With random ids, a new guest seldom takes the id of one that has yet to return after a restart.
    ByteArray<1> preferredId{};
    network_.fillRandom(preferredId);
    peerId_ = RelayPeerId{preferredId[0]};
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a failed allocation can throw
RelayClient::~RelayClient() {
    if (!lastRequestTime_) return;
    socket_.send(config_.relay, encodeRelayPacket(RelayLeave{.channel = config_.channel, .token = token_}));
}

std::optional<Address> RelayClient::findPeerAddress(RelayPeerId peer) const {
    const auto* found = std::ranges::find(peers_, peer, &RelayIntroduction::peer);
    return found == peers_.end() ? std::nullopt : std::optional{found->address};
}

void RelayClient::update() {
    const Time now = network_.getTime();
    if (now - lastStatusTime_ > relayStatusTimeout) state_ = RelayState::Connecting;

    const bool isSettled = state_ == RelayState::Connected && !isStatusPending_;
    const Time interval = isSettled ? relayRenewalInterval : relayRetryInterval;
    if (lastRequestTime_ && now - *lastRequestTime_ < interval) return;
    canAnswerChallenge_ = true;
    sendRegistration();
}

std::optional<RelayDeliver> RelayClient::handleDatagram(ByteSpan bytes) {
    const std::optional<RelayPacket> packet = decodeRelayPacket(bytes);
    if (!packet) return std::nullopt;
    if (const auto* challenge = std::get_if<RelayChallenge>(&*packet)) handleChallenge(*challenge);
    if (const auto* status = std::get_if<RelayStatus>(&*packet)) handleStatus(*status);
    const auto* delivery = std::get_if<RelayDeliver>(&*packet);
    if (delivery == nullptr || delivery->channel != config_.channel) return std::nullopt;
    return *delivery;
}

void RelayClient::send(RelayPeerId recipient, ByteSpan payload) {
    // The state is not checked, since a registration outlasts relayStatusTimeout.
    if (!publicAddress_ || payload.size() > maxRelayPayloadBytes) return;
    const RelayForward packet{.channel = config_.channel, .recipient = recipient, .payload = payload};
    socket_.send(config_.relay, encodeRelayPacket(packet));
}

void RelayClient::sendRegistration() {
    lastRequestTime_ = network_.getTime();
    isStatusPending_ = true;
    const RelayRegister request{.channel = config_.channel,
                                .token = token_,
                                .cookie = cookie_,
                                .room = config_.room,
                                .role = config_.role,
                                .preferredId = peerId_};
    socket_.send(config_.relay, encodeRelayPacket(request));
}

void RelayClient::handleChallenge(const RelayChallenge& challenge) {
    if (challenge.token != token_) return;
    cookie_ = challenge.cookie;
    // One immediate answer for each timed request, so that a relay that accepts no cookie causes no flood.
    if (std::exchange(canAnswerChallenge_, false)) sendRegistration();
}

void RelayClient::handleStatus(const RelayStatus& status) {
    if (status.token != token_) return;
    lastStatusTime_ = network_.getTime();
    isStatusPending_ = false;
    state_ = toRelayState(status.result);
    publicAddress_ = status.self.address;
    if (status.result == RelayResult::Registered) peerId_ = status.self.peer;
    peers_ = {};
    for (const RelayIntroduction peer : status.peers)
        if (isUnicast(peer.address)) peers_.add(peer);
}

} // namespace tankcity::transport
