// Raw, replayed and altered datagrams into a listening Endpoint, a connecting one and a LanScanner, while
// those talk to each other and to a relay. The connection must deliver only what was sent.

#include "fuzz_targets.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/relay/relay_server.hpp"
#include "tankcity/transport/endpoint.hpp"
#include "tankcity/transport/lan_scanner.hpp"
#include "tapped_machine.hpp"

#include <map>

namespace tankcity::fuzz {
namespace {

using namespace transport;

enum class PacketOperation : std::uint8_t {
    InjectRaw,     // the argument selects the recipient and the sender
    InjectAltered, // the same, but the payload selects a recent datagram and alters it
    RunTicks,
    SetConnected,
};

// The bits of an input's first byte.
constexpr unsigned usesSecretBit = 1;
constexpr unsigned usesDirectRouteBit = 2;
constexpr unsigned usesRelayBit = 4;

constexpr int maxPacketTargetTicks = 600;

// Its content follows from its index, and some need several datagrams.
Bytes makeNumberedMessage(int index) {
    return Bytes(index % 8 == 7 ? 2500 : 20, static_cast<std::uint8_t>(index));
}

// An Endpoint that sends numbered messages on each connection, and checks those that it receives.
class CheckedEndpoint {
public:
    explicit CheckedEndpoint(Network& network)
        : endpoint(network, network.openSocket(defaultGamePort), {.protocol = 1, .release = "1.0.0"}) {}

    void update() {
        for (const EndpointEvent& event : endpoint.poll()) {
            if (std::holds_alternative<Connected>(event.content)) streams_[event.connection] = {};
            const auto* const message = std::get_if<MessageReceived>(&event.content);
            if (message == nullptr) continue;
            const int index =
                message->delivery == Delivery::Reliable ? streams_.at(event.connection).receivedCount++ : 0;
            require(message->bytes == makeNumberedMessage(index),
                    "a message is authentic, and in order if reliable");
        }
        for (auto& [connection, stream] : streams_) {
            endpoint.send(connection, Delivery::Unreliable, makeNumberedMessage(0));
            endpoint.send(connection, Delivery::Reliable, makeNumberedMessage(stream.sentCount++));
        }
        endpoint.flush();
    }

    Endpoint endpoint;

private:
    struct StreamCounts {
        int sentCount = 0;
        int receivedCount = 0;
    };

    std::map<ConnectionId, StreamCounts> streams_;
};

class PacketScenario {
public:
    explicit PacketScenario(unsigned flags) {
        const Secret secret{1, 2, 3};
        const Address relayAddress = relayMachine_.getAddress(defaultRelayPort);
        host_.endpoint.listen({.secret = secret, .reach = Reach::Internet, .relay = relayAddress});
        host_.endpoint.setListing(GameListing{.hostName = "Host", .playerCount = 1});
        ConnectTarget target;
        if ((flags & usesSecretBit) != 0) target.secret = secret;
        if ((flags & usesDirectRouteBit) != 0) target.addresses.add(hostMachine_.getAddress(defaultGamePort));
        if ((flags & usesRelayBit) != 0) target.relay = relayAddress;
        guest_.endpoint.connect(target);
    }

    void applyRecord(const Record& record) {
        TappedMachine& machine =
            *std::array{&hostMachine_, &guestMachine_, &scannerMachine_, &relayMachine_}[record.argument % 4];
        const int variant = record.argument / 4;
        switch (getOperation(record, PacketOperation::SetConnected)) {
        case PacketOperation::InjectRaw: return machine.injectDatagram(selectSender(variant), record.payload);
        case PacketOperation::InjectAltered: return injectAltered(machine, variant, record.payload);
        case PacketOperation::SetConnected: return machine.setConnected(variant % 2 == 0);
        case PacketOperation::RunTicks:
            // A long step reaches the timeouts within few ticks.
            if (record.argument >= 128) return runTick((record.argument - 127) * std::chrono::seconds{1});
            for (int index = 0; index <= record.argument % 16; ++index) runTick(tickDuration);
        }
    }

    void runTick(Time duration) {
        if (++tickCount_ > maxPacketTargetTicks) return;
        network_.advanceTime(duration);
        relay_.update();
        host_.update();
        guest_.update();
        scanner_.update();
        require(std::cmp_less_equal(scanner_.getGames().size(), maxDiscoveredGames),
                "the list of games is capped");
        for (const DiscoveredGame& game : scanner_.getGames())
            require(sanitizeText(game.listing.hostName) == game.listing.hostName,
                    "a listed name is sanitized");
        for (TappedMachine* machine : {&relayMachine_, &scannerMachine_, &hostMachine_, &guestMachine_})
            for (CapturedDatagram& datagram : machine->takeSentDatagrams()) {
                require(datagram.bytes.size() <= maxDatagramBytes, "a datagram is at most maxDatagramBytes");
                captured_.push_back(std::move(datagram));
            }
    }

