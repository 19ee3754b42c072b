#pragma once

#include "tankcity/net/online_session.hpp"

// What `tankcity host` and `tankcity join` print. Each format function returns whole lines, unless it says
// otherwise.
namespace tankcity::app {

// Writes `line` and a line terminator to standard output, and flushes it, since a reader waits for it while
// the process runs on. Throws std::system_error.
void writeOutputLine(std::string_view line);

std::string formatHostRoutes(const net::HostRoutes& routes);

// Returns "" for an event that is not reported.
std::string formatSessionEvent(const net::SessionEvent& event);

// The connection's figures at the end of a stage.
struct OnlineResult {
    sim::Outcome outcome = sim::Outcome::Playing; // of player 1's team
    int tickCount = 0;
    std::uint64_t hash = 0;
    transport::Route route = transport::Route::Direct;
    net::NetworkStats stats;
    std::int64_t sentBytes = 0;
};

// Both without a line terminator.
std::string formatResultJson(const OnlineResult& result);
std::string formatResultText(const OnlineResult& result);

std::string_view getRouteName(transport::Route route);

} // namespace tankcity::app
