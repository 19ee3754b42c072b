#include "tankcity/transport/connect_attempt.hpp"
#include "tankcity/transport/discovery_packets.hpp"
#include "tankcity/transport/frames.hpp"
#include "tankcity/transport/packet_cipher.hpp"
#include "transport/endpoint_fixture.hpp"

namespace tankcity::transport {
namespace {

// Completes a handshake, and then sends any plaintext.
class RawGuest {
public:
    RawGuest(EndpointFixture& fixture, const EndpointPeer& host)
        : machine_(fixture.network.addPublicMachine()), socket_(machine_, machine_.openSocket(0)),
          path_{.address = host.getAddress()} {
        const Identity identity{.keyPair = generateKeyPair(machine_), .version = encodeVersion({7, "1.0"})};
        ConnectAttempt attempt{machine_, socket_, identity, fixture.startListening(host)};
        REQUIRE(fixture.runUntil(1s, [&] {
            attempt.transmit(machine_.getTime());
            const auto packet = socket_.receive();
            const auto session =
                packet ? attempt.handlePacket(*packet, {.now = machine_.getTime()}) : std::nullopt;
            if (session) cipher_ = std::make_unique<PacketCipher>(session->key, Side::Guest);
            return session.has_value();
        }));
    }

    void sendPlaintext(ByteSpan plaintext) { socket_.send(path_, cipher_->encryptPacket(plaintext)); }
    void sendFrames(const std::vector<Frame>& frames) { sendPlaintext(encodePayload({}, frames)); }

private:
    Machine& machine_;
    PathSocket socket_;
    Path path_;
    std::unique_ptr<PacketCipher> cipher_;
};

} // namespace

TEST_CASE("neither a message nor the secret appears on the wire", "[endpoint][untrusted]") {
    EndpointFixture fixture;
    fixture.recordDatagrams();
    EndpointPeer& host = fixture.addPeerBehindNat(test::NatType::Cone);
    EndpointPeer& guest = fixture.addPublicPeer();
    fixture.connectPeers(guest, host, fixture.startListening(host, fixture.startRelay()));
    const Bytes message{'p', 'l', 'a', 'i', 'n'};
    fixture.runFor(1s, [&] {
        guest.send(Delivery::Unreliable, message);
        host.send(Delivery::Reliable, message);
    });
    CHECK(host.unreliableMessages.at(0) == message);
    CHECK(std::ranges::none_of(fixture.datagrams, [&](const test::SentDatagram& datagram) {
        return std::ranges::contains_subrange(datagram.bytes, message) ||
               std::ranges::contains_subrange(datagram.bytes, ByteSpan{testSecret}.first(4));
    }));
}

TEST_CASE("a packet with any changed or missing byte is ignored", "[endpoint][untrusted]") {
    ConnectedPair pair;
    Bytes packet;
    pair.network.setFilter([&](const test::SentDatagram& datagram) {
        packet = datagram.bytes;
        return false;
    });
    pair.guest.send(Delivery::Unreliable, Bytes{1, 2, 3});
    pair.guest.endpoint->flush();
    pair.network.setFilter({});

    const auto socket = pair.guest.machine.openSocket(0);
    for (std::size_t index = 0; index < packet.size(); ++index) {
        Bytes changed = packet;
        changed[index] ^= 1U;
        socket->send(pair.host.getAddress(), changed);
        socket->send(pair.host.getAddress(), ByteSpan{packet}.first(index));
    }
    socket->send(pair.guest.getAddress(), packet);
    pair.runTick();
    CHECK(pair.host.unreliableMessages.empty());
    CHECK(pair.guest.unreliableMessages.empty());

    // The original is accepted once. Its new address answers no probe, so the host does not move there.
    socket->send(pair.host.getAddress(), packet);
    socket->send(pair.host.getAddress(), packet);
    pair.runTick();
    CHECK(pair.host.unreliableMessages.size() == 1);
    CHECK(pair.host.getInfo().peerAddress == pair.guest.getAddress());
    pair.runFor(10s);
    CHECK(receiveAll(*socket).size() == 1);
}

TEST_CASE("the replay window accepts a late packet once, and none beyond its size", "[endpoint][untrusted]") {
    test::SimulatedNetwork network{1};
    const Key key = generateKeyPair(network.addPublicMachine()).privateKey;
    PacketCipher sender{key, Side::Guest};
    PacketCipher receiver{key, Side::Host};
    std::vector<Bytes> packets(1025);
    std::ranges::generate(packets, [&] { return sender.encryptPacket(Bytes{1}); });
    CHECK(requireValue(receiver.decryptPacket(packets.back())).counter == 1025);
    CHECK_FALSE(receiver.decryptPacket(packets[0]));
    CHECK(requireValue(receiver.decryptPacket(packets[1])).counter == 2);
    CHECK_FALSE(receiver.decryptPacket(packets[1]));
}

TEST_CASE("a handshake with any byte changed never connects with a wrong key", "[endpoint][untrusted]") {
    const PacketType type = GENERATE(PacketType::Challenge, PacketType::Request, PacketType::Accept);
    EndpointFixture fixture;
    EndpointPeer& host = fixture.addPublicPeer();
    EndpointPeer& guest = fixture.addPublicPeer();
    std::size_t changedCount = 0;
    std::size_t packetSize = 1;
    fixture.network.setFilter([&](test::SentDatagram& datagram) {
        if (getPacketType(datagram.bytes) != type) return true;
        packetSize = datagram.bytes.size();
        datagram.bytes[changedCount++ % packetSize] ^= 1U;
        return true;
    });
    const ConnectTarget target = fixture.startListening(host);
    while (changedCount < packetSize) fixture.requireConnectFailure(guest, target);
    CHECK(host.connections.empty());
    CHECK(guest.connections.empty());
}

TEST_CASE("a replayed session makes no connection", "[endpoint][untrusted]") {
    EndpointFixture fixture;
    EndpointPeer& host = fixture.addPublicPeer();
    EndpointPeer& guest = fixture.addPublicPeer();
    fixture.recordDatagrams();
    fixture.connectPeers(guest, host, fixture.startListening(host));
    REQUIRE(fixture.canExchangeMessages(guest, host));
    guest.endpoint.reset();
    fixture.network.setFilter({});
    fixture.runFor(GENERATE(Time{1s}, Time{30s}));

    const auto socket = guest.machine.openSocket(GENERATE(values<Port>({defaultGamePort, 0})));
    for (const test::SentDatagram& datagram : fixture.datagrams) {
        if (datagram.recipient == host.getAddress()) socket->send(datagram.recipient, datagram.bytes);
        fixture.runTick();
    }
    CHECK(host.connections.size() == 1);
    CHECK(host.reliableMessages.size() == 1);
}

TEST_CASE("no answer to an unverified sender is longer than its request", "[endpoint][untrusted]") {
    EndpointFixture fixture;
    const auto lan = fixture.network.addLan();
    EndpointPeer& host = fixture.addPeer(fixture.network.addMachine(lan), {7, std::string(500, 'v')});
    fixture.startListening(host);
    host.endpoint->setListing(GameListing{std::string(500, 'n'), 1});
    const auto socket = fixture.network.addMachine(lan).openSocket(0);
    const Bytes request = GENERATE(encodePacket(HelloPacket{}), encodePacket(DiscoveryQuery{}));
    std::size_t answerCount = 0;
    for (std::size_t size = 0; size <= request.size(); ++size) {
        socket->send(host.getAddress(), ByteSpan{request}.first(size));
        fixture.runTick();
        for (const Bytes& answer : receiveAll(*socket)) {
            CHECK(answer.size() <= size);
            ++answerCount;
        }
    }
    CHECK(answerCount == 1);
}

TEST_CASE("a flood of hellos from one address does not lock others out", "[endpoint][untrusted]") {
    EndpointFixture fixture;
    EndpointPeer& host = fixture.addPublicPeer();
    EndpointPeer& guest = fixture.addPublicPeer();
    const ConnectTarget target = fixture.startListening(host);
    const auto socket = fixture.network.addPublicMachine().openSocket(0);
    const Bytes hello = encodePacket(HelloPacket{});
    const auto sendFlood = [&] {
        for (int index = 0; index < 100; ++index) socket->send(host.getAddress(), hello);
    };
    fixture.runFor(1s, sendFlood);
    guest.endpoint->connect(target);
    fixture.runFor(200ms, sendFlood);
    CHECK(host.connections.size() == 1);
    CHECK(receiveAll(*socket).size() <= 160);
}

TEST_CASE("hellos from many addresses are answered at a bounded rate", "[endpoint][untrusted]") {
    EndpointFixture fixture;
    EndpointPeer& host = fixture.addPublicPeer();
    fixture.startListening(host);
    std::vector<std::unique_ptr<Socket>> sockets(200);
    for (auto& socket : sockets) socket = fixture.network.addPublicMachine().openSocket(0);
    const Bytes hello = encodePacket(HelloPacket{});
    fixture.runFor(500ms, [&] {
        for (const auto& socket : sockets) socket->send(host.getAddress(), hello);
    });
    std::size_t answerCount = 0;
    for (const auto& socket : sockets) answerCount += receiveAll(*socket).size();
    CHECK(answerCount > 1000);
    CHECK(answerCount <= 2000);
}

TEST_CASE("a peer that acknowledges nothing cannot grow the send queue without bound",
          "[endpoint][untrusted]") {
    EndpointFixture fixture;
    EndpointPeer& host = fixture.addPublicPeer();
    RawGuest guest{fixture, host};
    guest.sendFrames({});
    fixture.runTick();
    const Bytes message(maxHostMessageBytes);
    for (int index = 0; index < 7; ++index) host.send(Delivery::Reliable, message);
    fixture.runTick();
    CHECK(host.disconnections.empty());
    host.send(Delivery::Reliable, message);
    fixture.runTick();
    CHECK(host.disconnections.size() == 1);
}

TEST_CASE("random datagrams do not disturb a connection", "[endpoint][untrusted]") {
    ConnectedPair pair;
    const auto socket = pair.network.addPublicMachine().openSocket(0);
    Random random{3};
    pair.runFor(2s, [&] {
        for (int index = 0; index < 30; ++index) {
            Bytes bytes = createRandomBytes(random, 1 + random.nextInt(200));
            bytes[0] = static_cast<std::uint8_t>(0xd0 + random.nextInt(0x18));
            socket->send((index % 2 == 0 ? pair.host : pair.guest).getAddress(), bytes);
        }
    });
    CHECK(pair.canExchangeMessages(pair.host, pair.guest));
    CHECK(pair.host.connections.size() == 1);
    CHECK(pair.host.unreliableMessages.empty());
}

TEST_CASE("a peer that floods loses messages, and one poll reads a bounded number", "[endpoint][untrusted]") {
    ConnectedPair pair;
    RawGuest flooder{pair, pair.host};
    for (int index = 0; index < 2000; ++index) flooder.sendFrames({});
    pair.guest.send(Delivery::Unreliable, Bytes{7});
    pair.guest.endpoint->flush();
    pair.host.poll();
    CHECK(pair.host.unreliableMessages.empty());
    pair.host.poll();
    CHECK(pair.host.unreliableMessages == std::vector<Bytes>{Bytes{7}});

    pair.runFor(1s, [&] { flooder.sendFrames(std::vector(500, Frame{.type = FrameType::Message})); });
    CHECK(pair.host.unreliableMessages.size() < 2100);
    CHECK(pair.guest.getInfo().silence < 250ms);
}

TEST_CASE("a peer that exceeds a limit is disconnected", "[endpoint][untrusted]") {
    EndpointFixture fixture;
    EndpointPeer& host = fixture.addPublicPeer();
    RawGuest guest{fixture, host};
    SECTION("a reliable message of 4097 bytes") {
        guest.sendFrames({{FrameType::Segment, {0, 0, 0, 0, 0, 0, 0x10, 1}}});
    }
    SECTION("a segment beyond the window") {
        guest.sendFrames({{FrameType::Segment, {0, 0, 0, 128, 1}}});
    }
    SECTION("an unreliable message of 1001 bytes") {
        guest.sendFrames({{FrameType::Message, Bytes(1001)}});
    }
    SECTION("a truncated frame") {
        guest.sendPlaintext(Bytes{0, 0, 0, 0, 0, 9, 1});
    }
    fixture.runTick();
    CHECK_FALSE(host.disconnections.at(0).code);
    CHECK(host.reliableMessages.size() + host.unreliableMessages.size() == 0);
}

TEST_CASE("random frames from one peer do not disturb another", "[endpoint][untrusted]") {
    ConnectedPair pair;
    Random random{GENERATE(range<Seed>(1, 6))};
    RawGuest guest{pair, pair.host};
    pair.runFor(1s, [&] {
        using enum FrameType;
        const std::array types{Acknowledgement, NotReceiving, Probe, ProbeReply};
        std::vector<Frame> frames(static_cast<std::size_t>(random.nextInt(4)));
        for (Frame& frame : frames)
            frame = {types[static_cast<std::size_t>(random.nextInt(4))],
                     createRandomBytes(random, random.nextInt(12))};
        guest.sendFrames(frames);
        pair.host.send(Delivery::Reliable, Bytes{1});
    });
    pair.host.connections.resize(1);
    CHECK(pair.canExchangeMessages(pair.host, pair.guest));
}

} // namespace tankcity::transport
