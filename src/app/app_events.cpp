#include "tankcity/app/app.hpp"
#include "tankcity/store/replay_file.hpp"
#include "tankcity/ui/key_labels.hpp"
#include "tankcity/ui/level_launcher.hpp"

#include <utility>

// App's handling of the events that are not simply input for the top scene.
namespace tankcity::app {

void App::handleEvents(std::span<const input::InputEvent> events) {
    for (const input::InputEvent& event : events)
        std::visit([this](const auto& typedEvent) { this->handleEvent(typedEvent); }, event);
}

// F11, Alt+Enter and F12 work on every scene.
void App::handleEvent(const input::KeyEvent& event) {
    const bool isPress = event.phase == input::ButtonPhase::Press;
    if (isPress && (event.scancodeName == "f11" || (event.scancodeName == "return" && event.modifiers.alt))) {
        getSettings().fullScreen = !getSettings().fullScreen;
        stores_.settings.save();
    } else if (isPress && event.scancodeName == "f12") {
        output_.requests.emplace_back(ScreenshotRequest{});
        if (toast_.isShowing(ui::Toast::Type::Info)) toast_.dismiss(); // such as that of the last screenshot
    } else {
        devices_.handleEvent(event);
    }
}

void App::handleEvent(const input::GamepadDisconnectEvent& event) {
    devices_.handleEvent(event);
    input::InputState& input = devices_.getState();
    if (input.mode == input::InputMode::Play || scenes_.hasUnsavedState()) input.requestPause();
}

void App::handleEvent(const input::WindowSizeEvent& event) {
    platform_.windowSize = event.window;
    platform_.desktopSize = event.desktop;
    if (event.isResizedByUser)
        getSettings().window = store::WindowSize{event.window.width, event.window.height};
}

// A replay opens above the current scene. A level or a pack replaces all scenes, so it first asks if that
// interrupts work. While a room is open, a level is an offer, which OnlineFlow accepts only in the host's
// lobby.
void App::handleEvent(const input::FileDropEvent& event) {
    if (isExiting() || scenes_.getTop().onFileDropped(event.path)) return;
    const bool isOnline = findOnlineSession() != nullptr;
    const bool isReplay = store::isReplayFile(event.path);
    // Before a level is read, since a large directory would stall the others' game.
    if (isOnline && (isReplay || !onlineFlow_.canOfferGame())) {
        applyTransition(onlineFlow_.refuseRequest());
        return;
    }
    if (isReplay) {
        applyTransition(ui::OpenReplay{event.path});
        return;
    }
    ui::PathLaunch launch = prepareLaunch(getSceneIo(), sceneFactory_.getLibraryServices(), event.path);
    droppedTransition_ = std::move(launch.transition);
    if (std::holds_alternative<std::monostate>(droppedTransition_) || isOnline ||
        !scenes_.hasUnsavedState()) {
        startDroppedLevel();
        return;
    }
    // In the editor, the gamepad's button for Reload has another function.
    const std::string_view key = devices_.getState().mode == input::InputMode::Editing
                                     ? devices_.getKeyboard().getLabel(input::UiAction::Reload)
                                     : prompts_.makeGlyph(input::UiAction::Reload).label;
    toast_.show(ui::Toast::Type::Prompt,
                translate("Press {} to put this aside, and play the dropped level",
                          ui::translateKeyLabel(key).toView()),
                std::move(launch.name));
}

void App::startDroppedLevel() {
    applyTransition(std::exchange(droppedTransition_, {}));
    scenes_.discardReplacedScene(); // as in handleRequest()
}

// The path is shown either way, since not every failure to start a file manager is reported.
void App::handleEvent(const input::DirectoryOpenEvent& event) {
    if (event.hasFailed)
        toast_.showWarning(translate("No file manager would open this folder"), formatPath(event.directory));
    else
        toast_.show(ui::Toast::Type::Report, translate("The folder is here"), formatPath(event.directory));
}

void App::handleEvent(const input::SoundErrorEvent& event) {
    if (unreportedSoundErrors_)
        unreportedSoundErrors_->soundCount += event.soundCount;
    else
        unreportedSoundErrors_ = event;
}

// A second request quits whatever is unsaved.
void App::handleEvent(const input::CloseRequestEvent& /*event*/) {
    if (isExiting())
        shouldQuit_ = true;
    else
        applyTransition(scenes_.requestClose() ? ui::ExitGame{} : ui::SceneTransition{});
}

void App::handleEvent(const input::TerminateEvent& /*event*/) {
    shouldQuit_ = true;
}

} // namespace tankcity::app
