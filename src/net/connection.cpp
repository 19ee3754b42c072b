#include "tankcity/net/connection.hpp"

namespace tankcity::net {
namespace {

constexpr std::size_t packetOverheadBytes = 64; // of IP, UDP, the relay and the encryption

} // namespace

void Connection::send(const GuestMessage& message) const {
    endpoint_->send(id_, transport::Delivery::Reliable, encodeMessage(message));
}

void Connection::send(const HostMessage& message) const {
    const transport::Bytes bytes = encodeMessage(message);
    if (bytes.size() <= transport::maxHostMessageBytes)
        endpoint_->send(id_, transport::Delivery::Reliable, bytes);
}

void Connection::sendInputs(transport::ByteSpan bytes, transport::Time now) {
    if (!inputBudget_.hasToken(now)) return;
    inputBudget_.consumeTokens(now, bytes.size() + packetOverheadBytes);
    endpoint_->send(id_, transport::Delivery::Unreliable, bytes);
}

} // namespace tankcity::net
