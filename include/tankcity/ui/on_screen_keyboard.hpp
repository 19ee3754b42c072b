#pragma once

#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

// A grid of keys, 260x70 pixels, that a gamepad or the mouse operates. Its cursor starts on "OK".
class OnScreenKeyboard {
public:
    static constexpr char enterCharacter = '\n';

    explicit OnScreenKeyboard(Point topLeft) : topLeft_(topLeft) {}

    // Returns the character of the key that was confirmed or clicked, which may be enterCharacter or
    // input::backspaceCharacter. UiAction::PageUp and PageDown change the letter case.
    std::optional<char> update(std::optional<UiAction> action, const MouseState& mouse, AudioCommands& audio);

    // The key under the mouse pointer is highlighted in any case.
    void draw(DrawList& list, bool isCursorVisible) const;

private:
    static constexpr int columnCount = 13;
    static constexpr int rowCount = 5;

    char getCharacter(int cellIndex) const;
    Rect getCellRect(int cellIndex) const;
    void moveCursor(Direction direction);

    Point topLeft_;
    int cursor_ = columnCount * rowCount - 1; // a cell; a wide key has several
    bool isHovered_ = false;
    bool isUpperCase_ = false;
};

} // namespace tankcity::ui
