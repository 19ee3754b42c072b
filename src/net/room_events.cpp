#include "tankcity/net/room_events.hpp"

namespace tankcity::net {

void appendRoomEvents(const Room& before, const Room& after, std::vector<SessionEvent>& events) {
    if (before.members.empty()) return; // this member has only just joined
    for (const Member& member : before.members)
        if (after.findMember(member.id) == nullptr) events.emplace_back(MemberLeft{member});
    for (const Member& member : after.members) {
        const Member* previous = before.findMember(member.id);
        if (previous == nullptr)
            events.emplace_back(MemberJoined{member});
        else if (previous->isPresent != member.isPresent)
            events.emplace_back(PresenceChanged{member});
    }
    if (const Member* host = after.findMember(after.hostId); host != nullptr && before.hostId != after.hostId)
        events.emplace_back(HostChanged{*host});
}

} // namespace tankcity::net
