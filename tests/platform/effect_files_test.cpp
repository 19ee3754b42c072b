#include "support/catch.hpp"
#include "tankcity/platform/battle_stream.hpp"
#include "tankcity/render/sounds.hpp"
#include "tankcity/sim/world.hpp"

#include <cstdint>
#include <filesystem>

using namespace tankcity;
using render::SoundEffect;

namespace {

// A baked effect is a 16-bit WAV file with a 44-byte header.
int countEffectSamples(SoundEffect effect) {
    constexpr std::uintmax_t headerSize = 44;
    const std::uintmax_t fileSize =
        std::filesystem::file_size(std::filesystem::path{TANKCITY_CHECKOUT} / "assets/sounds" /
                                   render::soundEffectDefinitions[effect].fileName);
    return static_cast<int>((fileSize - headerSize) / sizeof(std::int16_t));
}

} // namespace

TEST_CASE("a strike's warning sound lasts until its impact", "[S25]") {
    const auto [effect, expectedTicks] =
        GENERATE(table<SoundEffect, int>({{SoundEffect::Fuse, sim::barrelFuseTicks},
                                          {SoundEffect::MortarLaunch, sim::mortarWarningTicks},
                                          {SoundEffect::CannonCharge, sim::cannonWarningTicks},
                                          {SoundEffect::BossRev, sim::crushWarningTicks}}));
    constexpr int samplesPerTick =
        platform::audioSampleRate * platform::audioChannelCount / sim::ticksPerSecond;
    CHECK((countEffectSamples(effect) + samplesPerTick / 2) / samplesPerTick == expectedTicks);
}
