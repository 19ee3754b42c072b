#pragma once

#include <cstdint>

namespace tankcity::render {

// A cosmetic decal on the players' tanks.
enum class Paint : std::uint8_t { None, Stripes, Flames, Laurels };

} // namespace tankcity::render
