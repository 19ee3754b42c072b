#pragma once

#include "tankcity/transport/network.hpp"

namespace tankcity::transport {

// Maps `port` on a background thread. Destroying the result does not wait for the router. Instead the process
// waits, for at most five seconds, when it exits; that includes std::exit while the result still exists.
std::unique_ptr<PortMapping> createUpnpPortMapping(Port port);

} // namespace tankcity::transport
