#pragma once

#include "tankcity/render/audio_commands.hpp"
#include "tankcity/sim/game_mode.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::render {

void queueEventEffect(const sim::Event& event, AudioCommands& audio);

// Queues the sound effects of one tick: those of its events, and a countdown.
void queueGameplayEffects(const sim::World& world, const sim::Events& events, AudioCommands& audio);

// Turns the engine loops on or off for one tick (S16, S17).
void setEngineLoops(const sim::World& world, AudioCommands& audio);

// Returns the music for one tick, or nullopt once the stage has an outcome or its boss is destroyed (S24,
// S28).
std::optional<BattleMusic> selectBattleMusic(const sim::World& world, const sim::Level& level);

// Selects a stage's jingle by its mode, then its rule set, then its difficulty (S4).
MusicTrack getOpeningTrack(sim::GameMode mode, sim::StageRules rules);

} // namespace tankcity::render
