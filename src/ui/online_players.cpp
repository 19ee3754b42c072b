#include "tankcity/ui/online_players.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/ui/online_text.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

// The name of a member's player `ordinal`, from 1. Players after the first get a number, which skips those
// that give another member's name.
FixedString formatPlayerName(const net::Room& room, const net::Member& owner, int ordinal) {
    const FixedString ownerName = formatMemberName(owner.name);
    FixedString name = ownerName;
    const auto hasName = [&](const net::Member& member) {
        return member.id != owner.id && formatMemberName(member.name).toView() == name.toView();
    };
    for (int number = 2, namedCount = 1; namedCount < ordinal; ++number) {
        name = FixedString{"{} {}", ownerName.toView(), number};
        if (std::ranges::none_of(room.members, hasName)) ++namedCount;
    }
    return name;
}

} // namespace

bool OnlinePlayers::update(const net::Room& room, net::MemberId localId) {
    if (room.phase == net::RoomPhase::Lobby || room.findMember(localId) == nullptr) return false;
    updateEntries(room, localId);

    const net::SlotIndices owned = room.listSlots(localId);
    net::SlotIndices ordered;
    for (const int index : localPlayers_)
        if (std::ranges::contains(owned, index)) ordered.add(index);
    for (const int index : owned)
        if (!isLocal(index)) ordered.add(index);
    return std::exchange(localPlayers_, ordered) != ordered;
}

void OnlinePlayers::updateEntries(const net::Room& room, net::MemberId localId) {
    const net::Member* localMember = room.findMember(localId);
    for (int index = 0; index < sim::maxPlayers; ++index) {
        const std::optional<net::MemberId> ownerId = room.owners[index];
        const net::Member* owner = ownerId ? room.findMember(*ownerId) : nullptr;
        Entry& entry = entries_[index];
        if (owner == nullptr || localMember == nullptr) {
            entry = {};
            continue;
        }
        const auto ordinal = std::count(room.owners.begin(), room.owners.begin() + index + 1, ownerId);
        entry.name = formatPlayerName(room, *owner, static_cast<int>(ordinal)).toView();
        entry.isDropped = !owner->isPresent && owner != localMember;
        entry.pingMilliseconds.reset();
        // The host has no link of its own, so it shows this member's.
        if (owner != localMember && owner->isPresent)
            entry.pingMilliseconds = (owner->id == room.hostId ? localMember : owner)->pingMilliseconds;
    }
}

input::HumanPlayers OnlinePlayers::listLocalIndices() const {
    input::HumanPlayers indices;
    while (indices.size() < localPlayers_.size()) indices.add(indices.size());
    return indices;
}

render::PlayerNames OnlinePlayers::listNames() const {
    render::PlayerNames names{};
    std::ranges::transform(entries_, names.values.begin(), &Entry::name);
    return names;
}

} // namespace tankcity::ui
