#pragma once

#include "tankcity/match/expedition/expedition_choices.hpp"
#include "tankcity/match/game_session.hpp"

// The choices between two stages of an expedition. Each function depends only on its arguments, so a resumed
// game and every machine of an online one have the same offers.
namespace tankcity::match {

inline constexpr int offerSize = 3;
using UpgradeOffer = EnumArray<Pick, sim::Upgrade, offerSize>;

struct RoadOffer {
    sim::LevelPtr level;
    sim::Hazards hazards; // only those that this road adds to the tier's and the twist's
    std::optional<Prize> prize;
};

struct Intermission {
    sim::PerPlayer<UpgradeOffer> offers{}; // for each of the session's players
    EnumArray<level::Road, RoadOffer, 2> roads{};
    std::optional<Prize> awardedPrize; // for the stage just won; the session and `offers` include it
};

// Whether `session` is an expedition that waits for applyChoices().
bool isChoicePending(const GameSession& session);

// The remaining functions require isChoicePending(session).
Intermission createIntermission(const GameSession& session);

// False if the player has picked already, or for Repair if the base is intact or another player repairs it.
bool canPick(const GameSession& session, const ExpeditionChoices& choices, int playerIndex, Pick pick);

// Whether every human has picked; and has also voted.
bool havePlayersPicked(const GameSession& session, const ExpeditionChoices& choices);
bool havePlayersVoted(const GameSession& session, const ExpeditionChoices& choices);

// Adds what a bot would choose for each player without a pick: a random offer, or the repair of a badly
// damaged base. In a team without a human, it also votes at random. It replaces a pick that canPick()
// refuses.
ExpeditionChoices completeChoices(const GameSession& session, ExpeditionChoices choices);

// Returns the road with more votes. The seed decides a tie, and without votes it is the safe road.
level::Road selectRoad(const GameSession& session, const ExpeditionChoices& choices);

// Returns `session` at the start of its next stage, after completeChoices().
GameSession applyChoices(const GameSession& session, const ExpeditionChoices& choices);

} // namespace tankcity::match
