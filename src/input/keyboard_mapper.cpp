#include "tankcity/input/keyboard_mapper.hpp"

#include <algorithm>
#include <set>

namespace tankcity::input {
namespace {

struct ActionKey {
    std::string_view scancodeName;
    UiAction action;
};

// These operate the menus whatever is bound, so that nobody is locked out.
constexpr auto actionKeys = std::to_array<ActionKey>({
    {"up", UiAction::Up},
    {"right", UiAction::Right},
    {"down", UiAction::Down},
    {"left", UiAction::Left},
    {"return", UiAction::Confirm},
    {"escape", UiAction::Back},
    {"pageup", UiAction::PageUp},
    {"pagedown", UiAction::PageDown},
    {"home", UiAction::First},
    {"end", UiAction::Last},
    {"tab", UiAction::Secondary},
    {"f5", UiAction::Reload},
    {"f3", UiAction::Debug},
    {"f2", UiAction::Edit},
    {"f4", UiAction::Menu},
    {"delete", UiAction::Delete},
});

std::optional<UiAction> toUiAction(PlayerAction action) {
    switch (action) {
    case PlayerAction::Up: return UiAction::Up;
    case PlayerAction::Right: return UiAction::Right;
    case PlayerAction::Down: return UiAction::Down;
    case PlayerAction::Left: return UiAction::Left;
    case PlayerAction::Fire:
    case PlayerAction::SecondFire: return UiAction::Confirm;
    case PlayerAction::Rewind:
    case PlayerAction::Order: break;
    }
    return std::nullopt;
}

std::optional<UiAction> findShortcutAction(const std::optional<TextEdit>& edit, InputMode mode) {
    if (!edit || (mode != InputMode::Menu && mode != InputMode::Typing)) return std::nullopt;
    if (edit->type == TextEdit::Type::Copy) return UiAction::Copy;
    if (edit->type == TextEdit::Type::Paste) return UiAction::Paste;
    if (edit->type == TextEdit::Type::Undo) return UiAction::Undo;
    return std::nullopt;
}

// Whether the key of `edit` must not also act on the menu, as the A of Ctrl+A would.
bool isTextOnlyEdit(const TextEdit& edit, InputMode mode) {
    if (edit.type == TextEdit::Type::SelectAll) return acceptsText(mode);
    return mode == InputMode::Typing && edit.isMove() && edit.hasModifier();
}

// Returns the digit of a key in the top row or on the keypad, or nothing.
std::string_view findDigit(std::string_view scancodeName) {
    constexpr std::string_view keypadPrefix = "keypad ";
    if (scancodeName.starts_with(keypadPrefix)) scancodeName.remove_prefix(keypadPrefix.size());
    return scancodeName.size() == 1 && '0' <= scancodeName[0] && scancodeName[0] <= '9' ? scancodeName : "";
}

} // namespace

void KeyboardMapper::forEachBinding(std::string_view scancodeName, auto callback) const {
    for (int layoutIndex = 0; layoutIndex < keyboardLayoutCount; ++layoutIndex)
        for (const PlayerAction action : allPlayerActions)
            if (players_[layoutIndex].keys[action] == scancodeName)
                callback(BoundAction{{ButtonSet::Type::KeyboardLayout, layoutIndex}, action});
}

std::optional<UiAction> KeyboardMapper::findAction(std::string_view scancodeName) const {
    std::optional<UiAction> action;
    if (const auto* key = std::ranges::find(actionKeys, scancodeName, &ActionKey::scancodeName);
        key != actionKeys.end())
        action = key->action;
    else if (state_.mode != InputMode::Typing)
        forEachBinding(scancodeName, [&](BoundAction button) {
            // The other layouts only confirm, to join a game, and not with a key that is typing a digit.
            const bool typesDigit = state_.mode == InputMode::Digits && !findDigit(scancodeName).empty();
            if (button.set.index < primaryLayoutCount || (isFireAction(button.action) && !typesDigit))
                action = toUiAction(button.action);
        });
    if (action == UiAction::Delete && state_.mode != InputMode::Menu) return std::nullopt;
    return state_.mode != InputMode::Editing || action == UiAction::Reload ? action : std::nullopt;
}

void KeyboardMapper::handleEvent(const KeyEvent& event) {
    const std::string_view name = event.scancodeName;
    if (state_.mode == InputMode::Typing && !state_.composition.text.empty() &&
        event.phase != ButtonPhase::Release) {
        if (name == "escape") state_.composition = {}; // even if the input method never reports its end
        return;
    }
    if (state_.mode == InputMode::Editing) state_.deviceEvents.emplace_back(event);
    // These menus take their digits from the keys, since text input would let an input method consume WASD.
    if (state_.mode == InputMode::Digits && event.phase != ButtonPhase::Release && !event.modifiers.control)
        state_.appendText(findDigit(name));
    const std::optional<TextEdit> edit = findTextEdit(event);
    if (edit && event.phase != ButtonPhase::Release) state_.appendTextEdit(*edit);
    const bool isTextOnly = edit && isTextOnlyEdit(*edit, state_.mode);
    switch (event.phase) {
    case ButtonPhase::Press:
        state_.isControlKeyHeld = event.modifiers.control;
        // Alt+Tab belongs to the desktop.
        if (!isTextOnly && !(event.modifiers.alt && name == "tab")) handlePress(name);
        if (const std::optional<UiAction> action = findShortcutAction(edit, state_.mode))
            state_.queueAction(*action);
        break;
    case ButtonPhase::Repeat:
        if (const std::optional<UiAction> action = findAction(name); action && !isTextOnly)
            state_.queueRepeatedAction(*action);
        break;
    case ButtonPhase::Release:
        forEachBinding(name, [&](BoundAction button) { state_.buttons.release(button); });
        break;
    }
}

void KeyboardMapper::handlePress(std::string_view scancodeName) {
    state_.activeDevice = DeviceType::Keyboard;
    if (state_.mode == InputMode::Rebinding && scancodeName != "escape") {
        state_.capturedInput = std::string{scancodeName};
        return;
    }
    state_.lastPressDevice.reset();
    forEachBinding(scancodeName, [&](BoundAction button) { state_.pressButton(button); });
    if (const std::optional<UiAction> action = findAction(scancodeName)) state_.queueAction(*action);
}

std::string_view KeyboardMapper::getLabel(std::string_view scancodeName) const {
    const auto found = labels_.find(scancodeName);
    return found != labels_.end() ? found->second : scancodeName;
}

std::string_view KeyboardMapper::getLabel(UiAction action) const {
    return getLabel(getActionKey(action));
}

std::string_view getActionKey(UiAction action) {
    return std::ranges::find(actionKeys, action, &ActionKey::action)->scancodeName;
}

bool isReservedKey(std::string_view scancodeName) {
    constexpr auto reservedKeys = std::to_array<std::string_view>({"escape", "f3", "f5", "f11", "f12"});
    return std::ranges::contains(reservedKeys, scancodeName);
}

bool isOptionalBinding(int layoutIndex, PlayerAction action) {
    return layoutIndex >= primaryLayoutCount || action == PlayerAction::Order;
}

std::vector<std::string> repairBindings(PlayerSettingsList& players, const PlayerSettingsList& defaults,
                                        const KeyLabels& labels) {
    std::vector<std::pair<int, PlayerAction>> required;
    std::vector<std::pair<int, PlayerAction>> optional;
    for (int layoutIndex = 0; layoutIndex < keyboardLayoutCount; ++layoutIndex)
        for (const PlayerAction action : allPlayerActions)
            (isOptionalBinding(layoutIndex, action) ? optional : required).emplace_back(layoutIndex, action);

    std::set<std::string> usedKeys;
    std::vector<std::string> replacedKeys;
    const auto tryUseKey = [&](const std::string& key) {
        return labels.contains(key) && !isReservedKey(key) && usedKeys.insert(key).second;
    };
    std::erase_if(required, [&](const auto& binding) {
        return tryUseKey(players[binding.first].keys[binding.second]);
    });
    for (const auto& [layoutIndex, action] : required) {
        std::string& key = players[layoutIndex].keys[action];
        replacedKeys.push_back(std::exchange(key, defaults[layoutIndex].keys[action]));
        // There are more defaults than required bindings, so one of them is free.
        for (const PlayerSettings& player : defaults)
            for (const std::string& defaultKey : player.keys.inputs)
                if (usedKeys.contains(key) && !defaultKey.empty()) key = defaultKey;
        usedKeys.insert(key);
    }
    for (const auto& [layoutIndex, action] : optional) {
        std::string& key = players[layoutIndex].keys[action];
        if (key.empty() || tryUseKey(key)) continue;
        if (key != defaults[layoutIndex].keys[action]) replacedKeys.push_back(key);
        key.clear();
    }
    return replacedKeys;
}

} // namespace tankcity::input
