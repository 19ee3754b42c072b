#include "tankcity/ui/menu.hpp"

#include "tankcity/ui/key_labels.hpp"
#include "tankcity/ui/list_navigation.hpp"

namespace tankcity::ui {
namespace {

constexpr int menuLabelIndent = 22;
constexpr int menuShortcutOffset = 144;

} // namespace

Rect MenuList::getRowRect(int row) const {
    const int rowHeight = std::min(15, (bounds_.height + 2) / static_cast<int>(labels_.size()));
    return {bounds_.x, bounds_.y + row * rowHeight, bounds_.width, rowHeight};
}

std::optional<std::size_t> MenuList::update(std::optional<UiAction> action, const MouseState& mouse,
                                            AudioCommands& audio) {
    ++elapsedTicks_;
    const std::optional<Point> click = moveCursor(
        cursor_, static_cast<int>(labels_.size()), [this](int row) { return getRowRect(row); }, action, mouse,
        audio);
    if (action != UiAction::Confirm && !click) return std::nullopt;
    audio.play(SoundEffect::MenuSelect);
    return getCursor();
}

int MenuList::getMaxLabelWidth(const MenuLabel& label) const {
    return label.shortcut.empty() ? bounds_.width - menuLabelIndent + 2 : menuShortcutOffset - 2;
}

// Returns the widest font in which every label fits, so that the rows match.
Font MenuList::selectFont() const {
    for (const Font font : {Font::Bold, Font::Text}) {
        const auto fits = [&](const MenuLabel& label) {
            const std::string_view text = translate(label.text);
            return supportsScript(font, text) && measureText(text, font) <= getMaxLabelWidth(label);
        };
        if (std::ranges::all_of(labels_, fits)) return font;
    }
    return Font::Narrow;
}

void MenuList::draw(SceneFrame& frame, State state) const {
    const Font font = selectFont();
    const Point labelOffset{menuLabelIndent, font == Font::Bold ? 3 : 1};
    DrawList& list = frame.overlayLayer;
    frame.usesMouse = true;
    if (state == State::Enabled)
        list.drawSprite(render::getPlayerSprite(0, 0, {Direction::Right, elapsedTicks_ / 6 % 2}),
                        getRowRect(cursor_).getTopLeft() - Point{0, 1});
    for (int row = 0; const MenuLabel& label : labels_) {
        const Color enabledColor = row == cursor_ ? colors::yellow : colors::steel;
        const Color color = state == State::Enabled ? enabledColor : colors::iron;
        const Point anchor = getRowRect(row++).getTopLeft() + labelOffset;
        drawText(list, anchor, translate(label.text), {font, color, Align::Left, getMaxLabelWidth(label)});
        drawText(list, anchor + Point{menuShortcutOffset, 0}, translateKeyLabel(label.shortcut),
                 {.font = font, .color = color, .overflow = TextOverflow::Truncate});
    }
}

} // namespace tankcity::ui
