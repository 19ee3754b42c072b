#pragma once

#include "tankcity/render/sounds.hpp"

#include <optional>

namespace tankcity::platform {

// The sounds are baked so that this many effects, a music track and both engines cannot clip together.
inline constexpr int effectChannelCount = 5;

// The effect that each channel is playing, if any.
using EffectChannels = EnumArray<int, std::optional<render::SoundEffect>, effectChannelCount>;

// Returns the channel that is already playing `effect`, else an idle one, else the one with the lowest
// priority unless that is higher than the priority of `effect` (S1).
std::optional<int> selectChannel(const EffectChannels& channels, render::SoundEffect effect);

} // namespace tankcity::platform
