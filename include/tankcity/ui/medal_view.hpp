#pragma once

#include "tankcity/sim/mission.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

// In the order of the frames of SpriteId::StoryMedal.
enum class MedalKind : std::uint8_t { Win, NoTankLost, Challenge };

inline constexpr std::array allMedalKinds{MedalKind::Win, MedalKind::NoTankLost, MedalKind::Challenge};

bool hasMedal(sim::Medals medals, MedalKind kind);

// Returns the earned frame if `medals` has `kind`, and otherwise the unearned one.
render::Sprite getMedalSprite(MedalKind kind, sim::Medals medals = {true, true, true});

// Returns what earns the medal, translated. It is empty for the challenge of a level that has none.
FixedString formatMedalCondition(MedalKind kind, const sim::MissionConfig& mission);

} // namespace tankcity::ui
