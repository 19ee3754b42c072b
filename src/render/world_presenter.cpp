#include "tankcity/render/world_presenter.hpp"

#include "tankcity/render/gameplay_audio.hpp"
#include "tankcity/render/player_markers.hpp"

namespace tankcity::render {

void WorldPresenter::handleTick(const sim::World& world, const sim::Events& events) {
    AudioCommands unusedAudio;
    handleTick(world, events, unusedAudio, AudioMode::Silent);
}

void WorldPresenter::handleTick(const sim::World& world, const sim::Events& events, AudioCommands& audio,
                                AudioMode audioMode) {
    worldRenderer_.handleEvents(world, events);
    for (int playerIndex = 0; playerIndex < world.players.size(); ++playerIndex)
        rumbles_[playerIndex] = computeRumble(playerIndex, events);
    const bool isNewBreach = config_.hasBreachWarning && breachWarning_.update(world);

    if (audioMode == AudioMode::Silent) return;
    AudioCommands requests;
    queueGameplayEffects(world, events, requests);
    soundThrottle_.forwardEffects(requests, world, audio);
    if (isNewBreach) audio.play(SoundEffect::Alarm);
    if (audioMode == AudioMode::Full) setEngineLoops(world, audio);
}

void WorldPresenter::reset() {
    const Paint paint = paint_;
    *this = WorldPresenter{config_};
    paint_ = paint;
}

void WorldPresenter::draw(RenderFrame& frame, const sim::World& world, const sim::Level& level,
                          AccessibilityOptions accessibility) const {
    worldRenderer_.draw(frame, world, level, accessibility, paint_);
    drawPlayerMarkers(frame.entityLayer, world, config_.botFlags);
    drawOutcomeBanner(frame, world, config_.botFlags);
}

} // namespace tankcity::render
