#pragma once

#include "tankcity/render/audio_commands.hpp"
#include "tankcity/render/breach_warning.hpp"
#include "tankcity/render/correction_smoother.hpp"
#include "tankcity/render/rumble.hpp"
#include "tankcity/render/sound_throttle.hpp"
#include "tankcity/render/world_renderer.hpp"

namespace tankcity::render {

// As WorldPresenter, for a predicted world. That can advance by any number of ticks in a frame, and a
// rollback can change its past, so whatever announces an outcome or a danger comes from the confirmed world.
class RollbackPresenter {
public:
    // One frame's progress.
    struct Update {
        const sim::World& predicted;
        const sim::World& confirmed;
        const sim::Events& events; // each is reported once, and may name tanks that no longer exist
        bool isDiscontinuous = false;
        bool hasBreachWarning = false; // as in PresenterConfig
    };

    RollbackPresenter(const sim::World& predicted, const sim::World& confirmed)
        : displayed_(predicted), confirmed_(confirmed) {}

    // Call it before update().
    void addCorrection(sim::TankId tank, Point offset) { state_.smoother.addCorrection(tank, offset); }
    // Call it once per frame. It sets no looped sound.
    void update(const Update& progress, AudioCommands& audio);

    // The predicted world, with each tank where it is drawn.
    const sim::World& getDisplayedWorld() const { return displayed_; }
    const sim::World& getConfirmedWorld() const { return confirmed_; }
    std::optional<int> getBreachWarningTicks() const {
        return state_.breachWarning.getElapsedTicks(confirmed_);
    }

    // Draws the playfield, without markers.
    void drawPlayfield(RenderFrame& frame, const sim::Level& level, AccessibilityOptions accessibility,
                       Paint paint) const;
    void drawBanner(RenderFrame& frame, const PlayerLabels& labels) const;

private:
    // All that a discontinuity discards.
    struct State {
        WorldRenderer renderer;
        CorrectionSmoother smoother;
        BreachWarning breachWarning;
        SoundThrottle soundThrottle;
        int idleFrameCount = 0; // since the last new tick
    };

    State state_;
    sim::World displayed_;
    sim::World confirmed_;
};

} // namespace tankcity::render
