#pragma once

#include "tankcity/input/bindings.hpp"

#include <bitset>

namespace tankcity::input {

enum class DeviceType : std::uint8_t { Keyboard, Gamepad };

// What one person plays with: a keyboard layout or a gamepad.
struct DeviceId {
    DeviceType type = DeviceType::Keyboard;
    int index = 0;

    constexpr bool isKeyboard() const { return type == DeviceType::Keyboard; }

    // The position in allDevices.
    constexpr std::size_t toOrdinal() const {
        return static_cast<std::size_t>(isKeyboard() ? index : keyboardLayoutCount + index);
    }

    friend constexpr bool operator==(DeviceId, DeviceId) = default;
};

inline constexpr auto allDevices = [] {
    std::array<DeviceId, keyboardLayoutCount + maxGamepads> devices;
    for (int index = 0; DeviceId& device : devices) {
        device = index < keyboardLayoutCount ? DeviceId{DeviceType::Keyboard, index}
                                             : DeviceId{DeviceType::Gamepad, index - keyboardLayoutCount};
        ++index;
    }
    return devices;
}();

// Indexed by DeviceId::toOrdinal().
using DeviceSet = std::bitset<allDevices.size()>;

} // namespace tankcity::input
