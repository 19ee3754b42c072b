#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

// The byte order of the network formats: integers are big-endian.
namespace tankcity::transport {

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

template <std::size_t Size>
using ByteArray = std::array<std::uint8_t, Size>;

class ByteWriter {
public:
    template <std::unsigned_integral Integer>
    void writeInteger(Integer value) {
        for (std::size_t index = sizeof(Integer); index-- > 0;)
            bytes_.push_back(static_cast<std::uint8_t>(value >> (8 * index)));
    }

    void writeBytes(ByteSpan bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

    const Bytes& getBytes() const { return bytes_; }

private:
    Bytes bytes_;
};

// A read past the end returns zeros or an empty span, and makes isValid() false. Nothing throws, so that a
// flood of malformed packets is cheap to reject.
class ByteReader {
public:
    explicit ByteReader(ByteSpan bytes) : remaining_(bytes) {}

    ByteSpan readBytes(std::size_t byteCount) {
        if (byteCount > remaining_.size()) invalidate();
        if (!isValid_) return {};
        const ByteSpan bytes = remaining_.first(byteCount);
        remaining_ = remaining_.subspan(byteCount);
        return bytes;
    }

    ByteSpan readRemainingBytes() { return readBytes(remaining_.size()); }

    template <std::size_t Size>
    ByteArray<Size> readArray() {
        ByteArray<Size> array{};
        std::ranges::copy(readBytes(Size), array.begin());
        return array;
    }

    template <std::unsigned_integral Integer>
    Integer readInteger() {
        std::uint64_t value = 0;
        for (const std::uint8_t byte : readBytes(sizeof(Integer))) value = value << 8U | byte;
        return static_cast<Integer>(value);
    }

    // For a value that is out of range.
    void invalidate() {
        isValid_ = false;
        remaining_ = {};
    }

    bool isValid() const { return isValid_; }
    bool isAtEnd() const { return remaining_.empty(); }

private:
    ByteSpan remaining_;
    bool isValid_ = true;
};

} // namespace tankcity::transport
