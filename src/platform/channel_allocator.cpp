#include "tankcity/platform/channel_allocator.hpp"

#include <algorithm>

namespace tankcity::platform {

std::optional<int> selectChannel(const EffectChannels& channels, render::SoundEffect effect) {
    const auto getPriority = [](std::optional<render::SoundEffect> playing) {
        return playing ? std::optional{render::soundEffectDefinitions[*playing].priority} : std::nullopt;
    };
    const auto* channel = std::find(channels.begin(), channels.end(), effect);
    // An idle channel has no priority, which compares less than any priority.
    if (channel == channels.end()) channel = std::ranges::min_element(channels, {}, getPriority);
    if (getPriority(*channel) > getPriority(effect)) return std::nullopt;
    return static_cast<int>(channel - channels.begin());
}

} // namespace tankcity::platform
