#pragma once

#include "tankcity/transport/invite.hpp"

// An invite as digits of base 32: the format's version, the number of groups, the content and a checksum.
// Only the content may differ in a later version.
namespace tankcity::transport {

using InviteSymbols = std::vector<std::uint8_t>;

inline constexpr std::size_t inviteGroupLength = 5;

// Returns a whole number of groups.
InviteSymbols encodeInvite(const Invite& invite);
// Ignores any symbols after the code.
std::expected<Invite, InviteError> decodeInvite(InviteSymbols symbols);

} // namespace tankcity::transport
