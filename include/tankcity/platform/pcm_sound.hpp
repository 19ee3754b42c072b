#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Decoded sound. The functions that take or check a file's data throw FormatError.
namespace tankcity::platform {

struct PcmSound {
    int sampleRate = 1;
    int channelCount = 1;
    std::vector<std::int16_t> samples{}; // interleaved

    double getSeconds() const { return static_cast<double>(samples.size()) / sampleRate / channelCount; }

    std::string_view getBytes() const {
        return {reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(std::int16_t)};
    }

    // 1 is full scale.
    float measurePeak() const;
};

// Refuses the values for which resampling needs unbounded memory or time.
void checkSampleFormat(long sampleRate, int channelCount);

PcmSound decodeWav(std::string_view bytes);
std::string encodeWav(const PcmSound& sound);

// To audioSampleRate and audioChannelCount. `sound` must have at least one frame.
PcmSound convertToMixerFormat(PcmSound sound);

} // namespace tankcity::platform
