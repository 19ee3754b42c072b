#pragma once

#include "support/simulated_network.hpp"

#include <map>
#include <set>

namespace tankcity::test {

// The address translation of a simulated LAN's router.
class SimulatedNat {
public:
    using Address = transport::Address;
    using Port = transport::Port;

    SimulatedNat(NatType type, transport::IpAddress publicIp) : type_(type), publicIp_(publicIp) {}

    transport::IpAddress getPublicIp() const { return publicIp_; }

    // Returns the public address of a datagram from `sender` to `recipient`.
    Address translateOutbound(Address sender, Address recipient) {
        const auto forwarded = forwardedPorts_.find(sender.port);
        if (forwarded != forwardedPorts_.end() && forwarded->second == sender)
            return {publicIp_, sender.port};

        const Address destination = type_ == NatType::Symmetric ? recipient : Address{};
        const auto [entry, isNew] = publicPorts_.try_emplace({sender, destination}, nextPort_);
        if (isNew) bindings_[nextPort_++].privateAddress = sender;
        bindings_[entry->second].admittedSenders.insert(recipient);
        return {publicIp_, entry->second};
    }

    // Returns the private address of a datagram from `sender` to `publicPort`, or nullopt if it is filtered.
    std::optional<Address> translateInbound(Address sender, Port publicPort) const {
        if (const auto forwarded = forwardedPorts_.find(publicPort); forwarded != forwardedPorts_.end())
            return forwarded->second;
        const auto binding = bindings_.find(publicPort);
        if (binding == bindings_.end() || !binding->second.admittedSenders.contains(sender))
            return std::nullopt;
        return binding->second.privateAddress;
    }

    // Returns false if the public port of the same number is forwarded already.
    bool addForwarding(Address privateAddress) {
        return forwardedPorts_.try_emplace(privateAddress.port, privateAddress).second;
    }

    void removeForwarding(Port port) { forwardedPorts_.erase(port); }

    void clearBindings() {
        publicPorts_.clear();
        bindings_.clear();
    }

private:
    struct Binding {
        Address privateAddress;
        std::set<Address> admittedSenders;
    };

    NatType type_;
    transport::IpAddress publicIp_;
    Port nextPort_ = 2000;
    std::map<std::pair<Address, Address>, Port> publicPorts_;
    std::map<Port, Binding> bindings_;
    std::map<Port, Address> forwardedPorts_;
};

} // namespace tankcity::test
