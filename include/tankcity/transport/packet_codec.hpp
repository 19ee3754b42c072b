#pragma once

#include "tankcity/transport/byte_stream.hpp"
#include "tankcity/transport/packet_type.hpp"

#include <optional>
#include <utility>

// Encodes a packet of a fixed size: its `type`, and then the integers, enums and byte arrays of its
// `visitFields`.
namespace tankcity::transport {

template <class Field>
void writePacketField(ByteWriter& writer, const Field& field) {
    if constexpr (std::is_enum_v<Field>)
        writer.writeInteger(std::to_underlying(field));
    else if constexpr (std::unsigned_integral<Field>)
        writer.writeInteger(field);
    else
        writer.writeBytes(field);
}

template <class Field>
void readPacketField(ByteReader& reader, Field& field) {
    if constexpr (std::is_enum_v<Field>)
        field = Field{reader.readInteger<std::underlying_type_t<Field>>()};
    else if constexpr (std::unsigned_integral<Field>)
        field = reader.readInteger<Field>();
    else
        field = reader.readArray<sizeof(Field)>();
}

template <class Packet>
Bytes encodePacket(const Packet& packet) {
    ByteWriter writer;
    writePacketField(writer, Packet::type);
    packet.visitFields([&](const auto&... fields) { (writePacketField(writer, fields), ...); });
    return writer.getBytes();
}

// Returns nullopt if `bytes` has another type, or is too short. It ignores what a later release may append,
// and does not check the range of an enum.
template <class Packet>
std::optional<Packet> decodePacket(ByteSpan bytes) {
    ByteReader reader{bytes};
    if (PacketType{reader.readInteger<std::uint8_t>()} != Packet::type) return std::nullopt;
    Packet packet;
    packet.visitFields([&](auto&... fields) { (readPacketField(reader, fields), ...); });
    return reader.isValid() ? std::optional{packet} : std::nullopt;
}

} // namespace tankcity::transport
