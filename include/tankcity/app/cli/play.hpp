#pragma once

#include "tankcity/app/app.hpp"
#include "tankcity/app/cli/commands.hpp"

// The parts of playing that `tankcity host` and `tankcity join` share.
namespace tankcity::app {

// Returns the paths without a user data directory, and creates nothing.
store::GamePaths getShippedPaths();

// Replaces the settings that `options` has a value for.
void overrideSettings(store::Settings& settings, const PlayOptions& options);

// Returns the game that `options` select, and prints the diagnostics of its levels. `toast` may be null. If
// --stage is out of range, it prints the usage error and returns nullopt. Throws FileError if no level is
// playable.
std::optional<match::GameSession>
createRequestedSession(ui::SessionFactory& sessions, const PlayOptions& options, Seed seed, ui::Toast* toast);

// `openFirstScene` runs before the window opens, and any result but Success is returned at once. `onTick`
// runs after each tick.
ExitCode runInWindow(const PlayOptions& options, Seed seed,
                     const std::function<ExitCode(App&)>& openFirstScene,
                     const std::function<void(App&)>& onTick = {});

} // namespace tankcity::app
