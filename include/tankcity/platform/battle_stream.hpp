#pragma once

#include "tankcity/platform/vorbis_decoder.hpp"
#include "tankcity/render/battle_music.hpp"

#include <atomic>

namespace tankcity::platform {

// Streams a battle track in a loop, and changes between its files on the exact frame of a bar line.
// SDL_mixer's music player can change only between buffers. The setters may be called while another thread
// mixes.
class BattleStream {
public:
    static constexpr int maxVolume = 128;
    static constexpr int fadeFrameCount = 1024; // from 0 to maxVolume

    // The volume starts at 0. Throws FileError if one of the track's files is invalid.
    BattleStream(const std::filesystem::path& soundDirectory, render::BattleTrack track);

    // Takes effect on the next bar line.
    void setIntensity(render::MusicIntensity intensity) { requestedIntensity_ = intensity; }

    // Fades to `volume`. At 0 the stream keeps its position, and decodes nothing.
    void setVolume(int volume) { requestedVolume_ = volume; }

    // Adds the next frames to the interleaved stereo `output`.
    void mixInto(std::span<std::int16_t> output);

private:
    int decodeFrames(std::span<std::int16_t> samples);

    render::PerIntensity<VorbisDecoder> decoders_;
    std::int64_t barFrameCount_;
    std::atomic<render::MusicIntensity> requestedIntensity_ = render::MusicIntensity::Normal;
    std::atomic<int> requestedVolume_ = 0;

    // Only the mixing thread uses these.
    render::MusicIntensity intensity_ = render::MusicIntensity::Normal;
    std::int64_t frameIndex_ = 0;
    int gain_ = 0; // 0 to fadeFrameCount
};

} // namespace tankcity::platform
