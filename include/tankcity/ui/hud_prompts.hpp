#pragma once

#include "tankcity/match/stage_setup.hpp"
#include "tankcity/render/hud_layout.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

enum class JoinPrompt : std::uint8_t { Shown, Hidden };

struct HudPromptContext {
    const match::PlayerSlots& players;
    input::HumanPlayers localPlayers; // player indices
    input::HumanPlayers deviceOwners; // the same people, as input::DeviceAssignment knows them
    ButtonPrompt exitPrompt;
    JoinPrompt joinPrompt = JoinPrompt::Shown;
    sim::GameMode mode = sim::GameMode::Campaign;
    int stageTick = 0;
};

// Draws, where the HUD has room, the buttons that join the game, give an order and leave play. Without room
// for the order's button, it is a HUD message early in each stage, until an order has been given.
void drawHudPrompts(SceneFrame& frame, const render::HudLayout& layout, const SceneIo& io,
                    const HudPromptContext& context);

} // namespace tankcity::ui
