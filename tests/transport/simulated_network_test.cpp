#include "transport/endpoint_fixture.hpp"

namespace tankcity::transport {
namespace {

// Returns the sequence numbers that arrive of 10,000 datagrams, which are sent 1 ms apart.
std::vector<int> listArrivals(Seed seed, const test::LinkConfig& link) {
    test::SimulatedNetwork network{seed};
    Machine& machine = network.addPublicMachine();
    machine.setLink(link);
    const auto receiver = machine.openSocket(1);
    const auto sender = network.addPublicMachine().openSocket(0);
    std::vector<int> arrivals;
    for (std::uint16_t sequence = 0; sequence < 10'000; ++sequence) {
        ByteWriter writer;
        writer.writeInteger(sequence);
        sender->send({machine.listLocalAddresses().front(), 1}, writer.getBytes());
        network.advanceTime(1ms);
        while (const auto datagram = receiver->receive())
            arrivals.push_back(ByteReader{datagram->bytes}.readInteger<std::uint16_t>());
    }
    return arrivals;
}

} // namespace

TEST_CASE("a simulated link has its configured loss and burst length", "[simulated_network]") {
    const std::vector<int> arrivals = listArrivals(1, {.lossPercent = 30, .meanBurstLength = 4});
    int burstCount = 0;
    for (std::size_t index = 1; index < arrivals.size(); ++index)
        if (arrivals[index] != arrivals[index - 1] + 1) ++burstCount;
    CHECK(std::abs(std::ssize(arrivals) - 7000) < 300);
    CHECK(std::abs(burstCount - 3000 / 4) < 75);
}

TEST_CASE("a simulated link reorders and duplicates as its seed determines", "[simulated_network]") {
    const test::LinkConfig link{.delay = 5ms, .jitter = 5ms, .duplicatePercent = 10};
    const std::vector<int> arrivals = listArrivals(1, link);
    CHECK_FALSE(std::ranges::is_sorted(arrivals));
    CHECK(std::abs(std::ssize(arrivals) - 11'000) < 150);
    CHECK((arrivals == listArrivals(1, link)));
    CHECK((arrivals != listArrivals(2, link)));
}

} // namespace tankcity::transport
