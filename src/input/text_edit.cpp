#include "tankcity/input/text_edit.hpp"

#include <algorithm>
#include <array>

namespace tankcity::input {
namespace {

struct TextEditKey {
    std::string_view name;
    TextEdit::Type type;
    bool requiresControl = false;
};

constexpr auto textEditKeys = std::to_array<TextEditKey>({
    {"left", TextEdit::Type::MoveLeft},
    {"right", TextEdit::Type::MoveRight},
    {"home", TextEdit::Type::MoveToStart},
    {"end", TextEdit::Type::MoveToEnd},
    {"backspace", TextEdit::Type::DeleteLeft},
    {"delete", TextEdit::Type::DeleteRight},
    {"a", TextEdit::Type::SelectAll, true},
    {"c", TextEdit::Type::Copy, true},
    {"x", TextEdit::Type::Cut, true},
    {"v", TextEdit::Type::Paste, true},
    {"z", TextEdit::Type::Undo, true},
});

} // namespace

std::optional<TextEdit> findTextEdit(const KeyEvent& event) {
    // A layout without Latin letters has the shortcuts where a US keyboard has them.
    const std::string name = event.letter ? std::string{*event.letter} : event.scancodeName;
    const auto* key = std::ranges::find(textEditKeys, name, &TextEditKey::name);
    // Windows reports AltGr, which types a character, as Ctrl+Alt.
    const bool isShortcut = event.modifiers.control && !event.modifiers.alt;
    if (key == textEditKeys.end() || (key->requiresControl && !isShortcut)) return std::nullopt;
    return TextEdit{key->type, event.modifiers};
}

} // namespace tankcity::input
