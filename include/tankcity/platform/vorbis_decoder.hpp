#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

struct OggVorbis_File; // NOLINT(readability-identifier-naming): libvorbisfile's name

namespace tankcity::platform {

inline constexpr int audioSampleRate = 44'100;
inline constexpr int audioChannelCount = 2;

struct VorbisFileCloser {
    void operator()(OggVorbis_File* file) const;
};

using VorbisFilePtr = std::unique_ptr<OggVorbis_File, VorbisFileCloser>;

// Returns the number of samples written, which is 0 at the end of the file or of its valid data.
int readVorbisSamples(OggVorbis_File& file, std::span<std::int16_t> samples);

// Decodes an Ogg Vorbis file to interleaved 16-bit samples. A frame is one sample of each channel.
class VorbisDecoder {
public:
    // Throws FileError unless the file is Ogg Vorbis with audioSampleRate and audioChannelCount.
    explicit VorbisDecoder(const std::filesystem::path& path);

    // Returns the number of frames written, which is 0 at the end of the file or of its valid data.
    int readFrames(std::span<std::int16_t> samples);

    // A frame index past the end is ignored.
    void seekToFrame(std::int64_t frameIndex);

private:
    VorbisFilePtr file_;
};

} // namespace tankcity::platform
