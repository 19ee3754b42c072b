#include "tankcity/render/rollback_presenter.hpp"

#include "tankcity/render/gameplay_audio.hpp"

namespace tankcity::render {
namespace {

constexpr int maxEffectTicksPerFrame = 8; // bounds the work of a frame that catches up
constexpr int maxShakeIdleFrames = 2;     // a clock adjustment skips one frame, and a pause or a stall more

} // namespace

void RollbackPresenter::update(const Update& progress, AudioCommands& audio) {
    const int lastTick = progress.predicted.tick;
    // A rollback can end the stage on an earlier tick, and no effect may have a negative age.
    const bool isReset = progress.isDiscontinuous || lastTick < displayed_.tick;
    if (isReset) state_ = {};
    const int newTickCount = isReset ? 0 : std::min(lastTick - displayed_.tick, maxEffectTicksPerFrame);
    state_.idleFrameCount =
        newTickCount > 0 ? 0 : std::min(state_.idleFrameCount + 1, maxShakeIdleFrames + 1);
    displayed_ = progress.predicted;
    state_.smoother.apply(displayed_);

    // Smoke and countdowns depend on the tick's number, so each number is presented exactly once.
    for (int ticksLeft = newTickCount - 1; ticksLeft >= 0; --ticksLeft) {
        displayed_.tick = lastTick - ticksLeft;
        state_.renderer.handleEvents(displayed_, {});
        queueGameplayEffects(displayed_, {}, audio);
    }
    AudioCommands requests;
    for (const sim::Event& event : progress.events) {
        state_.renderer.handleEvent(displayed_, event);
        if (event.type != sim::EventType::ObjectiveCompleted) queueEventEffect(event, requests);
    }
    state_.soundThrottle.forwardEffects(requests, displayed_, audio);

    if (progress.confirmed.mission.isCompleted && !confirmed_.mission.isCompleted)
        audio.play(SoundEffect::ObjectiveCompleted);
    confirmed_ = progress.confirmed;
    if (progress.hasBreachWarning && state_.breachWarning.update(confirmed_)) audio.play(SoundEffect::Alarm);
}

void RollbackPresenter::drawPlayfield(RenderFrame& frame, const sim::Level& level,
                                      AccessibilityOptions accessibility, Paint paint) const {
    accessibility.isShakeEnabled &= state_.idleFrameCount <= maxShakeIdleFrames;
    state_.renderer.draw(frame, displayed_, level, accessibility, paint);
}

// Once a loss is confirmed, the predicted world animates its banner, since ticks are confirmed in bursts.
void RollbackPresenter::drawBanner(RenderFrame& frame, const PlayerLabels& labels) const {
    drawOutcomeBanner(frame, confirmed_.isLost() ? displayed_ : confirmed_, labels);
}

} // namespace tankcity::render
