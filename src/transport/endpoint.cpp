#include "tankcity/transport/endpoint.hpp"

#include "tankcity/transport/connect_attempt.hpp"
#include "tankcity/transport/connection.hpp"
#include "tankcity/transport/hole_puncher.hpp"
#include "tankcity/transport/listener.hpp"

namespace tankcity::transport {
namespace {

constexpr int maxDatagramsPerPoll = 1024;
constexpr int finalCloseCopyCount = 5;

} // namespace

// Owns the protocol's parts, and gives each datagram to the one that it is for.
class Endpoint::Implementation {
public:
    Implementation(Network& network, std::unique_ptr<Socket> socket, const Version& version)
        : network_(network), socket_(network, std::move(socket)),
          identity_{.keyPair = generateKeyPair(network), .version = encodeVersion(version)},
          lastPollTime_(network.getTime()) {}

private:
    friend Endpoint;

    void dispatchPacket(const ReceivedPacket& packet, PollTime time, std::vector<EndpointEvent>& events) {
        switch (PacketType{packet.bytes.front()}) {
        case PacketType::Data:
            for (auto& [id, connection] : connections_)
                if (connection.handlePacket(packet, time, events)) break;
            break;
        case PacketType::DiscoveryQuery:
            if (listener_ && listing_) listener_->handleDiscoveryQuery(packet, time.now, *listing_);
            break;
        case PacketType::Hello:
            if (listener_) listener_->handleHello(packet, time.now);
            break;
        case PacketType::Request: handleRequest(packet, time); break;
        case PacketType::Challenge:
        case PacketType::Accept:
        case PacketType::Reject: handleHostAnswer(packet, time, events); break;
        default: break;
        }
    }

    void handleRequest(const ReceivedPacket& packet, PollTime time) {
        if (!listener_) return;
        const Listener::Admission admission{.isListed = listing_.has_value(), .vacancy = getVacancy()};
        if (const auto session = listener_->handleRequest(packet, time, admission))
            addConnection(createId(), *session);
    }

    void handleHostAnswer(const ReceivedPacket& packet, PollTime time, std::vector<EndpointEvent>& events) {
        for (auto attempt = attempts_.begin(); attempt != attempts_.end(); ++attempt) {
            const std::optional<Session> session = attempt->second.handlePacket(packet, time);
            if (!session) continue;
            addConnection(attempt->first, *session);
            events.push_back({attempt->first, Connected{}});
            attempts_.erase(attempt);
            return;
        }
    }

    Vacancy getVacancy() const {
        int guestCount = 0;
        int uninvitedCount = 0;
        for (const auto& [id, connection] : connections_) {
            if (connection.getSide() != Side::Host || connection.getState() > ConnectionState::Open) continue;
            ++guestCount;
            if (!connection.isInvited()) ++uninvitedCount;
        }
        if (guestCount >= maxConnections) return Vacancy::None;
        return uninvitedCount >= maxUninvitedConnections ? Vacancy::InvitedOnly : Vacancy::Any;
    }

    void runTimers(Time now, std::vector<EndpointEvent>& events) {
        socket_.updateRelayClients();
        for (auto attempt = attempts_.begin(); attempt != attempts_.end();) {
            const std::optional<ConnectFailure> failure = attempt->second.findFailure(now);
            if (failure) events.push_back({attempt->first, *failure});
            attempt = failure ? attempts_.erase(attempt) : std::next(attempt);
        }
        for (auto& [id, connection] : connections_) connection.checkLimits(now, events);
        std::erase_if(connections_,
                      [](const auto& entry) { return entry.second.getState() == ConnectionState::Ended; });
    }

    ConnectionId createId() { return ConnectionId{++lastId_}; }

    void addConnection(ConnectionId id, const Session& session) {
        connections_.try_emplace(id, network_, socket_, id, session);
    }

    Connection* findOpenConnection(ConnectionId id) {
        const auto found = connections_.find(id);
        return found != connections_.end() && found->second.getState() == ConnectionState::Open
                   ? &found->second
                   : nullptr;
    }

