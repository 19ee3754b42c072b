#pragma once

#include "tankcity/ui/scene_frame.hpp"

#include <ranges>
#include <vector>

namespace tankcity::ui {

struct MenuLabel {
    std::string_view text;       // untranslated
    std::string_view shortcut{}; // a key name, drawn in a second column
};

// A column of labels, with a small tank as its cursor.
class MenuList {
public:
    MenuList(const Rect& panel, std::vector<MenuLabel> labels)
        : bounds_(panel.inflate(-7)), labels_(std::move(labels)) {}

    // Returns the index of the row that was confirmed or clicked.
    std::optional<std::size_t> update(std::optional<UiAction> action, const MouseState& mouse,
                                      AudioCommands& audio);

    std::size_t getCursor() const { return static_cast<std::size_t>(cursor_); }

    // A disabled menu is dimmed, and has no cursor.
    enum class State : std::uint8_t { Enabled, Disabled };
    void draw(SceneFrame& frame, State state = State::Enabled) const;

    // Disabled while `input` ignores the fire keys.
    void draw(SceneFrame& frame, const input::InputState& input) const {
        draw(frame, input.isConfirmLocked() ? State::Disabled : State::Enabled);
    }

private:
    Rect getRowRect(int row) const;
    int getMaxLabelWidth(const MenuLabel& label) const;
    Font selectFont() const;

    Rect bounds_;
    std::vector<MenuLabel> labels_;
    int cursor_ = 0;
    int elapsedTicks_ = 0;
};

template <class Id>
struct MenuItem {
    Id id;
    std::string_view label; // untranslated

    friend bool operator==(const MenuItem&, const MenuItem&) = default;
};

// A MenuList whose rows are identified by values of `Id`.
template <class Id>
class Menu {
public:
    Menu(const Rect& panel, std::vector<MenuItem<Id>> items)
        : items_(std::move(items)),
          list_(panel, {std::from_range, items_ | std::views::transform([](const MenuItem<Id>& item) {
                                             return MenuLabel{item.label};
                                         })}) {}

    // Returns the item that was confirmed or clicked.
    std::optional<Id> update(std::optional<UiAction> action, const MouseState& mouse, AudioCommands& audio) {
        return list_.update(action, mouse, audio).transform([this](std::size_t index) {
            return items_[index].id;
        });
    }

    const std::vector<MenuItem<Id>>& getItems() const { return items_; }
    Id getSelectedId() const { return items_[list_.getCursor()].id; }

    void draw(SceneFrame& frame) const { list_.draw(frame); }
    void draw(SceneFrame& frame, const input::InputState& input) const { list_.draw(frame, input); }

private:
    std::vector<MenuItem<Id>> items_;
    MenuList list_;
};

} // namespace tankcity::ui
