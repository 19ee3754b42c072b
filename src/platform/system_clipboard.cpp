#include "tankcity/platform/system_clipboard.hpp"

#include "tankcity/platform/sdl.hpp"

namespace tankcity::platform {

std::string SystemClipboard::readText() {
    const Handle<char, SDL_free> text{SDL_GetClipboardText()};
    return text ? text.get() : "";
}

std::expected<void, std::string> SystemClipboard::writeText(const std::string& text) {
    if (SDL_SetClipboardText(text.c_str()) != 0) return std::unexpected{SDL_GetError()};
    return {};
}

} // namespace tankcity::platform
