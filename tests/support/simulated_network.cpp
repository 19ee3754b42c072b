#include "support/simulated_network.hpp"

#include "support/simulated_internet.hpp"

#include <charconv>
#include <ranges>

namespace tankcity::test {
namespace simulation {
namespace {

constexpr Port firstEphemeralPort = 49152;

std::optional<IpAddress> parseDottedAddress(std::string_view text) {
    std::uint32_t ip = 0;
    int partCount = 0;
    for (const auto part : std::views::split(text, '.')) {
        std::uint8_t value = 0;
        const char* const end = part.data() + part.size();
        if (std::from_chars(part.data(), end, value) != std::from_chars_result{end, {}}) return std::nullopt;
        ip = ip << 8U | value;
        ++partCount;
    }
    return partCount == 4 ? std::optional{IpAddress{ip}} : std::nullopt;
}

class SimulatedSocket final : public Socket {
public:
    SimulatedSocket(Internet& internet, Node& node, Port port)
        : internet_(internet), node_(node), port_(port), queue_(node.receiveQueues[port]) {}
    ~SimulatedSocket() override { node_.receiveQueues.erase(port_); }

    Port getPort() const override { return port_; }
    void send(Address recipient, ByteSpan bytes) override { internet_.send(node_, port_, recipient, bytes); }

    std::optional<Datagram> receive() override {
        if (queue_.empty()) return std::nullopt;
        current_ = std::move(queue_.front());
        queue_.pop_front();
        return Datagram{current_.sender, current_.bytes};
    }

private:
    Internet& internet_;
    Node& node_;
    Port port_;
    std::deque<Packet>& queue_;
    Packet current_;
};

class SimulatedPortMapping final : public PortMapping {
public:
    SimulatedPortMapping(const Node& node, Port port) : lan_(node.lan) {
        if (lan_ == nullptr || !lan_->hasUpnp)
            status_ = {.state = PortMappingState::NoRouter};
        else if (lan_->nat.addForwarding({node.ip, port}))
            status_ = {.state = PortMappingState::Mapped, .publicAddress = {lan_->nat.getPublicIp(), port}};
        else
            status_ = {.state = PortMappingState::Refused};
    }

    ~SimulatedPortMapping() override {
        if (status_.state == PortMappingState::Mapped) lan_->nat.removeForwarding(status_.publicAddress.port);
    }

    PortMappingStatus getStatus() const override { return status_; }

private:
    Lan* lan_;
    PortMappingStatus status_;
};

class SimulatedMachine final : public SimulatedNetwork::Machine {
public:
    SimulatedMachine(Internet& internet, Node& node, Seed seed)
        : internet_(internet), node_(node), random_(seed) {}

    Time getTime() const override { return internet_.getTime(); }

    void fillRandom(std::span<std::uint8_t> bytes) override {
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random_.nextInt(256));
    }

    std::unique_ptr<Socket> openSocket(Port port) override {
        if (port == 0) port = nextEphemeralPort_++;
        if (node_.receiveQueues.contains(port)) return nullptr;
        return std::make_unique<SimulatedSocket>(internet_, node_, port);
    }

    std::vector<IpAddress> listLocalAddresses() const override { return {node_.ip}; }

    std::future<std::optional<Address>> resolveAddress(const HostAndPort& name) override {
        std::promise<std::optional<Address>> promise;
        promise.set_value(
            parseDottedAddress(name.host).transform([&](IpAddress ip) { return Address{ip, name.port}; }));
        return promise.get_future();
    }

    std::unique_ptr<PortMapping> mapPort(Port port) override {
        return std::make_unique<SimulatedPortMapping>(node_, port);
    }

    void setLink(const LinkConfig& config) override {
        node_.uplink.setConfig(config);
        node_.downlink.setConfig(config);
    }

    void setConnected(bool isConnected) override {
        if (isConnected != node_.isConnected) node_.firstValidSerial = internet_.getNextSerial();
        node_.isConnected = isConnected;
    }

    int getOpenSocketCount() const override { return static_cast<int>(node_.receiveQueues.size()); }

private:
    Internet& internet_;
    Node& node_;
    Random random_;
    Port nextEphemeralPort_ = firstEphemeralPort;
};

} // namespace
} // namespace simulation

class SimulatedNetwork::Implementation {
public:
    explicit Implementation(Seed seed) : internet(seed), machineSeed_(seed) {}

    Machine& addMachine(simulation::Lan* lan) {
        machineSeed_ = Random::mixBits(machineSeed_ + 1);
        return *machines_.emplace_back(
            std::make_unique<simulation::SimulatedMachine>(internet, internet.addNode(lan), machineSeed_));
    }

    simulation::Internet internet;

private:
    Seed machineSeed_;
    std::vector<std::unique_ptr<Machine>> machines_;
};

SimulatedNetwork::SimulatedNetwork(Seed seed) : implementation_(std::make_unique<Implementation>(seed)) {}

SimulatedNetwork::~SimulatedNetwork() = default;

SimulatedNetwork::LanId SimulatedNetwork::addLan(NatType natType) {
    return implementation_->internet.addLan(natType);
}

SimulatedNetwork::Machine& SimulatedNetwork::addMachine(LanId lan) {
    return implementation_->addMachine(&implementation_->internet.getLan(lan));
}

SimulatedNetwork::Machine& SimulatedNetwork::addPublicMachine() {
    return implementation_->addMachine(nullptr);
}

void SimulatedNetwork::enableUpnp(LanId lan) {
    implementation_->internet.getLan(lan).hasUpnp = true;
}

void SimulatedNetwork::resetNat(LanId lan) {
    implementation_->internet.getLan(lan).nat.clearBindings();
}

void SimulatedNetwork::setFilter(DatagramFilter filter) {
    implementation_->internet.setFilter(std::move(filter));
}

transport::Time SimulatedNetwork::getTime() const {
    return implementation_->internet.getTime();
}

void SimulatedNetwork::advanceTime(transport::Time duration) {
    implementation_->internet.advanceTime(duration);
}

} // namespace tankcity::test
