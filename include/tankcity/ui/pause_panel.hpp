#pragma once

#include "tankcity/render/match_labels.hpp"
#include "tankcity/sim/world.hpp"
#include "tankcity/ui/scene_frame.hpp"

// The parts that the local and the online pause menu share.
namespace tankcity::ui {

constexpr Rect getPausePanel(std::size_t itemCount, int width = 158) {
    const int height = 13 + 15 * static_cast<int>(itemCount);
    return {virtualScreen.getCenter().x - width / 2, 120 - height / 2, width, height};
}

// Dims the playfield, and draws `panel` under `title`, which blinks as `blinkTicks` increases.
void drawPauseBackground(SceneFrame& frame, const Rect& panel, std::string_view title, int blinkTicks);

// Draws, on both sides of the pause menu's `panel`, each player's upgrades if the HUD may omit some of them.
void drawPauseBuilds(SceneFrame& frame, const Rect& panel, const sim::World& world,
                     const render::PlayerLabels& labels);

// Draws the progress of the stage's challenge, if it has one.
void drawChallengePanel(DrawList& list, int top, const sim::World& world);

} // namespace tankcity::ui
