#pragma once

#include "tankcity/input/device_assignment.hpp"
#include "tankcity/match/stage_setup.hpp"
#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/store/progress.hpp"
#include "tankcity/store/settings.hpp"

// Converts match state and settings to the plain values that `render` takes.
namespace tankcity::ui {

render::BotFlags getBotFlags(const match::PlayerSlots& players);
input::HumanPlayers listHumans(const match::PlayerSlots& players);
sim::PerPlayer<std::optional<render::PlayerStatus>> listStatuses(const match::MatchInfo& info);

render::HudInfo makeHudInfo(const match::MatchInfo& matchInfo, const sim::Level& level,
                            store::Score bestScore = {});

render::AccessibilityOptions getAccessibilityOptions(const store::Settings& settings);

} // namespace tankcity::ui
