#pragma once

#include "tankcity/transport/address.hpp"

namespace tankcity::transport {

// The addresses of the interfaces that are up, ordered by how likely another machine is to reach them. It has
// the loopback address only if there is no other.
std::vector<IpAddress> listInterfaceAddresses();

} // namespace tankcity::transport
