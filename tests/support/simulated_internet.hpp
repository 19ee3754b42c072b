#pragma once

#include "support/simulated_link.hpp"
#include "support/simulated_nat.hpp"

#include <deque>
#include <utility>

// The routing behind SimulatedNetwork.
namespace tankcity::test::simulation {

using namespace transport;

inline constexpr std::uint32_t firstPublicIp = 0xc6120001;  // 198.18.0.1
inline constexpr std::uint32_t firstPrivateIp = 0xc0a80102; // 192.168.1.2
inline constexpr std::size_t maxQueuedDatagrams = 4096;     // of one socket

struct Lan;

struct Packet {
    Address sender;
    Address recipient;
    Bytes bytes;
};

// A machine's network stack.
struct Node {
    IpAddress ip = IpAddress::Any;
    Lan* lan = nullptr;
    SimulatedLink uplink{};
    SimulatedLink downlink{};
    bool isConnected = true;
    std::uint64_t firstValidSerial = 0; // earlier datagrams were in flight during an outage
    std::map<Port, std::deque<Packet>> receiveQueues{};

    void enqueue(Packet packet) {
        const auto queue = receiveQueues.find(packet.recipient.port);
        if (queue != receiveQueues.end() && queue->second.size() < maxQueuedDatagrams)
            queue->second.push_back(std::move(packet));
    }
};

struct Lan {
    SimulatedNat nat;
    std::vector<Node*> nodes{};
    bool hasUpnp = false;
};

// Moves datagrams between nodes.
class Internet {
public:
    explicit Internet(Seed seed) : random_(seed) {}

    Time getTime() const { return now_; }
    std::uint64_t getNextSerial() const { return nextSerial_; }
    void setFilter(DatagramFilter filter) { filter_ = std::move(filter); }
    Lan& getLan(SimulatedNetwork::LanId id) { return lans_.at(std::to_underlying(id)); }

    SimulatedNetwork::LanId addLan(NatType type) {
        Lan& lan = lans_.emplace_back(SimulatedNat{type, IpAddress{nextPublicIp_++}});
        lansByIp_[lan.nat.getPublicIp()] = &lan;
        return static_cast<SimulatedNetwork::LanId>(lans_.size() - 1);
    }

    // With a null `lan`, the node has a public address.
    Node& addNode(Lan* lan) {
        if (lan == nullptr) {
            Node& node = nodes_.emplace_back(IpAddress{nextPublicIp_++});
            return *(publicNodes_[node.ip] = &node);
        }
        const IpAddress ip{firstPrivateIp + static_cast<std::uint32_t>(lan->nodes.size())};
        return *lan->nodes.emplace_back(&nodes_.emplace_back(ip, lan));
    }

    void send(Node& source, Port port, Address recipient, ByteSpan bytes) {
        const bool isLoopback = recipient.ip == IpAddress::Loopback;
        SentDatagram sent{
            {isLoopback ? recipient.ip : source.ip, port}, recipient, {bytes.begin(), bytes.end()}};
        if (filter_ && !filter_(sent)) return;
        if (sent.bytes.size() > maxDatagramBytes) return;

        Packet packet{sent.sender, sent.recipient, std::move(sent.bytes)};
        const bool isBroadcast = recipient.ip == IpAddress::Broadcast;
        if (isBroadcast || isLoopback || recipient.ip == source.ip) {
            source.enqueue(packet);
            if (!isBroadcast) return;
        }
        if (!source.isConnected) return;
        if (source.lan != nullptr && !isBroadcast && !isLocalNetworkAddress(recipient.ip))
            packet.sender = source.lan->nat.translateOutbound(packet.sender, recipient);
        traverseLink(source.uplink, {std::move(packet), nextSerial_++, &source, nullptr});
        advanceTime({});
    }

    void advanceTime(Time duration) {
        const Time end = now_ + duration;
        while (!inFlight_.empty() && inFlight_.begin()->first <= end) {
            auto entry = inFlight_.extract(inFlight_.begin());
            now_ = entry.key();
            Transit& transit = entry.mapped();
            if (transit.destination == nullptr)
                routeTransit(std::move(transit));
            else if (isIntact(transit, *transit.source) && isIntact(transit, *transit.destination))
                transit.destination->enqueue(std::move(transit.packet));
        }
        now_ = end;
    }

private:
    struct Transit {
        Packet packet;
        std::uint64_t serial = 0;
        Node* source = nullptr;
        Node* destination = nullptr; // null while it is on the uplink
    };

    static bool isIntact(const Transit& transit, const Node& node) {
        return node.isConnected && transit.serial >= node.firstValidSerial;
    }

    static Node* findNode(const Lan* lan, IpAddress ip) {
        if (lan == nullptr) return nullptr;
        const auto found = std::ranges::find(lan->nodes, ip, &Node::ip);
        return found == lan->nodes.end() ? nullptr : *found;
    }

    void traverseLink(SimulatedLink& link, Transit transit) {
        const int copyCount = link.drawCopyCount(random_);
        if (copyCount == 2) inFlight_.emplace(now_ + link.drawDelay(random_), transit);
        if (copyCount > 0) inFlight_.emplace(now_ + link.drawDelay(random_), std::move(transit));
    }

    void routeTransit(Transit transit) {
        if (transit.packet.recipient.ip != IpAddress::Broadcast) {
            transit.destination = findDestination(transit.source->lan, transit.packet);
            if (Node* const node = transit.destination) traverseLink(node->downlink, std::move(transit));
        } else if (transit.source->lan != nullptr) {
            for (Node* const node : transit.source->lan->nodes) {
                transit.destination = node;
                if (node != transit.source) traverseLink(node->downlink, transit);
            }
        }
    }

    // Translates the recipient of `packet`. A router does not forward from its LAN back into it.
    Node* findDestination(const Lan* sourceLan, Packet& packet) const {
        const IpAddress ip = packet.recipient.ip;
        if (isLocalNetworkAddress(ip)) return findNode(sourceLan, ip);
        if (const auto node = publicNodes_.find(ip); node != publicNodes_.end()) return node->second;

        const auto lan = lansByIp_.find(ip);
        if (lan == lansByIp_.end() || lan->second == sourceLan) return nullptr;
        const auto recipient = lan->second->nat.translateInbound(packet.sender, packet.recipient.port);
        if (!recipient) return nullptr;
        packet.recipient = *recipient;
        return findNode(lan->second, recipient->ip);
    }

    Random random_;
    Time now_ = std::chrono::hours{1};
    std::uint64_t nextSerial_ = 0;
    std::uint32_t nextPublicIp_ = firstPublicIp;
    std::deque<Lan> lans_;
    std::deque<Node> nodes_;
    std::map<IpAddress, Lan*> lansByIp_;
    std::map<IpAddress, Node*> publicNodes_;
    std::multimap<Time, Transit> inFlight_;
    DatagramFilter filter_;
};

} // namespace tankcity::test::simulation
