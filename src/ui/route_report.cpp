#include "tankcity/ui/route_report.hpp"

#include <ranges>
#include <utility>

namespace tankcity::ui {
namespace {

RouteStatus getLanStatus(const net::HostRoutes& routes) {
    const std::string_view name = translate("LAN");
    for (const transport::Address address : routes.invite.addresses)
        if (isLocalNetworkAddress(address.ip) && address.ip != transport::IpAddress::Loopback)
            return {RouteState::Working, name, translate("Open at {}.", toString(address))};
    return {RouteState::Failed, name, std::string{translate("This computer is on no local network.")}};
}

RouteStatus getRouterStatus(const transport::PortMappingStatus& mapping) {
    using enum transport::PortMappingState;
    const auto makeStatus = [](RouteState state, std::string_view detail) {
        return RouteStatus{state, translate("router"), std::string{detail}};
    };
    switch (mapping.state) {
    case Pending: return makeStatus(RouteState::Pending, translate("Asking it to forward the port..."));
    case Mapped:
        return makeStatus(RouteState::Working, translate("It forwards {}.", toString(mapping.publicAddress)));
    case NoRouter: return makeStatus(RouteState::Failed, translate("No router answered. UPnP may be off."));
    case Refused: return makeStatus(RouteState::Failed, translate("It refused to forward the port."));
    case NotPublic:
        return makeStatus(RouteState::Failed, translate("It is behind another router, or the provider's."));
    }
    std::unreachable();
}

RouteStatus getRelayStatus(const net::HostRoutes& routes, transport::Address relay) {
    const std::string_view name = translate("relay");
    const std::string address = toString(relay);
    if (routes.relayState == transport::RelayState::Connected)
        return {RouteState::Working, name, translate("Connected to {}.", address)};
    if (routes.relayState == transport::RelayState::Full)
        return {RouteState::Failed, name, translate("{} is full.", address)};
    if (!routes.isSettled) return {RouteState::Pending, name, translate("Connecting to {}...", address)};
    return {RouteState::Failed, name, translate("{} does not answer.", address)};
}

// Returns the address that the player has named, or else one of this machine's own.
std::optional<transport::Address> findPublicAddress(const net::HostRoutes& routes) {
    if (routes.publicAddress) return routes.publicAddress;
    for (const transport::Address address : routes.invite.addresses)
        if (!isLocalNetworkAddress(address.ip) &&
            (!routes.portMapping || routes.portMapping->publicAddress != address))
            return address;
    return std::nullopt;
}

bool hasInternetRoute(const net::HostRoutes& routes, RouteState state) {
    return std::ranges::contains(listRouteStatuses(routes) | std::views::drop(1), state, &RouteStatus::state);
}

} // namespace

std::vector<RouteStatus> listRouteStatuses(const net::HostRoutes& routes) {
    std::vector<RouteStatus> statuses{getLanStatus(routes)};
    if (routes.reach == transport::Reach::LocalNetwork) return statuses;
    if (routes.portMapping) statuses.push_back(getRouterStatus(*routes.portMapping));
    if (const std::optional<transport::Address> address = findPublicAddress(routes))
        statuses.push_back({RouteState::Unverified, translate("port"),
                            translate("{}, if that port is open.", toString(*address))});
    if (routes.invite.relay) statuses.push_back(getRelayStatus(routes, *routes.invite.relay));
    for (const std::string& name : routes.unresolvedNames)
        statuses.push_back({RouteState::Failed, translate("name"), translate("{:.32} was not found.", name)});
    return statuses;
}

bool lacksInternetRoute(const net::HostRoutes& routes) {
    return routes.reach == transport::Reach::Internet && routes.isSettled &&
           !hasInternetRoute(routes, RouteState::Working) &&
           !hasInternetRoute(routes, RouteState::Unverified);
}

std::string formatRouteSummary(const net::HostRoutes& routes) {
    if (lacksInternetRoute(routes))
        return translate("No internet route: forward UDP port {}, or name a relay.", routes.port);
    return std::string{routes.reach == transport::Reach::LocalNetwork
                           ? translate("Friends on this network can join, or start without them.")
                           : translate("Send the code to your friends, or start without them.")};
}

std::string formatRouteAdvice(const net::HostRoutes& routes) {
    if (routes.reach == transport::Reach::LocalNetwork)
        return std::string{translate("Only this network can join. To invite friends from elsewhere, leave "
                                     "the lobby, and host for the internet.")};
    if (lacksInternetRoute(routes))
        return translate("Nobody can join from the internet. Host again, and either name a relay, or forward "
                         "UDP port {} in your router and enter your public address. Or let a friend host.",
                         routes.port);
    if (hasInternetRoute(routes, RouteState::Working) || !routes.isSettled)
        return std::string{translate("Anyone who has the code can join, under ONLINE and then JOIN. "
                                     "It is valid until you leave.")};
    return translate("Friends can join if UDP port {} reaches this computer. If they cannot, check your "
                     "router and firewall, or host again and name a relay.",
                     routes.port);
}

int drawRouteName(DrawList& list, Point topLeft, const RouteStatus& status, int maxWidth) {
    constexpr int iconWidth = 11;
    constexpr auto icons =
        makeEnumArray<RouteState, Icon>({Icon::Tick, Icon::Flag, Icon::Clock, Icon::Warning});
    constexpr auto textColors =
        makeEnumArray<RouteState, Color>({colors::mint, colors::yellow, colors::steel, colors::salmon});
    const TextStyle style{.color = textColors[status.state], .maxWidth = maxWidth - iconWidth};
    list.drawSprite(getIconSprite(icons[status.state]), topLeft + Point{0, 2});
    drawText(list, topLeft + Point{iconWidth, 0}, status.name, style);
    return iconWidth + measureFittedText(status.name, style);
}

} // namespace tankcity::ui
