#pragma once

#include "tankcity/net/confirmed_timeline.hpp"
#include "tankcity/net/event_filter.hpp"
#include "tankcity/net/rollback_output.hpp"

namespace tankcity::net {

// Runs a world ahead of its final inputs, and corrects it as they arrive. It knows nothing of the network.
class RollbackSession {
public:
    explicit RollbackSession(const sim::World& world);

    const sim::World& getPredictedWorld() const { return predicted_; }
    // Of the predicted world. It goes on counting after the stage is over.
    int getTick() const { return tick_; }
    const ConfirmedTimeline& getConfirmed() const { return confirmed_; }

    // As the host has fixed them. Call synchronize() after a change.
    auto& getFinalInputs(this auto& self) { return self.finalInputs_; }
    // This machine's, which are assumed until the host fixes them.
    const InputTable& getLocalInputs() const { return localInputs_; }

    // Returns false, and does nothing, if the slot has a local input for `tick` already.
    bool addLocalInput(int playerIndex, int tick, sim::Input input);
    // Continues with the local inputs of a session that this one replaces.
    void adoptLocalInputs(const RollbackSession& previous);

    // Confirms the ticks whose inputs are final, and simulates mispredicted ones again. Returns how many
    // ticks ago the first misprediction was, or 0.
    int synchronize(RollbackOutput& output);
    // Runs one tick of the predicted world.
    void advance(RollbackOutput& output);
    // See ConfirmedTimeline::rebuild(). The predicted world follows.
    void rebuildWorlds();

private:
    sim::Input resolveInput(int playerIndex, int tick) const;
    sim::Inputs resolveInputs(int tick) const;
    std::optional<int> findFirstMisprediction() const;
    void predictFromConfirmed(int firstReportedTick, sim::Events& output);

    ConfirmedTimeline confirmed_;
    sim::World predicted_;
    int tick_;
    InputTable finalInputs_;
    InputTable localInputs_;
    std::vector<sim::Inputs> usedInputs_; // by the predicted world, from the confirmed tick on
    EventFilter eventFilter_;
    sim::Events tickEvents_;
};

} // namespace tankcity::net
