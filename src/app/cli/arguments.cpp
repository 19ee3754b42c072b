#include "tankcity/app/cli/arguments.hpp"

#include <algorithm>
#include <cctype>

namespace tankcity::app {

std::vector<std::string> escapeArguments(std::span<char* const> arguments) {
    std::vector<std::string> escaped;
    bool isPositionalOnly = false;
    for (std::string argument : arguments) {
        if (argument == "--" && !isPositionalOnly) {
            isPositionalOnly = true;
            continue;
        }
        // All of CLI11's special values end in punctuation, and no option or subcommand does.
        if (argument.empty() || std::ispunct(static_cast<unsigned char>(argument.back())) != 0)
            argument += '\0';
        if (isPositionalOnly) argument.insert(0, 1, '\0');
        escaped.push_back(std::move(argument));
    }
    std::ranges::reverse(escaped);
    return escaped;
}

std::string unescapeArgument(std::string argument) {
    std::erase(argument, '\0');
    return argument;
}

} // namespace tankcity::app
