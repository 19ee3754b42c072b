#pragma once

#include "tankcity/core/enum_array.hpp"
#include "tankcity/render/player_skin.hpp"

#include <cstdint>

namespace tankcity::render {

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    constexpr Color withAlpha(int opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(opacity)};
    }

    friend bool operator==(Color, Color) = default;
};

// The entries of the art's palette that text and fills use.
namespace colors {

inline constexpr Color untinted{};
inline constexpr Color ink{0x0b, 0x0d, 0x14};
inline constexpr Color night{0x16, 0x1a, 0x26};
inline constexpr Color charcoal{0x23, 0x2a, 0x3a};
inline constexpr Color slate{0x39, 0x44, 0x5a};
inline constexpr Color iron{0x5a, 0x6a, 0x82};
inline constexpr Color steel{0x8a, 0x9b, 0xb0};
inline constexpr Color silver{0xc0, 0xcc, 0xd8};
inline constexpr Color brick{0xa4, 0x40, 0x2c};
inline constexpr Color orange{0xff, 0x90, 0x30};
inline constexpr Color red{0xf0, 0x3c, 0x3c};
inline constexpr Color danger{0xf0, 0x08, 0x30}; // of the warnings on the playfield
inline constexpr Color salmon{0xff, 0x9a, 0x8a};
inline constexpr Color yellow{0xff, 0xd8, 0x4e};
inline constexpr Color leaf{0x2c, 0x80, 0x38};
inline constexpr Color blue{0x2a, 0x68, 0xc4};
inline constexpr Color sky{0x52, 0xa4, 0xec};
inline constexpr Color frost{0x9a, 0xdc, 0xf4};
inline constexpr Color mint{0x2e, 0xdc, 0xaa};
inline constexpr Color pink{0xff, 0x84, 0xd8};
inline constexpr Color shade{0x05, 0x06, 0x0c, 0x70};
inline constexpr Color dimming{0x05, 0x06, 0x0c, 0xa0};

// Yellow would turn the headline font's steel shading olive.
inline constexpr Color headlineGold{0xff, 0xc0, 0x38};

// Indexed by skin.
inline constexpr EnumArray<int, Color, playerSkinCount> players{{yellow, mint, pink, orange}};

} // namespace colors

constexpr Color getPlayerColor(int playerIndex) {
    return colors::players[getSkinIndex(playerIndex)];
}

} // namespace tankcity::render
