#include "support/catch.hpp"
#include "tankcity/core/random.hpp"
#include "tankcity/transport/invite.hpp"

namespace tankcity::transport {
namespace {

constexpr Address homeAddress{IpAddress{0xc0a80114}, defaultGamePort};
constexpr Address internetAddress{IpAddress{0xcb007107}, defaultGamePort};

Invite createSampleInvite() {
    return {.secret = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, .addresses = {homeAddress}};
}

Invite createRandomInvite(Random& random) {
    const auto createAddress = [&](Port defaultPort) {
        const int subnet = random.rollOneIn(2) ? 0xc0a8 : 0x100 + random.nextInt(0xdf00);
        const IpAddress ip{static_cast<std::uint32_t>(subnet) << 16U |
                           static_cast<std::uint32_t>(random.nextInt(0x10000))};
        return Address{ip, random.rollOneIn(2) ? defaultPort : static_cast<Port>(1 + random.nextInt(0xffff))};
    };
    Invite invite;
    for (std::uint8_t& byte : invite.secret) byte = static_cast<std::uint8_t>(random.nextInt(256));
    for (int count = random.nextInt(maxInviteAddresses + 1); count > 0; --count)
        invite.addresses.add(createAddress(defaultGamePort));
    if (random.rollOneIn(2)) invite.relay = createAddress(defaultRelayPort);
    return invite;
}

std::string replaceCharacter(std::string_view text, char character, std::string_view replacement) {
    std::string result;
    for (const char& each : text) result += each == character ? replacement : std::string_view{&each, 1};
    return result;
}

bool hasInviteError(std::string_view text, InviteError error) {
    return parseInviteCode(text) == std::unexpected{error};
}

} // namespace

TEST_CASE("an invite code is short, and its format is stable", "[invite]") {
    Invite invite = createSampleInvite();
    CHECK(formatInviteCode(invite) == "TANK-16041-06105-0R3GG-28A1C-6304A-86X9E");
    invite.addresses.add(internetAddress);
    CHECK(formatInviteCode(invite).size() == 52);
}

TEST_CASE("every invite survives its code", "[invite]") {
    Random random{1};
    for (int index = 0; index < 300; ++index) {
        const Invite invite = createRandomInvite(random);
        REQUIRE((parseInviteCode(formatInviteCode(invite)) == invite));
    }
}

TEST_CASE("an invite code is read as people paste it", "[invite]") {
    const std::string code = formatInviteCode(createSampleInvite());
    std::string lowerCase = code;
    for (char& character : lowerCase) character = static_cast<char>(std::tolower(character));
    const std::vector<std::string> texts{lowerCase,
                                         replaceCharacter(code, '0', "O"),
                                         replaceCharacter(code, '1', "l"),
                                         replaceCharacter(code, '1', "I"),
                                         '"' + code + '"',
                                         '`' + code + '`',
                                         code + '.',
                                         "Tank City? tank-city! Join " + code + " see you there",
                                         "\xff\xfe" + code + "\xc3",
                                         replaceCharacter(code, '-', "-\r\n> "),
                                         code.substr(0, 13) + "\n  " + code.substr(13),
                                         replaceCharacter(code, '-', "\u2013"),
                                         replaceCharacter(code, '-', "\u2011\u200b"),
                                         replaceCharacter(code, '-', " "),
                                         replaceCharacter(code, '-', ""),
                                         code.substr(0, 20) + ", sorry: " + code};
    for (const std::string& text : texts) {
        CAPTURE(text);
        CHECK((parseInviteCode(text) == createSampleInvite()));
    }
}

TEST_CASE("any wrong character or transposition in an invite code is detected", "[invite]") {
    Random random{GENERATE(range<Seed>(1, 6))};
    const std::string code = formatInviteCode(createRandomInvite(random));
    std::vector<std::string> undetected;
    for (std::size_t index = 5; index < code.size(); ++index) {
        if (code[index] == '-') continue;
        for (const char character : std::string_view{"0123456789ABCDEFGHJKMNPQRSTVWXYZ"}) {
            std::string changed = code;
            changed[index] = character;
            if (changed != code && !hasInviteError(changed, InviteError::Mistyped))
                undetected.push_back(changed);
        }
        std::string transposed = code;
        std::swap(transposed[index],
                  transposed[std::min(code.find_first_not_of('-', index + 1), code.size() - 1)]);
        if (transposed != code && parseInviteCode(transposed)) undetected.push_back(transposed);
    }
    CHECK(undetected == std::vector<std::string>{});
}

TEST_CASE("text that is no valid invite code is classified", "[invite]") {
    const std::string code = formatInviteCode(createSampleInvite());
    for (std::size_t size = 5; size < code.size(); ++size)
        CHECK(hasInviteError(code.substr(0, size), InviteError::Incomplete));
    for (const char* const text : {"", "hello", "tank", "tank-city is fun", "192.168.1.20:27850"})
        CHECK(hasInviteError(text, InviteError::NotACode));
    CHECK(hasInviteError("TANK-26041-06105-0R3GG-28A1C-6304A-8SNZF", InviteError::NewerVersion));
}

TEST_CASE("an invite code with an address that is not unicast is refused", "[invite]") {
    const Address address = GENERATE(Address{IpAddress::Broadcast, 1}, Address{IpAddress{0xe0000001}, 1},
                                     Address{IpAddress::Any, 1}, Address{IpAddress::Loopback, 0});
    CHECK(hasInviteError(formatInviteCode({.addresses = {address}}), InviteError::NotACode));
    CHECK(hasInviteError(formatInviteCode({.addresses = {}, .relay = address}), InviteError::NotACode));
}

TEST_CASE("megabytes of text are searched for an invite code", "[invite]") {
    CHECK((parseInviteCode(std::string(2'000'000, 't') + formatInviteCode(createSampleInvite())) ==
           createSampleInvite()));
    CHECK_FALSE(parseInviteCode(replaceCharacter(std::string(200'000, 't'), 't', "TANK-1Z")));
}

} // namespace tankcity::transport
