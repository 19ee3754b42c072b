#include "tankcity/platform/key_names.hpp"

#include "tankcity/core/format.hpp"

#include <array>
#include <span>
#include <string_view>

namespace tankcity::platform {
namespace {

// clang-format off
constexpr auto mainKeyNames = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U",
    "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Return", "Escape",
    "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/", "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "PrintScreen", "ScrollLock",
    "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown", "Right", "Left", "Down", "Up",
    "Numlock", "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad Enter", "Keypad 1", "Keypad 2",
    "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0",
    "Keypad .", "NonUSBackslash", "Application", "Power", "Keypad =", "F13", "F14", "F15", "F16", "F17",
    "F18", "F19", "F20", "F21", "F22", "F23", "F24", "Execute", "Help", "Menu", "Select", "Stop", "Again",
    "Undo", "Cut", "Copy", "Paste", "Find", "Mute", "VolumeUp", "VolumeDown",
});
constexpr auto internationalKeyNames = std::to_array<std::string_view>({
    "Keypad ,", "Keypad = (AS400)", "International 1", "International 2", "International 3",
    "International 4", "International 5", "International 6", "International 7", "International 8",
    "International 9", "Language 1", "Language 2", "Language 3", "Language 4", "Language 5", "Language 6",
    "Language 7", "Language 8", "Language 9", "AltErase", "SysReq", "Cancel", "Clear", "Prior", "Return",
    "Separator", "Out", "Oper", "Clear / Again", "CrSel", "ExSel", "Front",
});
constexpr auto extendedKeypadNames = std::to_array<std::string_view>({
    "Keypad 00", "Keypad 000", "ThousandsSeparator", "DecimalSeparator", "CurrencyUnit", "CurrencySubUnit",
    "Keypad (", "Keypad )", "Keypad {", "Keypad }", "Keypad Tab", "Keypad Backspace", "Keypad A",
    "Keypad B", "Keypad C", "Keypad D", "Keypad E", "Keypad F", "Keypad XOR", "Keypad ^", "Keypad %",
    "Keypad <", "Keypad >", "Keypad &", "Keypad &&", "Keypad |", "Keypad ||", "Keypad :", "Keypad #",
    "Keypad Space", "Keypad @", "Keypad !", "Keypad MemStore", "Keypad MemRecall", "Keypad MemClear",
    "Keypad MemAdd", "Keypad MemSubtract", "Keypad MemMultiply", "Keypad MemDivide", "Keypad +/-",
    "Keypad Clear", "Keypad ClearEntry", "Keypad Binary", "Keypad Octal", "Keypad Decimal",
    "Keypad Hexadecimal",
});
constexpr auto modifierKeyNames = std::to_array<std::string_view>({
    "Left Ctrl", "Left Shift", "Left Alt", "Left GUI", "Right Ctrl", "Right Shift", "Right Alt",
    "Right GUI",
});
constexpr auto mediaKeyNames = std::to_array<std::string_view>({
    "ModeSwitch", "AudioNext", "AudioPrev", "AudioStop", "AudioPlay", "AudioMute", "MediaSelect", "WWW",
    "Mail", "Calculator", "Computer", "AC Search", "AC Home", "AC Back", "AC Forward", "AC Stop",
    "AC Refresh", "AC Bookmarks", "BrightnessDown", "BrightnessUp", "DisplaySwitch", "KBDIllumToggle",
    "KBDIllumDown", "KBDIllumUp", "Eject", "Sleep", "App1", "App2", "AudioRewind", "AudioFastForward",
    "SoftLeft", "SoftRight", "Call", "EndCall",
});
// clang-format on

// The names of consecutive scancodes.
struct KeyNameRange {
    SDL_Scancode first;
    std::span<const std::string_view> names;
};

constexpr auto keyNameRanges = std::to_array<KeyNameRange>({
    {SDL_SCANCODE_A, mainKeyNames},
    {SDL_SCANCODE_KP_COMMA, internationalKeyNames},
    {SDL_SCANCODE_KP_00, extendedKeypadNames},
    {SDL_SCANCODE_LCTRL, modifierKeyNames},
    {SDL_SCANCODE_MODE, mediaKeyNames},
});

} // namespace

std::string getKeyName(SDL_Scancode scancode) {
    if (scancode == SDL_SCANCODE_UNKNOWN) return {};
    for (const auto& [first, names] : keyNameRanges)
        if (const int index = scancode - first; 0 <= index && index < std::ssize(names))
            return std::string{names[static_cast<std::size_t>(index)]};
    return formatText("Key {}", static_cast<int>(scancode));
}

} // namespace tankcity::platform
