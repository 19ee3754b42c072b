#pragma once

#include "tankcity/core/enum_array.hpp"
#include "tankcity/core/enum_names.hpp"

#include <cstdint>

namespace tankcity::store {

// The decal on the players' tanks, which Story's medals unlock.
enum class TankPaint : std::uint8_t { None, Stripes, Flames, Laurels };

// The number of medals that unlocks each paint. It is ascending.
inline constexpr auto paintMedalCounts = makeEnumArray<TankPaint, int>({0, 6, 40, 80});

constexpr int countUnlockedPaints(int medalCount) {
    int count = 0;
    for (const int requiredCount : paintMedalCounts) count += medalCount >= requiredCount ? 1 : 0;
    return count;
}

} // namespace tankcity::store

template <>
inline constexpr tankcity::NameArray<4> tankcity::enumNames<tankcity::store::TankPaint>{"none", "stripes",
                                                                                        "flames", "laurels"};
