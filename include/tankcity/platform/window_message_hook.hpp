#pragma once

#include <exception>
#include <functional>
#include <memory>

struct SDL_Window; // NOLINT(readability-identifier-naming): SDL chooses the name

namespace tankcity::platform {

// Handles the messages of Windows that SDL 2 does not. On other systems it does nothing.
//
// While the user moves or resizes the window or has its menu open, polling for events blocks in a modal loop,
// which would stall an online game. The hook then calls `runFrame` from a timer. When the user signs out it
// calls std::exit, so that the io::ExitHook saves.
class WindowMessageHook {
public:
    WindowMessageHook(SDL_Window* window, std::function<void()> runFrame);
    WindowMessageHook(const WindowMessageHook&) = delete;
    WindowMessageHook& operator=(const WindowMessageHook&) = delete;
    ~WindowMessageHook();

    // Call it after polling: an exception from `runFrame` cannot pass through the modal loop.
    void rethrowFrameError() const {
        if (frameError_) std::rethrow_exception(frameError_);
    }

private:
    class Subclass;

    std::exception_ptr frameError_;
    std::unique_ptr<Subclass> subclass_;
};

} // namespace tankcity::platform
