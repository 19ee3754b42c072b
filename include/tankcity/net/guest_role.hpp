#pragma once

#include "tankcity/net/guest_stage.hpp"

namespace tankcity::net {

// A guest's side of its connection to one host.
class GuestRole {
public:
    GuestRole(SessionContext& context, Connection connection)
        : context_(context), connection_(connection), stage_(context, connection) {}

    const Connection& getConnection() const { return connection_; }
    SessionStatus getStatus() const;
    // Both are about the host. It has no silence before the connection is made, or after it has closed.
    transport::Time getSilence() const;
    // Returns HostLeft or HostLost if the connection has closed, and another player may take over.
    std::optional<EndReason> findHostDeparture() const { return hostDeparture_; }

    // Any event but Connected.
    void handleEvent(const transport::EndpointEvent& event, const transport::PublicKey& localKey);
    void update(const sim::Inputs& localInputs);

private:
    void handleMessage(const transport::MessageReceived& message, const transport::PublicKey& localKey);
    void handleRoom(Room room, const transport::PublicKey& localKey);
    void handleClose(std::optional<transport::CloseCode> code);
    transport::Time getRoundTrip() const;

    SessionContext& context_;
    Connection connection_;
    GuestStage stage_;
    std::optional<Room> deferredRoom_;
    bool isConsentPending_ = false;
    std::optional<EndReason> hostDeparture_;
};

} // namespace tankcity::net
