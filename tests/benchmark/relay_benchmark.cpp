// Starts a relay on loopback, and loads it with four-player rooms at 60 packets a second each way on every
// link. Usage: tankcity-relay-benchmark RELAY_EXECUTABLE [SECONDS [ROOMS]]

#include "tankcity/core/format.hpp"
#include "tankcity/transport/relay_client.hpp"
#include "tankcity/transport/udp_network.hpp"

#include <arpa/inet.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <deque>
#include <system_error>
#include <thread>
#include <utility>

namespace {

using namespace std::chrono_literals;
using namespace tankcity;
using namespace tankcity::transport;
using Nanoseconds = std::chrono::nanoseconds;
using SteadyClock = std::chrono::steady_clock;

constexpr int playersPerRoom = 4;
constexpr int packetsPerSecond = 60;
constexpr std::size_t payloadBytes = 100; // with the headers, 8 kB/s

void checkSystemCall(bool isSuccess, const char* name) {
    if (!isSuccess) throw std::system_error{errno, std::generic_category(), name};
}

Nanoseconds toDuration(timespec time) {
    return std::chrono::seconds{time.tv_sec} + Nanoseconds{time.tv_nsec};
}

Nanoseconds readClock(clockid_t clock) {
    timespec time{};
    checkSystemCall(clock_gettime(clock, &time) == 0, "clock_gettime");
    return toDuration(time);
}

class RelayProcess {
public:
    explicit RelayProcess(const char* executable) {
        std::array<int, 2> pipeEnds{};
        checkSystemCall(pipe(pipeEnds.data()) == 0, "pipe");
        posix_spawn_file_actions_t actions{};
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, pipeEnds[1], STDOUT_FILENO);
        // All clients have one IP address.
        const std::array<const char*, 7> arguments{executable,
                                                   "--bind=127.0.0.1",
                                                   "--port=0",
                                                   "--max-rooms=100000",
                                                   "--max-rooms-per-ip=100000",
                                                   "--max-clients-per-ip=400000",
                                                   nullptr};
        errno =
            posix_spawn(&pid_, executable, &actions, nullptr, const_cast<char**>(arguments.data()), environ);
        checkSystemCall(errno == 0, executable);
        posix_spawn_file_actions_destroy(&actions);
        close(pipeEnds[1]);

        std::string line;
        for (char character = 0; read(pipeEnds[0], &character, 1) == 1 && character != '\n';)
            line += character;
        close(pipeEnds[0]);
        if (line.empty()) throw std::runtime_error{"the relay did not start"};
        port_ = static_cast<Port>(std::stoi(line.substr(line.rfind(' '))));
    }

    RelayProcess(const RelayProcess&) = delete;
    RelayProcess& operator=(const RelayProcess&) = delete;

    ~RelayProcess() {
        kill(pid_, SIGTERM);
        waitpid(pid_, nullptr, 0);
    }

    Address getAddress() const { return {.ip = IpAddress::Loopback, .port = port_}; }

    Nanoseconds getCpuTime() const {
        clockid_t clock{};
        errno = clock_getcpuclockid(pid_, &clock);
        checkSystemCall(errno == 0, "clock_getcpuclockid");
        return readClock(clock);
    }

private:
    pid_t pid_ = 0;
    Port port_ = 0;
};

// It is connected to the relay. The kernel records each arrival, so the latency excludes this program's
// polling.
class TimestampedSocket final : public Socket {
public:
    explicit TimestampedSocket(Address relay) : relay_(relay) {
        checkSystemCall(handle_ >= 0, "socket");
        const int isEnabled = 1;
        setsockopt(handle_, SOL_SOCKET, SO_TIMESTAMPNS, &isEnabled, sizeof isEnabled);
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        address.sin_port = htons(relay.port);
        checkSystemCall(connect(handle_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0,
                        "connect");
    }

    ~TimestampedSocket() override { close(handle_); }

    Nanoseconds getArrivalTime() const { return arrivalTime_; } // by CLOCK_REALTIME

    Port getPort() const override {
        sockaddr_in address{};
        socklen_t size = sizeof address;
        getsockname(handle_, reinterpret_cast<sockaddr*>(&address), &size);
        return ntohs(address.sin_port);
    }

    void send(Address /*recipient*/, ByteSpan bytes) override {
        ::send(handle_, bytes.data(), bytes.size(), 0);
    }

    std::optional<Datagram> receive() override {
        alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(timespec))> control{};
        iovec vector{.iov_base = buffer_.data(), .iov_len = buffer_.size()};
        msghdr message{};
        message.msg_iov = &vector;
        message.msg_iovlen = 1;
        message.msg_control = control.data();
        message.msg_controllen = control.size();
        const ssize_t length = recvmsg(handle_, &message, 0);
        if (length < 0) return std::nullopt;
        cmsghdr* const header = CMSG_FIRSTHDR(&message);
        if (header == nullptr) throw std::runtime_error{"a datagram has no timestamp"};
        timespec time{};
        std::memcpy(&time, CMSG_DATA(header), sizeof time);
        arrivalTime_ = toDuration(time);
        return Datagram{.sender = relay_, .bytes = ByteSpan{buffer_}.first(static_cast<std::size_t>(length))};
    }

private:
    int handle_ = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    Address relay_;
    ByteArray<maxDatagramBytes> buffer_{};
    Nanoseconds arrivalTime_{};
};

struct Measurements {
    std::int64_t sentCount = 0;
    std::vector<Nanoseconds> latencies;
};

class Player {
public:
    Player(Network& network, const RelayClientConfig& config)
        : socket_(config.relay), client_(network, socket_, config) {}

