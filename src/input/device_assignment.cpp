#include "tankcity/input/device_assignment.hpp"

#include "tankcity/input/gamepad_mapper.hpp"

#include <tuple>

namespace tankcity::input {
namespace {

// Returns the player who has selected a gamepad in the options, if `device` is that gamepad or that player's
// keys.
std::optional<int> findConfiguredPlayer(DeviceId device, const HumanPlayers& humans,
                                        const PlayerSettingsList& settings) {
    for (const int playerIndex : humans) {
        const std::optional<int> gamepadIndex = toGamepadIndex(settings[playerIndex].device);
        if (gamepadIndex && device.index == (device.isKeyboard() ? playerIndex : *gamepadIndex))
            return playerIndex;
    }
    return std::nullopt;
}

} // namespace

void DeviceAssignment::releaseAll() {
    for (const DeviceId device : allDevices) releaseDevice(device);
}

void DeviceAssignment::releaseDevice(DeviceId device) {
    getState(device) = {.owner = std::nullopt, .preferredPlayer = getState(device).preferredPlayer};
}

void DeviceAssignment::releasePlayer(int playerIndex) {
    for (const DeviceId device : allDevices)
        if (findOwner(device) == playerIndex) releaseDevice(device);
}

void DeviceAssignment::retirePlayer(int playerIndex) {
    for (const DeviceId device : allDevices)
        if (findOwner(device) == playerIndex) retiredPlayers_[device.toOrdinal()] = playerIndex;
    releasePlayer(playerIndex);
}

void DeviceAssignment::assign(DeviceId device, int playerIndex) {
    getState(device).owner = playerIndex;
    retiredPlayers_[device.toOrdinal()].reset();
}

std::optional<DeviceId> DeviceAssignment::findDevice(int playerIndex) const {
    for (const DeviceId device : allDevices)
        if (findOwner(device) == playerIndex) return device;
    return std::nullopt;
}

// A lone player may start a stage with one device and play it with another, or steer with one keyboard layout
// and fire with the other. So a join needs evidence that the lone player has no use for `device`.
bool DeviceAssignment::canJoin(DeviceId device, const HumanPlayers& humans) const {
    if (findOwner(device)) return false;
    if (findRetiredPlayer(device)) return true;
    return std::ranges::all_of(humans, [&](int playerIndex) {
        const std::optional<DeviceId> owned = findDevice(playerIndex);
        if (!owned || humans.size() > 1) return owned.has_value();
        const bool sharesKeyboard = device.isKeyboard() && owned->isKeyboard();
        return getState(*owned).hasSteered && (getState(*owned).hasFired || !sharesKeyboard);
    });
}

std::optional<int> DeviceAssignment::selectFreePlayer(DeviceId device, const HumanPlayers& humans,
                                                      const PlayerSettingsList& settings) const {
    const auto getRank = [&](int playerIndex) {
        const bool isDefault = device.index < humans.size() && humans[device.index] == playerIndex;
        const bool isReserved =
            std::ranges::contains(states_, std::optional{playerIndex}, &DeviceState::preferredPlayer);
        return std::tuple{getState(device).preferredPlayer == playerIndex, isDefault, !isReserved};
    };
    std::optional<int> best;
    for (const int playerIndex : humans) {
        const bool acceptsDevice = device.isKeyboard() || humans.size() == 1 ||
                                   settings[playerIndex].device == InputDevice::Automatic;
        if (acceptsDevice && !findDevice(playerIndex) && (!best || getRank(playerIndex) > getRank(*best)))
            best = playerIndex;
    }
    return best;
}

std::optional<DeviceId> DeviceAssignment::update(const HeldButtons& buttons, const HumanPlayers& humans,
                                                 const PlayerSettingsList& settings) {
    std::optional<DeviceId> joiningDevice;
    for (const DeviceId device : allDevices) {
        const sim::Input input = buttons.getInput(DeviceSet{}.set(device.toOrdinal()));
        if (input == sim::Input{}) continue;
        DeviceState& state = getState(device);
        const bool isFirePressed = input.trigger == sim::Trigger::Pressed;
        if (const std::optional<int> retired = findRetiredPlayer(device)) {
            if (!std::ranges::contains(humans, *retired)) {
                if (isFirePressed) joiningDevice = device;
                continue;
            }
            retiredPlayers_[device.toOrdinal()].reset(); // the tank is a human's again
            state.preferredPlayer = retired;
        }
        if (!state.owner) state.owner = findConfiguredPlayer(device, humans, settings);
        if (!state.owner) state.owner = selectFreePlayer(device, humans, settings);
        if (isFirePressed && canJoin(device, humans)) {
            joiningDevice = device;
        } else if (!state.owner && humans.size() == 1 && isFirePressed) {
            releasePlayer(humans[0]);
            state.owner = humans[0];
        }
        if (!state.owner) continue;
        state.hasSteered |= input.steers;
        state.hasFired |= input.trigger != sim::Trigger::Released;
    }
    return joiningDevice;
}

// A device without an owner steers for a lone player, and a keyboard layout for the only player at the
// keyboard.
std::optional<int> DeviceAssignment::findPlayerForSpareSteering(DeviceId device,
                                                                const HumanPlayers& humans) const {
    if (findRetiredPlayer(device)) return std::nullopt;
    if (humans.size() == 1) return humans[0];
    std::optional<int> keyboardPlayer;
    for (const DeviceId other : allDevices) {
        if (!device.isKeyboard() || !other.isKeyboard() || !findOwner(other)) continue;
        if (keyboardPlayer) return std::nullopt;
        keyboardPlayer = findOwner(other);
    }
    return keyboardPlayer;
}

sim::Input DeviceAssignment::getInput(int playerIndex, const HeldButtons& buttons,
                                      const HumanPlayers& humans) const {
    DeviceSet firing;
    DeviceSet steering;
    for (const DeviceId device : allDevices) {
        firing[device.toOrdinal()] = findOwner(device) == playerIndex;
        steering[device.toOrdinal()] =
            (findOwner(device) ? findOwner(device) : findPlayerForSpareSteering(device, humans)) ==
            playerIndex;
    }
    return {buttons.getInput(steering).getDirection(), buttons.getInput(firing).trigger};
}

} // namespace tankcity::input
