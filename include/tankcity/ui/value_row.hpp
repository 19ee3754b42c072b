#pragma once

#include "tankcity/render/drawing.hpp"
#include "tankcity/ui/list_navigation.hpp"

// A menu row with a name on the left, and a value between two arrows on the right.
namespace tankcity::ui {

struct ValueRow {
    Rect rect;
    int valueWidth = 0; // including its arrows

    Rect getValueRect() const { return {rect.getRight() - valueWidth, rect.y, valueWidth, rect.height}; }

    // Returns -1 or 1 for a click on the left or right half of the value, and otherwise 0.
    int getClickDelta(std::optional<Point> click) const {
        if (!click || !getValueRect().containsPoint(*click)) return 0;
        return click->x < getValueRect().getCenter().x ? -1 : 1;
    }
};

struct ValueRowContent {
    std::string_view name; // translated, as `value` is
    std::string_view value{};
    bool isSelected = false;
    bool canDecrease = false;
    bool canIncrease = false;
    Font valueFont = Font::Text;
};

void drawValueRow(DrawList& list, const ValueRow& row, const ValueRowContent& content);

} // namespace tankcity::ui
