#pragma once

namespace tankcity::io {

// Makes SIGHUP act as SIGTERM, which SDL turns into SDL_QUIT, unless it is ignored (as under nohup).
// Makes a write to a closed pipe or socket fail with EPIPE instead of terminating the process.
// On Windows, makes Ctrl+Break and closing the console act as SIGTERM.
void installSignalHandlers();

// For a process without SDL: makes SIGINT and SIGTERM set isTerminationRequested() instead of terminating it.
void installTerminationHandlers();
bool isTerminationRequested();

} // namespace tankcity::io
