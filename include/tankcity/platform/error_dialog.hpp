#pragma once

#include <string_view>

namespace tankcity::platform {

// Shows a message box from a detached process and returns at once, so that neither the caller's exit status
// nor the end of its output waits for a click. It forks, so no other thread may be running and SDL must be
// shut down. On Windows it waits for the click instead, and does nothing in the console program.
void showErrorDialog(std::string_view title, std::string_view message);

} // namespace tankcity::platform
