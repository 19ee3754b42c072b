#pragma once

#include <span>
#include <string>
#include <vector>

// CLI11 gives some values a syntax of its own, with no switch to disable it: "[a,b]" is a list, "{}" an empty
// list, and "++" ends a subcommand, as does "--" after its first path. Such arguments are escaped with a NUL
// byte, which no real argument can contain.
namespace tankcity::app {

// Returns `arguments` escaped and in reverse order, as CLI::App::parse takes them.
std::vector<std::string> escapeArguments(std::span<char* const> arguments);

std::string unescapeArgument(std::string argument);

} // namespace tankcity::app
