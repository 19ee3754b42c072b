#pragma once

#include <functional>

namespace tankcity::io {

// Runs a callback if std::exit is called during this object's lifetime. Xlib calls it when the connection to
// the X server is lost, which skips the destructors of automatic objects.
// Instances must be destroyed in reverse order of construction, on the main thread. The newest runs first.
class ExitHook {
public:
    explicit ExitHook(std::function<void()> callback);
    ExitHook(const ExitHook&) = delete;
    ExitHook& operator=(const ExitHook&) = delete;
    ~ExitHook();

private:
    static ExitHook*& getNewest();
    static void runCallbacks();

    std::function<void()> callback_;
    ExitHook* previous_;
};

} // namespace tankcity::io
