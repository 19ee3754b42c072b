#pragma once

#include "tankcity/net/clock_synchronizer.hpp"
#include "tankcity/net/connection.hpp"
#include "tankcity/net/session_context.hpp"

namespace tankcity::net {

// Beyond this many unconfirmed ticks a guest stalls. It exceeds inputWindowTicks, since a guest learns only a
// trip later that the host has stopped waiting for another.
inline constexpr int maxPredictionTicks = 2 * inputWindowTicks;

// Keeps the context's stage in step with one host's, on a guest. What handles a message throws FormatError.
class GuestStage {
public:
    GuestStage(SessionContext& context, Connection connection) : context_(context), connection_(connection) {}

    void handleMessage(const Snapshot& snapshot);
    void handleMessage(const InputHistory& history);
    void handleMessage(const StageList& list);
    void handleMessage(const StageEnd& end);
    void handleMessage(const PlaceMarker& marker);
    void handleInputPacket(const HostInputPacket& packet, transport::Time roundTrip);

    void update(const sim::Inputs& localInputs, transport::Time roundTrip);
    // Whether the host has finished the stage, and this guest needs a resync before it can.
    bool isAwaitingResult() const;
    // Whether it has waited for the host's inputs for a noticeable time.
    bool isStalled() const;

private:
    // Returns null unless this host has sent a snapshot of the context's stage.
    OnlineStage* findStage() const;
    // For a message that takes long to handle.
    void consumeMessageToken();
    void reportDesync(const OnlineStage& stage, const sim::World& hostWorld);
    void requestResync(OnlineStage& stage);
    int countDueTicks(const OnlineStage& stage);
    void runTicks(OnlineStage& stage, int tickCount);
    void sendInputs(const OnlineStage& stage);

    SessionContext& context_;
    Connection connection_;
    std::optional<std::uint8_t> snapshotId_;
    ClockSynchronizer clock_;
    int hostClock_ = 0; // in its newest packet
    bool isHostPaused_ = false;
    std::optional<Checkpoint> hostCheckpoint_;
    std::optional<sim::World> desyncedWorld_; // present while a resync is awaited
    std::optional<StageId> endedStage_;
    int stalledFrameCount_ = 0;
    transport::RateLimiter messageBudget_{{.perSecond = 5, .burstCount = 40}};
};

} // namespace tankcity::net
