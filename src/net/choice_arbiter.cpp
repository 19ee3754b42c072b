#include "tankcity/net/choice_arbiter.hpp"

#include "tankcity/match/expedition/intermission.hpp"

namespace tankcity::net {
namespace {

// For which every member sees the selected road.
constexpr transport::Time roadRevealDuration = std::chrono::milliseconds{1200};
// After a takeover, since nobody could choose while the host was silent.
constexpr std::chrono::seconds minResumedTimeout{20};

} // namespace

ChoiceArbiter::ChoiceArbiter(Room& room, transport::Time now) : stepEndTime_(now) {
    if (!room.ballot) room.ballot = Ballot{.secondsLeft = static_cast<int>(pickTimeout.count())};
    if (room.ballot->step != BallotStep::Closed)
        stepEndTime_ += std::max(std::chrono::seconds{room.ballot->secondsLeft}, minResumedTimeout);
}

void ChoiceArbiter::acceptPick(Room& room, const match::GameSession& session, const SubmitPick& request) {
    if (room.ballot && request.stage == room.stageId && request.playerIndex < session.getPlayers().size() &&
        canPick(session, room.ballot->choices, request.playerIndex, request.pick))
        room.ballot->choices.picks[request.playerIndex] = request.pick;
}

void ChoiceArbiter::acceptVote(Room& room, const SubmitVote& request) {
    if (room.ballot && request.stage == room.stageId && room.ballot->step == BallotStep::Voting)
        room.ballot->choices.votes[request.playerIndex] = request.road;
}

std::optional<match::ExpeditionChoices> ChoiceArbiter::update(Room& room, const match::GameSession& session,
                                                              transport::Time now) {
    if (!room.ballot) return std::nullopt;
    Ballot& ballot = *room.ballot;
    match::GameSession present = session;
    present.setPlayers(listPresentSlots(session, room));
    const auto enterStep = [&](BallotStep step, transport::Time duration) {
        ballot.step = step;
        stepEndTime_ = now + duration;
    };

    if (ballot.step == BallotStep::Picking &&
        (now >= stepEndTime_ || havePlayersPicked(present, ballot.choices)))
        enterStep(BallotStep::Voting, voteTimeout);
    // On every tick, so that a newcomer's missing pick does not suspend the vote.
    if (ballot.step != BallotStep::Picking)
        ballot.choices.picks = completeChoices(session, ballot.choices).picks;
    if (ballot.step == BallotStep::Voting) {
        for (int index = 0; index < sim::maxPlayers; ++index)
            if (!room.owners[index]) ballot.choices.votes[index].reset(); // of a player who has left
        if (now >= stepEndTime_ || havePlayersVoted(present, ballot.choices))
            enterStep(BallotStep::Closed, roadRevealDuration);
    }

    const bool isClosed = ballot.step == BallotStep::Closed;
    ballot.secondsLeft =
        isClosed ? 0 : static_cast<int>(std::chrono::ceil<std::chrono::seconds>(stepEndTime_ - now).count());
    return isClosed && now >= stepEndTime_ ? std::optional{ballot.choices} : std::nullopt;
}

match::PlayerSlots listPresentSlots(const match::GameSession& session, const Room& room) {
    match::PlayerSlots slots = session.getPlayers();
    for (const Member& member : room.members)
        for (const int index : room.listSlots(member.id))
            if (!member.isPresent && index < slots.size())
                slots[index].controller = match::ControllerType::Bot;
    return slots;
}

} // namespace tankcity::net
