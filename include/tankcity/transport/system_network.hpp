#pragma once

#include "tankcity/transport/address.hpp"

#include <cstdint>
#include <map>

namespace tankcity::transport {

// The network calls that differ between operating systems. They are implemented in posix/ and windows/.

enum class InterfaceRank : std::uint8_t { DefaultRoute, Other, ContainerBridge };

// Returns the IPv4 addresses of the interfaces that are up, without loopback.
std::multimap<InterfaceRank, IpAddress> rankInterfaceAddresses();

// Stops the ICMP error for an earlier send from failing a receive on `socket`, a native UDP socket.
void ignoreIcmpErrors(std::uintptr_t socket);

} // namespace tankcity::transport
