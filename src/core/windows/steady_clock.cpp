#include <windows.h>

#include <chrono>

// MinGW's std::chrono::steady_clock::now() returns the system time, so setting the clock back would stall the
// game and setting it forward would expire every connection. The linker's --wrap redirects its callers here.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming, *-return-type-c-linkage)
extern "C" std::chrono::steady_clock::time_point __wrap__ZNSt6chrono3_V212steady_clock3nowEv() noexcept {
    LARGE_INTEGER frequency{};
    LARGE_INTEGER counter{};
    QueryPerformanceFrequency(&frequency);
    QueryPerformanceCounter(&counter);
    const std::chrono::seconds wholeSeconds{counter.QuadPart / frequency.QuadPart};
    const std::chrono::seconds scaledRemainder{counter.QuadPart % frequency.QuadPart};
    return std::chrono::steady_clock::time_point{wholeSeconds + std::chrono::nanoseconds{scaledRemainder} /
                                                                    frequency.QuadPart};
}
