#include "tankcity/transport/lan_scanner.hpp"

#include "tankcity/transport/discovery_packets.hpp"

namespace tankcity::transport {
namespace {

constexpr Time discoveryQueryInterval = std::chrono::seconds{1};
constexpr Time discoveredGameTimeout = std::chrono::milliseconds{3500};
constexpr int maxAnswersPerUpdate = 256;

} // namespace

LanScanner::LanScanner(Network& network) : network_(network), socket_(network.openSocket(0)) {
    network.fillRandom(nonce_);
}

void LanScanner::update() {
    if (socket_ == nullptr) return;
    const Time now = network_.getTime();
    if (now >= nextQueryTime_) {
        nextQueryTime_ = now + discoveryQueryInterval;
        sendQueries();
    }
    for (int index = 0; index < maxAnswersPerUpdate; ++index) {
        const std::optional<Datagram> datagram = socket_->receive();
        if (!datagram) break;
        handleAnswer(*datagram, now);
    }
    std::erase_if(lastAnswerTimes_,
                  [&](const auto& entry) { return now - entry.second > discoveredGameTimeout; });
    std::erase_if(games_,
                  [&](const DiscoveredGame& game) { return !lastAnswerTimes_.contains(game.hostKey); });
}

void LanScanner::sendQueries() {
    const Bytes query = encodePacket(DiscoveryQuery{.nonce = nonce_});
    for (const IpAddress ip : {IpAddress::Broadcast, IpAddress::Loopback})
        for (int index = 0; index < gamePortCount; ++index)
            socket_->send({ip, static_cast<Port>(defaultGamePort + index)}, query);
}

void LanScanner::handleAnswer(const Datagram& datagram, Time now) {
    const auto answer = decodePacket<DiscoveryAnswer>(datagram.bytes);
    if (!answer || answer->nonce != nonce_ || !isLocalNetworkAddress(datagram.sender.ip)) return;
    ByteReader name{answer->hostName};
    DiscoveredGame game{
        .address = datagram.sender,
        .hostKey = answer->hostKey,
        .version = decodeVersion(answer->version),
        .listing = {.hostName = readTextField(name, maxListedNameBytes), .playerCount = answer->playerCount}};

    // An entry keeps its first address for as long as that answers.
    const auto found = std::ranges::find(games_, answer->hostKey, &DiscoveredGame::hostKey);
    if (found == games_.end() && std::ssize(games_) < maxDiscoveredGames)
        games_.push_back(std::move(game));
    else if (found != games_.end() && found->address == datagram.sender)
        *found = std::move(game);
    else
        return;
    lastAnswerTimes_[answer->hostKey] = now;
}

} // namespace tankcity::transport
