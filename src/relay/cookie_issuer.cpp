#include "tankcity/relay/cookie_issuer.hpp"

#include <sodium.h>

#include <stdexcept>

namespace tankcity::relay {

using namespace transport;

CookieIssuer::CookieIssuer(Network& network) {
    if (sodium_init() < 0) throw std::runtime_error{"cannot initialize libsodium"};
    network.fillRandom(key_);
}

RelayCookie CookieIssuer::createCookie(Address address, Time now) const {
    static_assert(sizeof(key_) == crypto_shorthash_siphashx24_KEYBYTES);
    static_assert(sizeof(RelayCookie) == crypto_shorthash_siphashx24_BYTES);
    ByteWriter message;
    writeAddress(message, address);
    message.writeInteger(static_cast<std::uint64_t>((now + cookiePeriod) / cookiePeriod));
    RelayCookie cookie{};
    crypto_shorthash_siphashx24(cookie.data(), message.getBytes().data(), message.getBytes().size(),
                                key_.data());
    return cookie;
}

bool CookieIssuer::isValid(const RelayCookie& cookie, Address address, Time now) const {
    const auto isCreatedAt = [&](Time time) {
        return crypto_verify_16(cookie.data(), createCookie(address, time).data()) == 0;
    };
    return isCreatedAt(now) || isCreatedAt(now - cookiePeriod);
}

} // namespace tankcity::relay
