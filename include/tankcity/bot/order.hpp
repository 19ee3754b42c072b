#pragma once

#include "tankcity/core/enum_names.hpp"

#include <cstdint>

namespace tankcity::bot {

// What a human has told a bot teammate to do. The order key selects them in this sequence.
enum class Order : std::uint8_t { Guard, Follow, Attack };

} // namespace tankcity::bot

template <>
inline constexpr tankcity::NameArray<3> tankcity::enumNames<tankcity::bot::Order>{"guard", "follow",
                                                                                  "attack"};
