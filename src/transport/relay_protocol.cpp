#include "tankcity/transport/relay_protocol.hpp"

#include "tankcity/transport/packet_codec.hpp"
#include "tankcity/transport/packet_type.hpp"

#include <utility>

namespace tankcity::transport {
namespace {

template <class Enum>
Enum readRelayEnum(ByteReader& reader) {
    return Enum{reader.readInteger<std::underlying_type_t<Enum>>()};
}

template <class Enum>
Enum readRelayEnum(ByteReader& reader, Enum maxValue) {
    const auto value = readRelayEnum<Enum>(reader);
    if (value > maxValue) reader.invalidate();
    return value;
}

void writePacketFields(ByteWriter& writer, const auto&... fields) {
    (writePacketField(writer, fields), ...);
}

void writeIntroduction(ByteWriter& writer, RelayIntroduction introduction) {
    writePacketField(writer, introduction.peer);
    writeAddress(writer, introduction.address);
}

RelayIntroduction readIntroduction(ByteReader& reader) {
    return {.peer = readRelayEnum<RelayPeerId>(reader), .address = readAddress(reader)};
}

void writeRelayPacket(ByteWriter& writer, const RelayRegister& packet) {
    writePacketFields(writer, PacketType::RelayRegister, packet.channel, packet.token, packet.cookie,
                      packet.room, packet.role, packet.preferredId);
}

void writeRelayPacket(ByteWriter& writer, const RelayChallenge& packet) {
    writePacketFields(writer, PacketType::RelayChallenge, packet.token, packet.cookie);
}

void writeRelayPacket(ByteWriter& writer, const RelayStatus& packet) {
    writePacketFields(writer, PacketType::RelayStatus, packet.token, packet.result);
    writeIntroduction(writer, packet.self);
    for (const RelayIntroduction peer : packet.peers) writeIntroduction(writer, peer);
}

void writeRelayPacket(ByteWriter& writer, const RelayLeave& packet) {
    writePacketFields(writer, PacketType::RelayLeave, packet.channel, packet.token);
}

void writeRelayPacket(ByteWriter& writer, const RelayForward& packet) {
    writePacketFields(writer, PacketType::RelayForward, packet.channel, packet.recipient, packet.payload);
}

void writeRelayPacket(ByteWriter& writer, const RelayDeliver& packet) {
    writePacketFields(writer, PacketType::RelayDeliver, packet.channel, packet.sender, packet.payload);
}

RelayStatus readRelayStatus(ByteReader& reader) {
    RelayStatus status{.token = reader.readArray<sizeof(RelayToken)>(),
                       .result = readRelayEnum(reader, RelayResult::RoomTaken),
                       .self = readIntroduction(reader)};
    while (!reader.isAtEnd() && !status.peers.full()) status.peers.add(readIntroduction(reader));
    return status;
}

// The elements of a braced initializer are evaluated in order.
std::optional<RelayPacket> readRelayPacket(ByteReader& reader) {
    switch (readRelayEnum<PacketType>(reader)) {
    case PacketType::RelayRegister:
        return RelayRegister{.channel = readRelayEnum<RelayChannel>(reader),
                             .token = reader.readArray<sizeof(RelayToken)>(),
                             .cookie = reader.readArray<sizeof(RelayCookie)>(),
                             .room = reader.readArray<sizeof(RelayRoomId)>(),
                             .role = readRelayEnum(reader, RelayRole::Guest),
                             .preferredId = readRelayEnum<RelayPeerId>(reader)};
    case PacketType::RelayChallenge:
        return RelayChallenge{.token = reader.readArray<sizeof(RelayToken)>(),
                              .cookie = reader.readArray<sizeof(RelayCookie)>()};
    case PacketType::RelayStatus: return readRelayStatus(reader);
    case PacketType::RelayLeave:
        return RelayLeave{.channel = readRelayEnum<RelayChannel>(reader),
                          .token = reader.readArray<sizeof(RelayToken)>()};
    case PacketType::RelayForward:
        return RelayForward{.channel = readRelayEnum<RelayChannel>(reader),
                            .recipient = readRelayEnum<RelayPeerId>(reader),
                            .payload = reader.readRemainingBytes()};
    case PacketType::RelayDeliver:
        return RelayDeliver{.channel = readRelayEnum<RelayChannel>(reader),
                            .sender = readRelayEnum<RelayPeerId>(reader),
                            .payload = reader.readRemainingBytes()};
    default: return std::nullopt;
    }
}

} // namespace

Bytes encodeRelayPacket(const RelayPacket& packet) {
    ByteWriter writer;
    std::visit([&](const auto& content) { writeRelayPacket(writer, content); }, packet);
    return writer.getBytes();
}

std::optional<RelayPacket> decodeRelayPacket(ByteSpan bytes) {
    ByteReader reader{bytes};
    const std::optional<RelayPacket> packet = readRelayPacket(reader);
    return reader.isValid() && reader.isAtEnd() ? packet : std::nullopt;
}

} // namespace tankcity::transport
