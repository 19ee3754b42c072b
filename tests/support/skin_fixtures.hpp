#pragma once

#include "tankcity/io/text_file.hpp"
#include "tankcity/platform/pcm_sound.hpp"
#include "tankcity/platform/skin_codec.hpp"

namespace tankcity::test {

inline std::filesystem::path getShippedAssetDirectory() {
    return std::filesystem::path{TANKCITY_CHECKOUT} / "assets";
}

inline std::string readShippedSound(const char* fileName) {
    return io::readFile(getShippedAssetDirectory() / "sounds" / fileName, std::size_t{1} << 24U);
}

inline std::string encodeFilledPng(Size size, render::Color color = render::colors::red) {
    render::Image image{size};
    std::ranges::fill(image, color);
    return platform::getSkinCodec().encodePng(image);
}

inline std::string encodeFilledPng(render::SpriteId id, render::Color color = render::colors::red) {
    return encodeFilledPng(render::getSpriteSlot(id).getImageSize(), color);
}

// Every sample is at full scale.
inline std::string encodeConstantWav(double seconds, int sampleRate = 44'100, int channelCount = 1) {
    const auto sampleCount = static_cast<std::size_t>(seconds * sampleRate * channelCount);
    return platform::encodeWav({sampleRate, channelCount, std::vector<std::int16_t>(sampleCount, INT16_MAX)});
}

} // namespace tankcity::test
