#ifndef _WIN32 // see windows/unit/save_process.cpp

#include "store/save_process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace tankcity::test {

int killWhileSaving(const store::GamePaths& paths, int firstRevision, std::chrono::microseconds delay) {
    std::array<int, 2> pipeEnds{};
    REQUIRE(pipe(pipeEnds.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0)
        saveUntilKilled(paths, firstRevision, [&](int revision) {
            return write(pipeEnds[1], &revision, sizeof revision) == sizeof revision;
        });
    close(pipeEnds[1]);
    int savedRevision = 0;
    const auto readSavedRevision = [&] {
        return read(pipeEnds[0], &savedRevision, sizeof savedRevision) > 0;
    };
    const bool hasSaved = readSavedRevision();
    std::this_thread::sleep_for(delay);
    kill(child, SIGKILL);
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    while (readSavedRevision()) continue;
    close(pipeEnds[0]);
    REQUIRE(hasSaved);
    REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return savedRevision;
}

} // namespace tankcity::test

#endif
