#pragma once

#include "tankcity/sim/input.hpp"
#include "tankcity/sim/world.hpp"

#include <span>

namespace tankcity::match {

// Supplies the inputs of one or more players.
class InputSource {
public:
    virtual ~InputSource() = default;

    // Returns the input that advances `world` from `tick`. Call it once for each player and tick.
    virtual sim::Input getInput(int playerIndex, int tick, const sim::World& world) = 0;

    // Calls getInput() for every player of `world`, and for the next one, who may join.
    sim::Inputs getInputs(int tick, const sim::World& world);

protected:
    InputSource() = default;
    InputSource(const InputSource&) = default;
    InputSource& operator=(const InputSource&) = default;
};

// Recorded inputs, one element for each tick. After the last, no key is held.
class ReplayInputSource final : public InputSource {
public:
    // `inputLog` must outlive this object.
    explicit ReplayInputSource(std::span<const sim::Inputs> inputLog) : inputLog_(inputLog) {}

    sim::Input getInput(int playerIndex, int tick, const sim::World& world) override;

private:
    std::span<const sim::Inputs> inputLog_;
};

} // namespace tankcity::match