    const std::vector<CapturedDatagram>& getCapturedDatagrams() const { return captured_; }

private:
    Address selectSender(int index) const {
        if (index == 0) return hostMachine_.getAddress(defaultGamePort);
        if (index == 1) return guestMachine_.getAddress(defaultGamePort);
        if (index == 2) return relayMachine_.getAddress(defaultRelayPort);
        const IpAddress ip = index % 2 == 0 ? scannerMachine_.getAddress(0).ip : IpAddress{0xc6336401};
        return {.ip = ip, .port = static_cast<Port>(index - 3)};
    }

    // `payload` is the datagram's age, a number of bytes to remove from its end, an offset, and a mask to XOR
    // there. Sender 0 is the original one.
    void injectAltered(TappedMachine& machine, int senderIndex, ByteSpan payload) const {
        if (captured_.empty()) return;
        ByteReader reader{payload};
        CapturedDatagram datagram =
            captured_[captured_.size() - 1 - reader.readInteger<std::uint8_t>() % captured_.size()];
        Bytes& bytes = datagram.bytes;
        bytes.resize(bytes.size() - std::min<std::size_t>(bytes.size(), reader.readInteger<std::uint8_t>()));
        std::size_t offset = reader.readInteger<std::uint8_t>();
        for (const std::uint8_t mask : reader.readRemainingBytes()) {
            bytes.resize(std::max(bytes.size(), offset + 1));
            bytes[offset++] ^= mask;
        }
        machine.injectDatagram(senderIndex == 0 ? datagram.sender : selectSender(senderIndex), bytes);
    }

    test::SimulatedNetwork network_{1};
    test::SimulatedNetwork::LanId lan_ = network_.addLan();
    TappedMachine hostMachine_{network_.addMachine(lan_), 1};
    TappedMachine guestMachine_{network_.addMachine(lan_), 2};
    TappedMachine scannerMachine_{network_.addMachine(lan_), 3};
    TappedMachine relayMachine_{network_.addPublicMachine(), 4};
    std::unique_ptr<Socket> relaySocket_ = relayMachine_.openSocket(defaultRelayPort);
    relay::RelayServer relay_{relayMachine_, *relaySocket_};
    CheckedEndpoint host_{hostMachine_};
    CheckedEndpoint guest_{guestMachine_};
    LanScanner scanner_{scannerMachine_};
    std::vector<CapturedDatagram> captured_;
    int tickCount_ = 0;
};

} // namespace

void fuzzPackets(ByteSpan input) {
    ByteReader reader{input};
    PacketScenario scenario{reader.readInteger<std::uint8_t>()};
    for (const Record& record : readRecords(reader.readRemainingBytes())) scenario.applyRecord(record);
    scenario.runTick(tickDuration);
}

Corpus createPacketCorpus() {
    Corpus corpus;
    for (const unsigned flags :
         {usesDirectRouteBit, usesSecretBit | usesDirectRouteBit, usesSecretBit | usesRelayBit}) {
        ByteWriter altered;
        altered.writeInteger(static_cast<std::uint8_t>(flags));
        ByteWriter raw = altered;
        PacketScenario scenario{flags};
        for (int tick = 0; tick < 12; ++tick) {
            scenario.runTick(tickDuration);
            writeRecord(altered, PacketOperation::RunTicks, 0);
            for (std::uint8_t age = 0; age < 3; ++age)
                writeRecord(altered, PacketOperation::InjectAltered, age, Bytes{age, 0, 8, 1});
        }
        writeRecord(altered, PacketOperation::RunTicks, 15);
        corpus.push_back(altered.getBytes());

        std::map<std::uint8_t, Bytes> datagramsByType;
        for (const CapturedDatagram& datagram : scenario.getCapturedDatagrams())
            if (!datagram.bytes.empty()) datagramsByType.emplace(datagram.bytes[0], datagram.bytes);
        writeRecord(raw, PacketOperation::RunTicks, 0);
        for (const auto& [type, bytes] : datagramsByType)
            for (const int argument : {4, 1, 2})
                writeRecord(raw, PacketOperation::InjectRaw, argument, bytes);
        corpus.push_back(raw.getBytes());
    }
    return corpus;
}

} // namespace tankcity::fuzz
