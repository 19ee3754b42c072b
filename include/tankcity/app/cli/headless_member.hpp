#pragma once

#include "tankcity/app/cli/online_commands.hpp"
#include "tankcity/app/cli/stage_recorder.hpp"

#include <functional>

namespace tankcity::app {

// Runs `session` in real time with a bot at the controls, until its first stage or its expedition has ended
// or a termination signal arrives, and prints the result of each stage. `onTick` is called after each update
// of `session`. Throws std::runtime_error if the session ends first.
void runHeadlessMember(net::OnlineSession& session, const MemberOptions& options, StageRecorder& recorder,
                       const std::function<void()>& onTick);

} // namespace tankcity::app
