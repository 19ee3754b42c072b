#pragma once

#include "tankcity/net/requests.hpp"

namespace tankcity::net {

inline constexpr std::chrono::seconds pickTimeout{60};
inline constexpr std::chrono::seconds voteTimeout{30};

// Runs Room::ballot on the host, between two stages of an expedition. Each `session` is
// OnlineStage::findChoiceSession(), with the slots of `room`.
class ChoiceArbiter {
public:
    // Continues the ballot of `room`, or opens one if it has none.
    ChoiceArbiter(Room& room, transport::Time now);

    // Both ignore a request that the ballot does not permit. The caller checks who owns the slot.
    static void acceptPick(Room& room, const match::GameSession& session, const SubmitPick& request);
    static void acceptVote(Room& room, const SubmitVote& request);

    // Returns the final choices once the next stage is due.
    std::optional<match::ExpeditionChoices> update(Room& room, const match::GameSession& session,
                                                   transport::Time now);

private:
    transport::Time stepEndTime_;
};

// Returns the slots of `session`, with a bot in place of each player whose member is absent.
match::PlayerSlots listPresentSlots(const match::GameSession& session, const Room& room);

} // namespace tankcity::net
