#include "tankcity/platform/music_player.hpp"

#include <cmath>

namespace tankcity::platform {
namespace {

constexpr int endlessPlayCount = -1;
constexpr int resumeFadeMilliseconds = 60;

// An explicit type keeps SDL_mixer's other decoders, such as MIDI and MOD, from seeing the bytes.
Mix_MusicType toMusicType(render::SoundFormat format) {
    switch (format) {
    case render::SoundFormat::Vorbis: return MUS_OGG;
    case render::SoundFormat::Mp3: return MUS_MP3;
    case render::SoundFormat::Flac: return MUS_FLAC;
    case render::SoundFormat::Wav:
    case render::SoundFormat::Samples: break;
    }
    return MUS_WAV;
}

} // namespace

void MusicPlayer::playBuiltIn(MusicPtr music, render::Playback playback) {
    music_ = std::move(music);
    sound_.reset();
    needsRestart_ = false;
    setVolume(volume_);
    if (music_) Mix_PlayMusic(music_.get(), playback == render::Playback::Loop ? endlessPlayCount : 1);
}

bool MusicPlayer::playSound(const render::SkinSoundPtr& sound, render::Playback playback,
                            double startSeconds) {
    stop();
    music_.reset(Mix_LoadMUSType_RW(openMemoryStream(sound->bytes).release(), toMusicType(sound->format), 1));
    if (!music_) return false;
    sound_ = sound;
    setVolume(volume_);
    const bool isLooped = playback == render::Playback::Loop;
    needsRestart_ = isLooped && !sound->isSeamless;
    const int playCount = isLooped && sound->isSeamless ? endlessPlayCount : 1;
    const bool hasResumed =
        startSeconds > 0 && startSeconds < Mix_MusicDuration(music_.get()) &&
        Mix_FadeInMusicPos(music_.get(), playCount, resumeFadeMilliseconds, startSeconds) == 0;
    if (!hasResumed) Mix_PlayMusic(music_.get(), playCount);
    return true;
}

void MusicPlayer::update() {
    if (needsRestart_ && Mix_PlayingMusic() == 0) Mix_PlayMusic(music_.get(), 1);
}

void MusicPlayer::setVolume(int volume) {
    volume_ = volume;
    Mix_VolumeMusic(static_cast<int>(std::ceil(static_cast<float>(volume) * (sound_ ? sound_->gain : 1))));
}

} // namespace tankcity::platform
