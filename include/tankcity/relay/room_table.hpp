#pragma once

#include "tankcity/relay/relay_limits.hpp"
#include "tankcity/transport/rate_limiter.hpp"
#include "tankcity/transport/relay_protocol.hpp"

#include <map>

namespace tankcity::relay {

struct ClientKey {
    transport::Address address;
    transport::RelayChannel channel{};

    friend auto operator<=>(ClientKey, ClientKey) = default;
};

struct LinkBudget {
    transport::TokenBucket packets;
    transport::TokenBucket bytes;
};

struct Registration {
    ClientKey client;
    transport::RelayToken token{};
    transport::RelayRoomId room{};
    transport::RelayPeerId id{};
    transport::Time renewalTime{};
    transport::TokenBucket statusBudget{};
    // Only a guest's are used.
    LinkBudget toHost{};
    LinkBudget fromHost{};

    bool isHost() const { return id == transport::RelayPeerId::Host; }
    bool hasToken(const transport::RelayToken& candidate) const; // in constant time
};

// The relay's rooms and their registrations, within the limits on their numbers. A room exists for as long as
// its host's registration. The maps are ordered, so that no choice of keys makes a lookup slow.
class RoomTable {
public:
    using Room = std::map<transport::RelayPeerId, Registration>;

    struct Admission {
        Registration* registration = nullptr;
        bool hasNewAddress = false; // it was created or has moved
    };

    explicit RoomTable(const RelayLimits& limits) : limits_(limits) {}
    RoomTable(const RoomTable&) = delete;
    RoomTable& operator=(const RoomTable&) = delete;

    int getRoomCount() const { return static_cast<int>(rooms_.size()); }
    int getRegistrationCount() const { return static_cast<int>(registrations_.size()); }
    // Returns null if there is none.
    Registration* findRegistration(ClientKey client);
    Room& getRoom(const Registration& member) { return rooms_.at(member.room); }

    // Creates, moves or renews a registration. `sender` must be verified.
    std::expected<Admission, transport::RelayResult>
    admitClient(transport::Address sender, const transport::RelayRegister& request, transport::Time now);
    // Removing a host closes its room.
    void removeClient(ClientKey client);
    void removeExpired(transport::Time now);

private:
    struct IpUsage {
        int roomCount = 0;
        int registrationCount = 0;
        transport::TokenBucket admissionBudget;
    };

    Registration* findOwnedRegistration(const transport::RelayRegister& request);
    void removeSuperseded(ClientKey client, const transport::RelayRegister& request);
    std::optional<transport::RelayResult> findRefusal(const transport::RelayRegister& request) const;
    bool takeIpQuota(transport::IpAddress ip, transport::RelayRole role, transport::Time now);
    void addToIndex(Registration& registration);
    void removeFromIndex(const Registration& registration);

    RelayLimits limits_;
    std::map<transport::RelayRoomId, Room> rooms_;
    std::map<ClientKey, Registration*> registrations_; // they point into rooms_
    std::map<transport::IpAddress, IpUsage> usages_;
};

} // namespace tankcity::relay
