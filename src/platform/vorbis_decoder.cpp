#include "tankcity/platform/vorbis_decoder.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/utf8.hpp"

#include <bit>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace tankcity::platform {

VorbisDecoder::VorbisDecoder(const std::filesystem::path& path) {
    auto file = std::make_unique<OggVorbis_File>();
    if (ov_fopen(pathToUtf8(path).c_str(), file.get()) != 0)
        throw FileError{path, std::nullopt, "cannot load sound: missing, unreadable or not Ogg Vorbis"};
    file_.reset(file.release());

    for (int streamIndex = 0; streamIndex < ov_streams(file_.get()); ++streamIndex) {
        const vorbis_info& info = *ov_info(file_.get(), streamIndex);
        if (info.rate != audioSampleRate || info.channels != audioChannelCount)
            throw FileError{
                path, std::nullopt,
                formatText("cannot load sound: {} Hz with a channel count of {}, expected {} Hz stereo",
                           info.rate, info.channels, audioSampleRate)};
    }
}

void VorbisFileCloser::operator()(OggVorbis_File* file) const {
    ov_clear(file);
    delete file;
}

int readVorbisSamples(OggVorbis_File& file, std::span<std::int16_t> samples) {
    constexpr int isBigEndian = std::endian::native == std::endian::big ? 1 : 0;
    constexpr int isSigned = 1;
    constexpr int sampleSize = sizeof(std::int16_t);
    const long byteCount =
        ov_read(&file, reinterpret_cast<char*>(samples.data()), static_cast<int>(samples.size_bytes()),
                isBigEndian, sampleSize, isSigned, nullptr);
    return byteCount > 0 ? static_cast<int>(byteCount) / sampleSize : 0;
}

int VorbisDecoder::readFrames(std::span<std::int16_t> samples) {
    return readVorbisSamples(*file_, samples) / audioChannelCount;
}

void VorbisDecoder::seekToFrame(std::int64_t frameIndex) {
    ov_pcm_seek(file_.get(), frameIndex);
}

} // namespace tankcity::platform
