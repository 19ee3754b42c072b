#include "tankcity/platform/battle_stream.hpp"

#include <algorithm>
#include <array>

namespace tankcity::platform {

using render::MusicIntensity;

BattleStream::BattleStream(const std::filesystem::path& soundDirectory, render::BattleTrack track)
    : decoders_{{VorbisDecoder{soundDirectory /
                               render::battleTrackDefinitions[track].fileNames[MusicIntensity::Normal]},
                 VorbisDecoder{soundDirectory /
                               render::battleTrackDefinitions[track].fileNames[MusicIntensity::Urgent]}}},
      barFrameCount_(render::battleTrackDefinitions[track].barDuration * audioSampleRate /
                     std::chrono::seconds{1}) {}

// Decodes no further than the next bar line. Returns 0 only if the file has no frames.
int BattleStream::decodeFrames(std::span<std::int16_t> samples) {
    const std::int64_t barOffset = frameIndex_ % barFrameCount_;
    if (const MusicIntensity requested = requestedIntensity_; barOffset == 0 && requested != intensity_) {
        intensity_ = requested;
        decoders_[intensity_].seekToFrame(frameIndex_);
    }
    const auto readAtMost = [&](std::int64_t maxFrameCount) {
        return decoders_[intensity_].readFrames(samples.first(
            std::min(samples.size(), static_cast<std::size_t>(maxFrameCount * audioChannelCount))));
    };
    int frameCount = readAtMost(barFrameCount_ - barOffset);
    if (frameCount == 0) {
        frameIndex_ = 0;
        decoders_[intensity_].seekToFrame(0);
        frameCount = readAtMost(barFrameCount_);
    }
    frameIndex_ += frameCount;
    return frameCount;
}

void BattleStream::mixInto(std::span<std::int16_t> output) {
    const int targetGain = requestedVolume_ * fadeFrameCount / maxVolume;
    std::array<std::int16_t, 2048> buffer{};
    while (!output.empty() && (gain_ > 0 || targetGain > 0)) {
        const int frameCount = decodeFrames(std::span{buffer}.first(std::min(buffer.size(), output.size())));
        if (frameCount == 0) return;
        const std::size_t sampleCount = static_cast<std::size_t>(frameCount) * audioChannelCount;
        for (std::size_t index = 0; index < sampleCount; ++index) {
            if (index % audioChannelCount == 0) gain_ += std::clamp(targetGain - gain_, -1, 1);
            output[index] = static_cast<std::int16_t>(
                std::clamp(output[index] + buffer[index] * gain_ / fadeFrameCount, INT16_MIN, INT16_MAX));
        }
        output = output.subspan(sampleCount);
    }
}

} // namespace tankcity::platform
