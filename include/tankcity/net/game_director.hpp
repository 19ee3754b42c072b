#pragma once

#include "tankcity/net/choice_arbiter.hpp"
#include "tankcity/net/input_authority.hpp"
#include "tankcity/net/pause_arbiter.hpp"
#include "tankcity/net/session_context.hpp"

namespace tankcity::net {

// Runs a room's games on its host: the lobby, the clock of each stage, and the intermissions.
class GameDirector {
public:
    // For a new room, in the lobby.
    GameDirector(SessionContext& context, GameOffer offer);
    // Continues the game of `stage`, which is the context's, after a takeover.
    GameDirector(SessionContext& context, const OnlineStage& stage);

    const GameOffer& getOffer() const { return offer_; }
    // From writeStageList(), of the latest game.
    const std::string& getStageList() const { return stageList_; }

    void setOffer(GameOffer offer);
    void startGame();
    void returnToLobby();

    void acceptInputs(MemberId member, const GuestInputPacket& packet);
    void setPaused(MemberId member, SetPaused request);
    void acceptPick(const SubmitPick& request);
    // Checks this machine's own world, for when a guest's differs from it.
    void checkWorld();

    // `roundTrip` is the longest to a player.
    void update(const sim::Inputs& localInputs, transport::Time roundTrip);

private:
    void assignSlots();
    void resumeSavedRun(const match::StageProgress& progress);
    void publishStage(const match::GameSession& session, StageId id, RoomPhase phase);
    StageId generateStageId() const;
    void startStage(match::GameSession session, StageKey key, sim::FriendlyFire friendlyFire);
    void updateIntermission(OnlineStage& finishedStage);
    void startNextStage(const OnlineStage& finishedStage, match::GameSession session);
    void updateStage(OnlineStage& stage, InputAuthority& authority);
    void finishStage(OnlineStage& stage);
    void offerAgain(const match::GameSession& session);
    void enterPhase(RoomPhase phase);

    SessionContext& context_;
    GameOffer offer_;
    std::string stageList_;
    std::optional<InputAuthority> authority_;
    PauseArbiter pauseArbiter_;
    std::optional<ChoiceArbiter> choiceArbiter_; // in an intermission of an expedition
    transport::Time phaseStartTime_;
    transport::Time nextWorldCheckTime_{};
};

} // namespace tankcity::net
