#pragma once

#include "tankcity/render/particle_system.hpp"

// The depots, the turrets and the placed power-ups of a stage in play.
namespace tankcity::render {

// Returns the hits that a raid's depots have left, of those that they started with.
sim::ObjectiveProgress countDepotHits(const sim::World& world);

// Draws each depot above the forest, since a target must be visible.
void drawDepots(DrawList& list, const sim::World& world, const ParticleSystem& particles);

// Draws each turret above the forest.
void drawTurrets(DrawList& list, const sim::World& world, const ParticleSystem& particles);

// Marks each depot as a target, with a label at the start of the stage, and a health bar once it is damaged.
void drawDepotMarkers(DrawList& list, const sim::World& world);

// Unlike a dropped power-up, these do not blink.
void drawPlacedPowerUps(DrawList& list, const sim::World& world);

} // namespace tankcity::render
