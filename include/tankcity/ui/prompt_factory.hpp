#pragma once

#include "tankcity/input/keyboard_mapper.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/ui/button_prompts.hpp"

namespace tankcity::ui {

// Makes button prompts for the current bindings, keyboard layout and active device. Descriptions are already
// translated.
class PromptFactory {
public:
    PromptFactory(const store::Settings& settings, const input::KeyboardMapper& keyboard,
                  const input::InputState& input)
        : settings_(settings), keyboard_(keyboard), input_(input) {}

    ButtonGlyph makeGlyph(UiAction action) const;
    ButtonPrompt makePrompt(UiAction action, std::string_view description) const;
    ButtonPrompt makePrompt(UiAction first, UiAction second, std::string_view description) const;

    // Esc or Start, which leaves gameplay. The default description is "pause".
    ButtonPrompt makePausePrompt(std::string_view description = translate("pause")) const;
    ButtonPrompt makeRewindPrompt(std::string_view description) const;

    // For one keyboard layout, or for any gamepad.
    ButtonGlyph makeGlyph(DeviceType device, int layoutIndex, input::PlayerAction action) const;
    ButtonGlyph makeGlyph(input::DeviceId device, input::PlayerAction action) const {
        return makeGlyph(device.type, device.index, action);
    }
    ButtonPrompt makeDrivePrompt(DeviceType device, int layoutIndex) const;
    ButtonPrompt makeFirePrompt(DeviceType device, int layoutIndex) const;

private:
    const store::Settings& settings_;
    const input::KeyboardMapper& keyboard_;
    const input::InputState& input_;
};

} // namespace tankcity::ui
