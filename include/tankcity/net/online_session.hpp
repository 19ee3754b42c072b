#pragma once

#include "tankcity/net/online_stage.hpp"
#include "tankcity/net/session_types.hpp"

namespace tankcity::net {

// This build's. Raise `protocol` with any change to the messages or to the rules of the game.
transport::Version getLocalVersion();

// One member's side of an online game, as its host or as a guest (docs/online.md). A guest becomes the host
// if that one vanishes. Destroying it leaves the room.
class OnlineSession {
public:
    // `network` must outlive this object. If its port is unavailable, the session has ended at once.
    OnlineSession(transport::Network& network, const HostConfig& config, const GameOffer& offer);
    OnlineSession(transport::Network& network, const JoinConfig& config);
    OnlineSession(const OnlineSession&) = delete;
    OnlineSession& operator=(const OnlineSession&) = delete;
    ~OnlineSession();

    // Call it 60 times a second, on every screen. `inputs` is indexed by player index, and only the entries
    // of listLocalSlots() are read.
    SessionUpdate update(const sim::Inputs& inputs);

    SessionStatus getStatus() const;
    const std::optional<SessionEnd>& getEnd() const;
    // It has no members while the status is Connecting or AwaitingConsent.
    const Room& getRoom() const;
    MemberId getLocalId() const;
    SlotIndices listLocalSlots() const { return getRoom().listSlots(getLocalId()); }
    // Returns the latest stage, also after it or the session has ended, or null before the first.
    const OnlineStage* findStage() const;
    // Returns OnlineStage::findChoiceSession() of the room's stage, or null if it has none or the game has
    // ended.
    const match::GameSession* findChoiceSession() const;
    // A host's is Relay if any guest's is.
    transport::Route getRoute() const;
    std::int64_t getSentBytes() const;

    // It takes effect when the room shows it. The host ignores what is not permitted.
    void sendRequest(const Request& request);

    bool isHost() const;
    // The rest is only for the host.
    const HostRoutes& getHostRoutes() const;
    // After a finished game, it is that game with a new seed: from the stage that was lost, or else from the
    // first.
    const GameOffer& getOffer() const;
    // Both only in the lobby. `offer` must have at most maxOnlineStageCount stages, and it resets every
    // member's readiness if its summary differs. The next stage of a game starts by itself, once every player
    // has sent SetReady or intermissionTimeout has passed, or in an expedition once its ballot has closed.
    void setOffer(GameOffer offer);
    void startGame();
    // Ends the game for all, without a result.
    void returnToLobby();
    std::vector<Applicant> listApplicants() const;
    void admitApplicant(transport::ConnectionId connection);
    void declineApplicant(transport::ConnectionId connection);
    // From then on the invite code admits nobody without the host's consent.
    void removeMember(MemberId id);

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

} // namespace tankcity::net
