#pragma once

#include "tankcity/net/connection.hpp"
#include "tankcity/net/session_context.hpp"

namespace tankcity::net {

// Keeps one guest's copy of the room and the stage up to date, on the host. It sends the current state and
// not each change, so a guest that is slow or silent makes no queue grow.
class GuestLink {
public:
    GuestLink(Connection connection, const Hello& hello);

    void acknowledgeInputs(const GuestInputPacket& packet, const OnlineStage& stage);
    void requestResync() { isResyncRequested_ = true; }
    // Returns whether a requested resync is within the guest's rate limit now. The next update then sends it.
    bool beginDueResync(transport::Time now);
    // Drops it unless the guest is keeping up.
    void sendMarker(const PlaceMarker& marker) const;

    // Call it once a tick. `stageList` is of the context's stage.
    void sendUpdates(const SessionContext& context, const std::string& stageList);

private:
    bool canSendMessages() const;
    // Returns whether the guest still lacks the end of a stage that is finished.
    bool sendStage(const SessionContext& context, const OnlineStage& stage, const std::string& stageList);
    void sendRoom(const Room& room, transport::Time now);
    void sendSnapshot(const OnlineStage& stage, const std::string& stageList);
    void sendBallotSnapshot(const SessionContext& context, const OnlineStage& stage);
    void sendStageEnd(const OnlineStage& stage);
    void sendInputs(const OnlineStage& stage, const SessionContext& context);

    Connection connection_;
    Room sentRoom_;
    std::optional<StageId> unfinishedStage_; // which the guest plays, and has not been sent the end of
    std::optional<StageId> snapshotStage_;
    std::optional<StageId> listedGame_;
    std::uint8_t snapshotId_ = 0;
    int acknowledgedTick_ = 0;
    bool isResyncRequested_ = false;
    bool isSnapshotDue_ = false;
    transport::RateLimiter resyncBudget_{{.perSecond = 1, .burstCount = 9}};
    transport::Time nextRoomTime_{};
};

} // namespace tankcity::net
