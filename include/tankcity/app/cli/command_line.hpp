#pragma once

#include "tankcity/app/cli/commands.hpp"

#include <span>
#include <string_view>

namespace tankcity::app {

// Parses `rawArguments`, which exclude the program's name, and runs the command that they select. It prints a
// usage error itself, and passes on a command's exception.
ExitCode runCommandLine(std::span<char* const> rawArguments, std::string_view version);

} // namespace tankcity::app
