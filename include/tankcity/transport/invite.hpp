#pragma once

#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/transport/address.hpp"

#include <expected>

namespace tankcity::transport {

using Secret = ByteArray<12>;

inline constexpr int maxInviteAddresses = 4;
using InviteAddresses = FixedVector<Address, maxInviteAddresses>;

// What a guest needs to reach a host, and to prove that it was invited.
struct Invite {
    Secret secret{};
    InviteAddresses addresses;
    std::optional<Address> relay{};

    friend bool operator==(const Invite&, const Invite&) = default;
};

enum class InviteError : std::uint8_t {
    NotACode,
    Incomplete,
    Mistyped,     // its check characters do not match
    NewerVersion, // of the code's format
};

// One word of letters, digits and hyphens.
std::string formatInviteCode(const Invite& invite);
// Accepts a code as people paste or type it: in either case, wrapped, or with other text around it.
std::expected<Invite, InviteError> parseInviteCode(std::string_view text);

} // namespace tankcity::transport
