#include "tankcity/ui/prompt_factory.hpp"

#include "tankcity/input/gamepad_mapper.hpp"

namespace tankcity::ui {

using input::PlayerAction;

ButtonGlyph PromptFactory::makeGlyph(UiAction action) const {
    const DeviceType device = input_.activeDevice;
    return {device == DeviceType::Gamepad ? getButtonLabel(action) : keyboard_.getLabel(action), device,
            action};
}

ButtonPrompt PromptFactory::makePrompt(UiAction action, std::string_view description) const {
    return {{makeGlyph(action)}, description};
}

ButtonPrompt PromptFactory::makePrompt(UiAction first, UiAction second, std::string_view description) const {
    return {{makeGlyph(first), makeGlyph(second)}, description};
}

ButtonPrompt PromptFactory::makePausePrompt(std::string_view description) const {
    if (input_.activeDevice == DeviceType::Keyboard) return makePrompt(UiAction::Back, description);
    return {{ButtonGlyph{getButtonLabel(input::GamepadButton::Start), DeviceType::Gamepad}}, description};
}

ButtonPrompt PromptFactory::makeRewindPrompt(std::string_view description) const {
    const DeviceType device = input_.activeDevice;
    ButtonPrompt prompt{{}, description};
    for (int index = 0; index < (device == DeviceType::Gamepad ? 1 : input::primaryLayoutCount); ++index)
        prompt.glyphs[static_cast<std::size_t>(index)] = makeGlyph(device, index, PlayerAction::Rewind);
    return prompt;
}

ButtonGlyph PromptFactory::makeGlyph(DeviceType device, int layoutIndex, PlayerAction action) const {
    return {device == DeviceType::Gamepad ? getButtonLabel(settings_.buttons[action])
                                          : keyboard_.getLabel(settings_.players[layoutIndex].keys[action]),
            device};
}

ButtonPrompt PromptFactory::makeDrivePrompt(DeviceType device, int layoutIndex) const {
    const auto glyph = [&](PlayerAction action) { return makeGlyph(device, layoutIndex, action); };
    return {{glyph(PlayerAction::Up), glyph(PlayerAction::Left), glyph(PlayerAction::Down),
             glyph(PlayerAction::Right)},
            translate("drive")};
}

ButtonPrompt PromptFactory::makeFirePrompt(DeviceType device, int layoutIndex) const {
    return {{makeGlyph(device, layoutIndex, PlayerAction::Fire),
             makeGlyph(device, layoutIndex, PlayerAction::SecondFire)},
            translate("fire")};
}

} // namespace tankcity::ui
