#pragma once

#include "tankcity/net/messages.hpp"
#include "tankcity/net/online_stage.hpp"
#include "tankcity/transport/endpoint.hpp"

namespace tankcity::net {

// After this much silence a host stops sending to a guest, and a guest starts to look for another host.
inline constexpr transport::Time silenceThreshold = std::chrono::seconds{1};
// How long a member waits for a silent one: without a game to return to, and with one.
inline constexpr transport::Time lobbyTimeout = std::chrono::seconds{10};
inline constexpr transport::Time reconnectTimeout = std::chrono::seconds{30};

// What the parts of an OnlineSession share.
struct SessionContext {
    transport::Network& network;
    Room room{};
    MemberId localId{};
    std::optional<OnlineStage> stage{};
    std::optional<SessionEnd> end{};
    SessionUpdate output{}; // collects until the end of the next update

    transport::Time getTime() const { return network.getTime(); }

    transport::Secret generateSecret() const {
        transport::Secret secret;
        network.fillRandom(secret);
        return secret;
    }
};

} // namespace tankcity::net
