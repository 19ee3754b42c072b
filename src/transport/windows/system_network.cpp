#include "tankcity/transport/system_network.hpp"

// clang-format off: the others depend on winsock2.h
#include <winsock2.h>
#include <iphlpapi.h>
#include <mswsock.h>
// clang-format on

#include <vector>

namespace tankcity::transport {
namespace {

// Returns storage whose first element starts a linked list, or nothing on failure.
std::vector<IP_ADAPTER_ADDRESSES> queryAdapters() {
    constexpr ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST |
                            GAA_FLAG_SKIP_DNS_SERVER;
    for (ULONG byteCount = 16'384;;) {
        std::vector<IP_ADAPTER_ADDRESSES> storage(byteCount / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        const ULONG result = GetAdaptersAddresses(AF_INET, flags, nullptr, storage.data(), &byteCount);
        if (result == ERROR_SUCCESS) return storage;
        if (result != ERROR_BUFFER_OVERFLOW) return {};
    }
}

} // namespace

// The host-side adapters of Hyper-V, WSL and VirtualBox have no gateway.
std::multimap<InterfaceRank, IpAddress> rankInterfaceAddresses() {
    const std::vector<IP_ADAPTER_ADDRESSES> adapters = queryAdapters();
    if (adapters.empty()) return {};
    std::multimap<InterfaceRank, IpAddress> rankedAddresses;
    for (const IP_ADAPTER_ADDRESSES* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        const InterfaceRank rank =
            adapter->FirstGatewayAddress != nullptr ? InterfaceRank::DefaultRoute : InterfaceRank::Other;
        for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
            const auto* address = reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr);
            rankedAddresses.emplace(rank, static_cast<IpAddress>(ntohl(address->sin_addr.s_addr)));
        }
    }
    return rankedAddresses;
}

// ENet reports WSAECONNRESET as an empty queue, which would delay the datagrams behind it.
void ignoreIcmpErrors(std::uintptr_t socket) {
    BOOL isReported = FALSE;
    DWORD outputBytes = 0;
    WSAIoctl(socket, SIO_UDP_CONNRESET, &isReported, sizeof isReported, nullptr, 0, &outputBytes, nullptr,
             nullptr);
}

} // namespace tankcity::transport
