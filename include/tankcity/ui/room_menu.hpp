#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

enum class RoomRow : std::uint8_t {
    Start,
    Ready,
    Game,
    EndGame,
    Players,
    Partners,
    Teams,
    Invite,
    Members,
    Leave,
    // One for each player at this machine, in an expedition.
    FirstChassis,
    SecondChassis,
    ThirdChassis,
    FourthChassis
};

using RoomRows = FixedVector<RoomRow, 6 + sim::maxPlayers>;

constexpr bool isChassisRow(RoomRow row) {
    return row >= RoomRow::FirstChassis;
}

// Returns the local index of the player of a chassis row.
constexpr int getChassisRowIndex(RoomRow row) {
    return static_cast<int>(row) - static_cast<int>(RoomRow::FirstChassis);
}

// The rows of a room's lobby, for its host or for a guest. All text is translated.
class RoomMenu {
public:
    RoomMenu(net::OnlineSession& session, int unlockedChassisCount)
        : session_(session), unlockedChassisCount_(unlockedChassisCount) {}

    RoomRows listRows() const;
    bool isReady() const { return getLocalMember().isReady; }

    // Whether Left and Right operate the row, instead of Confirm.
    static bool hasValue(RoomRow row) {
        return row == RoomRow::Players || row == RoomRow::Partners || row == RoomRow::Teams ||
               isChassisRow(row);
    }

    // `delta` is -1 or 1.
    bool canChange(RoomRow row, int delta) const;
    void change(RoomRow row, int delta);

    sim::Chassis getChassis(RoomRow chassisRow) const {
        return getLocalMember().chassis[getChassisRowIndex(chassisRow)];
    }
    std::string_view getName(RoomRow row) const;
    FixedString formatValue(RoomRow row) const;
    std::string formatHelp(RoomRow row) const;

private:
    // The line-ups of a duel, in order.
    enum class DuelFormat : std::uint8_t { OneAgainstOne, HumansApart, HumansTogether };

    const net::Room& getRoom() const { return session_.getRoom(); }
    const net::Member& getLocalMember() const;
    int countBots() const { return getRoom().slots.size() - countHumans(getRoom().slots); }
    void addChassisRows(RoomRows& rows) const;
    std::string formatChassisHelp(RoomRow row) const;
    DuelFormat getDuelFormat() const;
    FixedString formatTeams() const;
    std::string formatStartHelp() const;
    std::string formatReadyHelp() const;

    net::OnlineSession& session_;
    int unlockedChassisCount_;
};

} // namespace tankcity::ui
