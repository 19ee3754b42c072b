// A UDP proxy between one guest and its host, which delays and drops datagrams. online.sh uses it, since not
// every kernel has netem. It runs until it is terminated.
#include "tankcity/core/format.hpp"
#include "tankcity/core/random.hpp"
#include "tankcity/transport/udp_network.hpp"

#include <map>
#include <stdexcept>

namespace tankcity::test {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

struct ProxyConfig {
    transport::Port port = 0;
    transport::Address hostAddress;
    int roundTripMilliseconds = 0;
    int jitterMilliseconds = 0; // each datagram's delay varies by up to this much either way
    int lossPercent = 0;        // in each direction
    int meanBurstLength = 1;
};

// The Gilbert model: every datagram is lost during a burst, and none otherwise.
class BurstLoss {
public:
    bool dropsNextDatagram(const ProxyConfig& config, Random& random) {
        isInBurst_ = isInBurst_ ? random.nextInt(config.meanBurstLength) != 0
                                : random.nextInt((100 - config.lossPercent) * config.meanBurstLength) <
                                      config.lossPercent;
        return isInBurst_;
    }

private:
    bool isInBurst_ = false;
};

struct DelayedDatagram {
    transport::Address recipient;
    transport::Bytes bytes;
};

[[noreturn]] void runProxy(const ProxyConfig& config) {
    const auto socket = transport::openUdpSocket({.address = {.port = config.port}});
    if (!socket) throw std::runtime_error{formatText("cannot open UDP port {}", config.port)};
    Random random{config.port};
    transport::Address guestAddress;
    BurstLoss lossToGuest;
    BurstLoss lossToHost;
    std::multimap<Clock::time_point, DelayedDatagram> queue;
    for (;;) {
        socket->waitForDatagram(
            queue.empty()
                ? milliseconds{1000}
                : std::max(milliseconds{0}, ceil<milliseconds>(queue.begin()->first - Clock::now())));
        while (const std::optional<transport::Datagram> datagram = socket->receive()) {
            const bool isFromHost = datagram->sender == config.hostAddress;
            if (!isFromHost) guestAddress = datagram->sender;
            if ((isFromHost ? lossToGuest : lossToHost).dropsNextDatagram(config, random)) continue;
            const milliseconds delay{config.roundTripMilliseconds / 2 - config.jitterMilliseconds +
                                     random.nextInt(2 * config.jitterMilliseconds + 1)};
            queue.emplace(Clock::now() + delay,
                          DelayedDatagram{isFromHost ? guestAddress : config.hostAddress,
                                          {std::from_range, datagram->bytes}});
        }
        for (; !queue.empty() && queue.begin()->first <= Clock::now(); queue.erase(queue.begin()))
            socket->send(queue.begin()->second.recipient, queue.begin()->second.bytes);
    }
}

ProxyConfig parseProxyConfig(std::span<char* const> arguments) {
    const auto name = arguments.size() == 6
                          ? transport::parseHostAndPort(arguments[1], transport::defaultGamePort)
                          : std::nullopt;
    const auto hostAddress = name ? transport::createUdpNetwork()->resolveAddress(*name).get() : std::nullopt;
    if (!hostAddress)
        throw std::runtime_error{"usage: tankcity-link-proxy PORT HOST:PORT ROUND_TRIP_MS JITTER_MS "
                                 "LOSS_PERCENT MEAN_BURST_LENGTH"};
    return {.port = static_cast<transport::Port>(std::stoi(arguments[0])),
            .hostAddress = *hostAddress,
            .roundTripMilliseconds = std::stoi(arguments[2]),
            .jitterMilliseconds = std::max(std::stoi(arguments[3]), 0),
            .lossPercent = std::clamp(std::stoi(arguments[4]), 0, 50),
            .meanBurstLength = std::max(std::stoi(arguments[5]), 1)};
}

} // namespace
} // namespace tankcity::test

int main(int argc, char** argv) {
    try {
        tankcity::test::runProxy(
            tankcity::test::parseProxyConfig(std::span{argv, static_cast<std::size_t>(argc)}.subspan(1)));
    } catch (const std::exception& error) {
        tankcity::printError("{}\n", error.what());
        return 1;
    }
}
