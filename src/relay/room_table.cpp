#include "tankcity/relay/room_table.hpp"

#include <sodium.h>

#include <ranges>
#include <utility>

namespace tankcity::relay {

using namespace transport;

namespace {

// It bounds how often a client can get new link budgets by registering again.
constexpr int admissionsPerSecondPerIp = 4;

RelayPeerId selectGuestId(const RoomTable::Room& room, RelayPeerId preferredId) {
    std::uint8_t id = std::to_underlying(preferredId);
    while (room.contains(RelayPeerId{id})) ++id;
    return RelayPeerId{id};
}

} // namespace

bool Registration::hasToken(const RelayToken& candidate) const {
    return sodium_memcmp(token.data(), candidate.data(), token.size()) == 0;
}

Registration* RoomTable::findRegistration(ClientKey client) {
    const auto found = registrations_.find(client);
    return found == registrations_.end() ? nullptr : found->second;
}

std::expected<RoomTable::Admission, RelayResult>
RoomTable::admitClient(Address sender, const RelayRegister& request, Time now) {
    const ClientKey client{.address = sender, .channel = request.channel};
    removeSuperseded(client, request);

    if (Registration* const owned = findOwnedRegistration(request)) {
        owned->renewalTime = now;
        if (owned->client == client) return Admission{.registration = owned};
        // It does not count against the quota that it is about to take.
        removeFromIndex(*owned);
        const bool canMove = takeIpQuota(sender.ip, request.role, now);
        if (canMove) owned->client = client;
        addToIndex(*owned);
        if (!canMove) return std::unexpected{RelayResult::Full};
        return Admission{.registration = owned, .hasNewAddress = true};
    }

    if (const std::optional<RelayResult> refusal = findRefusal(request)) return std::unexpected{*refusal};
    if (!takeIpQuota(sender.ip, request.role, now)) return std::unexpected{RelayResult::Full};
    Room& room = rooms_[request.room];
    const RelayPeerId id =
        request.role == RelayRole::Host ? RelayPeerId::Host : selectGuestId(room, request.preferredId);
    Registration& created = room[id];
    created = {.client = client, .token = request.token, .room = request.room, .id = id, .renewalTime = now};
    addToIndex(created);
    return Admission{.registration = &created, .hasNewAddress = true};
}

void RoomTable::removeClient(ClientKey client) {
    const Registration* const registration = findRegistration(client);
    if (registration == nullptr) return;
    const auto room = rooms_.find(registration->room);
    if (registration->isHost()) {
        for (const Registration& member : room->second | std::views::values) removeFromIndex(member);
        rooms_.erase(room);
    } else {
        removeFromIndex(*registration);
        room->second.erase(room->second.find(registration->id));
    }
}

void RoomTable::removeExpired(Time now) {
    std::vector<ClientKey> expiredClients;
    for (const auto& [client, registration] : registrations_)
        if (now - registration->renewalTime > registrationTimeout) expiredClients.push_back(client);
    for (const ClientKey client : expiredClients) removeClient(client);

    std::erase_if(usages_, [&](const auto& entry) {
        return entry.second.registrationCount == 0 && entry.second.admissionBudget.isFull(now);
    });
}

Registration* RoomTable::findOwnedRegistration(const RelayRegister& request) {
    const auto room = rooms_.find(request.room);
    if (room == rooms_.end()) return nullptr;
    for (Registration& member : room->second | std::views::values)
        if (member.isHost() == (request.role == RelayRole::Host) && member.hasToken(request.token))
            return &member;
    return nullptr;
}

// Removes what an earlier client at the same address has left behind, by a crash or a lost RelayLeave.
void RoomTable::removeSuperseded(ClientKey client, const RelayRegister& request) {
    if (findRegistration(client) != findOwnedRegistration(request)) removeClient(client);

    const auto room = rooms_.find(request.room);
    if (request.role != RelayRole::Host || room == rooms_.end()) return;
    const Registration& host = room->second.at(RelayPeerId::Host);
    if (host.client.address == client.address && !host.hasToken(request.token)) removeClient(host.client);
}

std::optional<RelayResult> RoomTable::findRefusal(const RelayRegister& request) const {
    const auto room = rooms_.find(request.room);
    if (request.role == RelayRole::Host) {
        if (room != rooms_.end()) return RelayResult::RoomTaken;
        if (getRoomCount() >= limits_.maxRooms) return RelayResult::Full;
    } else {
        if (room == rooms_.end()) return RelayResult::NoSuchRoom;
        if (std::cmp_greater_equal(room->second.size() - 1, maxRelayGuests)) return RelayResult::Full;
    }
    return std::nullopt;
}

bool RoomTable::takeIpQuota(IpAddress ip, RelayRole role, Time now) {
    IpUsage& usage = usages_[ip];
    return usage.registrationCount < limits_.maxRegistrationsPerIp &&
           (role != RelayRole::Host || usage.roomCount < limits_.maxRoomsPerIp) &&
           usage.admissionBudget.tryConsumeTokens(
               now, 1, {.perSecond = admissionsPerSecondPerIp, .burstCount = limits_.maxRegistrationsPerIp});
}

void RoomTable::addToIndex(Registration& registration) {
    registrations_.emplace(registration.client, &registration);
    IpUsage& usage = usages_[registration.client.address.ip];
    ++usage.registrationCount;
    if (registration.isHost()) ++usage.roomCount;
}

void RoomTable::removeFromIndex(const Registration& registration) {
    registrations_.erase(registration.client);
    IpUsage& usage = usages_.at(registration.client.address.ip);
    --usage.registrationCount;
    if (registration.isHost()) --usage.roomCount;
}

} // namespace tankcity::relay
