#pragma once

#include "tankcity/sim/world.hpp"

namespace tankcity::test {

// Checks what must hold after every tick of any game. It works from bounding boxes, independently of the
// code under test.
class InvariantChecker {
public:
    // Returns a description of the first violated invariant, or "".
    std::string_view findViolation(const sim::World& before, const sim::World& world,
                                   const sim::Events& events);

private:
    std::string_view findTickViolation(const sim::World& before, const sim::World& world,
                                       const sim::Events& events);
    bool isAnyEnemyStuck(const sim::World& before, const sim::World& world, const sim::Events& events);
    bool isStalled(const sim::World& before, const sim::World& world);

    EnumArray<int, int, sim::maxEnemiesAtOnce> stationaryTicks_{};
    int emptyTicks_ = 0;
};

// Restores a destroyed base against enemies, except in an expedition, and drops power-ups on tanks, so that
// random games cover more rules.
void injectRandomEvents(sim::World& world, Random& random);

} // namespace tankcity::test
