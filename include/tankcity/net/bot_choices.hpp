#pragma once

#include "tankcity/net/online_session.hpp"

namespace tankcity::net {

// Sends what a bot would pick, or vote for, for each local player whose choice the room's ballot lacks. Does
// nothing without a ballot.
void submitBotChoices(OnlineSession& session);

} // namespace tankcity::net
