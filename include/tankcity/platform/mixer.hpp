#pragma once

#include "tankcity/core/file_error.hpp"
#include "tankcity/platform/battle_player.hpp"
#include "tankcity/platform/channel_allocator.hpp"
#include "tankcity/platform/music_player.hpp"
#include "tankcity/render/audio_commands.hpp"

#include <SDL_mixer.h>

#include <set>
#include <utility>
#include <vector>

namespace tankcity::platform {

// Executes AudioCommands. Without an audio device it prints one warning, and then does nothing.
class Mixer {
public:
    explicit Mixer(const std::filesystem::path& assetDirectory);

    // Returns the load errors since the last call. A sound that fails to load is reported once, here and on
    // standard error, and is then skipped.
    std::vector<FileError> pollErrors() { return std::exchange(errors_, {}); }

    void play(const render::AudioCommands& audio);

    // Does nothing if `overrides` is unchanged. A tune that is playing restarts if it is now another.
    void setOverrides(const render::SoundOverrides& overrides);

    // Plays `sound` once, in place of any music. The same value again does nothing, and null stops it.
    void setPreview(const render::SkinSoundPtr& sound);

    void setVolumes(int musicPercent, int effectsPercent);

    // Stops all output immediately, until the next call of play().
    void silence();

private:
    class Device {
    public:
        Device();
        Device(const Device&) = delete;
        Device& operator=(const Device&) = delete;
        ~Device();

        bool isOpen() const { return isOpen_; }

    private:
        bool isOpen_;
    };

    using ChunkPtr = Handle<Mix_Chunk, Mix_FreeChunk>;

    // A built-in sound, and a skin's that plays instead of it.
    struct ReplaceableChunk {
        ChunkPtr builtIn;
        render::SkinSoundPtr sound; // before the chunk, which reads its samples
        ChunkPtr replacement;

        void setSound(const render::SkinSoundPtr& newSound);
        Mix_Chunk* get() const { return replacement ? replacement.get() : builtIn.get(); }
    };

    // A skin's battle music, which shares the music channel with the tunes.
    struct BattleSong {
        std::optional<render::BattleTrack> track;
        double positionSeconds = 0; // while it is not playing
        bool isPlaying = false;
    };

    void loadBank(const render::SoundBank& bank);
    Mix_Chunk* loadEffect(render::SoundEffect effect);
    ChunkPtr loadChunk(std::string_view fileName);
    MusicPtr openMusic(std::string_view fileName);
    void recordLoadError(std::string_view fileName);
    void recordError(FileError error);
    void updateBattleMusic(std::optional<render::BattleMusic> music);
    bool playBattleSong(render::BattleMusic music);
    void suspendBattleSong();
    bool playSkinMusic(const render::SkinSoundPtr& sound, std::string_view slotName,
                       render::Playback playback, double startSeconds = 0);
    void playCurrentTrack();
    void applyLoopVolumes();
    void setPaused(bool isPaused);
    void startTrack(render::MusicTrack track);
    void startEffect(render::SoundEffect effect);
    void updateLoop(render::LoopedSound loop, bool isOn);

    Device device_; // first, so that it closes after the sounds are freed
    std::filesystem::path soundDirectory_;
    std::set<std::string_view> failedFileNames_;
    std::vector<FileError> errors_;

    EnumArray<render::SoundEffect, ReplaceableChunk, render::soundEffectCount> effects_{};
    EnumArray<render::LoopedSound, ReplaceableChunk, render::loopedSoundCount> loops_{};
    ReplaceableChunk preview_;
    render::SoundBank bank_;
    render::SoundOverrides overrides_;
    std::set<std::weak_ptr<const render::SkinSound>, std::owner_less<>> failedSounds_;
    BattleSong battleSong_;
    MusicPlayer musicPlayer_; // only the current track is open, since each holds a decoder
    BattlePlayer battlePlayer_{soundDirectory_};

    EffectChannels channels_{};
    EnumArray<render::LoopedSound, int, render::loopedSoundCount> loopVolumes_{};
    render::MusicTrack currentTrack_ = render::MusicTrack::Silence;
    std::pair<int, int> volumePercents_{100, 100};
    bool isPaused_ = false;
};

} // namespace tankcity::platform
