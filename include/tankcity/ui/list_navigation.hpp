#pragma once

#include "tankcity/ui/common_types.hpp"

#include <algorithm>

namespace tankcity::ui {

// Returns the position of this tick's click, or else of its pointer motion.
inline std::optional<Point> findPointer(const MouseState& mouse) {
    return mouse.clickedAt ? mouse.clickedAt : mouse.movedTo;
}

// Returns the index, below `count`, of the first rectangle that contains `pointer`.
std::optional<int> findIndexAt(std::optional<Point> pointer, int count, auto getRect) {
    for (int index = 0; pointer && index < count; ++index)
        if (getRect(index).containsPoint(*pointer)) return index;
    return std::nullopt;
}

// Moves a cursor among rows that are all visible: Up and Down wrap, the wheel stops at the ends, and the
// pointer selects a row. `Row` is int, or an enum that counts from 0. Returns the position of a click on a
// row.
template <class Row>
std::optional<Point> moveCursor(Row& cursor, int rowCount, auto getRowRect, std::optional<UiAction> action,
                                const MouseState& mouse, AudioCommands& audio) {
    const auto findRowAt = [&](std::optional<Point> pointer) {
        return findIndexAt(pointer, rowCount, [&](int index) { return getRowRect(static_cast<Row>(index)); });
    };
    int row = wrapIndex(static_cast<int>(cursor), getVerticalDelta(action), rowCount);
    row = std::clamp(row + mouse.rowsScrolled, 0, rowCount - 1);
    if (action == UiAction::First) row = 0;
    if (action == UiAction::Last) row = rowCount - 1;
    const std::optional<int> clickedRow = findRowAt(mouse.clickedAt);
    const auto next = static_cast<Row>(clickedRow.value_or(findRowAt(mouse.movedTo).value_or(row)));
    if (next != cursor) audio.play(SoundEffect::MenuMove);
    cursor = next;
    return clickedRow ? mouse.clickedAt : std::nullopt;
}

} // namespace tankcity::ui
