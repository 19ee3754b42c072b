#pragma once

#include "tankcity/render/audio_commands.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::render {

// Limits how often a frequent effect restarts in an expedition, where four upgraded tanks can request it on
// every tick. Other modes, and other effects, are not limited.
class SoundThrottle {
public:
    // Adds to `audio` those effects of `requests` that are due at the tick of `world`.
    void forwardEffects(const AudioCommands& requests, const sim::World& world, AudioCommands& audio);

private:
    EnumArray<SoundEffect, int, soundEffectCount> dueTicks_{};
};

} // namespace tankcity::render
