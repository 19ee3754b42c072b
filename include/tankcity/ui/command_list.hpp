#pragma once

#include "tankcity/ui/scene.hpp"

#include <functional>
#include <string>
#include <vector>

namespace tankcity::ui {

using CommandHandler = std::function<SceneTransition()>;

// A button. Its strings are already translated.
struct Command {
    std::string label;
    std::string_view hint;       // the description in the prompt for UiAction::Confirm
    CommandHandler run{};        // empty if the command is disabled
    std::string_view shortcut{}; // a key name
};

// Returns `command`, disabled unless `isEnabled`.
Command enableIf(bool isEnabled, Command command);

// A column of buttons with a cursor.
class CommandList {
public:
    static constexpr int rowHeight = 15;

    enum class Focus : std::uint8_t { Unfocused, Focused };

    CommandList(Point topLeft, int width, std::vector<Command> commands = {})
        : topLeft_(topLeft), width_(width), commands_(std::move(commands)) {}

    // `commands` must not be empty. The cursor keeps its index.
    void setCommands(std::vector<Command> commands);

    int getCursor() const { return cursor_; }
    void setCursor(int index);
    const Command& getSelected() const { return commands_[static_cast<std::size_t>(cursor_)]; }

    // Whether the pointer has moved onto a button, or has clicked one.
    bool isPointedAt(const MouseState& mouse) const;

    // Returns the handler of the enabled command that was confirmed or clicked, or else an empty one.
    CommandHandler update(std::optional<UiAction> action, const MouseState& mouse, AudioCommands& audio);

    void draw(DrawList& list, Focus focus) const;

private:
    int getRowCount() const { return static_cast<int>(commands_.size()); }
    Rect getRowRect(int index) const;

    Point topLeft_;
    int width_;
    std::vector<Command> commands_;
    int cursor_ = 0;
};

} // namespace tankcity::ui
