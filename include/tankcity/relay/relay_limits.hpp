#pragma once

#include <chrono>

namespace tankcity::relay {

// A registration that is not renewed for this long is removed, and a host's closes its room.
inline constexpr std::chrono::seconds registrationTimeout{30};

// Every value is positive.
struct RelayLimits {
    int maxRooms = 1000;
    int maxRoomsPerIp = 16;
    int maxRegistrationsPerIp = 64; // of hosts and guests
    // Both apply to each direction between a host and one guest, so that no guest can use up another's share.
    // A burst can be one second's worth.
    int maxPacketsPerSecond = 300;
    int maxBytesPerSecond = 100'000;
};

} // namespace tankcity::relay
