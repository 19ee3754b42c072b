// A host with a fault that the game cannot be told to have, for the tests of real processes. As `tankcity
// host` does, it prints the invite code first.
//   tankcity-faulty-host version        listens as release 99.0.0 of a later protocol
//   tankcity-faulty-host desync LEVEL   corrupts its world in play, and prints the report and the last hash
#include "tankcity/core/format.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/net/host_advertiser.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/transport/udp_network.hpp"

#include <thread>

namespace {

using namespace tankcity;

constexpr int maxFrameCount = 120 * sim::ticksPerSecond;
constexpr int corruptionTick = 100;

void sleepForFrame() {
    std::this_thread::sleep_for(transport::Time{std::chrono::seconds{1}} / sim::ticksPerSecond);
}

void printCode(const transport::Invite& invite) {
    printOutput("{}\n", formatInviteCode(invite));
    std::fflush(stdout);
}

void runLaterVersion(transport::Network& network) {
    const auto protocol = static_cast<std::uint16_t>(net::getLocalVersion().protocol + 1);
    transport::Endpoint endpoint{network, network.openSocket(0), {protocol, "99.0.0"}};
    endpoint.listen({});
    printCode(
        {.addresses = net::listLocalAddresses(network, endpoint.getPort(), transport::Reach::LocalNetwork)});
    for (int count = 0; count < maxFrameCount; ++count, sleepForFrame()) {
        endpoint.poll();
        endpoint.flush();
    }
}

void runDesync(transport::Network& network, const char* levelFile) {
    const auto level =
        std::make_shared<const sim::Level>(level::readLevel(io::readFile(levelFile, 1 << 20), "level"));
    const match::GameSession game{match::createMatchConfig(sim::GameMode::Campaign, {}, {}, 1), {{level}}};
    net::OnlineSession session{network, {.name = "host", .port = 0}, {game, {"Desync"}}};
    printCode(session.getHostRoutes().invite);

    bool isCorrupted = false;
    for (int count = 0; count < maxFrameCount; ++count, sleepForFrame()) {
        for (const net::SessionEvent& event : session.update({}).events) {
            if (std::holds_alternative<net::MemberJoined>(event)) session.startGame();
            if (std::holds_alternative<net::MemberLeft>(event)) return;
            if (const auto* desync = std::get_if<net::DesyncHealed>(&event)) writeError(desync->report);
            if (const auto* finished = std::get_if<net::StageFinished>(&event))
                printOutput("{:016x}\n", sim::computeHash(finished->runner->getWorld()));
        }
        const net::OnlineStage* stage = session.findStage();
        if (stage != nullptr && stage->getConfirmedWorld().tick >= corruptionTick &&
            !std::exchange(isCorrupted, true))
            const_cast<sim::World&>(stage->getConfirmedWorld()).enemyShotsAreFast = true;
    }
}

} // namespace

int main(int argc, char** argv) try {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    const std::unique_ptr<transport::Network> network = transport::createUdpNetwork();
    if (arguments.size() == 2 && arguments[1] == std::string_view{"version"})
        runLaterVersion(*network);
    else if (arguments.size() == 3 && arguments[1] == std::string_view{"desync"})
        runDesync(*network, arguments[2]);
    else
        throw std::invalid_argument{"expected the arguments 'version' or 'desync LEVEL'"};
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
