#pragma once

#include "support/offscreen.hpp"
#include "support/simulated_network.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/app/app.hpp"
#include "tankcity/core/format.hpp"

#include <chrono>
#include <ctime>
#include <thread>
#include <typeinfo>

namespace tankcity::test {

inline constexpr Size benchmarkOutputSize{1152, 648};

// The whole application with the shipped levels, rendered as for a window. Its network is simulated.
class WindowDriver final : private input::Clipboard {
public:
    static constexpr std::chrono::microseconds frameInterval{1'000'000 / sim::ticksPerSecond};

    WindowDriver() { relaunch(); }

    app::App& getApp() { return *app_; }
    store::UserStores& getStores() { return app_->getStores(); }

    void relaunch() {
        app_.reset();
        input::Clipboard& clipboard = *this;
        app_ = std::make_unique<app::App>(paths, 1, clipboard, machine_);
    }

    void sendEvent(const input::InputEvent& event) { app_->handleEvents({&event, 1}); }

    void tapKey(std::string_view name, input::KeyModifiers modifiers = {}) {
        const bool isLetter = name.size() == 1 && 'a' <= name[0] && name[0] <= 'z';
        for (const input::ButtonPhase phase : {input::ButtonPhase::Press, input::ButtonPhase::Release})
            sendEvent(input::KeyEvent{phase, std::string{name},
                                      isLetter ? std::optional{name[0]} : std::nullopt, modifiers});
    }

    void sendAction(input::UiAction action) { tapKey(getActionKey(action)); }

    void sendLeftButton(input::ButtonPhase phase, Point playfieldPosition) {
        sendEvent(input::MouseButtonEvent{phase, input::MouseButton::Left, {{-1, -1}, playfieldPosition}});
    }

    // Returns the time that the frame took, in milliseconds.
    double runFrame() {
        const Clock::time_point start = Clock::now();
        network.advanceTime(frameInterval);
        app_->update({});
        output_.render(app_->draw(benchmarkOutputSize));
        return getMillisecondsSince(start);
    }

    // Runs a frame after each action.
    void runActions(std::initializer_list<input::UiAction> actions) {
        for (const input::UiAction action : actions) {
            sendAction(action);
            runFrame();
        }
    }

    static void printHeading() {
        printOutput("{:>9} {:>9} {:>9}  milliseconds for\n", "frame", "done", "CPU");
    }

    // Runs `start`, and then 60 frames a second until `isDone`. Prints the longest frame, of which the first
    // includes `start`; the elapsed time; and the CPU time of all threads.
    void measureUntil(std::string_view description, const std::function<void()>& start,
                      const std::function<bool()>& isDone) {
        getStores().queue.waitUntilIdle();
        const std::clock_t startCpuTime = std::clock();
        const Clock::time_point startTime = Clock::now();
        start();
        runFrame();
        double maxFrameTime = getMillisecondsSince(startTime);
        for (int frameCount = 1; !isDone(); ++frameCount) {
            if (frameCount == maxFrameCount)
                throw std::runtime_error{formatText("{}: timed out in {}", description, getSceneTypeName())};
            std::this_thread::sleep_until(startTime + frameCount * frameInterval);
            maxFrameTime = std::max(maxFrameTime, runFrame());
        }
        printOutput("{:9.1f} {:9.1f} {:9.1f}  {}\n", maxFrameTime, getMillisecondsSince(startTime),
                    1000.0 * static_cast<double>(std::clock() - startCpuTime) / CLOCKS_PER_SEC, description);
    }

    // It is done when the top scene's class name contains `sceneName`.
    void measure(std::string_view description, std::string_view sceneName,
                 const std::function<void()>& start) {
        measureUntil(description, start, [&] { return isShowing(sceneName); });
    }

    void measureRequest(std::string_view description, std::string_view sceneName,
                        const ui::AppRequest& request) {
        measure(description, sceneName, [&] { app_->handleRequest(request); });
    }

    void measureAction(std::string_view description, std::string_view sceneName, input::UiAction action) {
        measure(description, sceneName, [&] { sendAction(action); });
    }

    // It is done when the writes that `start` queues have finished.
    void measureWrite(std::string_view description, const std::function<void()>& start) {
        measureUntil(description, start, [&] { return getStores().queue.isIdle(); });
    }

    // Prints the longest of `frameCount` frames, each of which includes a call of `sendInput`.
    void measureFrames(std::string_view description, int frameCount, const std::function<void()>& sendInput) {
        double maxFrameTime = 0;
        for (int index = 0; index < frameCount; ++index) {
            const Clock::time_point start = Clock::now();
            sendInput();
            runFrame();
            maxFrameTime = std::max(maxFrameTime, getMillisecondsSince(start));
            std::this_thread::sleep_until(start + frameInterval);
        }
        printOutput("{:9.1f} {:19}  {}\n", maxFrameTime, "", description);
    }

    bool isShowing(std::string_view sceneName) const { return getSceneTypeName().contains(sceneName); }

    TempDirectory data;
    const store::GamePaths paths{TANKCITY_CHECKOUT "/levels", data.getPath()};
    SimulatedNetwork network{1};
    const SimulatedNetwork::LanId lan = network.addLan();

private:
    using Clock = std::chrono::steady_clock;

    static constexpr int maxFrameCount = 30 * sim::ticksPerSecond;

    static double getMillisecondsSince(Clock::time_point start) {
        return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    }

    std::string_view getSceneTypeName() const {
        const ui::Scene& scene = app_->getTopScene();
        return typeid(scene).name();
    }

    std::string readText() override { return clipboardText_; }

    std::expected<void, std::string> writeText(const std::string& text) override {
        clipboardText_ = text;
        return {};
    }

    std::string clipboardText_;
    transport::Network& machine_ = network.addMachine(lan);
    Offscreen output_{benchmarkOutputSize};
    std::unique_ptr<app::App> app_;
};

} // namespace tankcity::test
