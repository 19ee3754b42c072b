#include "support/catch.hpp"
#include "tankcity/core/random.hpp"
#include "tankcity/platform/frame_pacer.hpp"

#include <cmath>

using namespace tankcity;
using namespace std::chrono_literals;
using platform::FramePacer;
using Clock = FramePacer::Clock;

namespace {

struct Display {
    double refreshRate; // in Hz; 0 if present does not wait
    bool reports60Hz;
    Clock::duration frameDuration = 2ms;
};

struct PacingStats {
    int tickCount = 0;
    int unevenFrameCount = 0; // with no tick or several, or that missed a refresh
};

// Runs the game loop on a fake clock, and measures 60 s after a warm-up of 10 s.
PacingStats simulateLoop(const Display& display, int speed = 100) {
    Random jitter{1};
    const Clock::time_point start{};
    const auto refreshPeriod =
        std::chrono::duration_cast<Clock::duration>(1.0s / std::max(display.refreshRate, 1.0));
    Clock::time_point now = start + 3ms;
    FramePacer pacer{now};
    pacer.setSpeed(speed);
    PacingStats stats;
    while (now < start + 70s) {
        const Clock::time_point frameStart = now;
        now = std::max(now, pacer.getNextTickTime());
        const int tickCount = pacer.consumeDueTicks(now);
        now += display.frameDuration + jitter.nextInt(500) * 1us;
        if (display.refreshRate > 0)
            now = start + ((now - start) / refreshPeriod + 1) * refreshPeriod + jitter.nextInt(500) * 1us;
        if (display.reports60Hz) pacer.syncToVsync(now);
        if (frameStart < start + 10s) continue;
        stats.tickCount += tickCount;
        if (tickCount != 1 || now - frameStart > 25ms) ++stats.unevenFrameCount;
    }
    return stats;
}

} // namespace

TEST_CASE("there are 60 ticks a second at any display rate, with or without vsync") {
    const Display display = GENERATE(values<Display>({{30, false},
                                                      {50, false},
                                                      {60, true},
                                                      {75, false},
                                                      {144, false},
                                                      {240, false},
                                                      {0, false},
                                                      {0, true},
                                                      {0, false, 60ms}}));
    CAPTURE(display.refreshRate);
    CHECK(std::abs(simulateLoop(display).tickCount - 3600) <= 4);
}

TEST_CASE("a lower game speed is the same on any display") {
    const Display display = GENERATE(values<Display>({{30, false}, {60, true}, {144, false}}));
    const int speed = GENERATE(50, 70);
    CHECK(std::abs(simulateLoop(display, speed).tickCount - 36 * speed) <= 4);
}

TEST_CASE("on a display near 60 Hz every frame has one tick") {
    const double refreshRate = GENERATE(59.7, 59.94, 60.0, 60.05, 60.3);
    CAPTURE(refreshRate);
    CHECK(simulateLoop({refreshRate, true}).unevenFrameCount == 0);
}

TEST_CASE("a display that falsely reports 60 Hz changes the speed by about 1% at most") {
    const Display display =
        GENERATE(values<Display>({{30, true}, {62.5, true}, {75, true}, {0, true, 12ms}}));
    CHECK(std::abs(simulateLoop(display).tickCount - 3600) <= 40);
}

TEST_CASE("after a long stall at most maxTicksPerFrame ticks run") {
    FramePacer pacer{Clock::time_point{}};
    const Clock::time_point later = Clock::time_point{} + 1h;
    CHECK(pacer.consumeDueTicks(later) == FramePacer::maxTicksPerFrame);
    CHECK(pacer.consumeDueTicks(later) == 0);
}
