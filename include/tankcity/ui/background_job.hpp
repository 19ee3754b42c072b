#pragma once

#include "tankcity/ui/command_list.hpp"

#include <future>

namespace tankcity::ui {

// Runs one file operation at a time on another thread. The destructor waits for it, so that an exit leaves no
// operation half done.
class BackgroundJob {
public:
    // Runs on the other thread, so it must not use a scene. It returns the handler of its result, which may,
    // and which must not be empty.
    using Work = std::function<CommandHandler()>;

    void start(Work work) { result_ = std::async(std::launch::async, std::move(work)); }
    bool isRunning() const { return result_.valid(); }

    // Returns the result once, or rethrows the exception of the work. Otherwise the handler is empty.
    CommandHandler pollResult() {
        constexpr std::chrono::milliseconds timeout{10}; // most jobs then finish without a busy panel
        return isRunning() && result_.wait_for(timeout) == std::future_status::ready ? result_.get()
                                                                                     : nullptr;
    }

private:
    std::future<CommandHandler> result_;
};

// Draws nothing until `busyTicks` is long enough for the player to notice.
inline void drawJobPanel(DrawList& list, int busyTicks) {
    constexpr int delayTicks = 10;
    if (busyTicks > delayTicks) drawBusyPanel(list, 140, translate("ONE MOMENT"));
}

} // namespace tankcity::ui
