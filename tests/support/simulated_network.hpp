#pragma once

#include "tankcity/core/random.hpp"
#include "tankcity/transport/network.hpp"

#include <functional>

namespace tankcity::test {

// One direction of a machine's link. A datagram passes the sender's uplink and then the recipient's downlink.
struct LinkConfig {
    transport::Time delay{};
    transport::Time jitter{}; // each delay varies by up to this much either way, which reorders datagrams
    int lossPercent = 0;
    int meanBurstLength = 1; // of consecutive lost datagrams; with 1, losses are independent
    int duplicatePercent = 0;
};

enum class NatType : std::uint8_t {
    Cone,      // one public port for each socket; it admits only addresses that the socket has sent to
    Symmetric, // a public port for each destination
};

// A datagram as its socket sends it, before any NAT.
struct SentDatagram {
    transport::Address sender;
    transport::Address recipient;
    transport::Bytes bytes;
};

// Sees every datagram, and can modify it. Returns false to drop it.
using DatagramFilter = std::function<bool(SentDatagram&)>;

// A seeded internet in memory, with a clock that only advanceTime() moves. It must outlive its sockets.
class SimulatedNetwork {
public:
    enum class LanId : std::uint8_t {};

    class Machine : public transport::Network {
    public:
        // For both directions.
        virtual void setLink(const LinkConfig& config) = 0;
        // While it is false, all datagrams from and to this machine are lost, also those in flight.
        virtual void setConnected(bool isConnected) = 0;
        virtual int getOpenSocketCount() const = 0;
    };

    explicit SimulatedNetwork(Seed seed);
    SimulatedNetwork(const SimulatedNetwork&) = delete;
    SimulatedNetwork& operator=(const SimulatedNetwork&) = delete;
    ~SimulatedNetwork();

    // The machines of a LAN have private addresses, reach each other, and receive each other's broadcasts.
    // As in real homes, every LAN uses the same subnet: its first machine is 192.168.1.2.
    LanId addLan(NatType natType = NatType::Cone);
    Machine& addMachine(LanId lan);
    Machine& addPublicMachine();

    // Without this, mapPort() reports NoRouter.
    void enableUpnp(LanId lan);
    // Discards the NAT's bindings, so that each socket gets a new public port.
    void resetNat(LanId lan);
    void setFilter(DatagramFilter filter);

    transport::Time getTime() const;
    void advanceTime(transport::Time duration);

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

} // namespace tankcity::test
