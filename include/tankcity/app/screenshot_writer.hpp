#pragma once

#include "tankcity/io/task_queue.hpp"
#include "tankcity/platform/sdl.hpp"
#include "tankcity/store/game_paths.hpp"
#include "tankcity/ui/toast.hpp"

#include <deque>
#include <functional>
#include <future>

namespace tankcity::app {

// Writes screenshots to the data directory in the background, and reports each result in a toast.
class ScreenshotWriter {
public:
    ScreenshotWriter(const store::GamePaths& paths, io::BackgroundTaskQueue& queue, ui::Toast& toast,
                     render::AudioCommands& audio)
        : directory_(paths.getDataPath("screenshots")), queue_(queue), toast_(toast), audio_(audio) {}

    // Starts writing the image that `readPixels` returns. If that throws std::runtime_error, shows a warning.
    void captureScreenshot(const std::function<platform::SurfacePtr()>& readPixels);

    // Shows the result of the oldest write, if it has finished.
    void reportResult();

private:
    std::filesystem::path directory_;
    io::BackgroundTaskQueue& queue_;
    ui::Toast& toast_;
    render::AudioCommands& audio_;
    std::deque<std::future<std::filesystem::path>> pendingWrites_;
    int screenshotCount_ = 0;
};

} // namespace tankcity::app
