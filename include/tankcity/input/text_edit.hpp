#pragma once

#include "tankcity/input/input_event.hpp"

#include <optional>
#include <string>

namespace tankcity::input {

// One keyboard command to a text field.
struct TextEdit {
    enum class Type : std::uint8_t {
        Insert,
        MoveLeft,
        MoveRight,
        MoveToStart,
        MoveToEnd,
        DeleteLeft,
        DeleteRight,
        SelectAll,
        Copy,
        Cut,
        Paste,
        Undo,
    };

    Type type = Type::Insert;
    KeyModifiers modifiers{}; // Ctrl acts by word, and Shift extends the selection
    std::string text{};       // for Insert

    bool isMove() const { return Type::MoveLeft <= type && type <= Type::MoveToEnd; }
    bool hasModifier() const { return modifiers.control || modifiers.shift; }
};

// Returns the command of a key, other than Insert, whose text arrives as a TextEvent.
std::optional<TextEdit> findTextEdit(const KeyEvent& event);

} // namespace tankcity::input
