#include "tankcity/app/game_loop.hpp"

#include "tankcity/core/overloaded.hpp"
#include "tankcity/platform/event_pump.hpp"
#include "tankcity/platform/frame_pacer.hpp"
#include "tankcity/platform/mixer.hpp"
#include "tankcity/platform/system_paths.hpp"
#include "tankcity/platform/window_message_hook.hpp"

#include <thread>
#include <utility>

namespace tankcity::app {
namespace {

using Clock = platform::FramePacer::Clock;

class GameLoop {
public:
    GameLoop(App& app, platform::Window& window, platform::EventPump& eventPump,
             const std::filesystem::path& assetDirectory)
        : app_(app), window_(window), eventPump_(eventPump), mixer_(assetDirectory) {}

    void run(const std::function<void(App&)>& onTick) {
        const auto runModalFrame = [&] {
            const Clock::time_point frameStart = Clock::now();
            runDueTicks(frameStart, onTick);
            if (!window_.isMinimized()) drawFrame(frameStart);
        };
        const platform::WindowMessageHook messageHook{window_.getSdlWindow(), runModalFrame};
        while (!app_.shouldQuit()) {
            // Sleeping before polling lets a key that is pressed meanwhile appear in this frame.
            std::this_thread::sleep_until(pacer_.getNextTickTime());
            const Clock::time_point frameStart = Clock::now();
            eventPump_.pollEvents(events_);
            messageHook.rethrowFrameError();
            runDueTicks(frameStart, onTick);
            if (window_.isMinimized())
                waitWhileMinimized();
            else
                drawFrame(frameStart);
        }
    }

private:
    void runDueTicks(Clock::time_point frameStart, const std::function<void(App&)>& onTick) {
        for (int tickCount = pacer_.consumeDueTicks(frameStart); tickCount > 0 && !app_.shouldQuit();
             --tickCount) {
            runTick();
            if (onTick) onTick(app_);
        }
    }

    void runTick() {
        const FrameOutput output = app_.update(events_);
        events_.clear();
        pacer_.setSpeed(output.tickRate);
        window_.applyConfig(output.window);
        platform::setTextInputEnabled(output.isTextInputEnabled);
        mixer_.setVolumes(output.musicVolume, output.effectsVolume);
        mixer_.setOverrides(app_.getSkinSounds());
        mixer_.play(
            window_.isMinimized()
                ? render::AudioCommands{.effects = {}, .newTrack = output.audio.newTrack, .isPaused = true}
                : output.audio);
        mixer_.setPreview(output.previewSound);
        for (int index = 0; index < output.rumbles.size(); ++index)
            eventPump_.playRumble(index, output.rumbles[index]);
        for (const PlatformRequest& request : output.requests) handleRequest(request);
        if (const std::vector<FileError> errors = mixer_.pollErrors(); !errors.empty())
            events_.emplace_back(
                input::SoundErrorEvent{static_cast<int>(errors.size()), errors.front().getShortMessage()});
    }

    void handleRequest(const PlatformRequest& request) {
        std::visit(Overloaded{[&](const ScreenshotRequest& /*screenshot*/) { isScreenshotRequested_ = true; },
                              [&](const OpenDirectoryRequest& open) {
                                  events_.emplace_back(input::DirectoryOpenEvent{
                                      open.directory, !platform::openInFileManager(open.directory)});
                              }},
                   request);
    }

    void drawFrame(Clock::time_point frameStart) {
        const ui::SceneFrame& frame = app_.draw(window_.getOutputSize());
        window_.setSkin(app_.getSkinSprites());
        window_.render(frame);
        window_.updateCursorVisibility(frame.usesMouse);
        window_.setTextInputRect(frame.textInputRect);
        if (std::exchange(isScreenshotRequested_, false))
            app_.saveScreenshot([this] { return window_.readPixels(); });
        app_.setFrameTime(std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - frameStart));
        window_.present();
        if (window_.isSyncedToDisplay()) pacer_.syncToVsync(Clock::now());
    }

    // Returns when there is an event to handle. An exit keeps ticking, so that it can finish, and so does an
    // online session. SDL_WaitEvent is unsuitable: it polls the gamepads every millisecond.
    void waitWhileMinimized() {
        mixer_.silence();
        if (app_.isExiting()) {
            if (app_.getStores().queue.findFailure()) window_.restore(); // to show the question
            return;
        }
        if (app_.findOnlineSession() != nullptr) return;
        while (window_.isMinimized() && events_.empty() && !app_.shouldQuit()) {
            std::this_thread::sleep_for(std::chrono::milliseconds{100});
            eventPump_.pollEvents(events_);
        }
        pacer_ = platform::FramePacer{Clock::now()};
    }

    App& app_;
    platform::Window& window_;
    platform::EventPump& eventPump_;
    platform::Mixer mixer_;
    platform::FramePacer pacer_{Clock::now()};
    std::vector<input::InputEvent> events_; // for the next tick
    bool isScreenshotRequested_ = false;
};

} // namespace

void runGameLoop(App& app, platform::SdlContext& sdlContext, platform::WindowFit fit,
                 const std::function<void(App&)>& onTick) {
    sdlContext.requireDisplay();
    platform::Window window{sdlContext, app.getWindowConfig(), fit};
    platform::EventPump eventPump{window};

    // Audio and gamepads are slow to start, so a frame is presented first. It needs the labels of the keys.
    std::vector<input::InputEvent> initialEvents;
    eventPump.pollEvents(initialEvents);
    app.handleEvents(initialEvents);
    window.setSkin(app.getSkinSprites());
    window.render(app.draw(window.getOutputSize()));
    window.present();

    eventPump.enableGamepads();
    GameLoop{app, window, eventPump, sdlContext.getResourcePaths().assetDirectory}.run(onTick);
}

} // namespace tankcity::app
