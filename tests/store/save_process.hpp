#pragma once

#include "store/store_fixtures.hpp"

#include <chrono>
#include <cstdlib>

namespace tankcity::test {

// For a child process, which must never return into the tests. It passes the number of each revision to
// `reportRevision` once that revision is saved, and exits if that returns false.
[[noreturn]] void saveUntilKilled(const store::GamePaths& paths, int firstRevision,
                                  const auto& reportRevision) {
    try {
        store::UserStores stores{paths};
        for (int revision = firstRevision;; ++revision) {
            saveRevision(stores, revision);
            stores.queue.waitUntilIdle();
            if (!reportRevision(revision)) std::_Exit(EXIT_FAILURE);
        }
    } catch (...) {
        std::_Exit(EXIT_FAILURE);
    }
}

// Runs saveUntilKilled() in a child process, and kills that `delay` after its first save. Returns the last
// revision that it reported.
int killWhileSaving(const store::GamePaths& paths, int firstRevision, std::chrono::microseconds delay);

} // namespace tankcity::test
