#pragma once

#include "tankcity/transport/network.hpp"

namespace tankcity::transport {

inline constexpr std::chrono::seconds upnpLeaseDuration{1200};

// The router's UPnP service, for forwarding one UDP port. Every function blocks on the network.
class UpnpGateway {
public:
    // Returns nullopt if no router answers.
    static std::optional<UpnpGateway> discover();

    // Forwards an external port to `port` on this machine: the same one, unless another mapping has it.
    PortMappingStatus addMapping(Port port);
    // Extends the lease, and restores the mapping if the router has lost it.
    PortMappingStatus renewMapping();
    void removeMapping();

private:
    enum class AddResult : std::uint8_t { Added, Conflict, Refused };

    std::expected<IpAddress, PortMappingState> queryPublicIp() const;
    bool isMappedElsewhere(Port externalPort) const;
    AddResult requestMapping(Port externalPort) const;

    std::string controlUrl_;
    std::string serviceType_;
    std::string localIp_; // of the interface that reaches the router
    Port internalPort_ = 0;
    std::optional<Port> externalPort_;
};

} // namespace tankcity::transport
