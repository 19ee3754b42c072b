#include "tankcity/io/signals.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace tankcity::io {
namespace {

std::atomic<bool> hasTerminationSignal = false;

} // namespace

void installTerminationHandlers() {
    for (const int signalNumber : {SIGINT, SIGTERM})
        std::signal(signalNumber, [](int /*signal*/) { hasTerminationSignal = true; });
}

bool isTerminationRequested() {
    return hasTerminationSignal;
}

} // namespace tankcity::io
