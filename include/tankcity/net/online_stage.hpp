#pragma once

#include "tankcity/net/rollback_session.hpp"
#include "tankcity/net/session_types.hpp"

namespace tankcity::net {

// The clock runs for this long before a stage's first tick, while the stage's card is shown.
inline constexpr int stageIntroTicks = 150;
inline constexpr transport::Time intermissionTimeout = std::chrono::seconds{30};

// A stage of an online game, on one member's machine.
class OnlineStage {
public:
    // `world` is the confirmed one. A negative `clock` is in the intro.
    OnlineStage(StageKey key, match::GameSession session, const sim::World& world, int clock);

    // As at the start of the stage, with the current slots. Every human's controller is Local, and there is a
    // slot for each player of both worlds.
    const match::GameSession& getSession() const { return session_; }
    // Whether the session has its other stages, which a guest receives a moment after the first. A save needs
    // them.
    bool hasStageList() const;

    // The world to draw. A rollback can change its outcome.
    const sim::World& getPredictedWorld() const { return rollback_.getPredictedWorld(); }
    const sim::World& getConfirmedWorld() const { return rollback_.getConfirmed().getWorld(); }
    // Returns the ticks until the first tick, or 0 once it has run.
    int getIntroTicksLeft() const { return introTicksLeft_; }
    NetworkStats getStats() const { return stats_; }

    // Returns the stage as far as it is confirmed, for a saved game or a replay.
    match::StageRunner createRunner() const;

    // Returns the expedition that waits for the choices after this stage, with the current slots. Null unless
    // the stage is finished and the run goes on.
    const match::GameSession* findChoiceSession() const {
        return choiceSession_ ? &*choiceSession_ : nullptr;
    }

    // The rest is for the host's and the guest's roles.
    StageKey getKey() const { return key_; }
    int getClock() const { return rollback_.getTick() - introTicksLeft_; }
    auto& getRollback(this auto& self) { return self.rollback_; }
    bool isFinished() const { return isFinished_; }
    // Whether it is a player's, and on the playfield.
    bool canShow(const PlaceMarker& marker) const;

    // Takes the slots and the assisted flag of a room that is playing this stage, or has a ballot after it.
    void applyRoom(const Room& room);
    void setStageList(const match::StageSequence& stages);
    // Continues this stage from another world, which the host has sent.
    void restoreWorld(const sim::World& world);
    // Selects the input delay that suits `roundTrip`. During play it changes only every few seconds.
    void updateInputDelay(transport::Time roundTrip);

    // Call it once a frame, before addLocalInputs().
    void setLocalInputs(const sim::Inputs& inputs);
    // Call it before each advance().
    void addLocalInputs(const SlotIndices& localSlots);
    void synchronize(RollbackOutput& output);
    void advance(RollbackOutput& output);
    // Appends StageFinished to `events`, the first time only.
    void finish(std::vector<SessionEvent>& events);
    // As finish(), for a member that has had no part in the stage.
    void finishWithoutResult();

    void countStall() { ++stats_.stallTicks; }
    void countResync() { ++stats_.resyncCount; }

private:
    void addSlotsOfJoinedPlayers();
    sim::PerPlayer<match::Absences> listAbsences() const;
    void setChoicePlayers(const match::PlayerSlots& slots);

    StageKey key_;
    match::GameSession session_;
    // The first has only the players of the final world, so it is equal on every machine.
    std::optional<match::GameSession> baseChoiceSession_;
    std::optional<match::GameSession> choiceSession_;
    RollbackSession rollback_;
    int introTicksLeft_;
    int nextDelayUpdateTick_ = 0;
    sim::Inputs localInputs_{};
    sim::PerPlayer<bool> isLocalInputFresh_{}; // no tick has taken it yet
    sim::PerPlayer<bool> isLocalInputCarried_{};
    sim::PerPlayer<std::optional<int>> firstLocalTicks_{}; // of the slots that this machine has driven
    NetworkStats stats_;
    bool isFinished_ = false;
};

} // namespace tankcity::net
