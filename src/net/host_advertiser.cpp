#include "tankcity/net/host_advertiser.hpp"

namespace tankcity::net {
namespace {

constexpr transport::Time settleTimeout = std::chrono::seconds{5};
constexpr int maxLocalAddressCount = 2; // the code has room for two public ones besides

} // namespace

transport::InviteAddresses listLocalAddresses(const transport::Network& network, transport::Port port,
                                              transport::Reach reach) {
    transport::InviteAddresses addresses;
    for (const transport::IpAddress ip : network.listLocalAddresses())
        if (addresses.size() < maxLocalAddressCount &&
            (reach == transport::Reach::Internet || isLocalNetworkAddress(ip)))
            addresses.add({ip, port});
    if (addresses.empty()) addresses.add({transport::IpAddress::Loopback, port});
    return addresses;
}

HostAdvertiser::HostAdvertiser(transport::Network& network, transport::Endpoint& endpoint,
                               const HostConfig& config, const transport::Secret& secret)
    : HostAdvertiser(network, endpoint,
                     {secret, listLocalAddresses(network, endpoint.getPort(), config.reach)}, config.reach) {
    endpoint.listen({secret, config.reach});
    if (config.reach == transport::Reach::LocalNetwork) return;
    startLookup(relayLookup_, config.relay);
    startLookup(publicAddressLookup_, config.publicAddress);
    if (config.portMapping == PortMappingMode::Upnp) portMapping_ = network.mapPort(endpoint.getPort());
}

HostAdvertiser::HostAdvertiser(transport::Network& network, transport::Endpoint& endpoint,
                               const transport::Invite& invite, transport::Reach reach)
    : network_(network), endpoint_(endpoint),
      routes_{.invite = invite, .port = endpoint.getPort(), .reach = reach},
      localAddresses_(invite.addresses), settleDeadline_(network.getTime() + settleTimeout) {}

void HostAdvertiser::update(const Room& room) {
    if (const std::optional<transport::Address> relay = pollLookup(relayLookup_)) {
        routes_.invite.relay = relay;
        endpoint_.listen({routes_.invite.secret, routes_.reach, relay});
    }
    if (const std::optional<transport::Address> address = pollLookup(publicAddressLookup_))
        routes_.publicAddress = address;
    if (portMapping_) routes_.portMapping = portMapping_->getStatus();
    routes_.relayState = endpoint_.getRelayState();
    updateAddresses();

    const bool isMapping =
        routes_.portMapping && routes_.portMapping->state == transport::PortMappingState::Pending;
    const bool isWaiting = isMapping || routes_.relayState == transport::RelayState::Connecting;
    routes_.isSettled |= !relayLookup_.result.valid() && !publicAddressLookup_.result.valid() &&
                         (!isWaiting || network_.getTime() >= settleDeadline_);

    if (const Member* host = room.findMember(room.hostId); host != nullptr && room.isListed)
        endpoint_.setListing(
            transport::GameListing{host->name, static_cast<std::uint8_t>(room.countPlayers())});
}

void HostAdvertiser::startLookup(Lookup& lookup, const std::optional<transport::HostAndPort>& name) {
    if (name) lookup = {name->host, network_.resolveAddress(*name)};
}

std::optional<transport::Address> HostAdvertiser::pollLookup(Lookup& lookup) {
    if (!lookup.result.valid()) return std::nullopt;
    const bool isReady = lookup.result.wait_for(transport::Time{}) == std::future_status::ready;
    if (!isReady && network_.getTime() < settleDeadline_) return std::nullopt;
    const std::optional<transport::Address> address = isReady ? lookup.result.get() : std::nullopt;
    lookup.result = {};
    if (address && isUnicast(*address)) return address;
    routes_.unresolvedNames.push_back(lookup.host);
    return std::nullopt;
}

void HostAdvertiser::updateAddresses() {
    transport::InviteAddresses& addresses = routes_.invite.addresses;
    const auto addAddress = [&](transport::Address address) {
        if (!addresses.full() && !std::ranges::contains(addresses, address)) addresses.add(address);
    };
    addresses = localAddresses_;
    if (routes_.publicAddress) addAddress(*routes_.publicAddress);
    if (routes_.portMapping && routes_.portMapping->state == transport::PortMappingState::Mapped)
        addAddress(routes_.portMapping->publicAddress);
}

} // namespace tankcity::net
