#include "tankcity/platform/window_message_hook.hpp"

namespace tankcity::platform {

class WindowMessageHook::Subclass {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): the Windows implementation stores it
WindowMessageHook::WindowMessageHook(SDL_Window* /*window*/, std::function<void()> /*runFrame*/) {}

WindowMessageHook::~WindowMessageHook() = default;

} // namespace tankcity::platform
