#include "tankcity/io/exit_hook.hpp"

#include <cstdlib>
#include <utility>

namespace tankcity::io {

ExitHook::ExitHook(std::function<void()> callback)
    : callback_(std::move(callback)), previous_(std::exchange(getNewest(), this)) {
    [[maybe_unused]] static const int registration = std::atexit(runCallbacks);
}

ExitHook::~ExitHook() {
    getNewest() = previous_;
}

ExitHook*& ExitHook::getNewest() {
    static ExitHook* newest = nullptr;
    return newest;
}

void ExitHook::runCallbacks() {
    for (const ExitHook* hook = getNewest(); hook != nullptr; hook = hook->previous_) hook->callback_();
}

} // namespace tankcity::io
