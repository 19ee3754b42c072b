#include "tankcity/ui/command_list.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/ui/key_labels.hpp"
#include "tankcity/ui/list_navigation.hpp"

namespace tankcity::ui {

Command enableIf(bool isEnabled, Command command) {
    if (!isEnabled) command.run = nullptr;
    return command;
}

void CommandList::setCommands(std::vector<Command> commands) {
    commands_ = std::move(commands);
    setCursor(cursor_);
}

void CommandList::setCursor(int index) {
    cursor_ = std::clamp(index, 0, getRowCount() - 1);
}

Rect CommandList::getRowRect(int index) const {
    return {topLeft_.x, topLeft_.y + index * rowHeight, width_, rowHeight};
}

bool CommandList::isPointedAt(const MouseState& mouse) const {
    return findIndexAt(findPointer(mouse), getRowCount(), [this](int index) { return getRowRect(index); })
        .has_value();
}

CommandHandler CommandList::update(std::optional<UiAction> action, const MouseState& mouse,
                                   AudioCommands& audio) {
    const std::optional<Point> click = moveCursor(
        cursor_, getRowCount(), [this](int index) { return getRowRect(index); }, action, mouse, audio);
    if (action != UiAction::Confirm && !click) return {};
    audio.play(getSelected().run ? SoundEffect::MenuSelect : SoundEffect::MenuBack);
    return getSelected().run;
}

void CommandList::draw(DrawList& list, Focus focus) const {
    for (int index = 0; const Command& command : commands_) {
        const bool isSelected = focus == Focus::Focused && index == cursor_;
        Rect button = getRowRect(index++);
        button.height -= 1;
        const Color enabledColor = isSelected ? colors::yellow : colors::silver;
        const Color color = command.run ? enabledColor : colors::iron;
        const FixedString shortcut = translateKeyLabel(command.shortcut);
        const int shortcutWidth = measureText(shortcut, Font::Narrow);
        list.fillRect(button, isSelected ? colors::slate : colors::charcoal);
        if (isSelected) list.drawOutline(button, color);
        drawText(list, button.getTopLeft() + Point{5, 1}, command.label,
                 {.color = color, .maxWidth = button.width - 11 - shortcutWidth});
        drawText(list, {button.getRight() - 4, button.y + 1}, shortcut,
                 {Font::Narrow, command.run ? colors::steel : colors::iron, Align::Right, shortcutWidth,
                  TextOverflow::Truncate});
    }
}

} // namespace tankcity::ui