    bool isReady() const {
        return std::cmp_equal(peers_.size(),
                              client_.getConfig().role == RelayRole::Host ? playersPerRoom - 1 : 1);
    }

    void receivePackets(Measurements& measurements) {
        while (const auto datagram = socket_.receive()) {
            const auto delivery = client_.handleDatagram(datagram->bytes);
            if (!delivery) continue;
            const Nanoseconds sendTime{ByteReader{delivery->payload}.readInteger<std::uint64_t>()};
            measurements.latencies.push_back(socket_.getArrivalTime() - sendTime);
        }
        client_.update();
        if (isReady()) return;
        peers_.clear();
        for (const RelayIntroduction introduction : client_.getPeers()) peers_.push_back(introduction.peer);
    }

    void sendPackets(Measurements& measurements) {
        for (const RelayPeerId peer : peers_) {
            ByteWriter payload;
            payload.writeInteger(static_cast<std::uint64_t>(readClock(CLOCK_REALTIME).count()));
            payload.writeBytes(ByteArray<payloadBytes - sizeof(std::uint64_t)>{});
            client_.send(peer, payload.getBytes());
            ++measurements.sentCount;
        }
    }

private:
    TimestampedSocket socket_;
    RelayClient client_;
    std::vector<RelayPeerId> peers_;
};

// Calls `updatePlayer` for each player 60 times a second. The rooms' turns are spread evenly over a tick.
void runPlayers(std::deque<Player>& players, Nanoseconds duration, auto updatePlayer) {
    const auto start = SteadyClock::now();
    const std::int64_t roomCount = std::ssize(players) / playersPerRoom;
    for (std::int64_t turn = 0; SteadyClock::now() - start < duration; ++turn) {
        std::this_thread::sleep_until(start + Nanoseconds{1s} * turn / (packetsPerSecond * roomCount));
        const auto room = players.begin() + turn % roomCount * playersPerRoom;
        std::for_each(room, room + playersPerRoom, updatePlayer);
    }
}

void printResults(Measurements& measurements, double cpuShare, int seconds, int roomCount) {
    std::vector<Nanoseconds>& latencies = measurements.latencies;
    if (latencies.empty()) throw std::runtime_error{"the relay forwarded nothing"};
    std::ranges::sort(latencies);
    const auto getPercentile = [&](std::size_t percent) {
        return std::chrono::duration<double, std::milli>{latencies[latencies.size() * percent / 100]}.count();
    };
    const std::int64_t lostCount = measurements.sentCount - std::ssize(latencies);
    printOutput("load: {} rooms for {} s; {} packets a second were sent, of {} intended\n", roomCount,
                seconds, measurements.sentCount / seconds,
                roomCount * 2 * (playersPerRoom - 1) * packetsPerSecond);
    printOutput("relay CPU: {:.1f}% of one core\n", 100 * cpuShare);
    printOutput("loss: {} packets ({:.3f}%)\n", lostCount,
                100 * static_cast<double>(lostCount) / static_cast<double>(measurements.sentCount));
    printOutput("added latency: median {:.3f} ms, 99th percentile {:.3f} ms\n", getPercentile(50),
                getPercentile(99));
}

void runBenchmark(const char* executable, int seconds, int roomCount) {
    if (seconds < 1 || seconds > 600 || roomCount < 1 || roomCount > 5000)
        throw std::runtime_error{"SECONDS must be 1 to 600, and ROOMS 1 to 5000"};
    rlimit fileLimit{};
    getrlimit(RLIMIT_NOFILE, &fileLimit);
    fileLimit.rlim_cur = fileLimit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &fileLimit);

    const RelayProcess relay{executable};
    const auto network = createUdpNetwork();
    std::deque<Player> players;
    for (int roomIndex = 0; roomIndex < roomCount; ++roomIndex) {
        RelayClientConfig config{.relay = relay.getAddress()};
        network->fillRandom(config.room);
        for (int playerIndex = 0; playerIndex < playersPerRoom; ++playerIndex) {
            config.role = playerIndex == 0 ? RelayRole::Host : RelayRole::Guest;
            players.emplace_back(*network, config);
        }
    }

    Measurements measurements;
    measurements.latencies.reserve(static_cast<std::size_t>(seconds * roomCount) * 2 * playersPerRoom *
                                   packetsPerSecond);
    const auto receivePackets = [&](Player& player) { player.receivePackets(measurements); };
    for (int waitedSeconds = 0; !std::ranges::all_of(players, &Player::isReady); ++waitedSeconds) {
        if (waitedSeconds == 10) throw std::runtime_error{"the clients did not register within 10 s"};
        runPlayers(players, 1s, receivePackets);
    }

    const std::chrono::seconds duration{seconds};
    const Nanoseconds initialCpuTime = relay.getCpuTime();
    runPlayers(players, duration, [&](Player& player) {
        player.receivePackets(measurements);
        player.sendPackets(measurements);
    });
    const double cpuShare = std::chrono::duration<double>{relay.getCpuTime() - initialCpuTime} / duration;
    runPlayers(players, 500ms, receivePackets);
    printResults(measurements, cpuShare, seconds, roomCount);
}

} // namespace

int main(int argc, char** argv) {
    try {
        if (argc < 2 || argc > 4)
            throw std::runtime_error{"usage: tankcity-relay-benchmark RELAY_EXECUTABLE [SECONDS [ROOMS]]"};
        runBenchmark(argv[1], argc > 2 ? std::stoi(argv[2]) : 20, argc > 3 ? std::stoi(argv[3]) : 250);
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return EXIT_FAILURE;
    }
}
