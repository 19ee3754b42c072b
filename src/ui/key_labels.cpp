#include "tankcity/ui/key_labels.hpp"

#include "tankcity/core/translation.hpp"

#include <algorithm>
#include <array>

namespace tankcity::ui {
namespace {

constexpr auto translatedKeyNames = std::to_array<std::string_view>({
    // TRANSLATORS: each "key" is drawn on a key cap. Write what your keyboards have printed on it, which may
    // be the English name, and keep it as short as the English.
    IN_CONTEXT("key", "Space"),      IN_CONTEXT("key", "Enter"),      IN_CONTEXT("key", "Escape"),
    IN_CONTEXT("key", "Esc"),        IN_CONTEXT("key", "Backspace"),  IN_CONTEXT("key", "Delete"),
    IN_CONTEXT("key", "Del"),        IN_CONTEXT("key", "Home"),       IN_CONTEXT("key", "PageUp"),
    IN_CONTEXT("key", "PageDown"),   IN_CONTEXT("key", "PgUp"),       IN_CONTEXT("key", "PgDn"),
    IN_CONTEXT("key", "Ctrl"),       IN_CONTEXT("key", "Shift"),      IN_CONTEXT("key", "Left Ctrl"),
    IN_CONTEXT("key", "Right Ctrl"), IN_CONTEXT("key", "Left Shift"), IN_CONTEXT("key", "Right Shift"),
    IN_CONTEXT("key", "Left Alt"),   IN_CONTEXT("key", "Right Alt"),  IN_CONTEXT("key", "arrows"),
});

std::string_view translateKeyName(std::string_view name) {
    const auto* found = std::ranges::find(translatedKeyNames, name, [](std::string_view message) {
        return message.substr(message.find('\4') + 1);
    });
    return found != translatedKeyNames.end() ? translate(*found) : name;
}

} // namespace

FixedString translateKeyLabel(std::string_view label) {
    if (constexpr std::string_view keypadPrefix = "Keypad "; label.starts_with(keypadPrefix))
        return translateFixed(IN_CONTEXT("key", "Keypad {}"), label.substr(keypadPrefix.size()));
    FixedString modifiers;
    for (std::size_t index = label.find('+', 1); index != std::string_view::npos;
         index = label.find('+', 1)) {
        modifiers = FixedString{"{}{}+", modifiers.toView(), translateKeyName(label.substr(0, index))};
        label.remove_prefix(index + 1);
    }
    return FixedString{"{}{}", modifiers.toView(), translateKeyName(label)};
}

} // namespace tankcity::ui
