#pragma once

#include "tankcity/net/session_types.hpp"

namespace tankcity::net {

// Appends an event for each change of the membership or the host.
void appendRoomEvents(const Room& before, const Room& after, std::vector<SessionEvent>& events);

} // namespace tankcity::net
