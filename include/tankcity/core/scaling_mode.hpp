#pragma once

#include "tankcity/core/enum_names.hpp"

#include <cstdint>

namespace tankcity {

// How an image is enlarged to fill a window: by the largest integer factor that fits, or by any factor.
enum class ScalingMode : std::uint8_t { Integer, Fit };

template <>
inline constexpr NameArray<2> enumNames<ScalingMode>{"whole", "fitted"};

} // namespace tankcity
