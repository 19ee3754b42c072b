#pragma once

#include "tankcity/input/input_state.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace tankcity::input {

// Maps key events to held buttons and UI actions. Keys are identified by scancode name.
class KeyboardMapper {
public:
    KeyboardMapper(const PlayerSettingsList& players, InputState& state) : players_(players), state_(state) {}

    void handleEvent(const KeyEvent& event);

    void setLabels(KeyLabels labels) { labels_ = std::move(labels); }
    std::string_view getLabel(std::string_view scancodeName) const;
    std::string_view getLabel(UiAction action) const;

private:
    void handlePress(std::string_view scancodeName);
    void forEachBinding(std::string_view scancodeName, auto callback) const;
    std::optional<UiAction> findAction(std::string_view scancodeName) const;

    const PlayerSettingsList& players_;
    InputState& state_;
    KeyLabels labels_;
};

// Returns the scancode name of the key that always sends `action`.
std::string_view getActionKey(UiAction action);

// Whether the key has a fixed function during gameplay, and so cannot be bound.
bool isReservedKey(std::string_view scancodeName);

// Whether the action may be left without a key.
bool isOptionalBinding(int layoutIndex, PlayerAction action);

// Resets each binding that is reserved, duplicated or missing from `labels` to its default or to another free
// default, or unbinds it if it is optional. Returns the replaced scancode names, other than unbound defaults.
std::vector<std::string> repairBindings(PlayerSettingsList& players, const PlayerSettingsList& defaults,
                                        const KeyLabels& labels);

} // namespace tankcity::input
