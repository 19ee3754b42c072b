#include "tankcity/transport/invite.hpp"

#include "tankcity/core/utf8.hpp"
#include "tankcity/transport/invite_symbols.hpp"

namespace tankcity::transport {
namespace {

constexpr std::string_view invitePrefix = "TANK";
constexpr std::string_view crockfordAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
// These bound the work beyond one pass over the text.
constexpr int maxPrefixOccurrences = 1000;
constexpr std::size_t maxInviteTextBytes = 512;

std::optional<std::uint8_t> decodeSymbol(char32_t codePoint) {
    if (codePoint > U'z') return std::nullopt;
    char character = toAsciiUpperCase(static_cast<char>(codePoint));
    if (character == 'O') character = '0';
    if (character == 'I' || character == 'L') character = '1';
    if (character == 'U') character = 'V';
    const std::size_t index = crockfordAlphabet.find(character);
    return index == std::string_view::npos ? std::nullopt : std::optional{static_cast<std::uint8_t>(index)};
}

bool isDash(char32_t codePoint) {
    return (U'\u2010' <= codePoint && codePoint <= U'\u2015') ||
           std::u32string_view{U"-\u2212\ufe63\uff0d"}.contains(codePoint);
}

// What wrapping a line or quoting a mail can insert.
bool isWrapCharacter(char32_t codePoint) {
    return std::u32string_view{U" \t\r\n>\u00a0\u00ad\u200b\u2028\u202f\u2060\ufeff"}.contains(codePoint);
}

InviteSymbols readInviteSymbols(std::u32string_view text) {
    InviteSymbols symbols;
    for (const char32_t codePoint : text) {
        if (const auto symbol = decodeSymbol(codePoint))
            symbols.push_back(*symbol);
        else if (!isDash(codePoint) && !isWrapCharacter(codePoint))
            break;
    }
    return symbols;
}

// Tells a damaged code from a word such as "tank-city". `text` follows the prefix.
bool resemblesInviteCode(std::u32string_view text) {
    if (text.empty() || !isDash(text.front())) return false;
    text.remove_prefix(1);
    return text.empty() || isDigit(text.front()) ||
           (text.size() > inviteGroupLength && isDash(text[inviteGroupLength]));
}

} // namespace

std::string formatInviteCode(const Invite& invite) {
    std::string code{invitePrefix};
    const InviteSymbols symbols = encodeInvite(invite);
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        if (index % inviteGroupLength == 0) code += '-';
        code += crockfordAlphabet[symbols[index]];
    }
    return code;
}

std::expected<Invite, InviteError> parseInviteCode(std::string_view text) {
    InviteError error = InviteError::NotACode;
    for (int index = 0; index < maxPrefixOccurrences; ++index) {
        const auto prefix = std::ranges::search(text, invitePrefix, {}, toAsciiUpperCase);
        if (prefix.empty()) break;
        text = {prefix.end(), text.end()};
        const std::u32string codeText = decodeUtf8Lossy(text.substr(0, maxInviteTextBytes));
        const auto invite = decodeInvite(readInviteSymbols(codeText));
        if (invite) return invite;
        if (error == InviteError::NotACode && resemblesInviteCode(codeText)) error = invite.error();
    }
    return std::unexpected{error};
}

} // namespace tankcity::transport
