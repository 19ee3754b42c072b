#include "tankcity/net/messages.hpp"

#include "tankcity/net/binary_serializer.hpp"

namespace tankcity::net {

template <class Message>
transport::Bytes encodeMessage(const Message& message) {
    BinaryWriter writer;
    writer("message", message);
    return writer.getBytes();
}

template <class Message>
std::expected<Message, std::string> decodeMessage(transport::ByteSpan bytes) {
    BinaryReader reader{bytes};
    Message message;
    reader("message", message);
    if (std::optional<std::string> error = reader.findError()) return std::unexpected{std::move(*error)};
    return message;
}

template transport::Bytes encodeMessage(const GuestMessage&);
template transport::Bytes encodeMessage(const HostMessage&);
template transport::Bytes encodeMessage(const GuestInputPacket&);
template transport::Bytes encodeMessage(const HostInputPacket&);
template std::expected<GuestMessage, std::string> decodeMessage(transport::ByteSpan);
template std::expected<HostMessage, std::string> decodeMessage(transport::ByteSpan);
template std::expected<GuestInputPacket, std::string> decodeMessage(transport::ByteSpan);
template std::expected<HostInputPacket, std::string> decodeMessage(transport::ByteSpan);

} // namespace tankcity::net
