#pragma once

#include "tankcity/sim/boss.hpp"

#include <string_view>

// What the HUD says of a boss. All strings are translated.
namespace tankcity::render {

struct BossInstruction {
    std::string_view text;      // for the panel
    std::string_view shortText; // for the bar
};

std::string_view getBossTitle(sim::BossKind kind);

// Returns what the players must do now.
BossInstruction getBossInstruction(const sim::Boss& boss);

} // namespace tankcity::render
