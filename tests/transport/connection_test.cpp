#include "transport/endpoint_fixture.hpp"

#include <set>

namespace tankcity::transport {

TEST_CASE("a message a tick costs one datagram and 29 bytes", "[endpoint]") {
    ConnectedPair pair;
    pair.runFor(1s);
    pair.recordDatagrams();
    const std::int64_t endpointBytes = pair.guest.endpoint->getSentBytes();
    const std::int64_t connectionBytes = pair.guest.getInfo().sentBytes;
    pair.runFor(1s, [&] {
        pair.guest.send(Delivery::Unreliable, Bytes(60));
        pair.host.send(Delivery::Unreliable, Bytes(60));
    });
    CHECK(pair.datagrams.size() == 120);
    CHECK(std::ranges::all_of(pair.datagrams,
                              [](const auto& datagram) { return datagram.bytes.size() == 60 + 29; }));
    CHECK(pair.guest.endpoint->getSentBytes() - endpointBytes == std::int64_t{60} * (60 + 29 + 28));
    CHECK(pair.guest.getInfo().sentBytes - connectionBytes == std::int64_t{60} * (60 + 29 + 28));
}

TEST_CASE("an idle connection sends five keep-alives a second", "[endpoint]") {
    ConnectedPair pair;
    pair.runFor(1s);
    pair.recordDatagrams();
    Time maxSilence{};
    pair.runFor(10s, [&] { maxSilence = std::max(maxSilence, pair.host.getInfo().silence); });
    CHECK(pair.datagrams.size() == 2UZ * 50);
    CHECK(maxSilence < 220ms);
}

TEST_CASE("the round trip excludes the waits for a poll", "[endpoint]") {
    const Time delay = GENERATE(Time{0}, Time{300us}, Time{20ms}, Time{125ms});
    ConnectedPair pair;
    pair.guest.machine.setLink({.delay = delay});
    pair.runFor(3s);
    CHECK(std::chrono::abs(pair.guest.getInfo().roundTrip - 2 * delay) < 17ms);
    CHECK(std::chrono::abs(pair.host.getInfo().roundTrip - 2 * delay) < 17ms);
}

TEST_CASE("an unreliable message arrives at most once", "[endpoint]") {
    ConnectedPair pair{{.delay = 50ms, .jitter = 40ms, .duplicatePercent = 50}};
    std::uint8_t sentCount = 0;
    pair.runFor(2s, [&] { pair.guest.send(Delivery::Unreliable, Bytes{sentCount++}); });
    pair.runFor(1s);
    CHECK(pair.host.unreliableMessages.size() == sentCount);
    CHECK(std::set(pair.host.unreliableMessages.begin(), pair.host.unreliableMessages.end()).size() ==
          sentCount);
}

TEST_CASE("reliable messages arrive once and in order under loss, reordering and duplicates", "[endpoint]") {
    const Seed seed = GENERATE(range<Seed>(1, 31));
    CAPTURE(seed);
    Random random{seed};
    ConnectedPair pair{{}, seed};
    pair.guest.machine.setLink({.delay = 125ms,
                                .jitter = 60ms,
                                .lossPercent = 30,
                                .meanBurstLength = 1 + random.nextInt(4),
                                .duplicatePercent = 10});
    std::vector<Bytes> fromHost;
    std::vector<Bytes> fromGuest;
    pair.runFor(3s, [&] {
        const int maxHostBytes = random.rollOneIn(20) ? 20'000 : 40;
        pair.host.send(Delivery::Reliable,
                       fromHost.emplace_back(createRandomBytes(random, random.nextInt(maxHostBytes))));
        if (random.rollOneIn(10))
            pair.guest.send(Delivery::Reliable,
                            fromGuest.emplace_back(createRandomBytes(random, random.nextInt(4097))));
    });
    CHECK(pair.runUntil(30s, [&] {
        return pair.host.getInfo().unacknowledgedBytes + pair.guest.getInfo().unacknowledgedBytes == 0;
    }));
    CHECK((pair.guest.reliableMessages == fromHost));
    CHECK((pair.host.reliableMessages == fromGuest));
}

TEST_CASE("100 kB take under 2 s at 250 ms, with little overhead", "[endpoint]") {
    ConnectedPair pair{{.delay = 125ms}};
    pair.host.send(Delivery::Reliable, Bytes(100'000));
    CHECK_FALSE(pair.runUntil(1s, [&] { return !pair.guest.reliableMessages.empty(); }));
    CHECK(pair.runUntil(1s, [&] { return !pair.guest.reliableMessages.empty(); }));
    CHECK(pair.host.getInfo().sentBytes < 115'000);
}

TEST_CASE("3 kB nearly always arrive within 1 s at 250 ms with 30% loss", "[endpoint]") {
    ConnectedPair pair{{.delay = 125ms, .jitter = 15ms, .lossPercent = 30}};
    int lateCount = 0;
    for (int index = 0; index < 200; ++index) {
        pair.guest.reliableMessages.clear();
        pair.host.send(Delivery::Reliable, Bytes(3000));
        if (!pair.runUntil(1s, [&] { return !pair.guest.reliableMessages.empty(); })) ++lateCount;
        REQUIRE(pair.runUntil(10s, [&] { return pair.host.getInfo().unacknowledgedBytes == 0; }));
    }
    CHECK(lateCount <= 4);
}

TEST_CASE("an outage suspends messages, and delivery resumes about a round trip after it", "[endpoint]") {
    ConnectedPair pair{{.delay = 125ms}};
    pair.guest.machine.setConnected(false);
    pair.host.send(Delivery::Reliable, Bytes(2000));
    pair.runFor(1100ms);
    pair.recordDatagrams();
    pair.runFor(4s, [&] { pair.host.send(Delivery::Unreliable, Bytes(60)); });
    CHECK(pair.host.getInfo().silence > 5s);
    CHECK(pair.datagrams.size() <= 2UZ * 41);
    CHECK(
        std::ranges::all_of(pair.datagrams, [](const auto& datagram) { return datagram.bytes.size() < 40; }));

    pair.guest.machine.setConnected(true);
    CHECK(pair.runUntil(400ms, [&] { return !pair.guest.reliableMessages.empty(); }));
}

TEST_CASE("a silent connection ends after connectionTimeout", "[endpoint]") {
    ConnectedPair pair;
    pair.guest.machine.setConnected(false);
    pair.runFor(connectionTimeout - 1s);
    CHECK(pair.host.disconnections.empty());
    pair.runFor(2s);
    CHECK_FALSE(pair.host.disconnections.at(0).code);
    CHECK_FALSE(pair.guest.disconnections.at(0).code);
    CHECK_FALSE(pair.host.endpoint->findInfo(pair.host.connections.at(0)));
}

TEST_CASE("messages of the maximum sizes arrive, and longer ones do not", "[endpoint]") {
    ConnectedPair pair;
    pair.guest.send(Delivery::Unreliable, Bytes(maxUnreliableMessageBytes + 1));
    pair.guest.send(Delivery::Unreliable, Bytes(maxUnreliableMessageBytes));
    pair.guest.send(Delivery::Reliable, Bytes(maxGuestMessageBytes));
    pair.host.send(Delivery::Reliable, Bytes(maxHostMessageBytes));
    REQUIRE(pair.runUntil(10s, [&] { return !pair.guest.reliableMessages.empty(); }));
    CHECK(pair.guest.reliableMessages.at(0).size() == maxHostMessageBytes);
    CHECK(pair.host.reliableMessages.at(0).size() == maxGuestMessageBytes);
    CHECK(pair.host.unreliableMessages == std::vector<Bytes>{Bytes(maxUnreliableMessageBytes)});

    pair.guest.send(Delivery::Reliable, Bytes(maxGuestMessageBytes + 1));
    pair.runFor(100ms);
    CHECK_FALSE(pair.guest.disconnections.at(0).code);
    CHECK_FALSE(pair.host.disconnections.at(0).code);
    CHECK(pair.host.reliableMessages.size() == 1);
}

TEST_CASE("a close right after the handshake survives loss", "[endpoint]") {
    EndpointFixture fixture{GENERATE(range<Seed>(1, 11))};
    const bool isClosedByHost = GENERATE(false, true);
    EndpointPeer& host = fixture.addPublicPeer();
    EndpointPeer& guest = fixture.addPublicPeer();
    guest.machine.setLink({.delay = 60ms, .jitter = 30ms, .lossPercent = 30, .meanBurstLength = 2});
    guest.endpoint->connect(fixture.startListening(host));
    EndpointPeer& closer = isClosedByHost ? host : guest;
    const EndpointPeer& other = isClosedByHost ? guest : host;

    REQUIRE(fixture.runUntil(connectTimeout, [&] { return !closer.connections.empty(); }));
    closer.endpoint->close(closer.connections.front(), CloseCode{42});
    CHECK_FALSE(closer.endpoint->findInfo(closer.connections.front()));
    fixture.runFor(3s);
    CHECK(other.connections.size() == 1);
    REQUIRE(other.disconnections.size() == 1);
    CHECK(other.disconnections.front().code == CloseCode{42});
    CHECK(closer.disconnections.empty());
}

TEST_CASE("a destroyed endpoint closes with code 0, although the first copies are lost", "[endpoint]") {
    ConnectedPair pair;
    pair.network.setFilter([sentCount = 0](const test::SentDatagram&) mutable { return ++sentCount > 4; });
    pair.guest.endpoint.reset();
    pair.runTick();
    CHECK(pair.host.disconnections.at(0).code == CloseCode{0});
    CHECK(pair.guest.machine.getOpenSocketCount() == 0);
}

} // namespace tankcity::transport
