#pragma once

#include "tankcity/net/messages.hpp"
#include "tankcity/transport/endpoint.hpp"
#include "tankcity/transport/rate_limiter.hpp"

namespace tankcity::net {

// One connection of an endpoint, which sends typed messages.
class Connection {
public:
    // `endpoint` must outlive this object.
    Connection(transport::Endpoint& endpoint, transport::ConnectionId id) : endpoint_(&endpoint), id_(id) {}

    transport::ConnectionId getId() const { return id_; }
    std::optional<transport::ConnectionInfo> findInfo() const { return endpoint_->findInfo(id_); }

    void send(const GuestMessage& message) const;
    // Drops a message that exceeds maxHostMessageBytes.
    void send(const HostMessage& message) const;
    void send(const GuestInputPacket& packet, transport::Time now) { sendInputs(encodeMessage(packet), now); }
    void send(const HostInputPacket& packet, transport::Time now) { sendInputs(encodeMessage(packet), now); }

    void close(CloseReason reason) const {
        endpoint_->close(id_, transport::CloseCode{std::to_underlying(reason)});
    }

private:
    void sendInputs(transport::ByteSpan bytes, transport::Time now);

    transport::Endpoint* endpoint_;
    transport::ConnectionId id_;
    // In bytes. With all else, a link stays under 8 kB/s. A packet that is skipped costs a tick of latency
    // and no data, since the next repeats its inputs.
    transport::RateLimiter inputBudget_{{.perSecond = 7300, .burstCount = 1500}};
};

} // namespace tankcity::net
