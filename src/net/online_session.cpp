#include "tankcity/net/online_session.hpp"

#include "tankcity/net/role_switcher.hpp"
#include "tankcity/net/room_events.hpp"

namespace tankcity::net {
namespace {

constexpr std::uint16_t protocolVersion = 3;

// LAN discovery finds only these ports.
std::unique_ptr<transport::Socket> openGameSocket(transport::Network& network) {
    for (int offset = 0; offset < transport::gamePortCount; ++offset)
        if (auto socket =
                network.openSocket(static_cast<transport::Port>(transport::defaultGamePort + offset)))
            return socket;
    return nullptr;
}

// A guest may become the host, so it prefers a game port: the one that a host on this machine would take
// last.
std::unique_ptr<transport::Socket> openGuestSocket(transport::Network& network) {
    auto socket = network.openSocket(transport::defaultGamePort + transport::gamePortCount - 1);
    return socket ? std::move(socket) : network.openSocket(0);
}

} // namespace

transport::Version getLocalVersion() {
    return {protocolVersion, TANKCITY_VERSION};
}

class OnlineSession::Implementation {
public:
    // `arguments` are those of RoleSwitcher.
    Implementation(transport::Network& network, std::unique_ptr<transport::Socket> socket,
                   const auto&... arguments)
        : context{network} {
        if (socket) {
            endpoint = std::make_unique<transport::Endpoint>(network, std::move(socket), getLocalVersion());
            roles = std::make_unique<RoleSwitcher>(context, *endpoint, arguments...);
        } else {
            context.end = {EndReason::PortUnavailable};
        }
        reportedRoom = context.room;
    }

    HostRole* findHost() const { return roles ? roles->findHost() : nullptr; }
    const GuestRole* findGuest() const { return roles ? roles->findGuest() : nullptr; }

    SessionContext context;
    // Both are null once the session has ended.
    std::unique_ptr<transport::Endpoint> endpoint;
    std::unique_ptr<RoleSwitcher> roles;
    std::vector<Request> requests; // for the next update
    Room reportedRoom;
    std::int64_t sentBytes = 0;
};

OnlineSession::OnlineSession(transport::Network& network, const HostConfig& config, const GameOffer& offer)
    : implementation_(std::make_unique<Implementation>(
          network, config.port ? network.openSocket(*config.port) : openGameSocket(network), config, offer)) {
}

OnlineSession::OnlineSession(transport::Network& network, const JoinConfig& config)
    : implementation_(std::make_unique<Implementation>(network, openGuestSocket(network), config)) {}

OnlineSession::~OnlineSession() = default;

SessionUpdate OnlineSession::update(const sim::Inputs& inputs) {
    Implementation& self = *implementation_;
    SessionContext& context = self.context;
    if (!self.roles) return {};
    for (const Request& request : std::exchange(self.requests, {})) {
        if (HostRole* host = self.findHost())
            host->handleRequest(context.localId, request);
        else if (!context.room.members.empty())
            self.findGuest()->getConnection().send(GuestMessage{request});
    }
    self.roles->update(inputs);
    self.endpoint->flush();
    self.sentBytes = self.endpoint->getSentBytes();

    if (context.room != self.reportedRoom)
        appendRoomEvents(std::exchange(self.reportedRoom, context.room), context.room, context.output.events);
    if (context.end) {
        self.roles.reset();
        self.endpoint.reset();
    }
    return std::exchange(context.output, {});
}

SessionStatus OnlineSession::getStatus() const {
    if (getEnd()) return SessionStatus::Ended;
    const GuestRole* guest = implementation_->findGuest();
    return guest != nullptr ? guest->getStatus() : SessionStatus::Connected;
}

const std::optional<SessionEnd>& OnlineSession::getEnd() const {
    return implementation_->context.end;
}

const Room& OnlineSession::getRoom() const {
    return implementation_->context.room;
}

MemberId OnlineSession::getLocalId() const {
    return implementation_->context.localId;
}

const OnlineStage* OnlineSession::findStage() const {
    const std::optional<OnlineStage>& stage = implementation_->context.stage;
    return stage ? &*stage : nullptr;
}

const match::GameSession* OnlineSession::findChoiceSession() const {
    const OnlineStage* stage = findStage();
    const Room& room = getRoom();
    const bool isCurrent =
        stage != nullptr && stage->getKey().stage == room.stageId && room.phase != RoomPhase::Lobby;
    return isCurrent ? stage->findChoiceSession() : nullptr;
}

transport::Route OnlineSession::getRoute() const {
    const Room& room = getRoom();
    const bool usesRelay = std::ranges::any_of(room.members, [&](const Member& member) {
        return member.route == transport::Route::Relay &&
               (member.id == getLocalId() || room.hostId == getLocalId());
    });
    return usesRelay ? transport::Route::Relay : transport::Route::Direct;
}

std::int64_t OnlineSession::getSentBytes() const {
    return implementation_->sentBytes;
}

void OnlineSession::sendRequest(const Request& request) {
    if (implementation_->roles) implementation_->requests.push_back(request);
}

bool OnlineSession::isHost() const {
    return implementation_->findHost() != nullptr;
}

const HostRoutes& OnlineSession::getHostRoutes() const {
    assert(isHost());
    return implementation_->roles->findHost()->getRoutes();
}

const GameOffer& OnlineSession::getOffer() const {
    assert(isHost());
    return implementation_->roles->findHost()->getDirector().getOffer();
}

void OnlineSession::setOffer(GameOffer offer) {
    if (HostRole* host = implementation_->findHost()) host->getDirector().setOffer(std::move(offer));
}

void OnlineSession::startGame() {
    if (HostRole* host = implementation_->findHost()) host->getDirector().startGame();
}

void OnlineSession::returnToLobby() {
    if (HostRole* host = implementation_->findHost()) host->getDirector().returnToLobby();
}

std::vector<Applicant> OnlineSession::listApplicants() const {
    const HostRole* host = implementation_->findHost();
    return host != nullptr ? host->getRegistry().listApplicants() : std::vector<Applicant>{};
}

void OnlineSession::admitApplicant(transport::ConnectionId connection) {
    HostRole* host = implementation_->findHost();
    if (GuestRegistry::Guest* guest = host != nullptr ? host->getRegistry().findGuest(connection) : nullptr)
        guest->consent = GuestRegistry::Consent::Given;
}

void OnlineSession::declineApplicant(transport::ConnectionId connection) {
    if (HostRole* host = implementation_->findHost())
        host->getRegistry().dropGuest(connection, CloseReason::Declined);
}

void OnlineSession::removeMember(MemberId id) {
    HostRole* host = implementation_->findHost();
    if (host == nullptr || id == getLocalId()) return;
    host->getRegistry().dropMember(id, CloseReason::Removed);
    implementation_->context.room.requiresConsent = true;
}

} // namespace tankcity::net
