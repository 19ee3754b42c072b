#pragma once

#include "tankcity/input/device_assignment.hpp"
#include "tankcity/net/room.hpp"
#include "tankcity/render/match_labels.hpp"

namespace tankcity::ui {

// Who drives each tank of an online game. It keeps its content when the room returns to the lobby or ends.
//
// A person at this machine has a *local index*, from 0 in the order of joining. Devices and options go by
// that, so that a lone guest has the first player's controls whatever their tank.
class OnlinePlayers {
public:
    // Call it once per tick of a game. Returns whether the local players have changed.
    bool update(const net::Room& room, net::MemberId localId);

    // The player indices, by local index.
    const net::SlotIndices& getLocalPlayers() const { return localPlayers_; }
    input::HumanPlayers listLocalIndices() const;
    bool isLocal(int playerIndex) const { return std::ranges::contains(localPlayers_, playerIndex); }
    bool isSpectating() const { return localPlayers_.empty(); }

    // The result refers to this object.
    render::PlayerNames listNames() const;
    // Whether the computer drives the tank of a member that has dropped out.
    bool isDropped(int playerIndex) const { return entries_[playerIndex].isDropped; }
    // Returns the round trip of a remote player's link, or nullopt for any other tank.
    std::optional<int> findPingMilliseconds(int playerIndex) const {
        return entries_[playerIndex].pingMilliseconds;
    }

private:
    struct Entry {
        std::string name;
        bool isDropped = false;
        std::optional<int> pingMilliseconds{};
    };

    void updateEntries(const net::Room& room, net::MemberId localId);

    net::SlotIndices localPlayers_;
    sim::PerPlayer<Entry> entries_{};
};

} // namespace tankcity::ui
