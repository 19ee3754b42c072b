#include "tankcity/platform/mixer.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/render/sound_bank.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace tankcity::platform {
namespace {

constexpr int audioBufferFrames = 1024;
constexpr int repeatForever = -1;
constexpr int noTimeLimit = -1;
constexpr int allChannels = -1;

// A loop fades in and out over four ticks, because an abrupt edge clicks.
constexpr int loopVolumeStep = MIX_MAX_VOLUME / 4;

// Effects of one tick start in this order, so that none starts only to be replaced.
constexpr auto effectsByPriority = [] {
    auto definitions = render::soundEffectDefinitions.values;
    std::ranges::sort(definitions, std::greater{}, &render::SoundEffectDefinition::priority);
    return definitions;
}();

// Quadratic, so that equal steps of `percent` sound about equal.
int toMixerVolume(int percent) {
    return (percent * percent * MIX_MAX_VOLUME + 9'999) / 10'000;
}

int getLoopChannel(render::LoopedSound loop) {
    return effectChannelCount + static_cast<int>(loop);
}

} // namespace

// Audio is initialized separately from video, because one SDL_Init for both fails if either does.
Mixer::Device::Device()
    : isOpen_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
              Mix_OpenAudioDevice(audioSampleRate, AUDIO_S16SYS, audioChannelCount, audioBufferFrames,
                                  nullptr, 0) == 0) {
    if (!isOpen_) printError("tankcity: playing without sound: {}\n", SDL_GetError());
}

Mixer::Device::~Device() {
    if (isOpen_) Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Mixer::Mixer(const std::filesystem::path& assetDirectory) : soundDirectory_(assetDirectory / "sounds") {
    if (!device_.isOpen()) return;
    Mix_AllocateChannels(effectChannelCount + loops_.size());

    loadBank(render::getCommonSoundBank());
    for (const auto& loop : render::loopedSoundDefinitions)
        loops_[loop.id].builtIn = loadChunk(loop.fileName);
    // Only to report an invalid file at startup.
    for (const auto& track : render::musicTrackDefinitions) openMusic(track.fileName);
}

void Mixer::recordLoadError(std::string_view fileName) {
    failedFileNames_.insert(fileName);
    recordError(
        {soundDirectory_ / fileName, std::nullopt, formatText("cannot load sound: {}", SDL_GetError())});
}

void Mixer::recordError(FileError error) {
    printError("{}\n", error.what());
    errors_.push_back(std::move(error));
}

// Frees the other effects first, so that their memory is reused.
void Mixer::loadBank(const render::SoundBank& bank) {
    bank_ = bank;
    const auto isInBank = [&](render::SoundEffect effect) { return bank[std::to_underlying(effect)]; };
    for (const auto& effect : effectsByPriority)
        if (!isInBank(effect.id)) effects_[effect.id].builtIn.reset();
    for (const auto& effect : effectsByPriority)
        if (isInBank(effect.id)) loadEffect(effect.id);
}

// Returns the chunk to play, or null if there is none.
Mix_Chunk* Mixer::loadEffect(render::SoundEffect effect) {
    ReplaceableChunk& chunk = effects_[effect];
    if (!chunk.builtIn) chunk.builtIn = loadChunk(render::soundEffectDefinitions[effect].fileName);
    return chunk.get();
}

Mixer::ChunkPtr Mixer::loadChunk(std::string_view fileName) {
    if (failedFileNames_.contains(fileName)) return nullptr;
    // SDL_mixer 2.6 leaks a stream that it owns if it does not recognize the format.
    const StreamPtr stream{SDL_RWFromFile(toSdlPath(soundDirectory_ / fileName).c_str(), "rb")};
    ChunkPtr chunk{stream ? Mix_LoadWAV_RW(stream.get(), 0) : nullptr};
    if (!chunk) recordLoadError(fileName);
    return chunk;
}

MusicPtr Mixer::openMusic(std::string_view fileName) {
    if (failedFileNames_.contains(fileName)) return nullptr;
    SDL_RWops* stream = SDL_RWFromFile(toSdlPath(soundDirectory_ / fileName).c_str(), "rb");
    MusicPtr music{stream != nullptr ? Mix_LoadMUSType_RW(stream, MUS_OGG, 1) : nullptr};
    if (!music) recordLoadError(fileName);
    return music;
}

void Mixer::play(const render::AudioCommands& audio) {
    if (!device_.isOpen()) return;
    if (audio.bank && *audio.bank != bank_) loadBank(*audio.bank);
    if (audio.newTrack) startTrack(*audio.newTrack);
    if (audio.isPaused != isPaused_) setPaused(audio.isPaused);
    musicPlayer_.update();
    updateBattleMusic(audio.battleMusic);
    for (const auto& effect : effectsByPriority)
        if (audio.isPlaying(effect.id)) startEffect(effect.id);
    for (const auto& loop : render::loopedSoundDefinitions) updateLoop(loop.id, audio.loops[loop.id]);
}

// Freeing a chunk halts the channels that play it.
void Mixer::ReplaceableChunk::setSound(const render::SkinSoundPtr& newSound) {
    if (newSound == sound) return;
    replacement.reset();
    sound = newSound;
    if (!sound || sound->format != render::SoundFormat::Samples) return;
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): SDL_mixer only reads the samples
    replacement.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(const_cast<char*>(sound->bytes.data())),
                                        static_cast<Uint32>(sound->bytes.size())));
}

