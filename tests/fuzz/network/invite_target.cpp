// What a player pastes: an invite code, or an address.

#include "fuzz_targets.hpp"
#include "tankcity/transport/invite.hpp"

namespace tankcity::fuzz {

using namespace transport;

void fuzzInvite(ByteSpan input) {
    if (const auto invite = parseInviteCode(toText(input)))
        require(parseInviteCode(formatInviteCode(*invite)) == invite, "an invite survives formatting");
    if (const auto name = parseHostAndPort(toText(input), defaultGamePort))
        require(!name->host.empty() && name->port != 0, "an address has a host and a port");
}

Corpus createInviteCorpus() {
    const Address localAddress{.ip = IpAddress{0xc0a80102}, .port = defaultGamePort};
    const Address publicAddress{.ip = IpAddress{0xc6336401}, .port = 4000};
    const std::array<std::string, 3> texts{
        formatInviteCode({.secret = {1, 2, 3}, .addresses = {localAddress}}),
        "Join me: " + formatInviteCode({.addresses = {localAddress, publicAddress}, .relay = publicAddress}) +
            "\n",
        " relay.example:27849 "};
    Corpus corpus;
    for (const std::string& text : texts) corpus.emplace_back(text.begin(), text.end());
    return corpus;
}

} // namespace tankcity::fuzz
