#include "support/online_room.hpp"

#include "support/level_text.hpp"
#include "support/online_expedition.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/match/replay.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::test {
namespace {

constexpr transport::Time onlineFrameTime{16'667};

net::GameOffer createSurvivalOffer(std::vector<Level> levels, int seconds, Seed seed) {
    std::vector<match::Stage> stages;
    for (Level& level : levels) {
        level.mission.surviveSeconds = seconds;
        stages.push_back({std::make_shared<const Level>(std::move(level))});
    }
    return {match::GameSession{match::createMatchConfig(GameMode::Campaign, {}, {}, seed), std::move(stages)},
            {"Survival"}};
}

} // namespace

const net::OnlineStage& OnlinePeer::getStage() const {
    if (!session || session->findStage() == nullptr) throw std::logic_error{"the peer has no stage"};
    return *session->findStage();
}

int OnlinePeer::getClock() const {
    return session && session->findStage() != nullptr ? getStage().getClock() : net::clockRange.min;
}

bool OnlinePeer::hasFinished(std::size_t stageCount) const {
    return std::cmp_greater_equal(
        std::ranges::count_if(
            events, [](const auto& event) { return std::holds_alternative<net::StageFinished>(event); }),
        stageCount);
}

void OnlinePeer::kill() {
    machine.setConnected(false);
    session.reset();
}

OnlineRoom::OnlineRoom(Seed seed) : network(seed), seed_(seed), lan_(network.addLan()) {}

OnlinePeer& OnlineRoom::addPeer(SimulatedNetwork::Machine* machine) {
    return peers_.emplace_back(machine != nullptr ? *machine : addMachine(),
                               RandomKeys{Random::mixBits(seed_) + peers_.size(), sim::maxPlayers});
}

OnlinePeer& OnlineRoom::addHost(const net::GameOffer& offer, net::HostConfig config,
                                SimulatedNetwork::Machine* machine) {
    OnlinePeer& peer = addPeer(machine);
    if (config.name.empty()) config.name = "Host";
    peer.session = std::make_unique<net::OnlineSession>(peer.machine, config, offer);
    runUntil([&] { return !peer.session->isHost() || peer.session->getHostRoutes().isSettled; });
    return peer;
}

OnlinePeer& OnlineRoom::addGuest(net::JoinConfig config, SimulatedNetwork::Machine* machine) {
    if (config.name.empty()) config.name = formatText("Guest {}", peers_.size());
    if (config.target.addresses.empty())
        config.target = toConnectTarget(getHost().session->getHostRoutes().invite);
    OnlinePeer& peer = addPeer(machine);
    peer.session = std::make_unique<net::OnlineSession>(peer.machine, config);
    return peer;
}

net::HostConfig OnlineRoom::startRelay() {
    SimulatedNetwork::Machine& machine = network.addPublicMachine();
    relaySocket_ = machine.openSocket(transport::defaultRelayPort);
    relay_ = std::make_unique<relay::RelayServer>(machine, *relaySocket_);
    const std::string address =
        toString(transport::Address{machine.listLocalAddresses().front(), relaySocket_->getPort()});
    return {
        .name = {}, .reach = transport::Reach::Internet, .relay = transport::parseHostAndPort(address, 0)};
}

OnlinePeer& OnlineRoom::getHost() {
    for (OnlinePeer& peer : peers_)
        if (peer.session && peer.session->isHost()) return peer;
    throw std::logic_error{"no peer is the host"};
}

void OnlineRoom::runFrames(int frameCount) {
    for (; frameCount > 0; --frameCount) {
        network.advanceTime(onlineFrameTime);
        for (OnlinePeer& peer : peers_) {
            if (!peer.session) continue;
            const net::OnlineStage* stage = peer.session->findStage();
            net::SessionUpdate update = peer.session->update(
                peer.generateInputs && stage != nullptr ? peer.generateInputs(*stage) : peer.keys.next());
            peer.events.append_range(update.events);
            peer.lastOutput = std::move(update.stage);
            if (relay_) relay_->update();
        }
    }
}

std::optional<int> OnlineRoom::runUntil(const std::function<bool()>& condition, int maxFrameCount) {
    for (int frameCount = 0; frameCount <= maxFrameCount; ++frameCount, runFrames(1))
        if (condition()) return frameCount;
    return std::nullopt;
}

bool OnlineRoom::startGame() {
    const auto isInRoom = [](const OnlinePeer& peer) {
        return !peer.session || peer.session->getStatus() == net::SessionStatus::Connected;
    };
    if (!runUntil([&] { return std::ranges::all_of(peers_, isInRoom); })) return false;
    getHost().session->startGame();
    return true;
}

bool OnlineRoom::runUntilFinished(std::size_t stageCount, int maxFrameCount) {
    const auto isDone = [&](const OnlinePeer& peer) { return !peer.session || peer.hasFinished(stageCount); };
    return runUntil([&] { return std::ranges::all_of(peers_, isDone); }, maxFrameCount).has_value();
}

std::optional<std::string> OnlineRoom::findDisagreement() const {
    std::optional<std::uint64_t> expectedHash;
    for (int index = 0; const OnlinePeer& peer : peers_) {
        ++index;
        if (!peer.session) continue;
        const std::vector<net::StageFinished> results = peer.listEvents<net::StageFinished>();
        if (results.empty()) return formatText("peer {} has no result", index);
        const auto& [session, runner, absences] = results.back();
        const std::uint64_t hash = computeHash(runner->getWorld());
        if (hash != expectedHash.value_or(hash)) return formatText("peer {} has another hash", index);
        expectedHash = hash;
        const match::Replay replay = makeReplay(session.createPlayedSetup(*runner), runner->getInputLog(), 0);
        if (computeHash(replay.keyframes.back()) != hash)
            return formatText("the replay of peer {} has another hash", index);
    }
    return std::nullopt;
}

net::GameOffer createTimedOffer(int seconds, Seed seed, int stageCount) {
    Random random{seed};
    std::vector<Level> levels;
    for (; stageCount > 0; --stageCount) levels.push_back(generateRandomLevel(random));
    return createSurvivalOffer(std::move(levels), seconds, seed);
}

net::GameOffer createSafeOffer(int seconds, int stageCount) {
    Level level = createLevel("");
    level.map.fill(getClippedWallRect(level.layout.bases[0], level.map), Terrain::Steel);
    applyLayout(level.layout, level.map);
    level.mission.startingLives = 9;
    level.wave.atOnce = {{1, 1}};
    return createSurvivalOffer({static_cast<std::size_t>(stageCount), level}, seconds, 1);
}

net::GameOffer createSafeRunOffer(int seconds, int stageNumber) {
    net::GameOffer offer = createSavedRunOffer(stageNumber - 1);
    offer.session = applyChoices(offer.session, {});
    offer.session.setLevel(createSafeOffer(seconds).session.getLevel());
    return offer;
}

LinkConfig makeLink(int roundTripMilliseconds, int jitterMilliseconds, int lossPercent, int meanBurstLength) {
    return {transport::Time{roundTripMilliseconds * 500}, std::chrono::milliseconds{jitterMilliseconds},
            lossPercent, meanBurstLength};
}

} // namespace tankcity::test
