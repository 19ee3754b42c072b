#include "tankcity/transport/system_network.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <limits>
#include <memory>
#include <sstream>

namespace tankcity::transport {
namespace {

// Returns the interface of the default route with the lowest metric, or an empty string.
std::string findDefaultInterface() {
    std::string bestName;
    long bestMetric = std::numeric_limits<long>::max();
    std::ifstream table{"/proc/net/route"};
    for (std::string line; std::getline(table, line);) {
        std::istringstream fields{line};
        std::string name;
        std::string ignored;
        std::string mask;
        long metric = 0;
        fields >> name >> ignored >> ignored >> ignored >> ignored >> ignored >> metric >> mask;
        if (mask != "00000000" || metric >= bestMetric) continue;
        bestName = name;
        bestMetric = metric;
    }
    return bestName;
}

InterfaceRank rankInterface(std::string_view name, std::string_view defaultInterface) {
    constexpr std::array bridgePrefixes{"docker", "br-",    "virbr", "lxcbr",  "lxdbr",
                                        "cni",    "podman", "vmnet", "vboxnet"};
    if (name == defaultInterface) return InterfaceRank::DefaultRoute;
    const bool isBridge =
        std::ranges::any_of(bridgePrefixes, [&](const char* prefix) { return name.starts_with(prefix); });
    return isBridge ? InterfaceRank::ContainerBridge : InterfaceRank::Other;
}

} // namespace

std::multimap<InterfaceRank, IpAddress> rankInterfaceAddresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, freeifaddrs};

    const std::string defaultInterface = findDefaultInterface();
    std::multimap<InterfaceRank, IpAddress> rankedAddresses;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
        if ((entry->ifa_flags & IFF_UP) == 0 || (entry->ifa_flags & IFF_LOOPBACK) != 0) continue;
        const IpAddress ip{ntohl(reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr.s_addr)};
        rankedAddresses.emplace(rankInterface(entry->ifa_name, defaultInterface), ip);
    }
    return rankedAddresses;
}

// An unconnected socket does not receive them.
void ignoreIcmpErrors(std::uintptr_t /*socket*/) {}

} // namespace tankcity::transport
