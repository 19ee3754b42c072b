#pragma once

#include "tankcity/input/input_state.hpp"
#include "tankcity/render/audio_commands.hpp"
#include "tankcity/render/text.hpp"
#include "tankcity/render/viewport.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

// A scrolling panel of rows with a cursor. The owner draws the thumbnail and the two lines of each row.
class ScrollList {
public:
    // The height of `thumbnailSize` is that of a row.
    ScrollList(const Rect& panel, Size thumbnailSize) : panel_(panel), thumbnailSize_(thumbnailSize) {}

    std::size_t getCursor() const { return static_cast<std::size_t>(cursor_); }

    // Clamps `cursor` to the new rows.
    void reset(std::size_t rowCount, std::size_t cursor);

    // Returns whether the selected row was activated, by UiAction::Confirm or by a second click.
    bool update(std::optional<UiAction> action, const MouseState& mouse, AudioCommands& audio);

    // Returns the visible row at `position`.
    std::optional<std::size_t> findRowAt(Point position) const;

    // Returns the row at the height `y`, or above or below the visible rows the first hidden one.
    std::size_t findNearestRow(int y) const;

    struct Row {
        std::size_t index;
        Rect thumbnail;
        Rect firstLine;
        Rect secondLine;
        Color color; // for the first line
    };

    void forEachVisibleRow(auto callback) const {
        for (int row = topRow_; row < std::min(topRow_ + getVisibleRowCount(), rowCount_); ++row)
            callback(getRow(row));
    }

    void draw(DrawList& list, auto drawRow) const {
        drawBackground(list);
        forEachVisibleRow(drawRow);
    }

private:
    int getVisibleRowCount() const;
    int getMaxTopRow() const { return std::max(rowCount_ - getVisibleRowCount(), 0); }
    Rect getRowRect(int row) const;
    Rect getScrollTrackRect() const;
    Row getRow(int row) const;
    void drawBackground(DrawList& list) const;
    void handleAction(UiAction action);
    bool handleMouse(const MouseState& mouse);
    void moveTo(int row);
    void scrollTo(int topRow);

    Rect panel_;
    Size thumbnailSize_;
    int rowCount_ = 0;
    int cursor_ = 0;
    int topRow_ = 0;
    bool isDraggingThumb_ = false;
};

} // namespace tankcity::ui
