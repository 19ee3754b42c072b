#pragma once

#include "tankcity/net/online_stage.hpp"

namespace tankcity::net {

// Returns the host's stage for the saved expedition `session` at `progress`, with the players of `slots`,
// which must include the saved ones. If the run waits for choices, the stage is finished and has no result.
OnlineStage createResumedStage(StageKey key, const match::GameSession& session,
                               const match::StageProgress& progress, const match::PlayerSlots& slots);

} // namespace tankcity::net
