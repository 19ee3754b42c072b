#include "tankcity/ui/scroll_list.hpp"

#include "tankcity/render/drawing.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr int scrollListMargin = 8;

} // namespace

void ScrollList::reset(std::size_t rowCount, std::size_t cursor) {
    rowCount_ = static_cast<int>(rowCount);
    moveTo(static_cast<int>(cursor));
}

bool ScrollList::update(std::optional<UiAction> action, const MouseState& mouse, AudioCommands& audio) {
    if (rowCount_ == 0) return false;
    const int previousCursor = cursor_;
    if (action) handleAction(*action);
    const bool isSelectedRowClicked = handleMouse(mouse);
    if (cursor_ != previousCursor) audio.play(SoundEffect::MenuMove);
    return isSelectedRowClicked || action == UiAction::Confirm;
}

void ScrollList::handleAction(UiAction action) {
    switch (action) {
    case UiAction::Up: moveTo(input::wrapIndex(cursor_, -1, rowCount_)); break;
    case UiAction::Down: moveTo(input::wrapIndex(cursor_, 1, rowCount_)); break;
    case UiAction::PageUp: moveTo(cursor_ - getVisibleRowCount()); break;
    case UiAction::PageDown: moveTo(cursor_ + getVisibleRowCount()); break;
    case UiAction::First: moveTo(0); break;
    case UiAction::Last: moveTo(rowCount_ - 1); break;
    default: break;
    }
}

bool ScrollList::handleMouse(const MouseState& mouse) {
    scrollTo(topRow_ + mouse.rowsScrolled);
    if (mouse.clickedAt) isDraggingThumb_ = getScrollTrackRect().inflate(3).containsPoint(*mouse.clickedAt);
    if (isDraggingThumb_ && mouse.draggedTo)
        scrollTo((mouse.draggedTo->y - getScrollTrackRect().y) * (getMaxTopRow() + 1) /
                 (getScrollTrackRect().height - 1));

    const std::optional<std::size_t> row =
        mouse.clickedAt && !isDraggingThumb_ ? findRowAt(*mouse.clickedAt) : std::nullopt;
    return row && std::exchange(cursor_, static_cast<int>(*row)) == static_cast<int>(*row);
}

std::optional<std::size_t> ScrollList::findRowAt(Point position) const {
    for (int row = topRow_; row < std::min(topRow_ + getVisibleRowCount(), rowCount_); ++row)
        if (getRowRect(row).containsPoint(position)) return row;
    return std::nullopt;
}

std::size_t ScrollList::findNearestRow(int y) const {
    const int offset = y - getRowRect(topRow_).y;
    const int row =
        topRow_ + (offset < 0 ? -1 : std::min(offset / thumbnailSize_.height, getVisibleRowCount()));
    return static_cast<std::size_t>(std::clamp(row, 0, std::max(rowCount_ - 1, 0)));
}

void ScrollList::moveTo(int row) {
    cursor_ = std::clamp(row, 0, std::max(rowCount_ - 1, 0));
    topRow_ = std::clamp(std::min(topRow_, getMaxTopRow()), std::max(cursor_ - getVisibleRowCount() + 1, 0),
                         cursor_);
}

void ScrollList::scrollTo(int topRow) {
    topRow_ = std::clamp(topRow, 0, getMaxTopRow());
    cursor_ = std::clamp(cursor_, topRow_, topRow_ + getVisibleRowCount() - 1);
}

int ScrollList::getVisibleRowCount() const {
    return (panel_.height - 2 * scrollListMargin) / thumbnailSize_.height;
}

Rect ScrollList::getRowRect(int row) const {
    return {panel_.x + 6, panel_.y + scrollListMargin + (row - topRow_) * thumbnailSize_.height,
            panel_.width - 18, thumbnailSize_.height};
}

Rect ScrollList::getScrollTrackRect() const {
    return {panel_.getRight() - 10, panel_.y + scrollListMargin, 3,
            getVisibleRowCount() * thumbnailSize_.height};
}

ScrollList::Row ScrollList::getRow(int row) const {
    const Rect rect = getRowRect(row);
    const Rect thumbnail{rect.x, rect.y, thumbnailSize_.width, thumbnailSize_.height};
    const Rect line{thumbnail.getRight() + 2, rect.getCenter().y - textLineHeight,
                    rect.width - thumbnail.width - 2, textLineHeight};
    return {static_cast<std::size_t>(row), thumbnail, line, line.translate(Direction::Down, textLineHeight),
            row == cursor_ ? colors::yellow : colors::untinted};
}

void ScrollList::drawBackground(DrawList& list) const {
    drawPanel(list, panel_);
    if (rowCount_ > 0) list.fillRect(getRowRect(cursor_), colors::charcoal);
    if (getMaxTopRow() == 0) return;
    Rect thumb = getScrollTrackRect();
    list.fillRect(thumb, colors::charcoal);
    thumb.height = std::max(thumb.height * getVisibleRowCount() / rowCount_, 6);
    thumb.y += (getScrollTrackRect().height - thumb.height) * topRow_ / getMaxTopRow();
    list.fillRect(thumb, colors::steel);
}

} // namespace tankcity::ui