    Network& network_;
    PathSocket socket_; // outlives the members below, whose relay clients send when they are destroyed
    Identity identity_;
    Time lastPollTime_;
    std::uint32_t lastId_ = 0;
    std::unique_ptr<Listener> listener_;
    std::optional<GameListing> listing_;
    HolePuncher holePuncher_;
    std::map<ConnectionId, ConnectAttempt> attempts_;
    std::map<ConnectionId, Connection> connections_;
};

Endpoint::Endpoint(Network& network, std::unique_ptr<Socket> socket, const Version& version)
    : implementation_(std::make_unique<Implementation>(network, std::move(socket), version)) {}

// NOLINTNEXTLINE(bugprone-exception-escape): only a failed allocation can throw
Endpoint::~Endpoint() {
    const Time now = implementation_->network_.getTime();
    for (auto& [id, connection] : implementation_->connections_) {
        connection.close(CloseCode{}, now);
        for (int index = 0; index < finalCloseCopyCount; ++index) connection.repeatClose(now);
    }
}

const PublicKey& Endpoint::getPublicKey() const {
    return implementation_->identity_.keyPair.publicKey;
}

Port Endpoint::getPort() const {
    return implementation_->socket_.getPort();
}

std::int64_t Endpoint::getSentBytes() const {
    return implementation_->socket_.getSentBytes();
}

void Endpoint::listen(const ListenConfig& config) {
    Implementation& self = *implementation_;
    self.listener_ = std::make_unique<Listener>(self.network_, self.socket_, self.identity_, config);
}

void Endpoint::stopListening() {
    implementation_->listener_.reset();
}

void Endpoint::setListing(std::optional<GameListing> listing) {
    implementation_->listing_ = std::move(listing);
}

RelayState Endpoint::getRelayState() const {
    const auto& listener = implementation_->listener_;
    return listener ? listener->getRelayState() : RelayState::Unused;
}

void Endpoint::punchHole(Address address) {
    implementation_->holePuncher_.addAddress(address);
}

ConnectionId Endpoint::connect(const ConnectTarget& target) {
    Implementation& self = *implementation_;
    const ConnectionId id = self.createId();
    self.attempts_.try_emplace(id, self.network_, self.socket_, self.identity_, target);
    return id;
}

void Endpoint::close(ConnectionId connection, CloseCode code) {
    Implementation& self = *implementation_;
    self.attempts_.erase(connection);
    if (Connection* const open = self.findOpenConnection(connection))
        open->close(code, self.network_.getTime());
}

std::optional<ConnectionInfo> Endpoint::findInfo(ConnectionId connection) const {
    const Connection* const open = implementation_->findOpenConnection(connection);
    if (open == nullptr) return std::nullopt;
    return open->getInfo(implementation_->network_.getTime());
}

std::vector<EndpointEvent> Endpoint::poll() {
    Implementation& self = *implementation_;
    const Time now = self.network_.getTime();
    const PollTime time{.now = now, .sincePreviousPoll = now - std::exchange(self.lastPollTime_, now)};
    std::vector<EndpointEvent> events;
    for (int index = 0; index < maxDatagramsPerPoll; ++index) {
        const std::optional<ReceivedPacket> packet = self.socket_.receive();
        if (!packet) break;
        if (!packet->bytes.empty()) self.dispatchPacket(*packet, time, events);
    }
    self.runTimers(now, events);
    return events;
}

void Endpoint::flush() {
    Implementation& self = *implementation_;
    const Time now = self.network_.getTime();
    self.holePuncher_.transmit(self.socket_, now);
    for (auto& [id, attempt] : self.attempts_) attempt.transmit(now);
    for (auto& [id, connection] : self.connections_) connection.transmit(now);
}

void Endpoint::send(ConnectionId connection, Delivery delivery, ByteSpan message) {
    if (Connection* const open = implementation_->findOpenConnection(connection))
        open->queueMessage(delivery, message);
}

} // namespace tankcity::transport
