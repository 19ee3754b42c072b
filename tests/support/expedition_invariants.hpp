#pragma once

#include "tankcity/sim/world.hpp"

namespace tankcity::test {

// R6
constexpr bool isExpeditionDrop(sim::PowerUpKind kind) {
    return kind == sim::PowerUpKind::Helmet || kind == sim::PowerUpKind::Clock ||
           kind == sim::PowerUpKind::Grenade;
}

// The part of InvariantChecker for section R of the rules. Returns a description of the first violated
// invariant, or "", which it also does in any other mode.
std::string_view findExpeditionViolation(const sim::World& before, const sim::World& world,
                                         const sim::Events& events);

} // namespace tankcity::test
