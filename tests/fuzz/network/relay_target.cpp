// Datagrams from several addresses, and steps of time, into a RelayServer. Each answer is checked against a
// model of who is verified and who is in which room.

#include "fuzz_targets.hpp"
#include "tankcity/relay/relay_server.hpp"
#include "tapped_machine.hpp"

#include <map>
#include <set>

namespace tankcity::fuzz {
namespace {

using namespace transport;

enum class RelayOperation : std::uint8_t {
    SendRaw,
    SendWithCookie, // a RelayRegister gets the last cookie that its sender has received
    AdvanceTime,
};

constexpr relay::RelayLimits fuzzedRelayLimits{.maxRooms = 3,
                                               .maxRoomsPerIp = 2,
                                               .maxRegistrationsPerIp = 40,
                                               .maxPacketsPerSecond = 5,
                                               .maxBytesPerSecond = 1200};

// Four IP addresses, with 64 ports each. Port 0 is among them.
Address selectRelaySender(std::uint8_t index) {
    return {.ip = IpAddress{0xc6336401U + index / 64U}, .port = static_cast<Port>(index % 64)};
}

class RelayModel {
public:
    std::optional<RelayCookie> findLastCookie(Address address) const {
        const auto found = cookies_.find(address);
        return found == cookies_.end() ? std::nullopt : std::optional{found->second.back()};
    }

    void checkExchange(Address sender, ByteSpan request, const std::vector<CapturedDatagram>& answers,
                       Time now) {
        const std::optional<RelayPacket> packet = decodeRelayPacket(request);
        if (!packet) return require(answers.empty(), "a malformed datagram has no answer");
        if (const auto* forward = std::get_if<RelayForward>(&*packet))
            return checkForward(sender, *forward, answers);
        if (const auto* registration = std::get_if<RelayRegister>(&*packet))
            return checkRegister(sender, *registration, answers, now);
        require(answers.empty(), "only RelayRegister and RelayForward cause a datagram");
        if (const auto* leave = std::get_if<RelayLeave>(&*packet))
            std::erase_if(hosts_, [&](const auto& host) { return host.second.token == leave->token; });
    }

private:
    struct LiveHost {
        RelayToken token{};
        Address address;
        Time renewalTime{};
    };

    void checkForward(Address sender, const RelayForward& forward,
                      const std::vector<CapturedDatagram>& answers) {
        if (answers.empty()) return;
        require(answers.size() == 1, "a payload is forwarded at most once");
        const auto delivery = std::get<RelayDeliver>(decodeRelayPacket(answers[0].bytes).value());
        require(std::ranges::equal(delivery.payload, forward.payload), "a payload is unchanged");
        const auto source = requests_.find({.address = sender, .channel = forward.channel});
        const auto target = requests_.find({.address = answers[0].recipient, .channel = delivery.channel});
        require(source != requests_.end() && target != requests_.end(), "both ends are verified");
        require(source->second.room == target->second.room, "both ends are in one room");
        require(source->second.role != target->second.role, "exactly one end is the host");
        require((delivery.sender == RelayPeerId::Host) == (source->second.role == RelayRole::Host),
                "only the host has the host's id");
    }

    void checkRegister(Address sender, const RelayRegister& request,
                       const std::vector<CapturedDatagram>& answers, Time now) {
        if (!answers.empty()) {
            const RelayPacket first = decodeRelayPacket(answers[0].bytes).value();
            if (const auto* challenge = std::get_if<RelayChallenge>(&first)) {
                require(answers.size() == 1 && answers[0].recipient == sender &&
                            answers[0].bytes.size() <= encodeRelayPacket(request).size(),
                        "there is no amplification");
                cookies_[sender].push_back(challenge->cookie);
                return;
            }
        }
        if (!cookies_.contains(sender) || !std::ranges::contains(cookies_.at(sender), request.cookie))
            return require(answers.empty(), "an unverified address gets only a challenge");

        requests_[{.address = sender, .channel = request.channel}] = request;
        verifiedAddresses_.insert(sender);
        // A client can replace what is at its own address, and a host can move unanswered.
        std::erase_if(hosts_, [&](const auto& host) {
            return host.second.address == sender || host.second.token == request.token ||
                   now - host.second.renewalTime > relay::registrationTimeout;
        });
        for (const CapturedDatagram& answer : answers) {
            require(verifiedAddresses_.contains(answer.recipient),
                    "a status goes only to a verified address");
            const auto status = std::get<RelayStatus>(decodeRelayPacket(answer.bytes).value());
            if (status.result == RelayResult::NoSuchRoom)
                require(!hosts_.contains(request.room), "a live host's room stays open");
            if (status.result != RelayResult::Registered || request.role != RelayRole::Host) continue;
            const LiveHost host{.token = request.token, .address = sender, .renewalTime = now};
            require(hosts_.emplace(request.room, host).second, "a live host keeps its room");
        }
    }

