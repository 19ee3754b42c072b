#include "tankcity/transport/udp_network.hpp"

#include "tankcity/transport/local_addresses.hpp"
#include "tankcity/transport/system_network.hpp"
#include "tankcity/transport/upnp_port_mapping.hpp"

#include <enet/enet.h>
#include <sodium.h>

#include <stdexcept>
#include <thread>
#include <utility>

namespace tankcity::transport {
namespace {

// Bounds one receive() during a flood of unusable datagrams, or with an error that persists.
constexpr int maxSkippedDatagramCount = 256;

// It starts Winsock, and is never undone because a detached thread may still use it.
void initializeEnet() {
    [[maybe_unused]] static const int result = enet_initialize();
}

ENetAddress toEnetAddress(Address address) {
    return {.host = ENET_HOST_TO_NET_32(std::to_underlying(address.ip)), .port = address.port};
}

Address fromEnetAddress(ENetAddress address) {
    return {.ip = IpAddress{ENET_NET_TO_HOST_32(address.host)}, .port = address.port};
}

// The order of its members depends on the platform.
ENetBuffer makeEnetBuffer(const std::uint8_t* data, std::size_t byteCount) {
    ENetBuffer buffer{};
    buffer.data = const_cast<std::uint8_t*>(data);
    buffer.dataLength = byteCount;
    return buffer;
}

class EnetSocket final : public UdpSocket {
public:
    explicit EnetSocket(ENetSocket handle) : handle_(handle) {}
    ~EnetSocket() override { enet_socket_destroy(handle_); }

    bool bindAddress(const UdpSocketConfig& config) {
        ignoreIcmpErrors(static_cast<std::uintptr_t>(handle_));
        enet_socket_set_option(handle_, ENET_SOCKOPT_BROADCAST, 1);
        enet_socket_set_option(handle_, ENET_SOCKOPT_RCVBUF, config.bufferBytes);
        enet_socket_set_option(handle_, ENET_SOCKOPT_SNDBUF, config.bufferBytes);
        ENetAddress address = toEnetAddress(config.address);
        if (enet_socket_set_option(handle_, ENET_SOCKOPT_NONBLOCK, 1) != 0 ||
            enet_socket_bind(handle_, &address) != 0 || enet_socket_get_address(handle_, &address) != 0)
            return false;
        port_ = address.port;
        return true;
    }

    Port getPort() const override { return port_; }

    void send(Address recipient, ByteSpan bytes) override {
        const ENetAddress address = toEnetAddress(recipient);
        const ENetBuffer buffer = makeEnetBuffer(bytes.data(), bytes.size());
        enet_socket_send(handle_, &address, &buffer, 1);
    }

    std::optional<Datagram> receive() override {
        for (int skippedCount = 0; skippedCount < maxSkippedDatagramCount; ++skippedCount) {
            ENetAddress sender{};
            ENetBuffer buffer = makeEnetBuffer(buffer_.data(), buffer_.size());
            const int length = enet_socket_receive(handle_, &sender, &buffer, 1);
            // ENet returns 0 for an empty queue and for an empty datagram, but only the latter has a sender.
            if (length == 0 && sender.host == 0 && sender.port == 0) break;
            // A negative length is a truncated datagram, or an ICMP error for an earlier send.
            if (length <= 0 || std::cmp_greater(length, maxDatagramBytes)) continue;
            return Datagram{.sender = fromEnetAddress(sender),
                            .bytes = ByteSpan{buffer_}.first(static_cast<std::size_t>(length))};
        }
        return std::nullopt;
    }

    void waitForDatagram(std::chrono::milliseconds timeout) override {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
        enet_socket_wait(handle_, &condition, static_cast<enet_uint32>(timeout.count()));
    }

private:
    ENetSocket handle_;
    Port port_ = 0;
    ByteArray<maxDatagramBytes + 1> buffer_{}; // the last byte detects a longer datagram
};

class UdpNetwork final : public Network {
public:
    Time getTime() const override {
        return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
    }

    void fillRandom(std::span<std::uint8_t> bytes) override {
        if (sodium_init() < 0) throw std::runtime_error{"cannot initialize libsodium"};
        if (!bytes.empty()) randombytes_buf(bytes.data(), bytes.size());
    }

    std::unique_ptr<Socket> openSocket(Port port) override {
        return openUdpSocket({.address = {.port = port}});
    }

    std::vector<IpAddress> listLocalAddresses() const override { return listInterfaceAddresses(); }

    std::future<std::optional<Address>> resolveAddress(const HostAndPort& name) override {
        std::promise<std::optional<Address>> promise;
        std::future<std::optional<Address>> future = promise.get_future();
        if (const std::optional<IpAddress> ip = parseIpAddress(name.host)) {
            promise.set_value(Address{.ip = *ip, .port = name.port});
            return future;
        }
        // The destructor of a future from std::async would wait for the lookup.
        std::thread{[name, result = std::move(promise)]() mutable {
            ENetAddress address{.host = 0, .port = name.port};
            const bool isFound = enet_address_set_host(&address, name.host.c_str()) == 0;
            result.set_value(isFound ? std::optional{fromEnetAddress(address)} : std::nullopt);
        }}.detach();
        return future;
    }

    std::unique_ptr<PortMapping> mapPort(Port port) override {
        initializeEnet();
        return createUpnpPortMapping(port);
    }
};

} // namespace

std::unique_ptr<Network> createUdpNetwork() {
    return std::make_unique<UdpNetwork>();
}

std::unique_ptr<UdpSocket> openUdpSocket(const UdpSocketConfig& config) {
    initializeEnet();
    const ENetSocket handle = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (handle == ENET_SOCKET_NULL) return nullptr;
    auto socket = std::make_unique<EnetSocket>(handle);
    if (!socket->bindAddress(config)) return nullptr;
    return socket;
}

std::optional<IpAddress> parseIpAddress(const std::string& text) {
    initializeEnet();
    ENetAddress address{};
    if (enet_address_set_host_ip(&address, text.c_str()) != 0) return std::nullopt;
    return fromEnetAddress(address).ip;
}

} // namespace tankcity::transport
