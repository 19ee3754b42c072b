#include "support/catch.hpp"
#include "support/online_room.hpp"
#include "support/shipped_levels.hpp"
#include "tankcity/core/gzip.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/net/stage_state.hpp"

namespace tankcity::test {
namespace {

net::Room createValidRoom() {
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(createSafeOffer(10));
    room.addGuest();
    room.startGame();
    return host.session->getRoom();
}

} // namespace

TEST_CASE("every input survives the wire, in runs of any length") {
    net::InputTable inputs{123'456};
    RandomKeys keys{1, sim::maxPlayers};
    for (int count = 0; count < 2000; ++count) {
        sim::Inputs tickInputs = keys.next();
        tickInputs[3].help = count % 2 == 0 ? sim::Help::On : sim::Help::Off;
        for (int index = 0; index < sim::maxPlayers; ++index)
            inputs.append(index, tickInputs[index], count == index ? 700 + index : 1);
    }
    const auto decoded =
        net::decodeMessage<net::HostMessage>(encodeMessage(net::HostMessage{net::InputHistory{inputs}}));

    const net::InputTable& decodedInputs = std::get<net::InputHistory>(decoded.value()).inputs;
    CHECK(decodedInputs.getStartTick() == inputs.getStartTick());
    for (int index = 0; index < sim::maxPlayers; ++index)
        CHECK((decodedInputs.getInputs(index) == inputs.getInputs(index)));
}

TEST_CASE("a room survives the wire, and no part of it decodes") {
    const net::Room room = createValidRoom();
    transport::Bytes bytes = encodeMessage(net::HostMessage{room});
    CHECK((std::get<net::Room>(net::decodeMessage<net::HostMessage>(bytes).value()) == room));

    for (std::size_t size = 0; size < bytes.size(); ++size)
        CHECK_FALSE(net::decodeMessage<net::HostMessage>(std::span{bytes}.first(size)).has_value());
    bytes.push_back(0);
    CHECK_FALSE(net::decodeMessage<net::HostMessage>(bytes).has_value());
}

TEST_CASE("a message past a limit is refused with the name of its field") {
    const auto findError = []<class Message>(const Message& message) {
        return net::decodeMessage<Message>(encodeMessage(message)).error_or("");
    };
    net::GuestInputPacket packet;
    packet.inputs.append(2, {}, net::maxPacketTicks + 1);
    CHECK(findError(packet).contains("\"inputs\""));
    CHECK(findError(net::GuestMessage{net::SetPlayerCount{5}}).contains("\"playerCount\""));
    CHECK(findError(net::GuestMessage{net::CycleOrder{4}}).contains("\"playerIndex\""));
    net::Hello hello;
    hello.name.assign(1000, 'a');
    CHECK(findError(net::GuestMessage{hello}).contains("\"name\""));
}

TEST_CASE("an inconsistent room is refused") {
    using Damage = void (*)(net::Room&);
    const Damage damage = GENERATE(
        as<Damage>{}, [](net::Room& room) { room.hostId = net::MemberId{99}; },
        [](net::Room& room) { room.owners[0] = net::MemberId{99}; },
        [](net::Room& room) { room.owners[3] = room.hostId; },
        [](net::Room& room) { room.members[1].playerCount = 3; },
        [](net::Room& room) { room.members.push_back(room.members[0]); },
        [](net::Room& room) { room.slots[1].team = sim::TeamId::Fourth; },
        [](net::Room& room) { room.game.mode = sim::GameMode::FreeForAll; },
        [](net::Room& room) { room.slots[1].isLeaving = true; });
    net::Room room = createValidRoom();
    REQUIRE_NOTHROW(checkRoom(room));
    damage(room);
    CHECK_THROWS_AS(checkRoom(room), FormatError);
}

TEST_CASE("a member's name is one short line of text") {
    CHECK(net::makeMemberName("  Ann\n\x1b[2J ") == "Ann  [2J");
    CHECK(net::makeMemberName("{} %s ../x") == "{} %s ../x");
    CHECK(net::makeMemberName("黄河渡口黄河渡口黄河渡口黄河渡口黄河") == "黄河渡口黄河渡口黄河渡口黄河渡口");
    CHECK(net::makeMemberName(" \t") == "Player");
}

TEST_CASE("every shipped level reaches a guest unchanged") {
    for (const store::LevelFile& file :
         loadShippedPack(GENERATE("story", "campaign", "arenas", "examples"))) {
        const match::GameSession session{match::createMatchConfig(file.level->getMode(), {}, {}, 1),
                                         {{file.level}}};
        const std::string bytes = net::writeStageState(session, session.createStageSetup().createWorld());
        CAPTURE(file.level->name);
        CHECK((net::readStageState(bytes).session.getLevel() == *file.level));
    }
}

TEST_CASE("a received stage is validated as a file is") {
    const match::GameSession session = createSafeOffer(10, 2).session;
    sim::World world = session.createStageSetup().createWorld();
    REQUIRE(
        (net::readStageState(net::writeStageState(session, world)).session.getLevel() == session.getLevel()));

    world.tick = 1;
    world.clockTicks = -1;
    CHECK_THROWS_AS(net::readStageState(net::writeStageState(session, world)), FormatError);
    CHECK_THROWS_AS(net::readStageState("not gzip"), FormatError);
    CHECK_THROWS_AS(net::readStageState(compressGzip(std::string(1'000'000, ' '))), FormatError);
    CHECK_THROWS_AS(net::readStageList(net::writeStageList(createSafeOffer(10, 3).session), session),
                    FormatError);
}

} // namespace tankcity::test
