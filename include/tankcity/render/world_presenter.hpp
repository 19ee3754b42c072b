#pragma once

#include "tankcity/render/audio_commands.hpp"
#include "tankcity/render/breach_warning.hpp"
#include "tankcity/render/paint.hpp"
#include "tankcity/render/rumble.hpp"
#include "tankcity/render/sound_throttle.hpp"
#include "tankcity/render/world_renderer.hpp"

namespace tankcity::render {

struct PresenterConfig {
    BotFlags botFlags{};           // for names and markers
    bool hasBreachWarning = false; // for live play in which all humans defend the same base
};

// The engine loops suit only normal speed, so a replay at another speed uses EffectsOnly or Silent.
enum class AudioMode : std::uint8_t { Full, EffectsOnly, Silent };

// Turns a world and its events into graphics, sound and rumble, for play, replays and attract mode alike.
class WorldPresenter {
public:
    explicit WorldPresenter(PresenterConfig config = {}) : config_(config) {}

    void setConfig(PresenterConfig config) { config_ = config; }

    // Selects the decal on the players' tanks. It persists across setConfig() and reset().
    void setPaint(Paint paint) { paint_ = paint; }

    // Call one of these after each tick. The first is silent.
    void handleTick(const sim::World& world, const sim::Events& events);
    void handleTick(const sim::World& world, const sim::Events& events, AudioCommands& audio,
                    AudioMode audioMode = AudioMode::Full);

    // Discards all state derived from earlier ticks. Call it after a rewind or a seek.
    void reset();

    // Returns the rumble of the last tick.
    Rumble getRumble(int playerIndex) const { return rumbles_[playerIndex]; }

    // Returns the argument for drawBreachWarning, or nullopt if no warning is active.
    std::optional<int> getBreachWarningTicks(const sim::World& world) const {
        return breachWarning_.getElapsedTicks(world);
    }

    // Draws the playfield and the outcome banner. `level` is the one that `world` was created from.
    void draw(RenderFrame& frame, const sim::World& world, const sim::Level& level,
              AccessibilityOptions accessibility = {}) const;

private:
    PresenterConfig config_;
    Paint paint_ = Paint::None;
    WorldRenderer worldRenderer_;
    BreachWarning breachWarning_;
    SoundThrottle soundThrottle_;
    sim::PerPlayer<Rumble> rumbles_{};
};

} // namespace tankcity::render