    std::map<Address, std::vector<RelayCookie>> cookies_;
    std::set<Address> verifiedAddresses_;
    std::map<relay::ClientKey, RelayRegister> requests_; // the last verified one
    std::map<RelayRoomId, LiveHost> hosts_;
};

Bytes insertCookie(ByteSpan datagram, std::optional<RelayCookie> cookie) {
    std::optional<RelayPacket> packet = decodeRelayPacket(datagram);
    auto* const request = packet ? std::get_if<RelayRegister>(&*packet) : nullptr;
    if (request == nullptr || !cookie) return {std::from_range, datagram};
    request->cookie = *cookie;
    return encodeRelayPacket(*request);
}

} // namespace

void fuzzRelay(ByteSpan input) {
    test::SimulatedNetwork network{1};
    // The key depends on the input, so that the fuzzer cannot reuse a cookie that it saw in a comparison.
    TappedMachine machine{network.addPublicMachine(), std::hash<std::string_view>{}(toText(input))};
    machine.setConnected(false);
    const auto socket = machine.openSocket(defaultRelayPort);
    relay::RelayServer server{machine, *socket, fuzzedRelayLimits};
    RelayModel model;

    for (const Record& record : readRecords(input)) {
        const RelayOperation operation = getOperation(record, RelayOperation::AdvanceTime);
        if (operation == RelayOperation::AdvanceTime) {
            network.advanceTime(record.argument * std::chrono::milliseconds{250});
            continue;
        }
        const Address sender = selectRelaySender(record.argument);
        const Bytes datagram = insertCookie(
            record.payload.first(std::min(record.payload.size(), maxDatagramBytes)),
            operation == RelayOperation::SendWithCookie ? model.findLastCookie(sender) : std::nullopt);
        const int previousCount = server.getStats().registrationCount;
        const bool hasCookie = model.findLastCookie(sender).has_value();
        machine.injectDatagram(sender, datagram);
        server.update();
        model.checkExchange(sender, datagram, machine.takeSentDatagrams(), network.getTime());
        require(hasCookie || server.getStats().registrationCount <= previousCount,
                "an unverified address has no registration");
        require(server.getStats().roomCount <= fuzzedRelayLimits.maxRooms, "the number of rooms is capped");
    }

    network.advanceTime(2 * relay::registrationTimeout);
    server.update();
    require(server.getStats().roomCount == 0 && server.getStats().registrationCount == 0,
            "everything expires");
}

Corpus createRelayCorpus() {
    Corpus corpus;
    for (const int guestCount : {1, 3, maxRelayGuests + 1}) {
        ByteWriter writer;
        const auto writePacket = [&](int senderIndex, const RelayPacket& packet) {
            writeRecord(writer, RelayOperation::SendWithCookie, senderIndex, encodeRelayPacket(packet));
        };
        const auto writeRegistration = [&](int senderIndex, const RelayRegister& request) {
            writePacket(senderIndex, request); // for the challenge
            writePacket(senderIndex, request);
        };
        const Bytes payload{1, 2, 3};
        writeRegistration(1, {.token = {1}});
        writeRegistration(129, {.token = {2}, .room = {2}});
        for (int index = 1; index <= guestCount; ++index) {
            const auto id = static_cast<std::uint8_t>(index);
            writeRegistration(64 + index, {.token = {3, id}, .role = RelayRole::Guest});
            writePacket(64 + index, RelayForward{.payload = payload});
            writePacket(1, RelayForward{.recipient = RelayPeerId{id}, .payload = payload});
        }
        writeRecord(writer, RelayOperation::AdvanceTime, 80);
        writeRegistration(2, {.token = {4}});
        writeRegistration(193, {.token = {1}});
        writePacket(65, RelayLeave{.token = {3, 1}});
        writePacket(193, RelayLeave{.token = {1}});
        corpus.push_back(writer.getBytes());
    }
    return corpus;
}

} // namespace tankcity::fuzz
