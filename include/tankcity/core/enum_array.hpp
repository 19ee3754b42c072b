#pragma once

#include <array>
#include <cstddef>

namespace tankcity {

// An array that is indexed by an enum or an int, without casts.
template <class Key, class Value, std::size_t Size>
struct EnumArray {
    std::array<Value, Size> values;

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }

    constexpr int size() const { return static_cast<int>(Size); }
    constexpr auto begin() const { return values.begin(); }
    constexpr auto end() const { return values.end(); }

    friend constexpr bool operator==(const EnumArray&, const EnumArray&) = default;
};

// Deduces the size from `values`.
template <class Key, class Value, std::size_t Size>
constexpr EnumArray<Key, Value, Size> makeEnumArray(const Value (&values)[Size]) {
    return {std::to_array(values)};
}

} // namespace tankcity
