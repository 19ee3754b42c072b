#pragma once

#include "tankcity/app/frame_output.hpp"
#include "tankcity/app/input_devices.hpp"
#include "tankcity/app/language_controller.hpp"
#include "tankcity/app/match_flow.hpp"
#include "tankcity/app/online_flow.hpp"
#include "tankcity/app/scene_factory.hpp"
#include "tankcity/app/screenshot_writer.hpp"
#include "tankcity/app/skin_controller.hpp"
#include "tankcity/io/timestamp.hpp"
#include "tankcity/ui/achievement_announcer.hpp"
#include "tankcity/ui/scene_stack.hpp"

#include <span>

namespace tankcity::app {

// The whole game without its window: input events in; frames, audio and platform requests out. It owns every
// service, and opens at the title.
class App {
public:
    // `clipboard` and `network` must outlive this object. `getUnixTime` gives the date of the daily game.
    App(const store::GamePaths& paths, Seed seed, input::Clipboard& clipboard, transport::Network& network,
        std::function<std::uint64_t()> getUnixTime = io::getUnixTime, LaunchLanguage language = {});
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App() { shutDown(); }

    // Handles `events` in order, and then runs one tick.
    FrameOutput update(std::span<const input::InputEvent> events);

    // The first half of update(), for the events that precede the first frame.
    void handleEvents(std::span<const input::InputEvent> events);

    // Returns the current frame, which is valid until the next call. Clicks refer to the last one drawn.
    const ui::SceneFrame& draw(Size outputSize);

    // Acts as if the top scene had made the request. Throws FileError if it names an invalid file.
    void handleRequest(const ui::AppRequest& request);

    // The reply to a ScreenshotRequest.
    void saveScreenshot(const std::function<platform::SurfacePtr()>& readPixels) {
        screenshots_.captureScreenshot(readPixels);
    }

    void setFrameTime(std::chrono::microseconds frameTime) { platform_.frameTime = frameTime; }

    platform::WindowConfig getWindowConfig() const;

    // What replaces the built-in sprites and sounds in the current scene.
    const render::SkinSprites& getSkinSprites() const { return skins_.getSprites(devices_.getState().mode); }
    const render::SoundOverrides& getSkinSounds() const { return skins_.getSounds(); }

    // Whether it is waiting for writes, or for the player's answer about a failed one, before it quits.
    bool isExiting() const { return exitSceneDepth_.has_value(); }

    bool shouldQuit() const { return shouldQuit_; }

    // Saves everything, and waits for the writes. Returns false, with the cause on standard error, if one has
    // failed. Only the destructor may follow it.
    bool shutDown();

    store::UserStores& getStores() { return stores_; }
    ui::SessionFactory& getSessions() { return sessions_; }
    ui::Toast& getToast() { return toast_; }
    const InputDevices& getDevices() const { return devices_; }
    const ui::Scene& getTopScene() const { return scenes_.getTop(); }

    // Returns null unless a room is open, or is being joined. While there is one, update() must be called 60
    // times a second.
    net::OnlineSession* findOnlineSession() const { return onlineFlow_.findSession(); }

private:
    store::Settings& getSettings() { return stores_.settings.getSettings(); }
    ui::SceneIo getSceneIo() { return {devices_.getState(), prompts_, output_.audio, toast_}; }

    // In app_events.cpp. Any other event is for devices_.
    void handleEvent(const auto& event) { devices_.handleEvent(event); }
    void handleEvent(const input::KeyEvent& event);
    void handleEvent(const input::GamepadDisconnectEvent& event);
    void handleEvent(const input::WindowSizeEvent& event);
    void handleEvent(const input::FileDropEvent& event);
    void handleEvent(const input::DirectoryOpenEvent& event);
    void handleEvent(const input::SoundErrorEvent& event);
    void handleEvent(const input::CloseRequestEvent& event);
    void handleEvent(const input::TerminateEvent& event);
    void startDroppedLevel();

    void answerPrompt();
    void applyTransition(ui::SceneTransition transition);
    ui::SceneTransition resolveRequest(const ui::AppRequest& request);
    ui::SceneTransition tryResolveRequest(const ui::AppRequest& request);
    ui::SceneTransition beginExit();
    ui::SceneTransition openSkinScene(const ui::OpenSkin& request);
    void selectPackSkin();
    void reportErrors();

    // Each member may refer to those above it.
    LanguageController language_;
    store::UserStores stores_;
    FrameOutput output_; // collects the one-time output until the end of the next tick
    ui::SceneFrame frame_;
    ui::PlatformInfo platform_;
    ui::Toast toast_{output_.audio};
    ui::AchievementAnnouncer announcer_{stores_.achievements, output_.audio};
    InputDevices devices_{getSettings(), toast_, frame_.clickTargets};
    ui::PromptFactory prompts_{getSettings(), devices_.getKeyboard(), devices_.getState()};
    ScreenshotWriter screenshots_{stores_.paths, stores_.queue, toast_, output_.audio};
    ui::SessionFactory sessions_;
    MatchFlow matchFlow_{getSceneIo(), stores_, sessions_, output_.rumbles, platform_};
    SceneFactory sceneFactory_;
    ui::SceneStack scenes_;
    OnlineFlow onlineFlow_{sceneFactory_, scenes_};
    SkinController skins_;

    ui::SceneTransition droppedTransition_; // offered while its toast is visible
    std::optional<input::SoundErrorEvent> unreportedSoundErrors_;
    std::optional<std::size_t> exitSceneDepth_; // the size of scenes_ with the exit's save-wait scene on top
    bool shouldQuit_ = false;
    int tickCount_ = 0;
};

} // namespace tankcity::app
