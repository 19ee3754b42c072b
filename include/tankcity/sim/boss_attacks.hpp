#pragma once

#include "tankcity/sim/boss.hpp"

namespace tankcity::sim {

// Announces or performs one attack of `boss` (Z4).
void performBossAttack(BossAttack attack, const Boss& boss, World& world, Events& events);

} // namespace tankcity::sim
