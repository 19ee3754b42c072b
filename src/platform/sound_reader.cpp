#include "tankcity/platform/sound_reader.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/platform/byte_order.hpp"
#include "tankcity/platform/pcm_sound.hpp"
#include "tankcity/platform/vorbis_reader.hpp"
#include "tankcity/render/skin_codec.hpp"

namespace tankcity::platform {
namespace {

using render::SkinSound;
using render::SlotKind;
using render::SoundFormat;

// Of full scale. No built-in sound of its kind is louder (docs/sound.md).
constexpr float maxEffectPeak = 0.25F;
constexpr float maxLoopPeak = 0.08F;
constexpr float maxMusicPeak = 0.33F;

float computeGain(float peak, float maxPeak) {
    return peak > maxPeak ? maxPeak / peak : 1;
}

std::string_view skipId3Tag(std::string_view bytes) {
    constexpr std::size_t headerSize = 10;
    if (!bytes.starts_with("ID3") || bytes.size() < headerSize) return bytes;
    std::size_t tagSize = 0;
    for (const char byte : bytes.substr(6, 4))
        tagSize = tagSize << 7U | (static_cast<unsigned char>(byte) & 0x7FU);
    return bytes.substr(std::min(headerSize + tagSize, bytes.size()));
}

bool hasMp3Frame(std::string_view bytes) {
    const std::size_t offset = bytes.find_first_not_of('\0');
    // The synchronization bits, and layer III.
    return offset != std::string_view::npos && (readBigEndian(bytes.substr(offset, 2)) & 0xFFE6U) == 0xFFE2U;
}

std::optional<SoundFormat> detectSoundFormat(std::string_view bytes) {
    if (bytes.starts_with("RIFF")) return SoundFormat::Wav;
    if (bytes.starts_with("OggS")) return SoundFormat::Vorbis;
    if (bytes.starts_with("fLaC")) return SoundFormat::Flac;
    if (hasMp3Frame(skipId3Tag(bytes)) || skipId3Tag(bytes).starts_with("ID3")) return SoundFormat::Mp3;
    return std::nullopt;
}

// Checks every STREAMINFO block, since the decoder uses the last.
void checkFlacFormat(std::string_view bytes) {
    constexpr std::size_t blockHeaderSize = 4;
    constexpr std::size_t streamInfoSize = 34;
    bytes.remove_prefix(4);
    for (bool isLast = false; !isLast;) {
        if (bytes.size() < blockHeaderSize + streamInfoSize)
            throw FormatError{translate("a damaged FLAC file")};
        const std::size_t header = readBigEndian(bytes.substr(0, blockHeaderSize));
        isLast = header >> 31U != 0;
        if ((header >> 24U & 0x7FU) == 0) {
            const std::size_t fields = readBigEndian(bytes.substr(blockHeaderSize + 10, 3));
            checkSampleFormat(static_cast<long>(fields >> 4U), static_cast<int>(fields >> 1U & 7U) + 1);
        }
        bytes.remove_prefix(std::min(blockHeaderSize + (header & 0xFF'FFFFU), bytes.size()));
    }
}

SkinSound decodeEffect(std::string_view bytes, std::optional<SoundFormat> format, SlotKind kind) {
    if (format != SoundFormat::Wav && format != SoundFormat::Vorbis)
        throw FormatError{translate("not a WAV or Ogg Vorbis file (MP3 and FLAC are only for music)")};
    PcmSound sound = format == SoundFormat::Wav
                         ? decodeWav(bytes)
                         : VorbisReader{bytes}.readSamples(render::maxEffectSeconds + 1);
    if (sound.samples.empty()) throw FormatError{translate("a sound with no samples")};
    if (sound.getSeconds() > render::maxEffectSeconds)
        throw FormatError{translatePlural("longer than {} second, the limit of an effect",
                                          "longer than {} seconds, the limit of an effect",
                                          render::maxEffectSeconds)};
    sound = convertToMixerFormat(std::move(sound));
    const float gain = computeGain(sound.measurePeak(), kind == SlotKind::Loop ? maxLoopPeak : maxEffectPeak);
    for (std::int16_t& sample : sound.samples)
        sample = static_cast<std::int16_t>(static_cast<float>(sample) * gain);
    return {kind, SoundFormat::Samples, std::string{sound.getBytes()}};
}

// It is encoded again, since SDL_mixer streams fewer kinds of WAV than SDL decodes.
SkinSound prepareWavMusic(std::string_view bytes) {
    const PcmSound sound = decodeWav(bytes);
    if (sound.samples.empty()) throw FormatError{translate("a sound with no samples")};
    return {SlotKind::Music, SoundFormat::Wav, encodeWav(sound),
            computeGain(sound.measurePeak(), maxMusicPeak), sound.getSeconds() >= 1};
}

// Decoding a whole song takes a second, so the peak is that of evenly spaced excerpts.
SkinSound prepareVorbisMusic(std::string_view bytes) {
    constexpr int excerptCount = 16;
    constexpr double excerptSeconds = 0.25;
    VorbisReader reader{bytes};
    const PcmSound opening = reader.readSamples(1);
    if (opening.samples.empty()) throw FormatError{translate("a sound with no samples")};
    float peak = opening.measurePeak();
    for (int index = 1; index < excerptCount; ++index) {
        reader.seekToFraction(static_cast<double>(index) / excerptCount);
        peak = std::max(peak, reader.readSamples(excerptSeconds).measurePeak());
    }
    const bool isSeamless = opening.getSeconds() >= 1 && !reader.hasLoopPoints();
    return {SlotKind::Music, SoundFormat::Vorbis, std::string{bytes}, computeGain(peak, maxMusicPeak),
            isSeamless};
}

} // namespace

SkinSound decodeSound(std::string_view bytes, SlotKind kind) {
    const std::optional<SoundFormat> format = detectSoundFormat(bytes);
    if (kind != SlotKind::Music) return decodeEffect(bytes, format, kind);
    if (!format) throw FormatError{translate("not an Ogg Vorbis, WAV, MP3 or FLAC file")};
    if (format == SoundFormat::Wav) return prepareWavMusic(bytes);
    if (format == SoundFormat::Vorbis) return prepareVorbisMusic(bytes);
    if (format == SoundFormat::Flac) checkFlacFormat(bytes);
    return {kind, *format, std::string{bytes},
            maxMusicPeak}; // its peak is unknown, and a song's is full scale
}

} // namespace tankcity::platform
