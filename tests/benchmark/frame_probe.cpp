// A library that frame_cost.sh preloads, to read the clocks at each SDL_RenderPresent. After PROBE_WARM_UP
// seconds it measures for PROBE_DURATION seconds, appends a line to the file PROBE_OUTPUT, and exits the
// process. PROBE_LAUNCH_TIME is the Unix time of the launch. It uses only the C library, to add little to the
// memory.

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

struct SDL_Renderer; // NOLINT(readability-identifier-naming): SDL's name

namespace {

constexpr double lateIntervalSeconds = 1.5 / 60;

double readClock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

const char* requireVariable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr) std::abort();
    return value;
}

double readSeconds(const char* variableName) {
    return std::strtod(requireVariable(variableName), nullptr);
}

double readPeakMebibytes() {
    constexpr const char* key = "VmHWM:";
    char status[4096]{}; // NOLINT(*-avoid-c-arrays)
    if (std::FILE* file = std::fopen("/proc/self/status", "r")) {
        std::fread(status, 1, sizeof status - 1, file);
        std::fclose(file);
    }
    const char* line = std::strstr(status, key);
    return line != nullptr ? std::strtod(line + std::strlen(key), nullptr) / 1024 : 0;
}

// Constructed at the first frame.
class FrameProbe {
public:
    void recordFrame() {
        const double time = readClock(CLOCK_REALTIME);
        if (previousTime_ < firstFrameTime_ + warmUpSeconds_) {
            startTime_ = time;
            startCpuTime_ = readClock(CLOCK_PROCESS_CPUTIME_ID);
        } else {
            ++frameCount_;
            if (time - previousTime_ > lateIntervalSeconds) ++lateFrameCount_;
            if (time - startTime_ >= durationSeconds_) reportAndExit(time);
        }
        previousTime_ = time;
    }

private:
    // The columns are those that frame_cost.sh lists.
    [[noreturn]] void reportAndExit(double time) const {
        const double cpuSeconds = readClock(CLOCK_PROCESS_CPUTIME_ID) - startCpuTime_;
        if (std::FILE* file = std::fopen(requireVariable("PROBE_OUTPUT"), "a")) {
            std::fprintf(file, "%.3f %.1f %d %.1f %.1f\n", 1000 * cpuSeconds / frameCount_,
                         frameCount_ / (time - startTime_), lateFrameCount_, readPeakMebibytes(),
                         1000 * (firstFrameTime_ - readSeconds("PROBE_LAUNCH_TIME")));
            std::fclose(file);
        }
        std::_Exit(0); // exit() would destroy objects that other threads use
    }

    double firstFrameTime_ = readClock(CLOCK_REALTIME);
    double warmUpSeconds_ = readSeconds("PROBE_WARM_UP");
    double durationSeconds_ = readSeconds("PROBE_DURATION");
    double previousTime_ = 0;
    double startTime_ = 0;
    double startCpuTime_ = 0;
    int frameCount_ = 0;
    int lateFrameCount_ = 0;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): it interposes SDL's function
extern "C" void SDL_RenderPresent(SDL_Renderer* renderer) {
    static const auto present =
        reinterpret_cast<decltype(&SDL_RenderPresent)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    present(renderer);
    static FrameProbe probe;
    probe.recordFrame();
}
