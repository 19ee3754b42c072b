#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/online_room.hpp"
#include "tankcity/net/connection.hpp"

namespace tankcity::test {
namespace {

// A guest that has the code, and sends whatever the test says. It has slot 2, after the host and an honest
// guest.
class HostileGuestFixture {
public:
    HostileGuestFixture() {
        room.runUntil([&] { return honestGuest.session->getStatus() == net::SessionStatus::Connected; });
        const transport::Invite& invite = host.session->getHostRoutes().invite;
        connection = endpoint.connect({invite.secret, invite.addresses});
        runFrames(10);
        sendMessage(net::Hello{});
        runFrames(10);
        room.startGame();
    }

    void sendMessage(const net::GuestMessage& message) {
        endpoint.send(connection, transport::Delivery::Reliable, encodeMessage(message));
    }

    void runFrames(int frameCount) {
        for (; frameCount > 0; --frameCount) {
            endpoint.flush();
            room.runFrames(1);
            for (const transport::EndpointEvent& event : endpoint.poll())
                isDisconnected |= std::holds_alternative<transport::Disconnected>(event.content);
        }
    }

    void checkOthersAreUnharmed() {
        REQUIRE(room.runUntilFinished());
        CHECK(room.findDisagreement() == std::nullopt);
        CHECK(honestGuest.getStage().getStats().stallTicks == 0);
    }

    OnlineRoom room;
    OnlinePeer& host = room.addHost(createSafeOffer(10));
    OnlinePeer& honestGuest = room.addGuest();
    transport::Network& machine = room.addMachine();
    transport::Endpoint endpoint{machine, machine.openSocket(0), net::getLocalVersion()};
    transport::ConnectionId connection{};
    bool isDisconnected = false;
};

} // namespace

TEST_CASE_METHOD(HostileGuestFixture,
                 "a guest controls only its own tank, and cannot join players or give itself help") {
    Input forgedInput{Down, Trigger::Join};
    forgedInput.help = Help::On;
    host.generateInputs =
        honestGuest.generateInputs = [](const net::OnlineStage& /*stage*/) { return Inputs{}; };
    for (int count = 0; count < 600; ++count) {
        const int startTick = std::max(host.getClock() - 10, 0);
        net::GuestInputPacket packet{toStageTag(host.session->getRoom().stageId), 1, 1'000'000, 1'000'000,
                                     net::InputTable{startTick}};
        for (int index = 0; index < maxPlayers; ++index)
            packet.inputs.append(index, forgedInput, net::maxPacketTicks);
        endpoint.send(connection, transport::Delivery::Unreliable, encodeMessage(packet));
        runFrames(1);
    }

    const std::vector<Inputs> inputLog = host.getStage().createRunner().getInputLog();
    REQUIRE(inputLog.size() > 400);
    const Inputs expected{{Input{}, Input{}, Input{Down, Trigger::Held}, Input{}}};
    CHECK(std::ranges::count(inputLog, expected) == std::ssize(inputLog));
    checkOthersAreUnharmed();
}

TEST_CASE_METHOD(HostileGuestFixture, "a guest that withholds its inputs or floods the host stalls nobody") {
    const std::int64_t startBytes = host.session->getSentBytes();
    constexpr int seconds = 10;
    for (int count = 0; count < seconds * ticksPerSecond; ++count) {
        sendMessage(net::ResyncRequest{});
        sendMessage(net::PlaceMarker{2, {8, 8}});
        sendMessage(net::CycleOrder{0});
        runFrames(1);
    }
    CHECK(honestGuest.listEvents<net::PlaceMarker>().size() <= 70);
    CHECK((host.session->getSentBytes() - startBytes) / seconds < 20'000);
    checkOthersAreUnharmed();
}

TEST_CASE_METHOD(HostileGuestFixture,
                 "a guest that sends a malformed message is dropped, and a bot gets its tank") {
    const transport::Bytes bytes = GENERATE(transport::Bytes{9}, transport::Bytes{1, 1, 200, 1},
                                            encodeMessage(net::GuestMessage{net::Hello{}}));
    endpoint.send(connection, transport::Delivery::Reliable, bytes);
    runFrames(30);

    CHECK(isDisconnected);
    CHECK(host.getStage().getSession().getPlayers()[2].isBot());
    checkOthersAreUnharmed();
}

} // namespace tankcity::test
