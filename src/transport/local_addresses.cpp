#include "tankcity/transport/local_addresses.hpp"

#include "tankcity/transport/system_network.hpp"

#include <algorithm>

namespace tankcity::transport {

std::vector<IpAddress> listInterfaceAddresses() {
    std::vector<IpAddress> addresses;
    for (const auto& [rank, ip] : rankInterfaceAddresses())
        if (!std::ranges::contains(addresses, ip)) addresses.push_back(ip);
    if (addresses.empty()) addresses.push_back(IpAddress::Loopback);
    return addresses;
}

} // namespace tankcity::transport
