#include "tankcity/platform/keyboard.hpp"

#include "tankcity/core/utf8.hpp"
#include "tankcity/platform/key_names.hpp"

namespace tankcity::platform {
namespace {

SDL_Scancode normalizeScancode(const SDL_Keysym& key) {
    if (key.sym == SDLK_ESCAPE) return SDL_SCANCODE_ESCAPE; // some layouts move it to Caps Lock
    // Prompts say "Enter", which describes both keys.
    return key.scancode == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : key.scancode;
}

std::string getScancodeName(SDL_Scancode scancode) {
    return toLowerCase(decodeUtf8Lossy(getKeyName(scancode)));
}

input::ButtonPhase getKeyPhase(const SDL_KeyboardEvent& event) {
    if (event.state == SDL_RELEASED) return input::ButtonPhase::Release;
    return event.repeat != 0 ? input::ButtonPhase::Repeat : input::ButtonPhase::Press;
}

} // namespace

std::optional<input::KeyEvent> translateKeyEvent(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    const SDL_Scancode scancode = normalizeScancode(key);
    if (scancode == SDL_SCANCODE_UNKNOWN) return std::nullopt;
    const bool isLetter = SDLK_a <= key.sym && key.sym <= SDLK_z;
    return input::KeyEvent{.phase = getKeyPhase(event),
                           .scancodeName = getScancodeName(scancode),
                           .letter = isLetter ? std::optional{static_cast<char>(key.sym)} : std::nullopt,
                           .modifiers = {.control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                                         .shift = (key.mod & KMOD_SHIFT) != 0,
                                         .alt = (key.mod & KMOD_ALT) != 0}};
}

input::KeyLabels getKeyLabels() {
    input::KeyLabels labels{{"return", "Enter"}, {"escape", "Esc"}};
    for (int code = SDL_SCANCODE_A; code < SDL_NUM_SCANCODES; ++code) {
        const auto scancode = static_cast<SDL_Scancode>(code);
        const std::string_view label = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
        labels.emplace(getScancodeName(scancode), label.empty() ? getKeyName(scancode) : sanitizeText(label));
    }
    return labels;
}

} // namespace tankcity::platform
