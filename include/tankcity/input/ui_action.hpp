#pragma once

#include "tankcity/core/geometry.hpp"

#include <cstdint>
#include <optional>

namespace tankcity::input {

// A device-independent command to a scene.
enum class UiAction : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    Confirm,
    Back,
    PageUp,
    PageDown,
    First,
    Last,
    Secondary, // a scene-specific action, which the scene's prompts name
    Reload,    // accepts a changed or dropped level; in the level browser, opens the rules
    Debug,
    Edit,
    Copy, // only Ctrl+C and Ctrl+V, so a scene that uses either also offers another action for it
    Paste,
    Undo,   // only Ctrl+Z
    Delete, // only in InputMode::Menu
    Menu,   // has no gamepad button
};

constexpr std::optional<Direction> toDirection(std::optional<UiAction> action) {
    if (action == UiAction::Up) return Direction::Up;
    if (action == UiAction::Right) return Direction::Right;
    if (action == UiAction::Down) return Direction::Down;
    if (action == UiAction::Left) return Direction::Left;
    return std::nullopt;
}

// Returns -1 for Left, 1 for Right, and otherwise 0.
constexpr int getHorizontalDelta(std::optional<UiAction> action) {
    return static_cast<int>(action == UiAction::Right) - static_cast<int>(action == UiAction::Left);
}

// Returns -1 for Up, 1 for Down, and otherwise 0.
constexpr int getVerticalDelta(std::optional<UiAction> action) {
    return static_cast<int>(action == UiAction::Down) - static_cast<int>(action == UiAction::Up);
}

// Returns `index + delta` modulo `count`, which is never negative.
constexpr int wrapIndex(int index, int delta, int count) {
    return (index + delta % count + count) % count;
}

// An area of the virtual screen that sends `action` when it is clicked.
struct ClickTarget {
    Rect rect;
    UiAction action;
};

// How keys and buttons are interpreted. The active scene selects it.
enum class InputMode : std::uint8_t {
    Menu,
    Typing,    // letter keys produce text, and no actions
    Digits,    // as Menu, but the digit keys are delivered as text too
    Play,      // gamepad buttons produce no actions, except that Start pauses
    Paused,    // as Menu, but Start resumes
    Editing,   // device events are delivered unmapped
    Rebinding, // the next key or button is captured
};

constexpr bool acceptsText(InputMode mode) {
    return mode == InputMode::Typing || mode == InputMode::Digits;
}

} // namespace tankcity::input
