#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/world.hpp"

// The HUD of each objective but Objective::Defend, whose HUD is the enemy count.
namespace tankcity::render {

// Whether the functions below apply to `world`.
inline bool hasMissionHud(const sim::World& world) {
    return world.mission.objective != sim::Objective::Defend;
}

// Draws the icon, the name, the progress and an instruction.
void drawMissionPanel(DrawList& list, const Rect& panel, const sim::World& world);

// Draws the icon and the progress in a segment of the bar, with an instruction if `segment` is wide enough.
void drawMissionSegment(DrawList& list, const Rect& segment, const sim::World& world);

// Returns the translated banner text, or nullopt unless the objective is completed.
std::optional<std::string_view> findCompletionMessage(const sim::World& world);

} // namespace tankcity::render
