#pragma once

#include "support/catch.hpp"

#include <thread>

namespace tankcity::test {

// Polls a condition that another thread makes true. The timeout only ends a test that would hang.
void waitUntil(auto isDone) {
    for (int attemptCount = 0; !isDone(); ++attemptCount) {
        if (attemptCount == 100'000) FAIL("timed out after 100000 attempts");
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
}

} // namespace tankcity::test
