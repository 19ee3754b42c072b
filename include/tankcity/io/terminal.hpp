#pragma once

namespace tankcity::io {

// Call it first in main(). Afterwards the standard streams pass UTF-8 bytes unchanged, and a Windows program
// without a console writes to its parent's.
void prepareStandardStreams();

bool isStderrTerminal();

// Opens the null device on each of file descriptors 0 to 2 that is closed. Otherwise the display connection
// or a saved file could be given descriptor 2, and receive the error messages.
void reopenClosedStandardStreams();

} // namespace tankcity::io
