#include "tankcity/transport/upnp_gateway.hpp"

#include "tankcity/transport/udp_network.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <utility>

namespace tankcity::transport {
namespace {

constexpr int upnpSearchMilliseconds = 1200; // for each device type; a router may delay its answer by 1 s
constexpr unsigned char upnpSearchHopLimit = 2;
constexpr int upnpPortAttemptCount = 8;

// Error codes of the WANIPConnection service.
constexpr int upnpInvalidArguments = 402;
constexpr int upnpConflictInMappingEntry = 718;
constexpr int upnpOnlyPermanentLeases = 725;
constexpr int upnpConflictWithOtherMechanisms = 729;

using UpnpText = std::array<char, 128>; // longer than every output parameter of miniupnpc

// Returns whether `devices` has a gateway, even one that is disconnected or has a private address.
bool selectUpnpGateway(UPNPDev* devices, UPNPUrls& urls, IGDdatas& description, UpnpText& localIp) {
    const int capacity = static_cast<int>(localIp.size());
#if MINIUPNPC_API_VERSION >= 18
    constexpr int unknownDevice = 4;
    UpnpText publicIp{};
    const int result =
        UPNP_GetValidIGD(devices, &urls, &description, localIp.data(), capacity, publicIp.data(), capacity);
#else
    constexpr int unknownDevice = 3;
    const int result = UPNP_GetValidIGD(devices, &urls, &description, localIp.data(), capacity);
#endif
    return 0 < result && result < unknownDevice && urls.controlURL != nullptr;
}

bool isPublicIp(IpAddress ip) {
    const bool isCarrierGrade = std::to_underlying(ip) >> 22U == 0x64400000U >> 22U; // 100.64.0.0/10
    const bool isDualStackLite = std::to_underlying(ip) >> 8U == 0xc00000U;          // 192.0.0.0/24
    return isUnicast({.ip = ip, .port = defaultGamePort}) && !isLocalNetworkAddress(ip) && !isCarrierGrade &&
           !isDualStackLite;
}

// After `port` itself come unprivileged ports, in steps that skip the other game ports.
Port selectExternalPort(Port port, int attemptIndex) {
    constexpr int minPort = 1024;
    constexpr int portCount = 65536 - minPort;
    if (attemptIndex == 0) return port;
    return static_cast<Port>(minPort +
                             (port - minPort + portCount + attemptIndex * gamePortCount) % portCount);
}

} // namespace

std::optional<UpnpGateway> UpnpGateway::discover() {
    // upnpDiscover() searches for four types, which doubles the wait when there is no router.
    constexpr std::array<const char*, 3> deviceTypes{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                                     "urn:schemas-upnp-org:service:WANIPConnection:1",
                                                     nullptr};
    const char* const noDaemonSocket = "";
    int error = 0;
    const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices{
        upnpDiscoverDevices(deviceTypes.data(), upnpSearchMilliseconds, /*multicastif=*/nullptr,
                            noDaemonSocket, UPNP_LOCAL_PORT_ANY, /*ipv6=*/0, upnpSearchHopLimit, &error,
                            /*searchalltypes=*/0),
        freeUPNPDevlist};
    if (!devices) return std::nullopt;

    UPNPUrls urls{};
    const std::unique_ptr<UPNPUrls, void (*)(UPNPUrls*)> urlOwner{&urls, FreeUPNPUrls};
    IGDdatas description{};
    UpnpText localIp{};
    if (!selectUpnpGateway(devices.get(), urls, description, localIp)) return std::nullopt;

    UpnpGateway gateway;
    gateway.controlUrl_ = urls.controlURL;
    gateway.serviceType_ = description.first.servicetype;
    gateway.localIp_ = localIp.data();
    return gateway;
}

PortMappingStatus UpnpGateway::addMapping(Port port) {
    internalPort_ = port;
    const auto publicIp = queryPublicIp();
    if (!publicIp) return {.state = publicIp.error()};

    for (int attemptIndex = 0; attemptIndex < upnpPortAttemptCount; ++attemptIndex) {
        const Port externalPort = selectExternalPort(port, attemptIndex);
        const AddResult result = requestMapping(externalPort);
        if (result == AddResult::Conflict) continue;
        if (result == AddResult::Refused) break;
        externalPort_ = externalPort;
        return {.state = PortMappingState::Mapped, .publicAddress = {.ip = *publicIp, .port = externalPort}};
    }
    return {.state = PortMappingState::Refused};
}

PortMappingStatus UpnpGateway::renewMapping() {
    if (!externalPort_) return {.state = PortMappingState::Refused};
    const Port externalPort = *externalPort_;
    const auto publicIp = queryPublicIp();
    if (!publicIp) return {.state = publicIp.error()};
    if (requestMapping(externalPort) != AddResult::Added) return {.state = PortMappingState::Refused};
    return {.state = PortMappingState::Mapped, .publicAddress = {.ip = *publicIp, .port = externalPort}};
}

void UpnpGateway::removeMapping() {
    const std::optional<Port> externalPort = std::exchange(externalPort_, std::nullopt);
    if (!externalPort || isMappedElsewhere(*externalPort)) return;
    UPNP_DeletePortMapping(controlUrl_.c_str(), serviceType_.c_str(), std::to_string(*externalPort).c_str(),
                           "UDP", nullptr);
}

std::expected<IpAddress, PortMappingState> UpnpGateway::queryPublicIp() const {
    UpnpText text{};
    if (UPNP_GetExternalIPAddress(controlUrl_.c_str(), serviceType_.c_str(), text.data()) !=
        UPNPCOMMAND_SUCCESS)
        return std::unexpected{PortMappingState::Refused};
    // miniupnpd reports a private address as an empty string.
    const std::optional<IpAddress> ip = parseIpAddress(text.data());
    if (!ip || !isPublicIp(*ip)) return std::unexpected{PortMappingState::NotPublic};
    return *ip;
}

bool UpnpGateway::isMappedElsewhere(Port externalPort) const {
    UpnpText ip{};
    UpnpText port{};
    UpnpText ignored{};
    const int result = UPNP_GetSpecificPortMappingEntry(
        controlUrl_.c_str(), serviceType_.c_str(), std::to_string(externalPort).c_str(), "UDP", nullptr,
        ip.data(), port.data(), ignored.data(), ignored.data(), ignored.data());
    return result == UPNPCOMMAND_SUCCESS &&
           (localIp_ != ip.data() || std::to_string(internalPort_) != port.data());
}

UpnpGateway::AddResult UpnpGateway::requestMapping(Port externalPort) const {
    // Some routers replace another machine's mapping instead of reporting a conflict.
    if (isMappedElsewhere(externalPort)) return AddResult::Conflict;

    const auto requestLease = [&](std::chrono::seconds duration) {
        return UPNP_AddPortMapping(controlUrl_.c_str(), serviceType_.c_str(),
                                   std::to_string(externalPort).c_str(),
                                   std::to_string(internalPort_).c_str(), localIp_.c_str(), "Tank City",
                                   "UDP", nullptr, std::to_string(duration.count()).c_str());
    };
    constexpr std::chrono::seconds permanentLease{0};
    int result = requestLease(upnpLeaseDuration);
    if (result == upnpOnlyPermanentLeases || result == upnpInvalidArguments)
        result = requestLease(permanentLease);
    if (result == upnpConflictInMappingEntry || result == upnpConflictWithOtherMechanisms)
        return AddResult::Conflict;
    return result == UPNPCOMMAND_SUCCESS ? AddResult::Added : AddResult::Refused;
}

} // namespace tankcity::transport
