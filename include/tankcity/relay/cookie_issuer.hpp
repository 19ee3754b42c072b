#pragma once

#include "tankcity/transport/relay_protocol.hpp"

namespace tankcity::relay {

// A cookie is valid in the period of its creation and in the next.
inline constexpr std::chrono::seconds cookiePeriod{60};

// Verifies addresses without any state for each: a cookie is a keyed hash of an address and the time.
class CookieIssuer {
public:
    explicit CookieIssuer(transport::Network& network);

    transport::RelayCookie createCookie(transport::Address address, transport::Time now) const;
    bool isValid(const transport::RelayCookie& cookie, transport::Address address, transport::Time now) const;

private:
    transport::ByteArray<16> key_{};
};

} // namespace tankcity::relay
