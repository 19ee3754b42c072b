#include "tankcity/level/share_code.hpp"

#include "tankcity/core/base62.hpp"
#include "tankcity/core/deflate.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/level_payload.hpp"

#include <expected>

namespace tankcity::level {
namespace {

// A code is the prefix, a header and a body. The header is the version, the body's length and a check digit.
constexpr std::string_view shareCodePrefix = "TankCity";
constexpr char shareCodeVersion = '1';
constexpr std::size_t lengthDigitCount = 4;
constexpr std::size_t headerDigitCount = 1 + lengthDigitCount + 1;
constexpr std::size_t checksumByteCount = 4;

// A larger payload, which only a very long text gives, is not compressed. So a short code takes little
// memory.
constexpr std::size_t maxCompressedPayloadBytes = std::size_t{16} << 10U;
constexpr int maxCodeAttemptCount = 8;
constexpr std::size_t minDamagedCodeLength = 24; // with an invalid header, a shorter word is not a code

char computeCheckDigit(std::string_view digits) {
    std::size_t sum = 0;
    for (const char digit : digits) sum += base62Digits.find(digit);
    return base62Digits[sum % base62Digits.size()];
}

std::string formatCodeHeader(std::size_t bodyLength) {
    std::string header(1 + lengthDigitCount, shareCodeVersion);
    for (std::size_t index = lengthDigitCount; index > 0; --index, bodyLength /= base62Digits.size())
        header[index] = base62Digits[bodyLength % base62Digits.size()];
    return header + computeCheckDigit(header);
}

// Returns the body's length, or nullopt if `header` is incomplete or its check digit is wrong.
std::optional<std::size_t> parseCodeHeader(std::string_view header) {
    if (header.size() != headerDigitCount ||
        header.back() != computeCheckDigit(header.substr(0, headerDigitCount - 1)))
        return std::nullopt;
    std::size_t bodyLength = 0;
    for (const char digit : header.substr(1, lengthDigitCount))
        bodyLength = bodyLength * base62Digits.size() + base62Digits.find(digit);
    return bodyLength;
}

std::string formatChecksum(std::string_view content) {
    std::string bytes;
    for (std::uint32_t crc = computeCrc32(content); bytes.size() < checksumByteCount; crc >>= 8U)
        bytes += static_cast<char>(crc & 0xFFU);
    return bytes;
}

// Removes from the front of `text` what wrapping, quoting and formatting insert in a long word.
void skipLineBreak(std::string_view& text) {
    // The last four are a no-break space, a soft hyphen, a zero-width space and a word joiner.
    static constexpr auto fillers = std::to_array<std::string_view>(
        {" ", "\t", "\r", "\n", ">", "|", "`", "-", "\\", "\u00A0", "\u00AD", "\u200B", "\u2060"});
    while (!text.empty() && !isBase62Digit(text.front())) {
        const auto* const filler =
            std::ranges::find_if(fillers, [&](std::string_view each) { return text.starts_with(each); });
        if (filler == fillers.end()) return;
        text.remove_prefix(filler->size());
    }
}

// Consumes and returns up to `count` digits, across line breaks.
std::string readCodeDigits(std::string_view& text, std::size_t count) {
    std::string digits;
    while (digits.size() < count) {
        skipLineBreak(text);
        if (text.empty() || !isBase62Digit(text.front())) break;
        digits += text.front();
        text.remove_prefix(1);
    }
    return digits;
}

// Throws FormatError.
ParsedLevel decodeCodeContent(std::string_view content) {
    VarintReader reader{content};
    ParsedLevel parsed;
    AuthorTime authorTime;
    reader.transferInteger(authorTime.tickCount, {0, maxAuthorTicks});
    if (authorTime.tickCount > 0) {
        reader.transferBytes(authorTime.proof);
        parsed.authorTime = std::move(authorTime);
    }
    const std::string_view stream = reader.getRemainingBytes();
    parsed.level =
        decodeLevelPayload(decompressZlib(stream, std::max(maxCompressedPayloadBytes, stream.size())));
    return parsed;
}

constexpr std::string_view damagedCodeMessage =
    markTranslatable("the share code is mistyped or cut short: its checksum does not match (copy it again)");

// `text` follows the prefix.
std::expected<ParsedLevel, std::string> decodeCode(std::string_view text) {
    const std::string header = readCodeDigits(text, headerDigitCount);
    const std::optional<std::size_t> bodyLength = parseCodeHeader(header);
    if (!bodyLength) return std::unexpected{std::string{translate(damagedCodeMessage)}};
    if (header.front() != shareCodeVersion)
        return std::unexpected{translate(
            "the share code has version {}, from a later release (update Tank City)", header.front())};

    const std::string body = readCodeDigits(text, *bodyLength);
    if (body.size() < *bodyLength)
        return std::unexpected{translatePlural("the share code is cut short (copy all {} of its characters)",
                                               "the share code is cut short (copy all {} of its characters)",
                                               shareCodePrefix.size() + headerDigitCount + *bodyLength)};
    const std::string bytes = decodeBase62(body).value_or("");
    const std::string_view content =
        std::string_view{bytes}.substr(std::min(checksumByteCount, bytes.size()));
    if (!bytes.starts_with(formatChecksum(content)))
        return std::unexpected{std::string{translate(damagedCodeMessage)}};
    try {
        return decodeCodeContent(content);
    } catch (const FormatError& error) {
        return std::unexpected{
            translate("the share code's level is invalid, or from a later release ({})", error.what())};
    }
}

enum class CodeMatch : std::uint8_t {
    None,
    Possible, // it may be chat about the game, so an error is not reported
    Probable,
};

// Consumes the prefix if `text` starts with a code.
CodeMatch matchCodePrefix(std::string_view& text) {
    const std::string_view start = text.substr(0, minDamagedCodeLength);
    for (const char expected : shareCodePrefix) {
        skipLineBreak(text);
        if (!text.starts_with(expected)) return CodeMatch::None;
        text.remove_prefix(1);
    }
    const std::size_t wordLength = std::min(start.find_first_not_of(base62Digits), start.size());
    std::string_view rest = text;
    const std::string header = readCodeDigits(rest, headerDigitCount);
    if (header.empty() || !isDigit(static_cast<char32_t>(header.front()))) return CodeMatch::None;
    if (!parseCodeHeader(header))
        return wordLength == minDamagedCodeLength ? CodeMatch::Probable : CodeMatch::None;
    return wordLength > shareCodePrefix.size() ? CodeMatch::Probable : CodeMatch::Possible;
}

// Whether a `//` comment starts at `offset`, as opposed to the slashes of a URL.
bool isCommentStart(std::string_view text, std::size_t offset) {
    return text[offset] == '/' && text.substr(offset).starts_with("//") &&
           (offset == 0 || whitespaceBytes.contains(text[offset - 1]));
}

} // namespace

std::string encodeShareCode(const sim::Level& level, const std::optional<AuthorTime>& authorTime) {
    VarintWriter writer;
    const int tickCount = authorTime ? authorTime->tickCount : 0;
    writer.transferInteger(tickCount, {0, maxAuthorTicks});
    if (authorTime && tickCount > 0) writer.transferBytes(authorTime->proof);
    const std::string payload = encodeLevelPayload(level);
    const std::string content =
        writer.getBytes() + compressZlib(payload, payload.size() <= maxCompressedPayloadBytes
                                                      ? ZlibLevel::Best
                                                      : ZlibLevel::Stored);
    const std::string body = encodeBase62(formatChecksum(content) + content);
    return formatText("{}{}{}", shareCodePrefix, formatCodeHeader(body.size()), body);
}

std::optional<ParsedLevel> findSharedLevel(std::string_view text) {
    std::optional<std::pair<std::size_t, std::string>> firstError; // its offset and message
    int attemptCount = 0;
    for (std::size_t offset = 0; offset < text.size() && attemptCount < maxCodeAttemptCount; ++offset) {
        if (isCommentStart(text, offset))
            offset = std::min(text.find_first_of("\r\n", offset), text.size() - 1);
        if (text[offset] != shareCodePrefix.front()) continue;
        std::string_view rest = text.substr(offset);
        const CodeMatch match = matchCodePrefix(rest);
        if (match == CodeMatch::None) continue;
        ++attemptCount;
        std::expected<ParsedLevel, std::string> parsed = decodeCode(rest);
        if (parsed) return std::move(*parsed);
        if (!firstError && match == CodeMatch::Probable)
            firstError.emplace(offset, std::move(parsed.error()));
    }
    if (firstError) throw ParseError{locateByte(text, firstError->first), firstError->second};
    return std::nullopt;
}

} // namespace tankcity::level
