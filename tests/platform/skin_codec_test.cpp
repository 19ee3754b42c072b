#include "support/catch.hpp"
#include "support/skin_fixtures.hpp"
#include "support/string_utils.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/platform/mixer.hpp"
#include "tankcity/platform/png_reader.hpp"
#include "tankcity/platform/sound_reader.hpp"

#include <zlib.h>

#include <cstring>

namespace tankcity::platform {
namespace {

using namespace std::string_literals;
using render::SlotKind;

std::string encodeBigEndian(std::size_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

std::string encodePngChunk(const std::string& type, const std::string& data) {
    const std::string body = type + data;
    return encodeBigEndian(data.size()) + body +
           encodeBigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

// An image of 2x1 pixels.
std::string encodeTinyPng(char bitDepth, char colorType, const std::string& row,
                          const std::string& extraChunks = {}) {
    const std::string filteredRow = '\0' + row;
    std::string data(256, '\0');
    auto size = static_cast<uLongf>(data.size());
    compress(reinterpret_cast<Bytef*>(data.data()), &size, reinterpret_cast<const Bytef*>(filteredRow.data()),
             static_cast<uLong>(filteredRow.size()));
    return "\x89PNG\r\n\x1A\n" +
           encodePngChunk("IHDR",
                          encodeBigEndian(2) + encodeBigEndian(1) + bitDepth + colorType + "\0\0\0"s) +
           extraChunks + encodePngChunk("IDAT", data.substr(0, size)) + encodePngChunk("IEND", "");
}

std::string getSoundError(const std::string& bytes, SlotKind kind) {
    try {
        decodeSound(bytes, kind);
    } catch (const FormatError& error) {
        return error.what();
    }
    return {};
}

} // namespace

TEST_CASE("every color type and bit depth of PNG gives the same pixels") {
    const std::string palette = encodePngChunk("PLTE", "\xFF\xFF\xFF\0\0\0"s);
    // Each has a white pixel, and then one that is black or transparent.
    const auto [bytes, alpha] = GENERATE_COPY(table<std::string, int>({
        {encodeTinyPng(1, 0, "\x80"), 255},
        {encodeTinyPng(8, 0, "\xFF\0"s), 255},
        {encodeTinyPng(16, 0, "\xFF\xFF\0\0"s), 255},
        {encodeTinyPng(8, 0, "\xFF\0"s, encodePngChunk("tRNS", "\0\0"s)), 0},
        {encodeTinyPng(2, 0, "\xC0", encodePngChunk("tRNS", "\0\0"s)), 0},
        {encodeTinyPng(8, 2, "\xFF\xFF\xFF\0\0\0"s, encodePngChunk("zTXt", "damaged")), 255},
        {encodeTinyPng(8, 2, "\xFF\xFF\xFF\0\0\0"s, encodePngChunk("tRNS", std::string(6, '\0'))), 0},
        {encodeTinyPng(16, 2, std::string(6, '\xFF') + std::string(6, '\0')), 255},
        {encodeTinyPng(1, 3, "@", palette), 255},
        {encodeTinyPng(4, 3, "\x01", palette + encodePngChunk("tRNS", "\xFF\0"s)), 0},
        {encodeTinyPng(8, 3, "\0\x01"s, palette + encodePngChunk("tRNS", "\xFF\x7F")), 127},
        {encodeTinyPng(8, 4, "\xFF\xFF\0\x7F"s), 127},
        {encodeTinyPng(16, 6, std::string(8, '\xFF') + std::string(6, '\0') + "\x7F\x7F"), 127},
    }));
    CAPTURE(int{bytes[24]}, int{bytes[25]}, alpha);
    REQUIRE(readPngSize(bytes) == Size{2, 1});
    const render::Image image = decodePng(bytes);
    CHECK(image[{0, 0}] == render::Color{});
    CHECK(image[{1, 0}] == render::Color{0, 0, 0}.withAlpha(alpha));
}

TEST_CASE("a PNG that is truncated before the end of its pixels is a FormatError") {
    const std::string bytes = encodeTinyPng(8, 0, "\xFF\0"s);
    for (std::size_t size = 0; size < 24; ++size)
        CHECK_THROWS_AS(readPngSize(bytes.substr(0, size)), FormatError);
    for (std::size_t size = 24; size < 45; size += 5)
        CHECK_THROWS_AS(decodePng(bytes.substr(0, size)), FormatError);
}

TEST_CASE("an effect keeps its duration at any sample rate and channel count") {
    const int sampleRate = GENERATE(8000, 44'100, 96'000);
    const int channelCount = GENERATE(1, 2, 6);
    const render::SkinSound sound =
        decodeSound(test::encodeConstantWav(0.25, sampleRate, channelCount), SlotKind::Effect);
    REQUIRE(std::ssize(sound.bytes) / 4 == audioSampleRate / 4);
    CHECK(sound.bytes.substr(sound.bytes.size() - 200, 4) != std::string(4, '\0')); // its end is not lost
}

TEST_CASE("a loud sound is attenuated, and a built-in one is not") {
    const render::SkinSound effect = decodeSound(test::encodeConstantWav(0.1), SlotKind::Effect);
    std::int16_t firstSample = 0;
    std::memcpy(&firstSample, effect.bytes.data(), sizeof firstSample);
    CHECK(std::abs(firstSample - 8192) <= 1);
    CHECK(decodeSound(test::encodeConstantWav(0.1), SlotKind::Music).gain < 0.4F);
    const std::string shot = test::readShippedSound("shot.wav");
    CHECK(shot.ends_with(decodeSound(shot, SlotKind::Effect).bytes));
    CHECK(decodeSound(test::readShippedSound("game-over.ogg"), SlotKind::Music).gain == 1);
}

TEST_CASE("the audio thread repeats only music that is long enough") {
    CHECK(decodeSound(test::encodeConstantWav(1), SlotKind::Music).isSeamless);
    CHECK_FALSE(decodeSound(test::encodeConstantWav(0.001), SlotKind::Music).isSeamless);
}

TEST_CASE("a sound of another format, or past a limit, is refused with the cause") {
    const std::string flacHeader =
        "fLaC\x80\0\0\x22"s + std::string(12, '\0') + "\x10" + std::string(40, '\0');
    CHECK(test::contains(getSoundError("MThd", SlotKind::Music), "not an Ogg Vorbis, WAV, MP3 or FLAC file"));
    CHECK(test::contains(getSoundError("", SlotKind::Effect), "not a WAV or Ogg Vorbis file"));
    CHECK(test::contains(getSoundError("\xFF\xFB\x90", SlotKind::Effect), "only for music"));
    CHECK(test::contains(getSoundError("OggS  OpusHead", SlotKind::Music), "Ogg Opus"));
    CHECK(test::contains(getSoundError("RIFF", SlotKind::Music), "WAV file"));
    CHECK(test::contains(getSoundError(flacHeader, SlotKind::Music), "a sample rate of 1 Hz"));
    CHECK(test::contains(getSoundError(test::encodeConstantWav(100, 1), SlotKind::Music),
                         "a sample rate of 1 Hz"));
    CHECK(test::contains(getSoundError(test::encodeConstantWav(0), SlotKind::Loop), "no samples"));
    CHECK(test::contains(getSoundError(test::encodeConstantWav(10.1, 8000), SlotKind::Effect),
                         "longer than 10 seconds"));
    CHECK(test::contains(getSoundError(test::readShippedSound("title.ogg"), SlotKind::Effect),
                         "longer than 10 seconds"));
}

TEST_CASE("the mixer plays a skin's sounds until the skin is removed") {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Mixer mixer{test::getShippedAssetDirectory()};
    const auto shot =
        std::make_shared<render::SkinSound>(decodeSound(test::encodeConstantWav(1), SlotKind::Effect));
    render::SoundOverrides overrides;
    overrides.addLayer({{"shot", shot},
                        {"battle", std::make_shared<render::SkinSound>(
                                       decodeSound(test::encodeConstantWav(2), SlotKind::Music))}});
    render::AudioCommands battle;
    battle.battleMusic = {render::BattleTrack::River, render::MusicIntensity::Urgent};
    battle.play(render::SoundEffect::Shot);
    const auto isSkinShotPlaying = [&] {
        return reinterpret_cast<const char*>(Mix_GetChunk(0)->abuf) == shot->bytes.data();
    };

    mixer.setOverrides(overrides);
    mixer.play({.effects = {}, .newTrack = render::MusicTrack::Title});
    mixer.play(battle);
    CHECK(isSkinShotPlaying());
    CHECK(Mix_GetMusicType(nullptr) == MUS_OGG); // the song waits for the tune
    mixer.play({.effects = {}, .newTrack = render::MusicTrack::Silence});
    mixer.play(battle);
    CHECK(Mix_GetMusicType(nullptr) == MUS_WAV);
    mixer.play({});
    CHECK(Mix_PlayingMusic() == 0);
    mixer.play(battle);
    CHECK(Mix_PlayingMusic() == 1);

    mixer.setOverrides({});
    mixer.play(battle);
    CHECK(Mix_PlayingMusic() == 0);
    CHECK_FALSE(isSkinShotPlaying());
    CHECK(mixer.pollErrors().empty());
}

TEST_CASE("music that the mixer refuses is reported once, and the built-in tune plays") {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Mixer mixer{test::getShippedAssetDirectory()};
    render::SoundOverrides overrides;
    overrides.addLayer({{"victory", std::make_shared<render::SkinSound>(
                                        SlotKind::Music, render::SoundFormat::Mp3, "\xFF\xFB")}});
    mixer.setOverrides(overrides);
    for (const std::size_t expectedErrorCount : {1U, 0U}) {
        mixer.play({.effects = {}, .newTrack = render::MusicTrack::Victory});
        CHECK(mixer.pollErrors().size() == expectedErrorCount);
        CHECK(Mix_GetMusicType(nullptr) == MUS_OGG);
    }
}

} // namespace tankcity::platform
