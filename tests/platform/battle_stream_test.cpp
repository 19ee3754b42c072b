#include "support/catch.hpp"
#include "tankcity/platform/battle_stream.hpp"

#include <algorithm>
#include <vector>

using namespace tankcity;
using namespace tankcity::platform;
using render::BattleTrack;
using render::MusicIntensity;

namespace {

using Samples = std::vector<std::int16_t>;

std::filesystem::path getShippedSoundDirectory() {
    return std::filesystem::path{TANKCITY_CHECKOUT} / "assets/sounds";
}

constexpr std::ptrdiff_t fadeSampleCount = std::ptrdiff_t{BattleStream::fadeFrameCount} * audioChannelCount;

std::ptrdiff_t getBarSampleCount(BattleTrack track) {
    return render::battleTrackDefinitions[track].barDuration.count() * audioSampleRate / 1000 *
           audioChannelCount;
}

Samples decodeTrack(BattleTrack track, MusicIntensity intensity) {
    VorbisDecoder decoder{getShippedSoundDirectory() /
                          render::battleTrackDefinitions[track].fileNames[intensity]};
    Samples samples;
    Samples buffer(4096);
    while (const std::ptrdiff_t frameCount = decoder.readFrames(buffer))
        samples.insert(samples.end(), buffer.begin(), buffer.begin() + frameCount * audioChannelCount);
    return samples;
}

Samples mixSamples(BattleStream& stream, std::ptrdiff_t sampleCount) {
    Samples samples(static_cast<std::size_t>(sampleCount));
    stream.mixInto(samples);
    return samples;
}

bool matchesAt(const Samples& actual, const Samples& source, std::ptrdiff_t offset) {
    return std::equal(actual.begin(), actual.end(), source.begin() + offset);
}

} // namespace

TEST_CASE("each battle track is a whole number of bars, a minute long, and within the loudness budget",
          "[S24]") {
    constexpr double maxPeak = 0.215 * INT16_MAX; // docs/sound.md
    for (const render::BattleTrackDefinition& definition : render::battleTrackDefinitions) {
        CAPTURE(definition.fileNames[MusicIntensity::Normal]);
        const Samples normal = decodeTrack(definition.id, MusicIntensity::Normal);
        const Samples urgent = decodeTrack(definition.id, MusicIntensity::Urgent);
        CHECK(normal.size() == urgent.size());
        CHECK(std::ssize(normal) % getBarSampleCount(definition.id) == 0);
        CHECK(std::ssize(normal) >= std::ptrdiff_t{60} * audioSampleRate * audioChannelCount);
        for (const Samples* samples : {&normal, &urgent}) {
            const auto [minimum, maximum] = std::ranges::minmax(*samples);
            CHECK(std::max<int>(-minimum, maximum) <= maxPeak);
        }
    }
}

TEST_CASE("a battle stream changes intensity on the next bar line, and loops without a gap", "[S24]") {
    constexpr BattleTrack track = BattleTrack::Foundry;
    const Samples normal = decodeTrack(track, MusicIntensity::Normal);
    const Samples urgent = decodeTrack(track, MusicIntensity::Urgent);
    const std::ptrdiff_t bar = getBarSampleCount(track);
    BattleStream stream{getShippedSoundDirectory(), track};
    stream.setVolume(BattleStream::maxVolume);
    mixSamples(stream, fadeSampleCount);

    stream.setIntensity(MusicIntensity::Urgent);
    CHECK(matchesAt(mixSamples(stream, bar - fadeSampleCount), normal, fadeSampleCount));
    CHECK(matchesAt(mixSamples(stream, std::ssize(urgent) - bar - 2), urgent, bar));

    stream.setIntensity(MusicIntensity::Normal);
    CHECK(matchesAt(mixSamples(stream, 2), urgent, std::ssize(urgent) - 2));
    CHECK(matchesAt(mixSamples(stream, bar), normal, 0));
}

TEST_CASE("a battle stream at volume 0 adds nothing, and keeps its position", "[S24]") {
    const Samples normal = decodeTrack(BattleTrack::Town, MusicIntensity::Normal);
    BattleStream stream{getShippedSoundDirectory(), BattleTrack::Town};
    stream.setVolume(BattleStream::maxVolume);
    mixSamples(stream, fadeSampleCount);
    stream.setVolume(0);
    mixSamples(stream, fadeSampleCount);

    const Samples effects(10'000, 1234);
    Samples output = effects;
    stream.mixInto(output);
    CHECK(output == effects);

    stream.setVolume(BattleStream::maxVolume);
    mixSamples(stream, fadeSampleCount);
    CHECK(matchesAt(mixSamples(stream, 10'000), normal, 3 * fadeSampleCount));
}
