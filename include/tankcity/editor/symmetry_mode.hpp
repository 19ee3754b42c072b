#pragma once

#include "tankcity/core/symmetry.hpp"

#include <optional>
#include <vector>

namespace tankcity::ui::editor {

// The copies that a stroke makes of itself. In the order in which a gamepad cycles through them.
enum class SymmetryMode : std::uint8_t { None, LeftRight, TopBottom, BothMirrors, HalfTurn, QuarterTurn };

inline constexpr int symmetryModeCount = 6;

inline constexpr Symmetry leftRightFlip{.flipsX = true};
inline constexpr Symmetry topBottomFlip{.flipsY = true};
inline constexpr Symmetry clockwiseTurn{.flipsY = true, .transposes = true};

// Whether `mode` equals `component`, or is BothMirrors and `component` is one mirror.
bool includesMode(SymmetryMode mode, SymmetryMode component);

// The two mirrors combine with each other. Any other `component` replaces `mode`.
SymmetryMode toggleMode(SymmetryMode mode, SymmetryMode component);

// Returns the largest square at the center of a map of `mapSize`, which a quarter turn maps onto itself.
// Returns nullopt if that is not aligned to cells, since exactly one of the row and column counts is odd.
std::optional<Rect> findRotationSquare(Size mapSize);

// The identity is first. Without a rotation square, SymmetryMode::QuarterTurn gives only the half turn.
std::vector<Symmetry> listSymmetries(SymmetryMode mode, Size mapSize);

// Applies `symmetry` about the map's center. A quarter turn moves whatever is outside the rotation square
// out of the map.
Rect applyAboutCenter(Symmetry symmetry, const Rect& area, Size mapSize);

// Returns `area`, followed by its copies that are wholly inside the map and overlap no earlier one.
std::vector<Rect> listDisjointCopies(const Rect& area, SymmetryMode mode, Size mapSize);

} // namespace tankcity::ui::editor
