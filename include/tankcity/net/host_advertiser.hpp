#pragma once

#include "tankcity/net/session_types.hpp"
#include "tankcity/transport/endpoint.hpp"

namespace tankcity::net {

// Returns the endpoint's addresses on this machine's interfaces, as many as a code has room for.
transport::InviteAddresses listLocalAddresses(const transport::Network& network, transport::Port port,
                                              transport::Reach reach);

// Opens the routes to a host, and keeps its invite up to date.
class HostAdvertiser {
public:
    // `network` and `endpoint` must outlive this object.
    HostAdvertiser(transport::Network& network, transport::Endpoint& endpoint, const HostConfig& config,
                   const transport::Secret& secret);
    // After a takeover, when the endpoint listens for `invite` already.
    HostAdvertiser(transport::Network& network, transport::Endpoint& endpoint,
                   const transport::Invite& invite, transport::Reach reach);

    const HostRoutes& getRoutes() const { return routes_; }
    void update(const Room& room);

private:
    struct Lookup {
        std::string host;
        std::future<std::optional<transport::Address>> result;
    };

    void startLookup(Lookup& lookup, const std::optional<transport::HostAndPort>& name);
    // Returns the address once, when the lookup has succeeded.
    std::optional<transport::Address> pollLookup(Lookup& lookup);
    void updateAddresses();

    transport::Network& network_;
    transport::Endpoint& endpoint_;
    HostRoutes routes_;
    transport::InviteAddresses localAddresses_;
    Lookup relayLookup_;
    Lookup publicAddressLookup_;
    std::unique_ptr<transport::PortMapping> portMapping_;
    transport::Time settleDeadline_{};
};

} // namespace tankcity::net
