#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/input/bindings.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>

// Everything that the platform reports to the application.
namespace tankcity::input {

enum class ButtonPhase : std::uint8_t { Press, Repeat, Release };

struct KeyModifiers {
    bool control = false; // or the Command key
    bool shift = false;
    bool alt = false;

    friend bool operator==(KeyModifiers, KeyModifiers) = default;
};

struct KeyEvent {
    ButtonPhase phase = ButtonPhase::Press;
    std::string scancodeName;     // the physical key, as in settings.json. Never empty.
    std::optional<char> letter{}; // 'a' to 'z', if the keyboard layout puts a Latin letter on this key
    KeyModifiers modifiers{};
};

struct TextEvent {
    std::string text; // UTF-8
};

// The text that an input method is composing. It replaces the last, and ends when it is empty or a TextEvent
// arrives.
struct CompositionEvent {
    std::string text; // UTF-8
    int cursor = 0;   // in code points
};

// The label of each key on the current keyboard layout, by scancode name.
using KeyLabels = std::map<std::string, std::string, std::less<>>;

struct KeyboardLayoutEvent {
    KeyLabels labels;
};

// Either position may be outside its area.
struct PointerPosition {
    Point onScreen{};    // in pixels of the virtual screen
    Point onPlayfield{}; // in pixels of the playfield
};

enum class MouseButton : std::uint8_t { Left, Right, Middle };

struct MouseButtonEvent {
    ButtonPhase phase = ButtonPhase::Press;
    MouseButton button = MouseButton::Left;
    PointerPosition position{};
};

struct MouseMoveEvent {
    PointerPosition position{};
    bool isLeftButtonDown = false;
    bool hasMoved = true; // false if the window has appeared under a stationary pointer
};

struct MouseWheelEvent {
    int rowDelta = 0; // positive is down
};

// Gamepads are numbered from 0 to maxGamepads - 1. A new one takes the lowest free index.
struct GamepadConnectEvent {
    int gamepadIndex = 0;
    std::string name;
};

struct GamepadDisconnectEvent {
    int gamepadIndex = 0;
};

// A device that was found but cannot be used.
struct GamepadRejectEvent {
    enum class Reason : std::uint8_t { NoMapping, NoFreeIndex, OpenFailed };

    std::string name;
    Reason reason = Reason::NoMapping;
    std::string systemError{}; // for OpenFailed
};

// A trigger is a button, and may report the same phase repeatedly.
struct GamepadButtonEvent {
    ButtonPhase phase = ButtonPhase::Press;
    int gamepadIndex = 0;
    GamepadButton button = GamepadButton::A;
};

inline constexpr int maxAxisValue = 32'767;

struct GamepadStickEvent {
    int gamepadIndex = 0;
    Point axisValues{}; // of the left stick
};

// Minimizing the window also loses the focus.
struct FocusEvent {
    bool hasFocus = true;
};

// The size of the window when it is not full screen, and of its desktop. Sent at the start and on any change.
struct WindowSizeEvent {
    Size window{};
    Size desktop{};
    bool isResizedByUser = false;
};

struct FileDropEvent {
    std::filesystem::path path;
};

// The reply to a request to open a directory in the file manager.
struct DirectoryOpenEvent {
    std::filesystem::path directory;
    bool hasFailed = false;
};

// Sounds that the mixer could not load.
struct SoundErrorEvent {
    int soundCount = 1;
    std::string firstMessage;
};

// The window's close button.
struct CloseRequestEvent {};

// SIGTERM, SIGINT or SIGHUP, after which no question can be asked.
struct TerminateEvent {};

using InputEvent =
    std::variant<KeyEvent, TextEvent, CompositionEvent, KeyboardLayoutEvent, MouseButtonEvent, MouseMoveEvent,
                 MouseWheelEvent, GamepadConnectEvent, GamepadDisconnectEvent, GamepadRejectEvent,
                 GamepadButtonEvent, GamepadStickEvent, FocusEvent, WindowSizeEvent, FileDropEvent,
                 DirectoryOpenEvent, SoundErrorEvent, CloseRequestEvent, TerminateEvent>;

} // namespace tankcity::input
