#pragma once

#include "tankcity/transport/endpoint_types.hpp"

// Text and versions in fields of a fixed size.
namespace tankcity::transport {

// The protocol number and 32 bytes of the release's name. This layout never changes.
using EncodedVersion = ByteArray<34>;

// Writes sanitized UTF-8, truncated at a code point, and padded with zeros to `fieldBytes`.
void writeTextField(ByteWriter& writer, std::string_view text, std::size_t fieldBytes);
// The result is sanitized, and at most `fieldBytes` long.
std::string readTextField(ByteReader& reader, std::size_t fieldBytes);

EncodedVersion encodeVersion(const Version& version);
Version decodeVersion(const EncodedVersion& bytes);
bool areCompatible(const EncodedVersion& first, const EncodedVersion& second);

} // namespace tankcity::transport
