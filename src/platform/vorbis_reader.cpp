#include "tankcity/platform/vorbis_reader.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/core/translation.hpp"

#include <algorithm>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace tankcity::platform {
namespace {

constexpr int maxOggStreamCount = 8; // opening a file decodes the headers of each

constexpr ov_callbacks sdlStreamCallbacks{
    [](void* buffer, std::size_t size, std::size_t count, void* stream) {
        return SDL_RWread(static_cast<SDL_RWops*>(stream), buffer, size, count);
    },
    [](void* stream, ogg_int64_t offset, int origin) {
        return SDL_RWseek(static_cast<SDL_RWops*>(stream), offset, origin) < 0 ? -1 : 0;
    },
    nullptr, [](void* stream) { return static_cast<long>(SDL_RWtell(static_cast<SDL_RWops*>(stream))); }};

// Counts the pages that have the beginning-of-stream flag.
int countOggStreams(std::string_view bytes) {
    constexpr std::size_t flagsOffset = 5;
    int streamCount = 0;
    for (std::size_t offset = bytes.find("OggS");
         offset != std::string_view::npos && offset + flagsOffset < bytes.size();
         offset = bytes.find("OggS", offset + 1))
        if ((static_cast<unsigned char>(bytes[offset + flagsOffset]) & 2U) != 0) ++streamCount;
    return streamCount;
}

} // namespace

VorbisReader::VorbisReader(std::string_view bytes) : stream_(openMemoryStream(bytes)) {
    if (const int streamCount = countOggStreams(bytes); streamCount > maxOggStreamCount)
        throw FormatError{translatePlural("{} Ogg stream, expected at most {}",
                                          "{} Ogg streams, expected at most {}", streamCount,
                                          maxOggStreamCount)};
    auto file = std::make_unique<OggVorbis_File>();
    if (ov_open_callbacks(stream_.get(), file.get(), nullptr, 0, sdlStreamCallbacks) != 0)
        throw FormatError{bytes.substr(0, 64).contains("OpusHead")
                              ? translate("Ogg Opus, expected Ogg Vorbis")
                              : translate("a damaged Ogg file, or not Vorbis")};
    file_.reset(file.release());
    const vorbis_info& first = *ov_info(file_.get(), 0);
    checkSampleFormat(first.rate, first.channels);
    for (int index = 1; index < ov_streams(file_.get()); ++index)
        if (const vorbis_info& info = *ov_info(file_.get(), index);
            info.rate != first.rate || info.channels != first.channels)
            throw FormatError{translate("chained Ogg streams of different sample rates or channel counts")};
}

PcmSound VorbisReader::readSamples(double maxSeconds) {
    const vorbis_info& info = *ov_info(file_.get(), 0);
    PcmSound sound{static_cast<int>(info.rate), info.channels};
    std::array<std::int16_t, 4096> buffer{};
    while (sound.getSeconds() < maxSeconds) {
        const int sampleCount = readVorbisSamples(*file_, buffer);
        if (sampleCount == 0) break;
        sound.samples.insert(sound.samples.end(), buffer.begin(), buffer.begin() + sampleCount);
    }
    return sound;
}

void VorbisReader::seekToFraction(double fraction) {
    ov_raw_seek(file_.get(),
                static_cast<ogg_int64_t>(fraction * static_cast<double>(SDL_RWsize(stream_.get()))));
}

bool VorbisReader::hasLoopPoints() const {
    const vorbis_comment& comments = *ov_comment(file_.get(), 0);
    return std::ranges::any_of(std::span{comments.user_comments, static_cast<std::size_t>(comments.comments)},
                               [](const char* comment) { return SDL_strncasecmp(comment, "LOOP", 4) == 0; });
}

} // namespace tankcity::platform
