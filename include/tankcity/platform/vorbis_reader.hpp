#pragma once

#include "tankcity/platform/pcm_sound.hpp"
#include "tankcity/platform/sdl.hpp"
#include "tankcity/platform/vorbis_decoder.hpp"

namespace tankcity::platform {

// Decodes bounded parts of an untrusted Ogg Vorbis file of any sample rate.
class VorbisReader {
public:
    // `bytes` must outlive every call. Throws FormatError.
    explicit VorbisReader(std::string_view bytes);

    // Stops at the first packet that reaches `maxSeconds`.
    PcmSound readSamples(double maxSeconds);

    // `fraction` is of the file's length, from 0 to 1.
    void seekToFraction(double fraction);

    // Whether it has a comment such as LOOPSTART, which SDL_mixer obeys.
    bool hasLoopPoints() const;

private:
    StreamPtr stream_;
    VorbisFilePtr file_;
};

} // namespace tankcity::platform