void Mixer::setOverrides(const render::SoundOverrides& overrides) {
    if (!device_.isOpen() || overrides == overrides_) return;
    const bool hasTrackChanged = currentTrack_ != render::MusicTrack::Silence &&
                                 overrides.tracks[currentTrack_] != overrides_.tracks[currentTrack_];
    overrides_ = overrides;
    for (const auto& effect : render::soundEffectDefinitions)
        effects_[effect.id].setSound(overrides.effects[effect.id]);
    for (const auto& loop : render::loopedSoundDefinitions) {
        if (loops_[loop.id].sound == overrides.loops[loop.id]) continue;
        Mix_HaltChannel(getLoopChannel(loop.id));
        loopVolumes_[loop.id] = 0;
        loops_[loop.id].setSound(overrides.loops[loop.id]);
    }
    applyLoopVolumes();
    if (!hasTrackChanged || battleSong_.isPlaying || preview_.sound || Mix_PlayingMusic() == 0) return;
    playCurrentTrack();
    if (isPaused_) Mix_PauseMusic();
}

void Mixer::setPreview(const render::SkinSoundPtr& sound) {
    if (!device_.isOpen() || sound == preview_.sound) return;
    if (preview_.sound && preview_.sound == musicPlayer_.getSound()) musicPlayer_.stop();
    preview_.setSound(sound);
    if (!sound) return;
    startTrack(render::MusicTrack::Silence);
    if (preview_.get() != nullptr)
        Mix_PlayChannelTimed(effectChannelCount - 1, preview_.get(), 0, noTimeLimit);
    else
        playSkinMusic(sound, "preview", render::Playback::Once);
}

void Mixer::setVolumes(int musicPercent, int effectsPercent) {
    const std::pair percents{musicPercent, effectsPercent};
    if (!device_.isOpen() || std::exchange(volumePercents_, percents) == percents) return;
    musicPlayer_.setVolume(toMixerVolume(musicPercent));
    const int effectsVolume = toMixerVolume(effectsPercent);
    for (int channel = 0; channel < effectChannelCount; ++channel) Mix_Volume(channel, effectsVolume);
    applyLoopVolumes();
}

void Mixer::applyLoopVolumes() {
    for (const ReplaceableChunk& loop : loops_)
        if (loop.get() != nullptr) Mix_VolumeChunk(loop.get(), toMixerVolume(volumePercents_.second));
}

void Mixer::silence() {
    if (!device_.isOpen()) return;
    setPaused(true);
    battlePlayer_.pause();
    Mix_HaltChannel(allChannels);
    loopVolumes_ = {};
}

// Music resumes after a pause. Effects are too short to be worth resuming.
void Mixer::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    if (isPaused) {
        Mix_PauseMusic();
        for (int channel = 0; channel < effectChannelCount; ++channel) Mix_HaltChannel(channel);
    } else {
        Mix_ResumeMusic();
    }
}

