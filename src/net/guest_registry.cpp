#include "tankcity/net/guest_registry.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/net/seating.hpp"

#include <ranges>

namespace tankcity::net {
namespace {

using namespace std::chrono_literals;

constexpr transport::Time absenceThreshold = 1500ms;
// A newcomer replaces a player of the same name after this much silence: its game has been restarted.
constexpr transport::Time restartThreshold = 600ms;

constexpr transport::Time consentTimeout = 5min;
constexpr std::size_t maxApplicantCount = 8;

int toPingMilliseconds(transport::Time roundTrip) {
    return static_cast<int>(std::clamp<std::int64_t>(roundTrip / 1ms, pingRange.min, pingRange.max));
}

std::string makeUniqueName(const std::string& requestedName, const Room& room) {
    constexpr std::size_t suffixLength = 3;
    std::string name = requestedName;
    for (int number = 2; std::ranges::contains(room.members, name, &Member::name); ++number)
        name = formatText("{} {}", limitText(requestedName, maxNameLength - suffixLength), number);
    return name;
}

// Only the host's own observation can be a public address, so that a guest cannot direct traffic at a
// stranger.
transport::InviteAddresses listStandbyAddresses(const Hello& hello, const transport::ConnectionInfo& info) {
    transport::InviteAddresses addresses;
    if (info.peerAddress) addresses.add(*info.peerAddress);
    for (const transport::Address address : hello.localAddresses)
        if (isLocalNetworkAddress(address.ip) && !addresses.full() &&
            !std::ranges::contains(addresses, address))
            addresses.add(address);
    return addresses;
}

} // namespace

GuestRegistry::GuestRegistry(SessionContext& context, transport::Endpoint& endpoint)
    : context_(context), endpoint_(endpoint),
      lastMemberId_(std::to_underlying(context.room.members.back().id)), startTime_(context.getTime()) {}

void GuestRegistry::addGuest(transport::ConnectionId connection) {
    guests_.emplace(connection, Guest{{endpoint_, connection}, context_.getTime()});
}

GuestRegistry::Guest* GuestRegistry::findGuest(transport::ConnectionId connection) {
    const auto found = guests_.find(connection);
    return found == guests_.end() ? nullptr : &found->second;
}

const GuestRegistry::Guest* GuestRegistry::findGuest(MemberId id) const {
    for (const auto& [connection, guest] : guests_)
        if (guest.link && guest.memberId == id) return &guest;
    return nullptr;
}

void GuestRegistry::dropGuest(transport::ConnectionId connection, CloseReason reason) {
    const Guest* guest = findGuest(connection);
    if (guest == nullptr) return;
    guest->connection.close(reason);
    if (guest->link) removeMember(context_.room, guest->memberId);
    guests_.erase(connection);
}

void GuestRegistry::dropMember(MemberId id, CloseReason reason) {
    if (const Guest* guest = findGuest(id))
        dropGuest(guest->connection.getId(), reason);
    else if (id != context_.localId)
        removeMember(context_.room, id);
}

void GuestRegistry::dropAllGuests(CloseReason reason) {
    while (!guests_.empty()) dropGuest(guests_.begin()->first, reason);
}

std::vector<Applicant> GuestRegistry::listApplicants() const {
    std::vector<Applicant> applicants;
    for (const auto& [connection, guest] : guests_)
        if (guest.hello && guest.consent == Consent::Pending)
            applicants.push_back({connection, guest.hello->name, guest.hello->playerCount});
    return applicants;
}

bool GuestRegistry::hasConnectedMember() const {
    return std::ranges::any_of(guests_, [](const auto& entry) { return entry.second.link.has_value(); });
}

transport::Time GuestRegistry::getLongestPlayerRoundTrip() const {
    int milliseconds = 0;
    for (const Member& member : context_.room.members)
        if (member.isPresent && !member.isSpectator())
            milliseconds = std::max(milliseconds, member.pingMilliseconds);
    return std::chrono::milliseconds{milliseconds};
}

void GuestRegistry::update() {
    // A copy, since guests are dropped on the way.
    const std::vector<transport::ConnectionId> connections{std::from_range, std::views::keys(guests_)};
    for (const transport::ConnectionId connection : connections) {
        Guest* guest = findGuest(connection);
        const std::optional<transport::ConnectionInfo> info = endpoint_.findInfo(connection);
        if (guest == nullptr || !info) continue;
        if (const auto reason = guest->link ? updateMember(*guest, *info) : updateCandidate(*guest, *info))
            dropGuest(connection, *reason);
    }
    updateUnconnectedMembers();
    std::erase_if(replacements_,
                  [&](const auto& entry) { return context_.room.findMember(entry.first) == nullptr; });
    // Each change of a ping sends the room to every guest.
    if (context_.getTime() >= nextPingTime_)
        nextPingTime_ = context_.getTime() + (context_.room.phase == RoomPhase::Playing ? 5s : 1s);
}

std::optional<CloseReason> GuestRegistry::updateCandidate(Guest& guest,
                                                          const transport::ConnectionInfo& info) {
    Room& room = context_.room;
    const transport::Time waitingTime = context_.getTime() - guest.connectTime;
    if (info.silence > lobbyTimeout || (!guest.hello && waitingTime > lobbyTimeout))
        return CloseReason::TimedOut;
    if (!guest.hello) return std::nullopt;
    const Hello& hello = *guest.hello;

    if (const auto member = std::ranges::find(room.members, info.peerKey, &Member::key);
        member != room.members.end()) {
        if (member->id == context_.localId) return CloseReason::InvalidData;
        linkMember(guest, hello, *member, info);
        return std::nullopt;
    }
    if ((!info.isInvited || room.requiresConsent) && guest.consent != Consent::Given) {
        if (guest.consent == Consent::Pending)
            return waitingTime > consentTimeout ? std::optional{CloseReason::Declined} : std::nullopt;
        if (listApplicants().size() == maxApplicantCount) return CloseReason::RoomFull;
        guest.consent = Consent::Pending;
        guest.connection.send(HostMessage{ConsentPending{}});
        return std::nullopt;
    }
    const auto namesake = std::ranges::find_if(room.members, [&](const Member& member) {
        const Guest* other = findGuest(member.id);
        const std::string& requestedName =
            other != nullptr && other->hello ? other->hello->name : member.name;
        return requestedName == hello.name && !member.isSpectator() && getSilence(member.id) > waitingTime;
    });
    if (namesake == room.members.end() || hello.playerCount == 0 || room.countSpectators() == maxSpectators)
        return addMember(guest, hello, info, std::nullopt);
    if (getSilence(namesake->id) < restartThreshold)
        return std::nullopt; // it will soon be heard, or replaced
    return addMember(guest, hello, info, namesake->id);
}

std::optional<CloseReason> GuestRegistry::addMember(Guest& guest, const Hello& hello,
                                                    const transport::ConnectionInfo& info,
                                                    std::optional<MemberId> replacedId) {
    Room& room = context_.room;
    const MemberId id{++lastMemberId_};
    const Member* replaced = replacedId ? room.findMember(*replacedId) : nullptr;
    std::string name = replaced != nullptr ? replaced->name : makeUniqueName(hello.name, room);
    room.members.push_back({.id = id, .key = info.peerKey, .name = std::move(name), .playerCount = 0});
    if (replacedId) {
        transferSlots(room, *replacedId, id, hello.playerCount);
        replacements_[*replacedId] = id;
    } else {
        setPlayerCount(room, id, hello.playerCount);
    }
    if (room.countSpectators() > maxSpectators) {
        room.members.pop_back();
        return CloseReason::RoomFull;
    }
    linkMember(guest, hello, room.members.back(), info);
    return std::nullopt;
}

void GuestRegistry::linkMember(Guest& guest, const Hello& hello, Member& member,
                               const transport::ConnectionInfo& info) {
    if (const Guest* previous = findGuest(member.id)) {
        previous->connection.close(CloseReason::TimedOut);
        guests_.erase(previous->connection.getId());
    }
    member.standbySecret = hello.standbySecret;
    member.standbyAddresses = listStandbyAddresses(hello, info);
    member.pingMilliseconds = toPingMilliseconds(info.roundTrip);
    member.route = info.route;
    guest.memberId = member.id;
    guest.link.emplace(guest.connection, hello);
}

std::optional<CloseReason> GuestRegistry::updateMember(const Guest& guest,
                                                       const transport::ConnectionInfo& info) {
    Room& room = context_.room;
    Member* member = room.findMember(guest.memberId);
    if (member == nullptr || !guest.hello) return CloseReason::Removed;
    // A player in a game keeps its slots for as long as the connection lasts.
    if (room.phase == RoomPhase::Lobby ? info.silence > lobbyTimeout
                                       : member->isSpectator() && info.silence > reconnectTimeout)
        return CloseReason::TimedOut;

    member->isPresent = info.silence < absenceThreshold;
    if (info.silence < restartThreshold) undoReplacement(member->id, guest.hello->playerCount);
    member->route = info.route;
    if (context_.getTime() >= nextPingTime_) {
        member->pingMilliseconds = toPingMilliseconds(info.roundTrip);
        member->standbyAddresses = listStandbyAddresses(*guest.hello, info);
    }
    return std::nullopt;
}

// The member has been heard again, so its namesake is another person.
void GuestRegistry::undoReplacement(MemberId id, int playerCount) {
    const auto replacement = replacements_.extract(id);
    if (!replacement) return;
    Room& room = context_.room;
    const Member* namesake = room.findMember(replacement.mapped());
    const int namesakePlayerCount = namesake != nullptr ? namesake->playerCount : 0;
    transferSlots(room, replacement.mapped(), id, playerCount);
    setPlayerCount(room, replacement.mapped(), namesakePlayerCount);
}

// After a takeover.
void GuestRegistry::updateUnconnectedMembers() {
    Room& room = context_.room;
    const transport::Time silence = context_.getTime() - startTime_;
    std::vector<MemberId> expiredIds;
    for (Member& member : room.members) {
        if (member.id == context_.localId || findGuest(member.id) != nullptr) continue;
        member.isPresent &= silence < absenceThreshold;
        if (silence > (room.phase == RoomPhase::Lobby ? lobbyTimeout : reconnectTimeout) &&
            !room.isHostProvisional)
            expiredIds.push_back(member.id);
    }
    for (const MemberId id : expiredIds) removeMember(room, id);
}

transport::Time GuestRegistry::getSilence(MemberId id) const {
    if (id == context_.localId) return {};
    const Guest* guest = findGuest(id);
    const std::optional<transport::ConnectionInfo> info =
        guest != nullptr ? guest->connection.findInfo() : std::nullopt;
    return info ? info->silence : context_.getTime() - startTime_;
}

} // namespace tankcity::net
