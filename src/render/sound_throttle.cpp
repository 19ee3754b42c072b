#include "tankcity/render/sound_throttle.hpp"

namespace tankcity::render {
namespace {

struct RepeatLimit {
    SoundEffect effect{};
    int minIntervalTicks = 0;
};

constexpr auto repeatLimits = std::to_array<RepeatLimit>({
    {SoundEffect::Shot, 5},
    {SoundEffect::LightShot, 8},
    {SoundEffect::BrickHit, 9},
    {SoundEffect::BrickCrush, 9},
    {SoundEffect::WallHit, 14},
    {SoundEffect::ArmourHit, 8},
    {SoundEffect::ShotDeflected, 12},
    {SoundEffect::EnemyExplosion, 6},
    {SoundEffect::Ricochet, 12},
    {SoundEffect::FriendlyBlast, 12},
    {SoundEffect::Arc, 12},
    {SoundEffect::Frost, 18},
    {SoundEffect::Jet, 14},
    {SoundEffect::Deploy, 12},
});

} // namespace

void SoundThrottle::forwardEffects(const AudioCommands& requests, const sim::World& world,
                                   AudioCommands& audio) {
    auto effects = requests.effects;
    for (const auto& [effect, minIntervalTicks] : repeatLimits) {
        if (world.mode != sim::GameMode::Expedition || !requests.isPlaying(effect)) continue;
        if (world.tick < dueTicks_[effect])
            effects.reset(static_cast<std::size_t>(effect));
        else
            dueTicks_[effect] = world.tick + minIntervalTicks;
    }
    audio.effects |= effects;
}

} // namespace tankcity::render
