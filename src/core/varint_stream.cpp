#include "tankcity/core/varint_stream.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/parse_error.hpp"

namespace tankcity {
namespace {

constexpr unsigned varintGroupBits = 7;
constexpr unsigned varintContinuationBit = 1U << varintGroupBits;

} // namespace

void VarintWriter::transferInteger(std::uint64_t value) {
    for (; value >= varintContinuationBit; value >>= varintGroupBits)
        bytes_ += static_cast<char>(value | varintContinuationBit);
    bytes_ += static_cast<char>(value);
}

void VarintWriter::transferInteger(int value, ValueRange range) {
    assert(range.min <= value && value <= range.max);
    transferInteger(static_cast<std::uint64_t>(value - range.min));
}

void VarintWriter::transferBytes(std::string_view bytes) {
    transferInteger(bytes.size());
    bytes_ += bytes;
}

void VarintReader::transferInteger(std::uint64_t& value) {
    value = 0;
    for (unsigned shift = 0; shift < 64; shift += varintGroupBits) {
        const std::uint64_t byte = static_cast<unsigned char>(readBytes(1).front());
        value |= byte % varintContinuationBit << shift;
        if (byte < varintContinuationBit) return;
    }
    throw FormatError{"an integer exceeds 64 bits"};
}

void VarintReader::transferInteger(int& value, ValueRange range) {
    value = range.min + static_cast<int>(readAtMost(static_cast<std::size_t>(range.max - range.min)));
}

void VarintReader::transferBytes(std::string& bytes) {
    bytes = readBytes(readAtMost(remainingBytes_.size()));
}

std::size_t VarintReader::readAtMost(std::size_t maxValue) {
    std::uint64_t value = 0;
    transferInteger(value);
    if (value > maxValue)
        throw FormatError{formatText("a field is {}, expected at most {}", value, maxValue)};
    return value;
}

std::string_view VarintReader::readBytes(std::size_t count) {
    if (count > remainingBytes_.size()) throw FormatError{"the data ends before its last field"};
    const std::string_view bytes = remainingBytes_.substr(0, count);
    remainingBytes_.remove_prefix(count);
    return bytes;
}

} // namespace tankcity
