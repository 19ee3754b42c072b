#include "tankcity/core/base62.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace tankcity {
namespace {

// Indexed by a group's byte count.
constexpr std::array<std::size_t, 9> groupDigitCounts{0, 2, 3, 5, 6, 7, 9, 10, 11};
constexpr std::size_t groupByteCount = groupDigitCounts.size() - 1;
constexpr std::uint64_t base62Radix = base62Digits.size();

std::optional<std::string> decodeBase62Group(std::string_view digits) {
    const auto* const digitCount = std::ranges::find(groupDigitCounts, digits.size());
    if (digitCount == groupDigitCounts.end()) return std::nullopt;
    std::uint64_t value = 0;
    for (const char digit : digits) {
        const std::size_t digitValue = base62Digits.find(digit);
        if (digitValue == std::string_view::npos ||
            value > (std::numeric_limits<std::uint64_t>::max() - digitValue) / base62Radix)
            return std::nullopt;
        value = value * base62Radix + digitValue;
    }
    std::string bytes(static_cast<std::size_t>(digitCount - groupDigitCounts.begin()), '\0');
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte, value >>= 8U)
        *byte = static_cast<char>(value & 0xFFU);
    if (value != 0) return std::nullopt;
    return bytes;
}

} // namespace

std::string encodeBase62(std::string_view bytes) {
    std::string digits;
    for (std::size_t offset = 0; offset < bytes.size(); offset += groupByteCount) {
        const std::string_view group = bytes.substr(offset, groupByteCount);
        std::uint64_t value = 0;
        for (const char byte : group) value = value << 8U | static_cast<unsigned char>(byte);
        std::string groupDigits(groupDigitCounts[group.size()], '0');
        for (auto digit = groupDigits.rbegin(); value != 0; ++digit, value /= base62Radix)
            *digit = base62Digits[value % base62Radix];
        digits += groupDigits;
    }
    return digits;
}

std::optional<std::string> decodeBase62(std::string_view digits) {
    std::string bytes;
    for (std::size_t offset = 0; offset < digits.size(); offset += groupDigitCounts.back()) {
        const std::optional<std::string> group =
            decodeBase62Group(digits.substr(offset, groupDigitCounts.back()));
        if (!group) return std::nullopt;
        bytes += *group;
    }
    return bytes;
}

} // namespace tankcity
