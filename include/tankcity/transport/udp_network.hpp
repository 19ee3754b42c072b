#pragma once

#include "tankcity/transport/network.hpp"

namespace tankcity::transport {

// Returns the operating system's network. It opens nothing.
std::unique_ptr<Network> createUdpNetwork();

class UdpSocket : public Socket {
public:
    // Blocks until a datagram can be received, `timeout` has passed or a signal has been handled.
    virtual void waitForDatagram(std::chrono::milliseconds timeout) = 0;
};

struct UdpSocketConfig {
    Address address{};         // port 0 selects a free one
    int bufferBytes = 1 << 20; // for each direction; the operating system may grant less
};

// Returns null if the address is in use or not permitted.
std::unique_ptr<UdpSocket> openUdpSocket(const UdpSocketConfig& config);

// Accepts only the dotted form.
std::optional<IpAddress> parseIpAddress(const std::string& text);

} // namespace tankcity::transport
