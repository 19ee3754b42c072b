#include "tankcity/net/room.hpp"

#include "tankcity/core/parse_error.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/match/expedition/day_number.hpp"

namespace tankcity::net {

SlotIndices Room::listSlots(MemberId owner) const {
    SlotIndices indices;
    for (int index = 0; index < slots.size(); ++index)
        if (owners[index] == owner) indices.add(index);
    return indices;
}

int Room::countPlayers() const {
    return std::ranges::fold_left(members, 0,
                                  [](int sum, const Member& member) { return sum + member.playerCount; });
}

int Room::countSpectators() const {
    return static_cast<int>(std::ranges::count_if(members, &Member::isSpectator));
}

bool Room::canAddPlayer(MemberId id) const {
    if (phase == RoomPhase::Lobby || !sim::gameModeDefinitions[game.mode].isCompetitive())
        return countPlayers() < sim::maxPlayers;
    return countPlayers() < slots.size() && listSlots(id).empty();
}

bool Room::areAllReady() const {
    return std::ranges::all_of(members, [&](const Member& member) {
        return member.isReady || member.isSpectator() || !member.isPresent ||
               (phase == RoomPhase::Lobby && member.id == hostId);
    });
}

sim::PerPlayer<sim::Chassis> Room::listChassis() const {
    sim::PerPlayer<sim::Chassis> chassis = game.expedition.value_or(match::ExpeditionConfig{}).chassis;
    if (phase != RoomPhase::Lobby || !game.hasChassisChoice()) return chassis;
    std::fill(chassis.values.begin() + slots.size(), chassis.values.end(),
              sim::Chassis::Standard); // for newcomers
    for (const Member& member : members)
        for (int localIndex = 0; const int index : listSlots(member.id))
            chassis[index] = member.chassis[localIndex++];
    return chassis;
}

std::string limitText(std::string_view text, std::size_t maxLength) {
    std::u32string codePoints = decodeUtf8Lossy(sanitizeText(text));
    codePoints.erase(codePoints.begin(), std::ranges::find_if_not(codePoints, isSpace));
    codePoints.resize(std::min(codePoints.size(), maxLength));
    while (!codePoints.empty() && isSpace(codePoints.back())) codePoints.pop_back();
    return encodeUtf8(codePoints);
}

std::string makeMemberName(std::string_view name) {
    const std::string limited = limitText(name, maxNameLength);
    return limited.empty() ? std::string{defaultMemberName} : limited;
}

void checkRoom(Room& room) {
    const auto require = [](bool condition, const char* message) {
        if (!condition) throw FormatError{message};
    };
    for (std::string* text : {&room.game.title.name, &room.game.title.code})
        *text = limitText(*text, maxTitleLength);
    for (Member& member : room.members) {
        member.name = makeMemberName(member.name);
        require(member.playerCount == room.listSlots(member.id).size(),
                "a member's playerCount differs from its slots");
    }
    require(std::ranges::adjacent_find(room.members, std::ranges::greater_equal{}, &Member::id) ==
                room.members.end(),
            "the room's member ids do not ascend");
    require(room.countSpectators() <= maxSpectators, "the room has too many spectators");
    require(room.findMember(room.hostId) != nullptr, "the room's host is no member");

    const std::optional<match::ExpeditionConfig>& expedition = room.game.expedition;
    require(expedition.has_value() == (room.game.mode == sim::GameMode::Expedition),
            "the room's expedition does not match its mode");
    require(!expedition || !expedition->dailyDate || match::isValidDate(*expedition->dailyDate),
            "the room's dailyDate is not in the calendar");
    require(room.ballot.has_value() == (expedition && room.phase == RoomPhase::Intermission),
            "the room's ballot does not match its mode and phase");

    require(!room.slots.empty() &&
                room.slots.size() % sim::gameModeDefinitions[room.game.mode].teamCount == 0,
            "the room's teams are empty or unequal");
    for (int index = 0; index < sim::maxPlayers; ++index) {
        const std::optional<MemberId> owner = room.owners[index];
        const bool hasSlot = index < room.slots.size();
        require(owner.has_value() == (hasSlot && !room.slots[index].isBot()) &&
                    (!owner || room.findMember(*owner) != nullptr),
                "a slot's owner does not match its controller");
        require(!hasSlot || (room.slots[index].team == sim::getDefaultTeam(room.game.mode, index) &&
                             !room.slots[index].isLeaving),
                "a slot has the wrong team, or is leaving");
    }
}

} // namespace tankcity::net
