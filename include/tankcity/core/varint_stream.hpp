#pragma once

#include "tankcity/core/serialization.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>

// A binary format of unsigned LEB128 integers. The writer and the reader have the same `transfer` functions,
// so that one function template defines a format in both directions.
namespace tankcity {

class VarintWriter {
public:
    const std::string& getBytes() const { return bytes_; }

    void transferInteger(std::uint64_t value);
    void transferInteger(int value, ValueRange range); // stores the offset from range.min
    void transferBytes(std::string_view bytes);

    // Stores the index of `value`, which `table` must contain.
    template <class T, std::size_t Count>
    void transferChoice(const T& value, const std::array<T, Count>& table) {
        const auto index = static_cast<std::size_t>(std::ranges::find(table, value) - table.begin());
        assert(index < Count);
        transferInteger(index);
    }

private:
    std::string bytes_;
};

// Each `transfer` function throws FormatError at the end of the input, and for a value out of range.
class VarintReader {
public:
    explicit VarintReader(std::string_view bytes) : remainingBytes_(bytes) {}

    std::string_view getRemainingBytes() const { return remainingBytes_; }

    void transferInteger(std::uint64_t& value);
    void transferInteger(int& value, ValueRange range);
    void transferBytes(std::string& bytes);

    template <class T, std::size_t Count>
    void transferChoice(T& value, const std::array<T, Count>& table) {
        value = table[readAtMost(Count - 1)];
    }

private:
    std::size_t readAtMost(std::size_t maxValue);
    std::string_view readBytes(std::size_t count);

    std::string_view remainingBytes_;
};

} // namespace tankcity
