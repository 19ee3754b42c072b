#include "tankcity/ui/room_menu.hpp"

#include "tankcity/sim/upgrades/upgrade_info.hpp"
#include "tankcity/ui/online_text.hpp"
#include "tankcity/ui/route_report.hpp"

#include <utility>

namespace tankcity::ui {

const net::Member& RoomMenu::getLocalMember() const {
    static const net::Member spectator{.name = {}, .playerCount = 0};
    const net::Member* member = getRoom().findMember(session_.getLocalId());
    return member != nullptr ? *member : spectator;
}

RoomRows RoomMenu::listRows() const {
    using enum RoomRow;
    const net::Room& room = getRoom();
    if (session_.isHost() && room.phase == net::RoomPhase::Lobby) {
        RoomRows rows{Start};
        addChassisRows(rows);
        for (const RoomRow row : {Game, Players}) rows.add(row);
        if (!sim::gameModeDefinitions[room.game.mode].isCompetitive() && !room.game.isSavedRun)
            rows.add(Partners);
        if (room.game.mode == sim::GameMode::Duel) rows.add(Teams);
        for (const RoomRow row : {Invite, Members}) rows.add(row);
        return rows;
    }
    RoomRows rows;
    if (!getLocalMember().isSpectator() && room.phase != net::RoomPhase::Playing && !room.ballot)
        rows.add(Ready);
    addChassisRows(rows);
    rows.add(Players);
    if (session_.isHost())
        for (const RoomRow row : {EndGame, Invite}) rows.add(row);
    for (const RoomRow row : {Members, Leave}) rows.add(row);
    return rows;
}

void RoomMenu::addChassisRows(RoomRows& rows) const {
    if (getRoom().phase != net::RoomPhase::Lobby || !getRoom().game.hasChassisChoice()) return;
    for (int localIndex = 0; localIndex < getLocalMember().playerCount; ++localIndex)
        rows.add(static_cast<RoomRow>(static_cast<int>(RoomRow::FirstChassis) + localIndex));
}

RoomMenu::DuelFormat RoomMenu::getDuelFormat() const {
    const match::PlayerSlots& slots = getRoom().slots;
    if (slots.size() < sim::maxPlayers) return DuelFormat::OneAgainstOne;
    return countHumans(slots) == 2 && !hasOpposingHumans(slots) ? DuelFormat::HumansTogether
                                                                : DuelFormat::HumansApart;
}

bool RoomMenu::canChange(RoomRow row, int delta) const {
    const net::Room& room = getRoom();
    const int playerCount = room.countPlayers();
    if (isChassisRow(row)) {
        const int chassisIndex = static_cast<int>(getChassis(row));
        return delta > 0 ? chassisIndex + 1 < unlockedChassisCount_ : chassisIndex > 0;
    }
    if (row == RoomRow::Players) {
        const int localCount = getLocalMember().playerCount;
        if (delta > 0) return room.canAddPlayer(session_.getLocalId());
        const bool canSpectate = !session_.isHost() && room.countSpectators() < net::maxSpectators;
        return room.phase == net::RoomPhase::Lobby && localCount > (canSpectate ? 0 : 1);
    }
    if (row == RoomRow::Partners) return delta > 0 ? room.slots.size() < sim::maxPlayers : countBots() > 0;
    if (row != RoomRow::Teams || playerCount > 2) return false;
    const DuelFormat last = playerCount == 2 ? DuelFormat::HumansTogether : DuelFormat::HumansApart;
    return getDuelFormat() != (delta > 0 ? last : DuelFormat::OneAgainstOne);
}

void RoomMenu::change(RoomRow row, int delta) {
    if (isChassisRow(row)) {
        const auto chassis = static_cast<sim::Chassis>(static_cast<int>(getChassis(row)) + delta);
        session_.sendRequest(net::SetChassis{getChassisRowIndex(row), chassis});
        return;
    }
    if (row == RoomRow::Players) {
        session_.sendRequest(net::SetPlayerCount{getLocalMember().playerCount + delta});
        return;
    }
    net::GameOffer offer = session_.getOffer();
    if (row == RoomRow::Partners) {
        offer.roster.partnerCount = countBots() + delta;
    } else {
        const auto format = static_cast<DuelFormat>(static_cast<int>(getDuelFormat()) + delta);
        offer.roster.teamSize = format == DuelFormat::OneAgainstOne ? 1 : 2;
        offer.roster.teamSplit =
            format == DuelFormat::HumansTogether ? match::TeamSplit::Together : match::TeamSplit::Opposed;
    }
    session_.setOffer(std::move(offer));
}

std::string_view RoomMenu::getName(RoomRow row) const {
    switch (row) {
    case RoomRow::Start: return translate("START");
    case RoomRow::Ready: return isReady() ? translate("YOU ARE READY") : translate("READY?");
    case RoomRow::Game: return translate("Choose the game");
    case RoomRow::EndGame: return translate("End this game");
    case RoomRow::Players: return translate("Players here");
    case RoomRow::Partners: return translate("CPU tanks");
    case RoomRow::Teams: return translate("Teams");
    case RoomRow::Invite: return translate("Invite friends");
    case RoomRow::Members: return translate("Who is here");
    case RoomRow::Leave: return translate("Leave");
    case RoomRow::FirstChassis:
    case RoomRow::SecondChassis:
    case RoomRow::ThirdChassis:
    case RoomRow::FourthChassis: return translate("Tank");
    }
    std::unreachable();
}

FixedString RoomMenu::formatTeams() const {
    if (getDuelFormat() == DuelFormat::OneAgainstOne) return translateFixed("1 VS 1");
    if (getRoom().countPlayers() != 2) return translateFixed("2 VS 2");
    return getDuelFormat() == DuelFormat::HumansApart ? translateFixed("2 VS 2 APART")
                                                      : translateFixed("TOGETHER");
}

FixedString RoomMenu::formatValue(RoomRow row) const {
    if (isChassisRow(row)) return FixedString{"{}", translate(sim::getChassisText(getChassis(row)).title)};
    if (row == RoomRow::Players)
        return getLocalMember().isSpectator() ? translateFixed("WATCHING")
                                              : FixedString{"{}", getLocalMember().playerCount};
    if (row == RoomRow::Partners) return FixedString{"{}", countBots()};
    return row == RoomRow::Teams ? formatTeams() : FixedString{};
}

std::string RoomMenu::formatStartHelp() const {
    const net::Room& room = getRoom();
    if (room.members.size() == 1) return formatRouteSummary(session_.getHostRoutes());
    for (const net::Member& member : room.members)
        if (member.id != room.hostId && member.isPresent && !member.isSpectator() && !member.isReady)
            return translate("Waiting for {} to be ready.", formatMemberName(member.name).toView());
    return std::string{translate("Everyone is ready. Others can still join during play.")};
}

std::string RoomMenu::formatReadyHelp() const {
    if (!isReady()) return std::string{translate("The host can start once every player is ready.")};
    return std::string{getRoom().areAllReady() ? translate("Waiting for the host to start.")
                                               : translate("Waiting for the other players.")};
}

std::string RoomMenu::formatChassisHelp(RoomRow row) const {
    if (unlockedChassisCount_ == 1)
        return std::string{translate("Win an expedition to unlock another tank.")};
    const sim::PerkText& text = sim::getChassisText(getChassis(row));
    if (text.drawback.empty()) return std::string{translate(text.description)};
    return formatText("{} {}", translate(text.description), translate(text.drawback));
}

std::string RoomMenu::formatHelp(RoomRow row) const {
    switch (row) {
    case RoomRow::Start: return formatStartHelp();
    case RoomRow::Ready: return formatReadyHelp();
    case RoomRow::Game:
        return std::string{translate("Story, Expedition, Classic, Endless, Versus, or any of your levels.")};
    case RoomRow::EndGame:
        return std::string{translate("Brings everyone back here, to choose another game.")};
    case RoomRow::Players:
        if (getLocalMember().playerCount > 1)
            return std::string{
                translate("Each takes a tank with their own keys or pad, as in a local game.")};
        return std::string{session_.isHost()
                               ? translate("How many play at this computer.")
                               : translate("How many play at this computer. With none, you watch.")};
    case RoomRow::Partners: return std::string{translate("They drive the tanks that no player has taken.")};
    case RoomRow::Teams: return std::string{translate("Two people can share a team, or each lead one.")};
    case RoomRow::Invite: return std::string{translate("The code, and how friends can reach you.")};
    case RoomRow::Members:
        return std::string{session_.isHost() ? translate("See the players and spectators, or remove one.")
                                             : translate("See the players and spectators.")};
    case RoomRow::Leave: return std::string{translate("Back to the title.")};
    case RoomRow::FirstChassis:
    case RoomRow::SecondChassis:
    case RoomRow::ThirdChassis:
    case RoomRow::FourthChassis: return formatChassisHelp(row);
    }
    std::unreachable();
}

} // namespace tankcity::ui
