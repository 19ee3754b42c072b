// Arbitrary messages into the decoder, and through a real connection into an OnlineSession. The seed inputs
// are recorded from a game between a real host and a real guest.

#include "session_scenario.hpp"
#include "tankcity/net/messages.hpp"

#include <map>
#include <ranges>

namespace tankcity::fuzz {
namespace {

using namespace transport;

template <class Message>
void checkDecoding(ByteSpan bytes) {
    const auto message = net::decodeMessage<Message>(bytes);
    if (!message) return;
    const Bytes encoded = net::encodeMessage(*message);
    const auto decodedAgain = net::decodeMessage<Message>(encoded);
    require(decodedAgain && net::encodeMessage(*decodedAgain) == encoded, "a message survives encoding");
}

// The first byte selects the offer, and records follow.
void fuzzSession(SessionSide side, ByteSpan input) {
    ByteReader reader{input};
    SessionScenario scenario{side, reader.readInteger<std::uint8_t>()};
    for (const Record& record : readRecords(reader.readRemainingBytes())) scenario.applyRecord(record);
    scenario.applyRecord({.operation = std::to_underlying(SessionOperation::RunTicks), .argument = 10});
}

class RecordedScenario {
public:
    RecordedScenario(SessionSide side, std::uint8_t offerIndex) : scenario(side, offerIndex) {
        input.writeInteger(offerIndex);
    }

    void applyOperation(SessionOperation operation, ByteSpan payload = {}) {
        writeRecord(input, operation, 0, payload);
        scenario.applyRecord({.operation = std::to_underlying(operation), .payload = payload});
    }

    SessionScenario scenario;
    ByteWriter input;
};

// Each side is connected to a stand-in for the other, whose key it expects in the room.
Bytes adaptHostMessage(ByteSpan bytes, const SessionScenario& host, const SessionScenario& guest) {
    net::HostMessage message = net::decodeMessage<net::HostMessage>(bytes).value();
    if (auto* const room = std::get_if<net::Room>(&message))
        for (net::Member& member : room->members)
            member.key = member.key == host.getPeerKey() ? guest.getSessionKey() : guest.getPeerKey();
    return decompressHostMessage(net::encodeMessage(message));
}

void passMessages(RecordedScenario& host, RecordedScenario& guest) {
    for (const MessageReceived& message : guest.scenario.takeMessages())
        host.applyOperation(message.delivery == Delivery::Reliable ? SessionOperation::SendReliable
                                                                   : SessionOperation::SendUnreliable,
                            message.bytes);
    for (const MessageReceived& message : host.scenario.takeMessages()) {
        if (message.delivery == Delivery::Reliable)
            guest.applyOperation(SessionOperation::SendReliable,
                                 adaptHostMessage(message.bytes, host.scenario, guest.scenario));
        else
            guest.applyOperation(SessionOperation::SendUnreliable, message.bytes);
    }
}

// Returns an input that reaches an expedition's ballot, and ends after the guest's pick and vote.
Bytes recordBallot(SessionSide side, std::uint8_t offerIndex) {
    RecordedScenario host{SessionSide::Host, offerIndex};
    RecordedScenario guest{SessionSide::Guest, offerIndex};
    const auto runTicks = [&](int tickCount) {
        for (; tickCount > 0; --tickCount) {
            passMessages(host, guest);
            host.applyOperation(SessionOperation::RunTicks);
            guest.applyOperation(SessionOperation::RunTicks);
        }
    };
    const auto sendRequest = [&](const net::Request& request) {
        host.applyOperation(SessionOperation::SendReliable, net::encodeMessage(net::GuestMessage{request}));
        runTicks(10);
    };
    runTicks(10);
    sendRequest(net::SetChassis{.chassis = sim::Chassis::Scout});
    host.applyOperation(SessionOperation::StartGame);
    runTicks(30);
    host.applyOperation(SessionOperation::StartGame);
    guest.applyOperation(SessionOperation::StartGame);
    for (int tick = 0; tick < 700 && !guest.scenario.getRoom().ballot; ++tick) runTicks(1);
    require(guest.scenario.getRoom().ballot.has_value(), "the recorded expedition reaches its ballot");
    const net::StageId stageId = host.scenario.getRoom().stageId;
    sendRequest(net::SubmitPick{stageId, 1, match::Pick::Repair});
    sendRequest(net::SubmitVote{stageId, 1, level::Road::Risky});
    return (side == SessionSide::Host ? host : guest).input.getBytes();
}

// For each offer, it has an input that ends in the lobby, one in the intro, and one in play.
Corpus recordSessionCorpus(SessionSide side) {
    constexpr int startTick = 10;
    constexpr int playTick = startTick + net::stageIntroTicks;
    const std::map<int, net::GuestMessage> guestMessagesByTick{
        {startTick - 4, net::Request{net::SetReady{}}},
        {playTick + 10, net::Request{net::PlaceMarker{.playerIndex = 1, .position = {8, 8}}}},
        {playTick + 20, net::Request{net::SetPlayerCount{.playerCount = 2}}},
        {playTick + 30, net::Request{net::CycleOrder{.playerIndex = 1}}},
        {playTick + 40, net::ResyncRequest{}},
        {playTick + 70, net::Request{net::SetPaused{}}},
    };

    Corpus corpus{recordBallot(side, expeditionOfferIndex), recordBallot(side, savedRunOfferIndex)};
    for (std::uint8_t offerIndex = 0; offerIndex < sessionOfferCount; ++offerIndex) {
        RecordedScenario host{SessionSide::Host, offerIndex};
        RecordedScenario guest{SessionSide::Guest, offerIndex};
        for (int tick = 0; tick <= playTick + 80; ++tick) {
            if (tick == startTick || tick == startTick + 20 || tick == playTick + 80)
                corpus.push_back((side == SessionSide::Host ? host : guest).input.getBytes());
            if (tick == startTick) host.applyOperation(SessionOperation::StartGame);
            if (const auto found = guestMessagesByTick.find(tick); found != guestMessagesByTick.end())
                host.applyOperation(SessionOperation::SendReliable, net::encodeMessage(found->second));
            passMessages(host, guest);
            host.applyOperation(SessionOperation::RunTicks);
            guest.applyOperation(SessionOperation::RunTicks);
        }
    }
    return corpus;
}

} // namespace

void fuzzMessage(ByteSpan input) {
    checkDecoding<net::GuestMessage>(input);
    checkDecoding<net::HostMessage>(input);
    checkDecoding<net::GuestInputPacket>(input);
    checkDecoding<net::HostInputPacket>(input);
}

Corpus createMessageCorpus() {
    // One message for each first byte and size.
    std::map<std::pair<std::uint8_t, std::size_t>, Bytes> messages;
    for (const SessionSide side : {SessionSide::Host, SessionSide::Guest})
        for (const Bytes& input : recordSessionCorpus(side))
            for (const Record& record : readRecords(ByteSpan{input}.subspan(1)))
                if (!record.payload.empty())
                    messages[{record.payload[0], record.payload.size()}].assign_range(record.payload);
    return {std::from_range, messages | std::views::values};
}

void fuzzHost(ByteSpan input) {
    fuzzSession(SessionSide::Host, input);
}

Corpus createHostCorpus() {
    return recordSessionCorpus(SessionSide::Host);
}

void fuzzGuest(ByteSpan input) {
    fuzzSession(SessionSide::Guest, input);
}

Corpus createGuestCorpus() {
    return recordSessionCorpus(SessionSide::Guest);
}

} // namespace tankcity::fuzz
