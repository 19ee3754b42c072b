#pragma once

#include "tankcity/render/battle_music.hpp"
#include "tankcity/render/sounds.hpp"

#include <bitset>
#include <optional>

namespace tankcity::render {

// A set of effects that the mixer holds in memory, indexed by SoundEffect.
using SoundBank = std::bitset<soundEffectCount>;

// The requests to the mixer from one tick. `loops`, `battleMusic` and `isPaused` must be set again on every
// tick, so that no sound outlives its scene.
struct AudioCommands {
    std::bitset<soundEffectCount> effects;
    EnumArray<LoopedSound, bool, loopedSoundCount> loops{};
    std::optional<MusicTrack> newTrack;
    std::optional<BattleMusic> battleMusic{}; // starts when the current MusicTrack has ended
    bool isPaused = false;
    std::optional<SoundBank> bank{}; // stays loaded until another is requested

    void play(SoundEffect effect) { effects[static_cast<std::size_t>(effect)] = true; }
    bool isPlaying(SoundEffect effect) const { return effects[static_cast<std::size_t>(effect)]; }
};

} // namespace tankcity::render
