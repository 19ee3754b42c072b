#include "tankcity/core/format.hpp"
#include "tankcity/relay/relay_server.hpp"
#include "tankcity/transport/udp_network.hpp"

#include <CLI/CLI.hpp>

#include <csignal>
#include <cstdio>

namespace tankcity::relay {
namespace {

constexpr int usageExitCode = 2;
constexpr int socketBufferBytes = 4 << 20;
// It bounds the delay of an expiry, and of a signal that arrives just before the wait.
constexpr std::chrono::milliseconds maxWaitDuration{1000};

volatile std::sig_atomic_t isStopRequested = 0;

struct RelayOptions {
    std::string ip = "0.0.0.0";
    int port = transport::defaultRelayPort;
    RelayLimits limits;
};

void addOptions(CLI::App& parser, RelayOptions& options) {
    parser.set_version_flag("--version", "tankcity-relay " TANKCITY_VERSION);
    parser.option_defaults()->always_capture_default();
    const auto addNumber = [&](const char* name, int& value, int min, int max, const char* description) {
        parser.add_option(name, value, description)
            ->type_name("N")
            ->check(CLI::Range(min, max).description(""));
    };
    addNumber("--port", options.port, 0, 65535, "The UDP port, or 0 for any free one");
    parser.add_option("--bind", options.ip, "The IPv4 address to listen on")
        ->type_name("ADDRESS")
        ->check([](const std::string& text) {
            return transport::parseIpAddress(text) ? "" : formatText("'{}' is not an IPv4 address", text);
        });

    constexpr int maxCount = 1'000'000;
    RelayLimits& limits = options.limits;
    addNumber("--max-rooms", limits.maxRooms, 1, maxCount, "Rooms in total");
    addNumber("--max-rooms-per-ip", limits.maxRoomsPerIp, 1, maxCount, "Rooms hosted from one IP address");
    addNumber("--max-clients-per-ip", limits.maxRegistrationsPerIp, 1, maxCount,
              "Hosts and guests at one IP address");
    addNumber("--max-packet-rate", limits.maxPacketsPerSecond, 1, maxCount,
              "Packets a second, each way between a host and a guest");
    addNumber("--max-byte-rate", limits.maxBytesPerSecond, transport::maxDatagramBytes, 1000 * maxCount,
              "Bytes a second, each way between a host and a guest");
}

void runRelay(const RelayOptions& options) {
    const transport::Address address{
        .ip = transport::parseIpAddress(options.ip).value_or(transport::IpAddress::Any),
        .port = static_cast<transport::Port>(options.port)};
    const auto socket = transport::openUdpSocket({.address = address, .bufferBytes = socketBufferBytes});
    if (!socket)
        throw std::runtime_error{formatText(
            "cannot listen on {}: the port is in use or not permitted, or the address is not this machine's",
            transport::toString(address))};
    const auto network = transport::createUdpNetwork();
    RelayServer server{*network, *socket, options.limits};

    for (const int signalNumber : {SIGINT, SIGTERM})
        std::signal(signalNumber, [](int /*signal*/) { isStopRequested = 1; });
    printOutput("tankcity-relay {} is listening on UDP port {}\n", TANKCITY_VERSION, socket->getPort());
    std::fflush(stdout);

    while (isStopRequested == 0) {
        socket->waitForDatagram(maxWaitDuration);
        server.update();
    }
    const RelayStats stats = server.getStats();
    // Not on standard output, whose reader may have closed it after the first line.
    printError("tankcity-relay has stopped. Packets forwarded: {}. Dropped by a rate limit: {}.\n",
               stats.forwardedPacketCount, stats.throttledPacketCount);
}

int runCommandLine(int argumentCount, const char* const* arguments) {
    RelayOptions options;
    CLI::App parser{"Forwards Tank City's online games between players who cannot reach each other.",
                    "tankcity-relay"};
    parser.allow_windows_style_options(false);
    addOptions(parser, options);
    try {
        parser.parse(argumentCount, arguments);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? EXIT_SUCCESS : usageExitCode;
    }
    runRelay(options);
    return EXIT_SUCCESS;
}

} // namespace
} // namespace tankcity::relay

int main(int argc, char** argv) {
    try {
        return tankcity::relay::runCommandLine(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tankcity-relay: %s\n", error.what());
        return EXIT_FAILURE;
    }
}
