#include "tankcity/net/bot_choices.hpp"

#include "tankcity/match/expedition/intermission.hpp"

namespace tankcity::net {

void submitBotChoices(OnlineSession& session) {
    const Room& room = session.getRoom();
    const match::GameSession* game = session.findChoiceSession();
    if (game == nullptr || !room.ballot) return;
    const match::ExpeditionChoices& current = room.ballot->choices;

    // Bots vote only in a team without a human.
    match::GameSession botGame = *game;
    match::PlayerSlots slots = game->getPlayers();
    for (match::PlayerSlot& slot : slots) slot.controller = match::ControllerType::Bot;
    botGame.setPlayers(slots);
    const match::ExpeditionChoices completed = completeChoices(botGame, {.picks = current.picks});

    for (const int index : session.listLocalSlots()) {
        if (const std::optional<match::Pick> pick = completed.picks[index]; pick && !current.picks[index])
            session.sendRequest(SubmitPick{room.stageId, index, *pick});
        if (room.ballot->step == BallotStep::Voting && !current.votes[index])
            session.sendRequest(SubmitVote{room.stageId, index, selectRoad(botGame, completed)});
    }
}

} // namespace tankcity::net
