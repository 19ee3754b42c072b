#pragma once

#include "tankcity/ui/common_types.hpp"
#include "tankcity/ui/text_buffer.hpp"

#include <vector>

namespace tankcity::ui {

// A text field of two visible lines for an invite code. It holds only printable ASCII, in capitals.
class InviteCodeField {
public:
    explicit InviteCodeField(const Rect& box) : box_(box) {}

    const std::string& getText() const { return buffer_.getText(); }
    void replaceText(std::string_view text);

    // Call once on each tick. Returns whether the text changed. Pasting is left to the scene, as are the
    // cursor keys without a modifier unless `usesCursorKeys` is true.
    bool handleInput(const input::InputState& input, bool usesCursorKeys);

    void draw(DrawList& list, Color color, bool isFocused) const;

private:
    static constexpr int columnCount = 59;

    struct Line {
        int startIndex = 0;
        int endIndex = 0;
        Point topLeft;
    };

    std::vector<Line> listVisibleLines() const;
    int findIndex(Point position) const;

    Rect box_;
    TextBuffer buffer_{3 * columnCount};
    int idleTicks_ = 0;
    bool isDragging_ = false;
};

} // namespace tankcity::ui
