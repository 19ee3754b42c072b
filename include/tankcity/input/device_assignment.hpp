#pragma once

#include "tankcity/input/held_buttons.hpp"

namespace tankcity::input {

// The player indices of the humans in a game, ascending.
using HumanPlayers = FixedVector<int, sim::maxPlayers>;

// Which device drives which tank. A device takes a free human's tank when it is first used in play, and once
// none is free, its fire button asks to join (docs/controls.md).
class DeviceAssignment {
public:
    // Makes every tank free. The preferences stay.
    void releaseAll();
    void releaseDevice(DeviceId device);
    void releasePlayer(int playerIndex);

    // As releasePlayer(), for a human who leaves. That human's devices then do nothing but ask to join.
    void retirePlayer(int playerIndex);
    void clearRetiredDevices() { retiredPlayers_ = {}; }

    // Returns the player who left, if `device` was that player's.
    std::optional<int> findRetiredPlayer(DeviceId device) const {
        return retiredPlayers_[device.toOrdinal()];
    }

    // Sets the tank that `device` takes if that is still free when it is first used. nullopt is the default.
    void setPreferredPlayer(DeviceId device, std::optional<int> playerIndex) {
        getState(device).preferredPlayer = playerIndex;
    }
    void assign(DeviceId device, int playerIndex);

    // Call once on each tick of play. Returns a device that asks to join.
    std::optional<DeviceId> update(const HeldButtons& buttons, const HumanPlayers& humans,
                                   const PlayerSettingsList& settings);

    sim::Input getInput(int playerIndex, const HeldButtons& buttons, const HumanPlayers& humans) const;

    std::optional<int> findOwner(DeviceId device) const { return getState(device).owner; }
    std::optional<DeviceId> findDevice(int playerIndex) const;

    // Whether pressing fire on `device` would now ask to join.
    bool canJoin(DeviceId device, const HumanPlayers& humans) const;

private:
    struct DeviceState {
        std::optional<int> owner;
        std::optional<int> preferredPlayer;
        bool hasSteered = false; // since it got its owner
        bool hasFired = false;
    };

    DeviceState& getState(DeviceId device) { return states_[device.toOrdinal()]; }
    const DeviceState& getState(DeviceId device) const { return states_[device.toOrdinal()]; }

    std::optional<int> selectFreePlayer(DeviceId device, const HumanPlayers& humans,
                                        const PlayerSettingsList& settings) const;
    std::optional<int> findPlayerForSpareSteering(DeviceId device, const HumanPlayers& humans) const;

    std::array<DeviceState, allDevices.size()> states_{};
    std::array<std::optional<int>, allDevices.size()> retiredPlayers_{};
};

} // namespace tankcity::input
