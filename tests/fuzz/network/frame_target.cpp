// What an authenticated peer can send: arbitrary plaintext, encrypted with the right key, into a Connection.

#include "fuzz_targets.hpp"
#include "tankcity/transport/connection.hpp"
#include "tapped_machine.hpp"

namespace tankcity::fuzz {
namespace {

using namespace transport;

enum class FrameOperation : std::uint8_t {
    Receive,      // the argument selects the path
    QueueMessage, // for the peer to acknowledge
    Transmit,     // after as many ticks as the argument
};

Path selectFramePath(std::uint8_t index) {
    return {.address = {.ip = IpAddress{index < 128 ? 0xc0a80102 : 0xc6336401},
                        .port = static_cast<Port>(defaultGamePort + index)}};
}

void checkMessageSizes(const std::vector<EndpointEvent>& events, Side recipient) {
    const std::size_t maxReliableBytes = recipient == Side::Host ? maxGuestMessageBytes : maxHostMessageBytes;
    for (const EndpointEvent& event : events) {
        if (const auto* message = std::get_if<MessageReceived>(&event.content))
            require(
                message->bytes.size() <=
                    (message->delivery == Delivery::Reliable ? maxReliableBytes : maxUnreliableMessageBytes),
                "a message is within its size limit");
        if (std::holds_alternative<Disconnected>(event.content))
            require(&event == &events.back(), "Disconnected is the last event");
    }
}

} // namespace

void fuzzFrames(ByteSpan input) {
    ByteReader reader{input};
    const Side side = reader.readInteger<std::uint8_t>() % 2 == 0 ? Side::Host : Side::Guest;
    test::SimulatedNetwork network{1};
    TappedMachine machine{network.addPublicMachine(), 1};
    machine.setConnected(false);
    generateKeyPair(machine); // initializes libsodium
    PathSocket socket{machine, machine.openSocket(defaultGamePort)};
    const Session session{.side = side, .path = selectFramePath(0), .otherPaths = {selectFramePath(128)}};
    Connection connection{machine, socket, ConnectionId{}, session};
    PacketCipher peerCipher{session.key, side == Side::Host ? Side::Guest : Side::Host};

    std::vector<EndpointEvent> events;
    for (const Record& record : readRecords(reader.readRemainingBytes())) {
        switch (getOperation(record, FrameOperation::Transmit)) {
        case FrameOperation::Receive: {
            const std::size_t size = std::min(record.payload.size(), maxDatagramBytes - cipherOverheadBytes);
            const Bytes packet = peerCipher.encryptPacket(record.payload.first(size));
            connection.handlePacket({.path = selectFramePath(record.argument), .bytes = packet},
                                    {.now = network.getTime(), .sincePreviousPoll = tickDuration}, events);
            break;
        }
        case FrameOperation::QueueMessage:
            connection.queueMessage(Delivery::Reliable, Bytes(std::size_t{16} * record.argument));
            break;
        case FrameOperation::Transmit:
            network.advanceTime(record.argument * tickDuration);
            connection.checkLimits(network.getTime(), events);
            connection.transmit(network.getTime());
            break;
        }
        for (const CapturedDatagram& datagram : machine.takeSentDatagrams())
            require(datagram.bytes.size() <= maxRelayPayloadBytes, "a packet fits through a relay");
        require(connection.getInfo(network.getTime()).roundTrip >= Time{}, "the round trip is not negative");
    }
    checkMessageSizes(events, side);
}

Corpus createFrameCorpus() {
    ReliableSender sender;
    sender.queueMessage(Bytes(10));
    sender.queueMessage(Bytes(1100));
    std::vector<Frame> frames{{.type = FrameType::Message, .content = {1, 2, 3}},
                              {.type = FrameType::NotReceiving},
                              {.type = FrameType::Probe, .content = Bytes(sizeof(ProbeToken))},
                              {.type = FrameType::ProbeReply, .content = Bytes(sizeof(ProbeToken))}};
    sender.appendDueSegments(frames, Time{}, {}, Route::Direct);
    ReliableReceiver receiver{maxGuestMessageBytes};
    receiver.handleSegment(frames.back().content);
    frames.push_back(receiver.createAcknowledgement());
    frames.push_back({.type = FrameType::Close, .content = {1}});

    Corpus corpus;
    for (std::uint8_t sideByte = 0; sideByte < 2; ++sideByte) {
        ByteWriter writer;
        writer.writeInteger(sideByte);
        for (const Frame& frame : frames) {
            writeRecord(writer, FrameOperation::Receive, sideByte, encodePayload({}, {&frame, 1}));
            writeRecord(writer, FrameOperation::QueueMessage, 100);
            writeRecord(writer, FrameOperation::Transmit, 1);
        }
        corpus.push_back(writer.getBytes());
    }
    return corpus;
}

} // namespace tankcity::fuzz
