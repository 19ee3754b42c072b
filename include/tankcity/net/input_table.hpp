#pragma once

#include "tankcity/sim/input.hpp"

#include <vector>

namespace tankcity::net {

// The most ticks that the host waits for a member's input, before it drives that member's tank itself.
inline constexpr int inputWindowTicks = 30;

// Returns the input that is assumed to follow `input`: the same keys, still held.
sim::Input predictNextInput(sim::Input input);
// Removes what only the host may send: joining, and help.
sim::Input toMemberInput(sim::Input input);

// The inputs of each slot, from a common start tick to an end tick of the slot's own.
class InputTable {
public:
    explicit InputTable(int startTick = 0) : startTick_(startTick) {}

    int getStartTick() const { return startTick_; }
    // Both are exclusive. Every slot has an input for the ticks before the second.
    int getEndTick(int playerIndex) const {
        return startTick_ + static_cast<int>(inputs_[playerIndex].size());
    }
    int getCompleteEndTick() const;

    const std::vector<sim::Input>& getInputs(int playerIndex) const { return inputs_[playerIndex]; }
    // From the slot's end tick on, it returns a prediction. `tick` must not precede the start tick.
    sim::Input getInput(int playerIndex, int tick) const;
    sim::Inputs getTickInputs(int tick) const;

    void append(int playerIndex, sim::Input input, int tickCount = 1);
    // Appends the inputs of `other` that continue the slot's, up to `maxEndTick`. It does nothing if they
    // would leave a gap.
    void extend(int playerIndex, const InputTable& other, int maxEndTick);
    // Does nothing unless every slot of `earlier` ends at this table's start tick.
    void prepend(const InputTable& earlier);
    // Returns the part from `startTick`, which must not precede this table's, to `maxEndTick`.
    InputTable slice(int startTick, int maxEndTick) const;

private:
    int startTick_;
    sim::PerPlayer<std::vector<sim::Input>> inputs_{};
};

} // namespace tankcity::net
