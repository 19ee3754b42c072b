#pragma once

#include "tankcity/net/guest_role.hpp"
#include "tankcity/net/host_election.hpp"
#include "tankcity/net/host_role.hpp"

namespace tankcity::net {

// Holds a member's role, and changes it when the host vanishes or returns.
//
// Silence may be an outage at either end, so a takeover is provisional at first: the old connection stays
// open, and if the old host is heard again, its game continues and the new one is discarded.
class RoleSwitcher {
public:
    // `context` and `endpoint` must outlive this object.
    RoleSwitcher(SessionContext& context, transport::Endpoint& endpoint, const HostConfig& config,
                 const GameOffer& offer);
    RoleSwitcher(SessionContext& context, transport::Endpoint& endpoint, const JoinConfig& config);

    // Exactly one of them is not null.
    HostRole* findHost() const { return host_.get(); }
    const GuestRole* findGuest() const { return guest_.get(); }

    // Receives, and runs one tick.
    void update(const sim::Inputs& localInputs);

private:
    // As it was when another host took over.
    struct SuspendedGuest {
        std::unique_ptr<GuestRole> role;
        Room room;
        std::optional<OnlineStage> stage;
    };

    Hello createHello() const;
    void dispatchEvent(const transport::EndpointEvent& event);
    void updateElection(const GuestRole& guest);
    void suspendGuest();
    void takeOver(HostElection& election);
    void resumeSuspendedGuest();
    void updateProvisionalHost();

    SessionContext& context_;
    transport::Endpoint& endpoint_;
    JoinConfig joinConfig_{};
    transport::Secret standbySecret_{};
    std::unique_ptr<HostRole> host_;
    std::unique_ptr<GuestRole> guest_;
    std::unique_ptr<HostElection> election_;
    std::unique_ptr<SuspendedGuest> suspended_;
};

} // namespace tankcity::net
