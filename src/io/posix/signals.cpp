#include "tankcity/io/signals.hpp"

#include <csignal>

namespace tankcity::io {

void installSignalHandlers() {
    if (std::signal(SIGHUP, [](int /*signal*/) { std::raise(SIGTERM); }) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
    // Not SIG_IGN, which a child process such as the file manager would inherit.
    std::signal(SIGPIPE, [](int /*signal*/) {});
}

} // namespace tankcity::io
