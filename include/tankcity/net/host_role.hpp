#pragma once

#include "tankcity/net/game_director.hpp"
#include "tankcity/net/guest_registry.hpp"
#include "tankcity/net/host_advertiser.hpp"

namespace tankcity::net {

// The host's side of a session: it checks what guests send, and passes it to the part that it concerns.
class HostRole {
public:
    // The context's room must have this machine as its host. `game` is a GameOffer or an OnlineStage, as for
    // GameDirector.
    HostRole(SessionContext& context, transport::Endpoint& endpoint, HostAdvertiser advertiser,
             const auto& game)
        : context_(context), advertiser_(std::move(advertiser)), registry_(context, endpoint),
          director_(context, game) {
        advertiser_.update(context.room);
    }

    const HostRoutes& getRoutes() const { return advertiser_.getRoutes(); }
    auto& getDirector(this auto& self) { return self.director_; }
    auto& getRegistry(this auto& self) { return self.registry_; }

    void handleEvent(const transport::EndpointEvent& event);
    // Ignores what `sender` may not request.
    void handleRequest(MemberId sender, const Request& request);
    void update(const sim::Inputs& localInputs);

private:
    void handleInputPacket(GuestRegistry::Guest& guest, transport::ByteSpan bytes);
    void handleMessage(GuestRegistry::Guest& guest, transport::ByteSpan bytes);
    void placeMarker(const PlaceMarker& marker);

    SessionContext& context_;
    HostAdvertiser advertiser_;
    GuestRegistry registry_;
    GameDirector director_;
};

} // namespace tankcity::net
