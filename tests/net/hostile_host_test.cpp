#include "support/catch.hpp"
#include "support/online_room.hpp"
#include "tankcity/net/connection.hpp"
#include "tankcity/net/stage_state.hpp"

namespace tankcity::test {
namespace {

// A listening endpoint that sends whatever the test says to the member that connects.
class ScriptedHost {
public:
    explicit ScriptedHost(OnlineRoom& room) : room_(room), machine_(room.addMachine()) {
        endpoint.listen({});
    }

    transport::ConnectTarget getTarget() const {
        return {transport::Secret{}, {{machine_.listLocalAddresses().front(), endpoint.getPort()}}};
    }

    void runFrames(int frameCount) {
        for (; frameCount > 0; --frameCount) {
            endpoint.flush();
            room_.runFrames(1);
            for (const transport::EndpointEvent& event : endpoint.poll())
                if (std::holds_alternative<transport::Connected>(event.content))
                    lastConnection = event.connection;
        }
    }

    void sendMessage(const net::HostMessage& message) {
        net::Connection{endpoint, lastConnection}.send(message);
    }

private:
    OnlineRoom& room_;
    transport::Network& machine_;

public:
    transport::Endpoint endpoint{machine_, machine_.openSocket(0), net::getLocalVersion()};
    transport::ConnectionId lastConnection{};
};

net::InputTable createIdleInputs(int startTick, int tickCount) {
    net::InputTable inputs{startTick};
    for (int index = 0; index < sim::maxPlayers; ++index) inputs.append(index, {}, tickCount);
    return inputs;
}

} // namespace

TEST_CASE("a guest leaves a host that sends it more work than a game can need") {
    OnlineRoom room;
    ScriptedHost host{room};
    const OnlinePeer& guest = room.addGuest({.name = {}, .playerCount = 0, .target = host.getTarget()});
    host.runFrames(10);

    const match::GameSession session = createSafeOffer(10).session;
    net::Room roomState;
    roomState.members = {{.name = "Host"},
                         {.id = net::MemberId{1},
                          .key = host.endpoint.findInfo(host.lastConnection).value().peerKey,
                          .name = "Guest",
                          .playerCount = 0}};
    roomState.slots = session.getPlayers();
    roomState.owners[0] = net::MemberId{0};
    roomState.phase = net::RoomPhase::Playing;
    const net::Snapshot snapshot{
        .key = {}, .state = net::writeStageState(session, session.createStageSetup().createWorld())};
    host.sendMessage(roomState);
    host.sendMessage(snapshot);
    host.sendMessage(net::StageList{net::writeStageList(session)});
    host.runFrames(10);
    REQUIRE(guest.getStage().hasStageList());

    std::string expectedDetail;
    SECTION("an end that is hours ahead") {
        host.sendMessage(net::StageEnd{createIdleInputs(0, match::maxReplayTicks)});
        expectedDetail = "ticks ahead";
    }
    SECTION("a history in several parts") {
        host.sendMessage(net::InputHistory{createIdleInputs(10, 10)});
        expectedDetail = "tick 0";
    }
    SECTION("a flood of snapshots") {
        for (int count = 0; count < 100; ++count) host.sendMessage(snapshot);
        expectedDetail = "too often";
    }
    host.runFrames(120);
    const net::SessionEnd end = guest.session->getEnd().value();
    CHECK(end.reason == net::EndReason::InvalidData);
    CHECK(end.detail.contains(expectedDetail));
}

TEST_CASE("a guest that claims to have taken over cannot part the others from their host") {
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(createSafeOffer(20));
    ScriptedHost impostor{room};
    const transport::Invite& invite = host.session->getHostRoutes().invite;
    const net::Connection hostConnection{impostor.endpoint,
                                         impostor.endpoint.connect({invite.secret, invite.addresses})};
    impostor.runFrames(10);
    hostConnection.send(net::GuestMessage{net::Hello{}});
    impostor.runFrames(10);
    const OnlinePeer& victim = room.addGuest();
    impostor.runFrames(10);
    REQUIRE(room.startGame());
    impostor.runFrames(300);

    host.machine.setConnected(false);
    impostor.runFrames(90);
    REQUIRE(impostor.lastConnection != hostConnection.getId());
    net::Room forgedRoom = host.session->getRoom();
    forgedRoom.hostId = forgedRoom.members[1].id;
    impostor.sendMessage(forgedRoom);
    impostor.runFrames(10);
    REQUIRE(victim.session->getRoom().hostId == forgedRoom.hostId);
    if (GENERATE(false, true))
        net::Connection{impostor.endpoint, impostor.lastConnection}.close(net::CloseReason::Removed);
    impostor.runFrames(10);

    host.machine.setConnected(true);
    REQUIRE(room.runUntilFinished());
    CHECK(room.findDisagreement() == std::nullopt);
    CHECK(victim.session->getRoom().hostId == host.session->getLocalId());
}

} // namespace tankcity::test
