#pragma once

#include "tankcity/ui/common_types.hpp"

// The terrains and the markers that a legend can name, each by its canonical symbol (level/grid_symbols.hpp).
namespace tankcity::ui {

// Translated.
std::string_view getLegendItemName(char32_t canonicalSymbol);

// Draws one block.
void drawLegendItem(DrawList& list, Point topLeft, char32_t canonicalSymbol);

// A panel with an icon for each item, and the name of the one under its cursor.
class LegendPalette {
public:
    static constexpr Size panelSize{131, 148};

    explicit LegendPalette(Point topLeft) : topLeft_(topLeft) {}

    char32_t getItem() const;
    void selectItem(char32_t canonicalSymbol);

    // Stops at the left and the right edge, and wraps at the others. Returns whether the cursor moved.
    bool moveCursor(Direction direction);

    // Returns nullopt if `pointer` is not over an item.
    std::optional<char32_t> findItemAt(std::optional<Point> pointer) const;

    void draw(DrawList& list, bool hasFocus) const;

private:
    Rect getItemRect(int index) const;

    Point topLeft_;
    int cursor_ = 0;
};

} // namespace tankcity::ui
