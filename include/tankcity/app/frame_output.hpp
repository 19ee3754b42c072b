#pragma once

#include "tankcity/platform/window.hpp"
#include "tankcity/render/audio_commands.hpp"
#include "tankcity/render/skin.hpp"
#include "tankcity/ui/gameplay_controller.hpp"

#include <filesystem>
#include <variant>
#include <vector>

namespace tankcity::app {

// Captures the next frame that is drawn.
struct ScreenshotRequest {};

// The platform replies with an input::DirectoryOpenEvent.
struct OpenDirectoryRequest {
    std::filesystem::path directory;
};

using PlatformRequest = std::variant<ScreenshotRequest, OpenDirectoryRequest>;

// What the platform must do after one tick.
struct FrameOutput {
    // Once.
    render::AudioCommands audio;
    ui::GamepadRumbles rumbles{};
    std::vector<PlatformRequest> requests;

    // Until the next tick.
    platform::WindowConfig window;
    render::SkinSoundPtr previewSound; // of the skin screen
    int musicVolume = 100;             // in percent, as are the next two
    int effectsVolume = 100;
    int tickRate = 100;
    bool isTextInputEnabled = false;
};

} // namespace tankcity::app
