#pragma once

#include "tankcity/core/enum_array.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

// Converts between enum values and their names in stored files. Each enum specializes enumNames.
namespace tankcity {

template <class Enum>
inline constexpr std::array<std::string_view, 0> enumNames{};

template <std::size_t Count>
using NameArray = std::array<std::string_view, Count>;

template <class Enum, class Value, std::size_t Count>
constexpr NameArray<Count> collectNames(const EnumArray<Enum, Value, Count>& table) {
    NameArray<Count> names{};
    std::ranges::transform(table, names.begin(), &Value::name);
    return names;
}

template <class Enum>
constexpr std::string_view toString(Enum value) {
    static_assert(!enumNames<Enum>.empty(), "enumNames must be specialized for this enum");
    return enumNames<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> parseEnum(std::string_view name) {
    const auto* found = std::ranges::find(enumNames<Enum>, name);
    if (found == enumNames<Enum>.end()) return std::nullopt;
    return static_cast<Enum>(found - enumNames<Enum>.begin());
}

} // namespace tankcity
