#pragma once

#include "tankcity/input/keyboard_mapper.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::test {

// Owns what a ui::SceneIo refers to, for a scene that runs without the application.
struct SceneServices {
    store::Settings settings;
    input::InputState state;
    input::KeyboardMapper keyboard{settings.players, state};
    ui::PromptFactory prompts{settings, keyboard, state};
    render::AudioCommands audio;
    ui::Toast toast{audio};

    // The keys have no names without a keyboard layout, so the prompts are a gamepad's.
    SceneServices() { state.activeDevice = input::DeviceType::Gamepad; }

    ui::SceneIo getSceneIo() { return {state, prompts, audio, toast}; }
};

} // namespace tankcity::test
