#include "session_scenario.hpp"

#include "support/online_expedition.hpp"
#include "support/test_sessions.hpp"
#include "tankcity/core/gzip.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/net/messages.hpp"

namespace tankcity::fuzz {
namespace {

using namespace transport;

constexpr int maxScenarioTicks = 900;
constexpr int handshakeTicks = 8;

// Its snapshot has a world with upgraded tanks in play.
net::GameOffer createMidStageOffer() {
    net::GameOffer offer = test::createSavedRunOffer(10);
    offer.session = applyChoices(offer.session, {.votes = {{level::Road::Risky}}});
    match::StageRunner runner{offer.session.createStageSetup()};
    constexpr sim::Input upAndFire{Direction::Up, sim::Trigger::Held};
    for (sim::Events events; runner.getWorld().tick < 120;) runner.advance({{upAndFire, upAndFire}}, events);
    offer.savedProgress = std::make_shared<const match::StageProgress>(runner.getProgress());
    return offer;
}

const net::GameOffer& getFuzzedOffer(int index) {
    static const std::array<net::GameOffer, sessionOfferCount> offers{{
        {.session = test::createCampaign(2), .title = {"Campaign"}},
        {.session = test::createDuel(test::twoHumans), .title = {"Duel"}},
        {.session = test::createEndlessGame(1), .title = {"Endless"}},
        test::createExpeditionOffer(),
        test::createSavedRunOffer(5),
        createMidStageOffer(),
    }};
    return offers.at(static_cast<std::size_t>(index % sessionOfferCount));
}

Bytes transformEmbeddedJson(ByteSpan bytes, auto transform) {
    auto message = net::decodeMessage<net::HostMessage>(bytes);
    if (!message) return {std::from_range, bytes};
    if (auto* snapshot = std::get_if<net::Snapshot>(&*message))
        snapshot->state = transform(snapshot->state);
    else if (auto* list = std::get_if<net::StageList>(&*message))
        list->levels = transform(list->levels);
    else
        return {std::from_range, bytes};
    return net::encodeMessage(*message);
}

// The screens index the slots and look up the members without checking.
void checkRoom(const net::OnlineSession& session) {
    if (session.getStatus() != net::SessionStatus::Connected) return;
    const net::Room& room = session.getRoom();
    require(room.findMember(room.hostId) != nullptr, "the host is a member");
    require(room.findMember(session.getLocalId()) != nullptr, "the local id is a member's");
    require(room.countPlayers() <= sim::maxPlayers, "there are at most maxPlayers players");
    for (const int playerIndex : session.listLocalSlots())
        require(playerIndex < room.slots.size(), "a local slot exists");
    if (const match::GameSession* game = session.findChoiceSession()) {
        require(isChoicePending(*game), "a choice session has a pending choice");
        if (room.ballot) completeChoices(*game, room.ballot->choices);
    }
}

} // namespace

SessionScenario::Peer::Peer(test::SimulatedNetwork& network, Seed seed)
    : machine(network.addPublicMachine(), seed),
      endpoint(machine, machine.openSocket(defaultGamePort), net::getLocalVersion()) {}

SessionScenario::SessionScenario(SessionSide side, int offerIndex) : side_(side) {
    if (side == SessionSide::Host) {
        const net::HostConfig config{.name = "Host", .reach = Reach::Internet};
        session_ = std::make_unique<net::OnlineSession>(machine_, config, getFuzzedOffer(offerIndex));
        runTick();
        for (const Seed seed : {2U, 3U}) connectPeer(peers_.emplace_back(network_, seed));
    } else {
        Peer& peer = peers_.emplace_back(network_, 4);
        const Secret secret{1};
        peer.endpoint.listen({.secret = secret, .reach = Reach::Internet});
        const ConnectTarget target{.secret = secret, .addresses = {peer.machine.getAddress(defaultGamePort)}};
        session_ = std::make_unique<net::OnlineSession>(machine_,
                                                        net::JoinConfig{.name = "Guest", .target = target});
    }
    for (int tick = 0; tick < handshakeTicks; ++tick) runTick();
    for (const Peer& peer : peers_)
        require(peer.endpoint.findInfo(peer.connection).has_value(), "the handshake has completed");
}

void SessionScenario::applyRecord(const Record& record) {
    Peer& peer = peers_[record.argument % peers_.size()];
    const bool isHost = side_ == SessionSide::Host;
    switch (getOperation(record, SessionOperation::Reconnect)) {
    case SessionOperation::SendReliable:
        peer.endpoint.send(peer.connection, Delivery::Reliable,
                           isHost ? record.payload : ByteSpan{compressHostMessage(record.payload)});
        break;
    case SessionOperation::SendUnreliable:
        peer.endpoint.send(peer.connection, Delivery::Unreliable, record.payload);
        break;
    case SessionOperation::RunTicks:
        for (int tick = 0; tick <= record.argument; ++tick) runTick();
        break;
    case SessionOperation::StartGame:
        if (session_->getRoom().game.expedition) test::decideStageInIntro(*session_);
        if (isHost && session_->getRoom().phase == net::RoomPhase::Lobby) session_->startGame();
        break;
    case SessionOperation::Reconnect:
        if (!isHost) break;
        peer.endpoint.close(peer.connection);
        connectPeer(peer);
        break;
    }
}

void SessionScenario::connectPeer(Peer& peer) {
    const net::HostRoutes& routes = session_->getHostRoutes();
    peer.connection = peer.endpoint.connect(
        {.secret = routes.invite.secret, .addresses = {machine_.getAddress(routes.port)}});
}

void SessionScenario::updatePeer(Peer& peer) {
    for (EndpointEvent& event : peer.endpoint.poll()) {
        if (const auto info = peer.endpoint.findInfo(event.connection)) {
            peer.connection = event.connection;
            sessionKey_ = info->peerKey;
        }
        auto* const message = std::get_if<MessageReceived>(&event.content);
        if (message != nullptr && &peer == &peers_.front()) messages_.push_back(std::move(*message));
    }
    peer.endpoint.flush();
    peer.machine.takeSentDatagrams();
}

void SessionScenario::runTick() {
    if (++tickCount_ > maxScenarioTicks) return;
    for (Peer& peer : peers_) updatePeer(peer);
    network_.advanceTime(tickDuration / 2);
    const sim::Input input{static_cast<Direction>(tickCount_ / 20 % 4), sim::Trigger::Held};
    session_->update({{input, input, input, input}});
    machine_.takeSentDatagrams();
    network_.advanceTime(tickDuration - tickDuration / 2);

    checkRoom(*session_);
    require(side_ == SessionSide::Guest || (session_->isHost() && !session_->getEnd()),
            "a guest cannot end or take over the host's session");
    // As for a saved game.
    if (const net::OnlineStage* stage = session_->findStage(); stage != nullptr && tickCount_ % 100 == 0)
        require(stage->createRunner().getWorld().tick == stage->getConfirmedWorld().tick,
                "a runner has the confirmed world");
}

Bytes compressHostMessage(ByteSpan bytes) {
    return transformEmbeddedJson(
        bytes, [](const std::string& text) { return isGzip(text) ? text : compressGzip(text + '\n'); });
}

Bytes decompressHostMessage(ByteSpan bytes) {
    return transformEmbeddedJson(bytes, [](const std::string& compressed) {
        return GzipLineReader{compressed, maxHostMessageBytes}.next(maxHostMessageBytes).value_or("");
    });
}

} // namespace tankcity::fuzz
