#include "tankcity/platform/pcm_sound.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/platform/sdl.hpp"
#include "tankcity/platform/vorbis_decoder.hpp"

#include <algorithm>
#include <bit>

namespace tankcity::platform {
namespace {

constexpr Uint32 maxDecodedWavBytes = 64U << 20U; // ADPCM expands fourfold

// Converts `bytes`, which have the format of `source`, to that of `target`.
PcmSound convertSamples(std::string_view bytes, const SDL_AudioSpec& source, PcmSound target) {
    const Handle<SDL_AudioStream, SDL_FreeAudioStream> stream{
        SDL_NewAudioStream(source.format, source.channels, source.freq, AUDIO_S16SYS,
                           static_cast<Uint8>(target.channelCount), target.sampleRate)};
    const auto throwIfFailed = [](bool hasFailed) {
        if (hasFailed) throw FormatError{translate("cannot convert the samples ({})", SDL_GetError())};
    };
    const auto appendOutput = [&] {
        const int byteCount = SDL_AudioStreamAvailable(stream.get());
        if (byteCount == 0) return;
        const std::size_t oldSize = target.samples.size();
        target.samples.resize(oldSize + static_cast<std::size_t>(byteCount) / sizeof(std::int16_t));
        SDL_AudioStreamGet(stream.get(), &target.samples[oldSize], byteCount);
    };
    throwIfFailed(!stream);
    // SDL's work buffer is several times its input, so that is supplied in blocks.
    const std::size_t frameSize = std::size_t{source.channels} * SDL_AUDIO_BITSIZE(source.format) / 8;
    while (bytes.size() >= frameSize) {
        const std::size_t byteCount = std::min<std::size_t>(bytes.size() / frameSize, 65'536) * frameSize;
        throwIfFailed(SDL_AudioStreamPut(stream.get(), bytes.data(), static_cast<int>(byteCount)) != 0);
        bytes.remove_prefix(byteCount);
        appendOutput();
    }
    SDL_AudioStreamFlush(stream.get());
    appendOutput();
    return target;
}

} // namespace

float PcmSound::measurePeak() const {
    int peak = 0;
    for (const std::int16_t sample : samples) peak = std::max(peak, std::abs(sample));
    return static_cast<float>(peak) / -INT16_MIN;
}

void checkSampleFormat(long sampleRate, int channelCount) {
    constexpr long minSampleRate = 1000;
    constexpr long maxSampleRate = 384'000;
    constexpr int maxChannelCount = 8;
    if (sampleRate < minSampleRate || sampleRate > maxSampleRate)
        throw FormatError{
            translate("a sample rate of {} Hz, expected {} to {}", sampleRate, minSampleRate, maxSampleRate)};
    if (channelCount < 1 || channelCount > maxChannelCount)
        throw FormatError{translatePlural("{} channel, expected 1 to {}", "{} channels, expected 1 to {}",
                                          channelCount, maxChannelCount)};
}

PcmSound decodeWav(std::string_view bytes) {
    SDL_AudioSpec spec{};
    Uint8* buffer = nullptr;
    Uint32 byteCount = 0;
    if (SDL_LoadWAV_RW(openMemoryStream(bytes).get(), 0, &spec, &buffer, &byteCount) == nullptr)
        throw FormatError{translate("a damaged or unsupported WAV file ({})", SDL_GetError())};
    const Handle<Uint8, SDL_FreeWAV> owner{buffer};
    checkSampleFormat(spec.freq, spec.channels);
    if (byteCount > maxDecodedWavBytes)
        throw FormatError{translate("more than {} MB when decoded", maxDecodedWavBytes >> 20U)};
    return convertSamples({reinterpret_cast<const char*>(buffer), byteCount}, spec,
                          {spec.freq, std::min<int>(spec.channels, audioChannelCount)});
}

std::string encodeWav(const PcmSound& sound) {
    static_assert(std::endian::native == std::endian::little, "the samples of a WAV file are little-endian");
    const auto encodeFields = [](std::initializer_list<int> values) {
        return std::string{reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(int)};
    };
    constexpr int formatChunkSize = 16;
    constexpr int pcmFormatTag = 1;
    constexpr int bitsPerSample = 16;
    constexpr int upperHalf = 0x1'0000;
    const int frameSize = sound.channelCount * bitsPerSample / 8;
    const auto dataSize = static_cast<int>(sound.getBytes().size());
    std::string bytes =
        "RIFF" + encodeFields({dataSize + 36}) + "WAVEfmt " +
        encodeFields({formatChunkSize, pcmFormatTag + sound.channelCount * upperHalf, sound.sampleRate,
                      sound.sampleRate * frameSize, frameSize + bitsPerSample * upperHalf}) +
        "data" + encodeFields({dataSize});
    bytes += sound.getBytes();
    return bytes;
}

PcmSound convertToMixerFormat(PcmSound sound) {
    SDL_AudioSpec spec{};
    spec.format = AUDIO_S16SYS;
    spec.channels = static_cast<Uint8>(sound.channelCount);
    spec.freq = sound.sampleRate;
    const std::size_t frameCount = (sound.samples.size() / spec.channels * audioSampleRate - 1) /
                                       static_cast<std::size_t>(sound.sampleRate) +
                                   1;
    // SDL's resampler withholds its last input even after a flush, so silence is appended and then removed.
    const int paddingFrameCount = 1024 + sound.sampleRate / 20;
    sound.samples.resize(sound.samples.size() +
                         static_cast<std::size_t>(paddingFrameCount * sound.channelCount));
    PcmSound converted = convertSamples(sound.getBytes(), spec, {audioSampleRate, audioChannelCount});
    converted.samples.resize(frameCount * audioChannelCount);
    return converted;
}

} // namespace tankcity::platform
