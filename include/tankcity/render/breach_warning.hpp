#pragma once

#include "tankcity/sim/world.hpp"

#include <optional>

namespace tankcity::render {

// Returns how many sides of the wall around the base at `baseCell` have a gap that a bullet can pass.
int countOpenBaseSides(const sim::TileMap& map, Cell baseCell);

// Detects a new gap through a side of the wall around the first team's base (S21).
class BreachWarning {
public:
    // Call it after each tick. Returns true if the warning starts on this tick.
    bool update(const sim::World& world);

    // Returns the ticks since the warning started, or nullopt if it is inactive.
    std::optional<int> getElapsedTicks(const sim::World& world) const;

private:
    std::optional<int> openSideCount_;
    std::optional<int> startTick_;
};

} // namespace tankcity::render
