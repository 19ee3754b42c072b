#pragma once

#include "tankcity/net/guest_link.hpp"

#include <map>

namespace tankcity::net {

// The host's guests, from their first packet until they leave: who is admitted, and who is present.
class GuestRegistry {
public:
    enum class Consent : std::uint8_t { NotAsked, Pending, Given };

    struct Guest {
        Connection connection;
        transport::Time connectTime{};
        std::optional<Hello> hello{};
        Consent consent = Consent::NotAsked;
        MemberId memberId{};
        std::optional<GuestLink> link{}; // present once it is a member
        transport::RateLimiter requestBudget{{.perSecond = 5, .burstCount = 20}};
    };

    // Members that the context's room has already are expected to connect soon.
    GuestRegistry(SessionContext& context, transport::Endpoint& endpoint);

    void addGuest(transport::ConnectionId connection);
    // Returns null if there is none.
    Guest* findGuest(transport::ConnectionId connection);
    // Closes the connection, and removes its member.
    void dropGuest(transport::ConnectionId connection, CloseReason reason);
    void dropMember(MemberId id, CloseReason reason);
    void dropAllGuests(CloseReason reason);

    void forEachLink(auto action) {
        for (auto& [connection, guest] : guests_)
            if (guest.link) action(*guest.link);
    }

    std::vector<Applicant> listApplicants() const;
    bool hasConnectedMember() const;
    transport::Time getLongestPlayerRoundTrip() const;

    // Admits guests, and updates the members' presence and pings.
    void update();

private:
    // The first three return a reason to drop the guest.
    std::optional<CloseReason> updateCandidate(Guest& guest, const transport::ConnectionInfo& info);
    std::optional<CloseReason> updateMember(const Guest& guest, const transport::ConnectionInfo& info);
    std::optional<CloseReason> addMember(Guest& guest, const Hello& hello,
                                         const transport::ConnectionInfo& info,
                                         std::optional<MemberId> replacedId);
    void undoReplacement(MemberId id, int playerCount);
    void linkMember(Guest& guest, const Hello& hello, Member& member, const transport::ConnectionInfo& info);
    void updateUnconnectedMembers();
    const Guest* findGuest(MemberId id) const;
    transport::Time getSilence(MemberId id) const;

    SessionContext& context_;
    transport::Endpoint& endpoint_;
    std::map<transport::ConnectionId, Guest> guests_;
    std::map<MemberId, MemberId> replacements_; // from a silent member to the namesake that has its slots
    std::uint32_t lastMemberId_;
    transport::Time startTime_;
    transport::Time nextPingTime_{};
};

} // namespace tankcity::net
