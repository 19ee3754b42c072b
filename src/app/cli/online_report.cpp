#include "tankcity/app/cli/online_report.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/overloaded.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace tankcity::app {
namespace {

std::string formatPortMapping(const transport::PortMappingStatus& status, transport::Port port) {
    const auto formatFailure = [port](std::string_view cause) {
        return formatText(
            "warning: UPnP: {}. Use --relay, or forward UDP port {} and use --public-address.\n", cause,
            port);
    };
    switch (status.state) {
    case transport::PortMappingState::Mapped:
        return formatText("UPnP: the router forwards {}.\n", toString(status.publicAddress));
    case transport::PortMappingState::Pending:
        return formatFailure("the router has not completed the request");
    case transport::PortMappingState::NoRouter: return formatFailure("no router answered");
    case transport::PortMappingState::Refused: return formatFailure("the router refused to forward the port");
    case transport::PortMappingState::NotPublic:
        return "warning: UPnP: the router is behind another NAT. Use --relay.\n";
    }
    std::unreachable();
}

std::string formatRelayState(const net::HostRoutes& routes) {
    const std::string relayName = routes.invite.relay ? " " + toString(*routes.invite.relay) : "";
    switch (routes.relayState) {
    case transport::RelayState::Unused: return "";
    case transport::RelayState::Connected: return formatText("The relay{} has the room.\n", relayName);
    case transport::RelayState::Full:
        return formatText("warning: the relay{} is full. Try later, or use another.\n", relayName);
    case transport::RelayState::Connecting:
    case transport::RelayState::NoSuchRoom:
        return formatText("warning: the relay{} has not answered. Check that it runs, and that its UDP port "
                          "is open.\n",
                          relayName);
    }
    std::unreachable();
}

} // namespace

void writeOutputLine(std::string_view line) {
    printOutput("{}\n", line);
    if (std::fflush(stdout) != 0)
        throw std::system_error{errno, std::generic_category(), "tankcity: cannot write the results"};
}

std::string formatHostRoutes(const net::HostRoutes& routes) {
    if (routes.reach == transport::Reach::LocalNetwork)
        return formatText(
            "Hosting on UDP port {}, for the local network only. For the internet, use --relay, "
            "--upnp or --public-address.\n",
            routes.port);
    std::string text = formatText("Hosting on UDP port {}.\n", routes.port);
    for (const std::string& name : routes.unresolvedNames)
        text += formatText("warning: '{}' has no IPv4 address, so the code does not have it.\n", name);
    if (routes.publicAddress) text += formatText("The code has {}.\n", toString(*routes.publicAddress));
    if (routes.portMapping) text += formatPortMapping(*routes.portMapping, routes.port);
    return text + formatRelayState(routes);
}

std::string formatSessionEvent(const net::SessionEvent& event) {
    return std::visit(
        Overloaded{[](const net::MemberJoined& joined) {
                       return formatText("{} has joined{}.\n", joined.member.name,
                                         joined.member.isSpectator() ? " as a spectator" : "");
                   },
                   [](const net::MemberLeft& left) { return formatText("{} has left.\n", left.member.name); },
                   [](const net::PresenceChanged& changed) {
                       return formatText("{} {}.\n", changed.member.name,
                                         changed.member.isPresent ? "is back" : "has dropped");
                   },
                   [](const net::HostChanged& changed) {
                       return formatText("{} is now the host.\n", changed.host.name);
                   },
                   [](const net::DesyncHealed& healed) {
                       return formatText("warning: a desync was healed:\n{}{}", healed.report,
                                         healed.report.ends_with('\n') ? "" : "\n");
                   },
                   [](const auto& /*unreported*/) { return std::string{}; }},
        event);
}

std::string formatResultJson(const OnlineResult& result) {
    return formatText(R"({{"state": "{}", "ticks": {}, "hash": "{:016x}", "route": "{}", )"
                      R"("max_rollback_ticks": {}, "stall_ticks": {}, "resync_count": {}, )"
                      R"("input_delay_ticks": {}, "bytes_sent": {}}})",
                      toString(result.outcome), result.tickCount, result.hash, getRouteName(result.route),
                      result.stats.maxRollbackTicks, result.stats.stallTicks, result.stats.resyncCount,
                      result.stats.inputDelayTicks, result.sentBytes);
}

std::string formatResultText(const OnlineResult& result) {
    return formatText("state={} ticks={} hash={:016x} route={} max_rollback_ticks={} stall_ticks={} "
                      "resync_count={} input_delay_ticks={} bytes_sent={}",
                      toString(result.outcome), result.tickCount, result.hash, getRouteName(result.route),
                      result.stats.maxRollbackTicks, result.stats.stallTicks, result.stats.resyncCount,
                      result.stats.inputDelayTicks, result.sentBytes);
}

std::string_view getRouteName(transport::Route route) {
    return route == transport::Route::Relay ? "relay" : "direct";
}

} // namespace tankcity::app
