#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/sim/world.hpp"
#include "tankcity/store/story_stage_id.hpp"

namespace tankcity::ui {

// The translated text of a level's objective and challenge.

// Whether `level` has a description, a challenge or an objective other than Objective::Defend.
bool hasBriefing(const sim::Level& level);

FixedString formatObjective(const sim::MissionConfig& mission);
FixedString formatChallenge(sim::Challenge challenge);

// As formatChallenge(), followed by the progress in `world`.
FixedString formatChallengeProgress(sim::Challenge challenge, const sim::World& world);

// As in "1-3".
FixedString formatStoryStageId(store::StoryStageId id);

} // namespace tankcity::ui
