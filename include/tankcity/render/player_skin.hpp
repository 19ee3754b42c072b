#pragma once

namespace tankcity::render {

// A skin is a player's tank sprite, base sprite, icon and color.
inline constexpr int playerSkinCount = 4;

constexpr int getSkinIndex(int player) {
    return player % playerSkinCount;
}

} // namespace tankcity::render
