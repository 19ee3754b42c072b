#include "tankcity/io/signals.hpp"

#include <windows.h>

#include <csignal>

namespace tankcity::io {
namespace {

// It runs on a new thread. After a close event, Windows terminates the process when this returns or a timeout
// expires, so it blocks while the main thread saves and exits.
BOOL WINAPI handleConsoleEvent(DWORD event) {
    std::raise(SIGTERM);
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

} // namespace

void installSignalHandlers() {
    SetConsoleCtrlHandler(handleConsoleEvent, TRUE);
}

} // namespace tankcity::io
