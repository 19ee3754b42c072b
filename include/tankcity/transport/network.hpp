#pragma once

#include "tankcity/transport/address.hpp"

#include <chrono>
#include <expected>
#include <future>
#include <memory>
#include <vector>

// All that online play needs from the operating system. UdpNetwork implements it, and the tests simulate it.
namespace tankcity::transport {

// Since an arbitrary instant, or a duration.
using Time = std::chrono::microseconds;

inline constexpr std::size_t maxDatagramBytes = 1200;

struct Datagram {
    Address sender;
    ByteSpan bytes; // valid until the next receive()
};

// Non-blocking UDP.
class Socket {
public:
    Socket() = default;
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    virtual ~Socket() = default;

    virtual Port getPort() const = 0;
    // A datagram that cannot be sent is lost.
    virtual void send(Address recipient, ByteSpan bytes) = 0;
    // Skips datagrams longer than maxDatagramBytes.
    virtual std::optional<Datagram> receive() = 0;
};

enum class PortMappingState : std::uint8_t {
    Pending,
    Mapped,
    NoRouter,
    Refused,
    NotPublic, // the router is behind another NAT
};

struct PortMappingStatus {
    PortMappingState state = PortMappingState::Pending;
    Address publicAddress{}; // if Mapped
};

// A port that the router forwards until this object is destroyed (UPnP).
class PortMapping {
public:
    PortMapping() = default;
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;
    virtual ~PortMapping() = default;

    virtual PortMappingStatus getStatus() const = 0;
};

// It opens no socket until one is requested. No function blocks.
class Network {
public:
    Network() = default;
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    virtual ~Network() = default;

    virtual Time getTime() const = 0;
    // Suitable for keys, except in a simulation.
    virtual void fillRandom(std::span<std::uint8_t> bytes) = 0;

    // Port 0 selects a free one. Returns null if the port is in use or not permitted.
    virtual std::unique_ptr<Socket> openSocket(Port port) = 0;
    // Of the interfaces that are up. It has the loopback address only if there is no other.
    virtual std::vector<IpAddress> listLocalAddresses() const = 0;
    // Destroying the result does not wait for the lookup. A dotted address is ready at once.
    virtual std::future<std::optional<Address>> resolveAddress(const HostAndPort& name) = 0;
    virtual std::unique_ptr<PortMapping> mapPort(Port port) = 0;
};

} // namespace tankcity::transport
