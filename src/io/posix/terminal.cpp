#include "tankcity/io/terminal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <initializer_list>

namespace tankcity::io {

void prepareStandardStreams() {}

bool isStderrTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

void reopenClosedStandardStreams() {
    // open returns the lowest unused descriptor.
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(descriptor, F_GETFD) == -1) open("/dev/null", O_RDWR);
}

} // namespace tankcity::io
