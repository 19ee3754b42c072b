#pragma once

#include "tankcity/platform/sdl.hpp"
#include "tankcity/render/skin.hpp"

#include <SDL_mixer.h>

namespace tankcity::platform {

using MusicPtr = Handle<Mix_Music, Mix_FreeMusic>;

// Owns the one music channel of the open SDL_mixer device.
class MusicPlayer {
public:
    // Both replace the current music. A null `music` is silence.
    void playBuiltIn(MusicPtr music, render::Playback playback);
    // Returns false, with the cause in SDL_GetError(), if SDL_mixer refuses `sound`.
    bool playSound(const render::SkinSoundPtr& sound, render::Playback playback, double startSeconds = 0);

    void stop() { playBuiltIn(nullptr, render::Playback::Once); }

    // Call it on every tick. It restarts a looped sound that the audio thread cannot repeat.
    void update();

    void setVolume(int volume);

    // Of the last playSound(), unless other music has replaced it.
    const render::SkinSoundPtr& getSound() const { return sound_; }
    double getPositionSeconds() const { return Mix_GetMusicPosition(music_.get()); }

private:
    render::SkinSoundPtr sound_; // before music_, which reads its bytes
    MusicPtr music_;
    int volume_ = MIX_MAX_VOLUME;
    bool needsRestart_ = false;
};

} // namespace tankcity::platform
