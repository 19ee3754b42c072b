#pragma once

#include "tankcity/net/session_types.hpp"
#include "tankcity/ui/common_types.hpp"

// What a host is told about the routes by which guests can reach it. All text is translated.
namespace tankcity::ui {

enum class RouteState : std::uint8_t {
    Working,
    Unverified, // it depends on a forwarded port, which only a guest can test
    Pending,
    Failed,
};

struct RouteStatus {
    RouteState state{};
    std::string_view name;
    std::string detail;
};

// Returns the local network, followed by each route from the internet that was tried.
std::vector<RouteStatus> listRouteStatuses(const net::HostRoutes& routes);

// Whether the host has asked for the internet, and every route from there has failed.
bool lacksInternetRoute(const net::HostRoutes& routes);

// Who can join, and what to do if that is too few: in one line, and in full.
std::string formatRouteSummary(const net::HostRoutes& routes);
std::string formatRouteAdvice(const net::HostRoutes& routes);

// Draws the icon and the name, and returns their width.
int drawRouteName(DrawList& list, Point topLeft, const RouteStatus& status, int maxWidth);

} // namespace tankcity::ui
