#pragma once

#include "tankcity/render/audio_commands.hpp"
#include "tankcity/sim/world.hpp"

// Which effects are in memory. An effect outside the current bank is loaded when it is first played, which
// suits a menu. A stage's bank has every effect that the stage can request, so that play reads no file.
namespace tankcity::render {

// The effects of the menus, and of a stage that has only Classic's pieces. Every bank includes them.
SoundBank getCommonSoundBank();

// `level` is the one that `world` was created from. The result is the same on every tick.
SoundBank selectSoundBank(const sim::World& world, const sim::Level& level);

} // namespace tankcity::render