void Mixer::updateBattleMusic(std::optional<render::BattleMusic> music) {
    if (music && playBattleSong(*music)) return battlePlayer_.pause();
    suspendBattleSong();
    if (!music) return battlePlayer_.pause();
    if (const auto result = battlePlayer_.play(*music, toMixerVolume(volumePercents_.first)); !result)
        recordError(result.error());
}

// Returns false if the built-in music is to play.
bool Mixer::playBattleSong(render::BattleMusic music) {
    const render::SkinSoundPtr& song = overrides_.battleTracks[music.track][music.intensity];
    if (!song) return false;
    // As the built-in music does, it waits for a tune to end.
    if (battleSong_.isPlaying ? musicPlayer_.getSound() == song : Mix_PlayingMusic() != 0) return true;
    suspendBattleSong();
    if (battleSong_.track != music.track) battleSong_ = {music.track};
    battleSong_.isPlaying =
        playSkinMusic(song, render::anyBattleSlotName, render::Playback::Loop, battleSong_.positionSeconds);
    return battleSong_.isPlaying;
}

void Mixer::suspendBattleSong() {
    if (!std::exchange(battleSong_.isPlaying, false)) return;
    battleSong_.positionSeconds = musicPlayer_.getPositionSeconds();
    musicPlayer_.stop();
}

// Returns false if `sound` is null or cannot be played, which is reported once.
bool Mixer::playSkinMusic(const render::SkinSoundPtr& sound, std::string_view slotName,
                          render::Playback playback, double startSeconds) {
    if (!sound || failedSounds_.contains(sound)) return false;
    if (musicPlayer_.playSound(sound, playback, startSeconds)) return true;
    failedSounds_.insert(sound);
    recordError({slotName, std::nullopt, formatText("cannot play the skin's music: {}", SDL_GetError())});
    return false;
}

void Mixer::startTrack(render::MusicTrack track) {
    const render::MusicTrack previousTrack = std::exchange(currentTrack_, track);
    if (track == render::MusicTrack::Silence) {
        if (!battleSong_.isPlaying) musicPlayer_.stop();
        return;
    }
    const bool isLooped = render::musicTrackDefinitions[track].playback == render::Playback::Loop;
    if (isLooped && track == previousTrack) return; // it continues across the scenes that request it
    suspendBattleSong();
    if (!isLooped) { // a jingle starts or ends a stage, whereas a menu only interrupts it
        battlePlayer_.stop();
        battleSong_ = {};
    }
    playCurrentTrack();
}

void Mixer::playCurrentTrack() {
    const render::MusicTrackDefinition& definition = render::musicTrackDefinitions[currentTrack_];
    musicPlayer_.stop();
    if (!playSkinMusic(overrides_.tracks[currentTrack_], render::toSlotName(definition.fileName),
                       definition.playback))
        musicPlayer_.playBuiltIn(openMusic(definition.fileName), definition.playback);
}

void Mixer::startEffect(render::SoundEffect effect) {
    Mix_Chunk* chunk = loadEffect(effect);
    if (chunk == nullptr) return;
    for (int channel = 0; channel < effectChannelCount; ++channel)
        if (Mix_Playing(channel) == 0) channels_[channel].reset();
    if (const std::optional<int> channel = selectChannel(channels_, effect)) {
        channels_[*channel] = effect;
        Mix_PlayChannelTimed(*channel, chunk, 0, noTimeLimit);
    }
}

void Mixer::updateLoop(render::LoopedSound loop, bool isOn) {
    int& volume = loopVolumes_[loop];
    const int newVolume = std::clamp(volume + (isOn ? loopVolumeStep : -loopVolumeStep), 0, MIX_MAX_VOLUME);
    if (newVolume == volume || loops_[loop].get() == nullptr) return;
    const int channel = getLoopChannel(loop);
    Mix_Volume(channel, newVolume);
    if (volume == 0) Mix_PlayChannelTimed(channel, loops_[loop].get(), repeatForever, noTimeLimit);
    if (newVolume == 0) Mix_HaltChannel(channel);
    volume = newVolume;
}

} // namespace tankcity::platform
