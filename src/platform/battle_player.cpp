#include "tankcity/platform/battle_player.hpp"

#include <SDL_mixer.h>

namespace tankcity::platform {
namespace {

static_assert(BattleStream::maxVolume == MIX_MAX_VOLUME);

void mixBattleStream(void* stream, Uint8* bytes, int byteCount) {
    static_cast<BattleStream*>(stream)->mixInto(
        {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(byteCount) / sizeof(std::int16_t)});
}

} // namespace

std::expected<void, FileError> BattlePlayer::play(render::BattleMusic music, int volume) {
    if (currentTrack_ != music.track) {
        stop();
        if (failedTracks_.contains(music.track) || Mix_PlayingMusic() != 0) return {};
        closeStream();
        try {
            Mix_SetPostMix(mixBattleStream, &stream_.emplace(soundDirectory_, music.track));
        } catch (const FileError& error) {
            failedTracks_.insert(music.track);
            return std::unexpected{error};
        }
        currentTrack_ = music.track;
    }
    if (stream_) {
        stream_->setIntensity(music.intensity);
        stream_->setVolume(volume);
    }
    return {};
}

void BattlePlayer::pause() {
    if (stream_) stream_->setVolume(0);
}

void BattlePlayer::stop() {
    pause();
    currentTrack_.reset();
}

// Mix_SetPostMix locks the device, so the audio thread has left the stream when it returns.
void BattlePlayer::closeStream() {
    if (stream_) Mix_SetPostMix(nullptr, nullptr);
    stream_.reset();
}

} // namespace tankcity::platform
