#include "tankcity/match/expedition/intermission.hpp"

#include "tankcity/match/expedition/draws.hpp"
#include "tankcity/match/expedition/offers.hpp"
#include "tankcity/match/expedition/route.hpp"
#include "tankcity/match/expedition/tuning.hpp"

#include <bit>

namespace tankcity::match {
namespace {

ExpeditionState getExpedition(const GameSession& session) {
    return session.getMatchInfo().expedition.value_or(ExpeditionState{});
}

// Includes the players who have joined since the last stage.
sim::PlayerStates listAllPlayerStates(const GameSession& session) {
    SessionState state = session.getState();
    addJoinedPlayerStates(state);
    return state.playerStates;
}

bool hasEveryHumanChosen(const GameSession& session, const auto& choices) {
    const PlayerSlots& players = session.getPlayers();
    for (int index = 0; index < players.size(); ++index)
        if (!players[index].isBot() && !choices[index]) return false;
    return true;
}

bool isBadlyDamaged(const sim::BaseCondition& base) {
    int lostPieceCount = 0;
    for (const std::uint8_t pieces : base.lostPieces) lostPieceCount += std::popcount(pieces);
    return base.hitPoints <= tuning::botRepairHitPoints || lostPieceCount >= tuning::botRepairLostPieceCount;
}

// Returns the picks of `choices` that canPick() allows, in the order of the players.
ExpeditionChoices removeInvalidPicks(const GameSession& session, const ExpeditionChoices& choices) {
    ExpeditionChoices valid{.votes = choices.votes};
    for (int index = 0; index < sim::maxPlayers; ++index)
        if (const std::optional<Pick> pick = choices.picks[index];
            pick && canPick(session, valid, index, *pick))
            valid.picks[index] = pick;
    return valid;
}

} // namespace

bool isChoicePending(const GameSession& session) {
    const std::optional<ExpeditionState>& expedition = session.getMatchInfo().expedition;
    return expedition && expedition->isChoicePending;
}

Intermission createIntermission(const GameSession& session) {
    ExpeditionState expedition = getExpedition(session);
    const sim::PlayerStates playerStates = listAllPlayerStates(session);
    Intermission intermission{.offers = drawOffers(expedition, playerStates),
                              .awardedPrize = expedition.findAwardedPrize()};
    intermission.roads[level::Road::Safe].level = session.getStage().level;
    expedition.getCurrentStep().road = level::Road::Risky;
    intermission.roads[level::Road::Risky] = {generateCurrentLevel(expedition),
                                              listRiskyRoadHazards(expedition, session.getStageNumber()),
                                              drawPrize(expedition, playerStates, intermission.offers)};
    return intermission;
}

bool canPick(const GameSession& session, const ExpeditionChoices& choices, int playerIndex, Pick pick) {
    if (playerIndex < 0 || playerIndex >= session.getPlayers().size() || choices.picks[playerIndex])
        return false;
    return pick != Pick::Repair ||
           (!getExpedition(session).base.isIntact() && !std::ranges::contains(choices.picks, pick));
}

bool havePlayersPicked(const GameSession& session, const ExpeditionChoices& choices) {
    return hasEveryHumanChosen(session, choices.picks);
}

bool havePlayersVoted(const GameSession& session, const ExpeditionChoices& choices) {
    return havePlayersPicked(session, choices) && hasEveryHumanChosen(session, choices.votes);
}

ExpeditionChoices completeChoices(const GameSession& session, ExpeditionChoices choices) {
    const ExpeditionState expedition = getExpedition(session);
    const PlayerSlots& players = session.getPlayers();
    choices = removeInvalidPicks(session, choices);
    // From the last slot, so that a partner rather than an idle human gives up an upgrade for the repair.
    for (int index = players.size() - 1; index >= 0; --index) {
        Random random =
            createDrawRandom(expedition.seed, DrawPurpose::BotChoice, session.getStageNumber(), index);
        const auto randomPick = static_cast<Pick>(random.nextInt(offerSize));
        const level::Road randomRoad = random.rollOneIn(2) ? level::Road::Risky : level::Road::Safe;
        if (isBadlyDamaged(expedition.base) && canPick(session, choices, index, Pick::Repair))
            choices.picks[index] = Pick::Repair;
        if (!choices.picks[index]) choices.picks[index] = randomPick;
        if (countHumans(players) == 0 && !choices.votes[index]) choices.votes[index] = randomRoad;
    }
    return choices;
}

level::Road selectRoad(const GameSession& session, const ExpeditionChoices& choices) {
    const auto countVotes = [&](level::Road road) {
        return std::count(choices.votes.begin(), choices.votes.begin() + session.getPlayers().size(), road);
    };
    const auto safeCount = countVotes(level::Road::Safe);
    const auto riskyCount = countVotes(level::Road::Risky);
    Random random =
        createDrawRandom(getExpedition(session).seed, DrawPurpose::TiedVote, session.getStageNumber());
    const bool isRisky =
        riskyCount == safeCount ? riskyCount > 0 && random.rollOneIn(2) : riskyCount > safeCount;
    return isRisky ? level::Road::Risky : level::Road::Safe;
}

GameSession applyChoices(const GameSession& session, const ExpeditionChoices& choices) {
    const ExpeditionChoices completed = completeChoices(session, choices);
    SessionState state = session.getState();
    addJoinedPlayerStates(state);
    ExpeditionState expedition = getExpedition(session);
    const sim::PerPlayer<UpgradeOffer> offers = drawOffers(expedition, state.playerStates);
    // Before the picks, since they change what drawPrize() depends on.
    if (selectRoad(session, completed) == level::Road::Risky) {
        expedition.getCurrentStep() = {.road = level::Road::Risky,
                                       .prize = drawPrize(expedition, state.playerStates, offers)};
        state.stage = {generateCurrentLevel(expedition)};
    }
    for (int index = 0; index < state.playerStates.size(); ++index) {
        const Pick pick = completed.picks[index].value_or(Pick::First);
        if (pick == Pick::Repair)
            expedition.base = {};
        else
            grantUpgrade(state.playerStates[index], offers[index][pick]);
    }
    expedition.isChoicePending = false;
    state.matchInfo.expedition = expedition;
    return GameSession{std::move(state)};
}

} // namespace tankcity::match
