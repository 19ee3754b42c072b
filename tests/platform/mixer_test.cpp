#include "support/catch.hpp"
#include "support/string_utils.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/platform/mixer.hpp"
#include "tankcity/render/sound_bank.hpp"

#include <cmath>
#include <span>

using namespace tankcity;
using namespace tankcity::platform;
using enum render::SoundEffect;

namespace {

std::filesystem::path getSoundAssetDirectory() {
    return std::filesystem::path{TANKCITY_CHECKOUT} / "assets";
}

void useAudioDriver(const char* name) {
    SDL_setenv("SDL_AUDIODRIVER", name, 1);
}

// Measures a shipped sound, as the open mixer decodes it.
struct WaveformStats {
    explicit WaveformStats(const std::string& name) {
        const Handle<Mix_Chunk, Mix_FreeChunk> chunk{
            Mix_LoadWAV(toSdlPath(getSoundAssetDirectory() / "sounds" / name).c_str())};
        REQUIRE(chunk);
        const std::span samples{reinterpret_cast<const Sint16*>(chunk->abuf), chunk->alen / 2};
        double energy = 0;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            peak = std::max(peak, std::abs(samples[i]));
            energy += samples[i] * samples[i];
            if (i >= 2) largestStep = std::max(largestStep, std::abs(samples[i] - samples[i - 2]));
        }
        rms = std::sqrt(energy / static_cast<double>(samples.size()));
        wraparoundStep = std::abs(samples[0] - samples[samples.size() - 2]);
    }

    int peak = 0;
    int largestStep = 0;
    int wraparoundStep = 0;
    double rms = 0;
};

} // namespace

TEST_CASE("an effect restarts on its own channel, and replaces only an effect of lower priority", "[S1]") {
    EffectChannels channels{{Shot, std::nullopt, Pickup, BrickHit, EnemyExplosion}};
    CHECK(selectChannel(channels, Pickup) == 2);
    CHECK(selectChannel(channels, Skid) == 1);
    channels[1] = WallHit;
    CHECK(selectChannel(channels, ExtraLife) == 0);
    CHECK(selectChannel(channels, Skid) == std::nullopt);
}

TEST_CASE("the loudest mix does not clip, engines are quieter than shots, and loops are continuous") {
    useAudioDriver("dummy");
    const Mixer mixer{getSoundAssetDirectory()};
    std::vector<int> peaks;
    for (const auto& file : std::filesystem::directory_iterator{getSoundAssetDirectory() / "sounds"})
        if (file.path().extension() == ".wav")
            peaks.push_back(WaveformStats{file.path().filename().string()}.peak);
    std::ranges::sort(peaks, std::greater{});

    int peakSum = WaveformStats{"stage-start.ogg"}.peak;
    for (std::size_t channel = 0; channel < effectChannelCount; ++channel) peakSum += peaks.at(channel);
    for (const char* name : {"player-engine.wav", "enemy-engine.wav"}) {
        const WaveformStats engine{name};
        peakSum += engine.peak;
        CHECK(engine.rms * 4 < WaveformStats{"shot.wav"}.rms);
        CHECK(engine.wraparoundStep * 2 < engine.largestStep);
    }
    CHECK(peakSum <= SDL_MAX_SINT16);
    CHECK(WaveformStats{"rewind.wav"}.peak <=
          WaveformStats{"player-engine.wav"}.peak + WaveformStats{"enemy-engine.wav"}.peak);
}

TEST_CASE("a pause stops loops and music, and the music resumes after it", "[G15]") {
    useAudioDriver("dummy");
    Mixer mixer{getSoundAssetDirectory()};
    const auto play = [&](const render::AudioCommands& audio) {
        for (int tick = 0; tick < 4; ++tick) mixer.play(audio);
    };
    play({.effects = {}, .loops = {{true, true}}, .newTrack = render::MusicTrack::Title});
    CHECK(Mix_Playing(-1) == 2);
    play({.effects = {}, .newTrack = {}, .isPaused = true});
    CHECK(Mix_Playing(-1) == 0);
    CHECK(Mix_PausedMusic() != 0);
    play({});
    CHECK(Mix_PausedMusic() == 0);
    CHECK(Mix_PlayingMusic() != 0);
}

TEST_CASE("MusicTrack::Silence stops the music") {
    useAudioDriver("dummy");
    Mixer mixer{getSoundAssetDirectory()};
    mixer.play({.effects = {}, .newTrack = render::MusicTrack::Title});
    CHECK(Mix_PlayingMusic() != 0);
    mixer.play({.effects = {}, .newTrack = render::MusicTrack::Silence});
    CHECK(Mix_PlayingMusic() == 0);
}

TEST_CASE("a bank's effects play from memory, and the others are loaded on first use") {
    useAudioDriver("dummy");
    const test::TempDirectory directory;
    std::filesystem::copy(getSoundAssetDirectory() / "sounds", directory.getPath() / "sounds");
    Mixer mixer{directory.getPath()};
    const auto isAudible = [&](render::SoundEffect effect) {
        render::AudioCommands audio;
        audio.play(effect);
        mixer.silence();
        mixer.play(audio);
        return Mix_Playing(0) != 0;
    };
    CHECK(isAudible(BeaconLit));

    mixer.play({.effects = {}, .newTrack = {}, .bank = render::SoundBank{}.set()});
    std::filesystem::remove_all(directory.getPath() / "sounds");
    for (const render::SoundEffectDefinition& effect : render::soundEffectDefinitions)
        CHECK(isAudible(effect.id));
    CHECK(mixer.pollErrors().empty());

    mixer.play({.effects = {}, .newTrack = {}, .bank = render::getCommonSoundBank()});
    CHECK(isAudible(Shot));
    CHECK_FALSE(isAudible(BeaconLit));
    CHECK_FALSE(isAudible(BeaconLit));
    CHECK(mixer.pollErrors().size() == 1);
}

TEST_CASE("the music volume and the effects volume are independent") {
    useAudioDriver("dummy");
    Mixer mixer{getSoundAssetDirectory()};
    render::AudioCommands audio;
    audio.play(Shot);
    mixer.play(audio);
    mixer.setVolumes(0, 50);
    CHECK(Mix_VolumeMusic(-1) == 0);
    CHECK(Mix_Volume(0, -1) == MIX_MAX_VOLUME / 4);
    mixer.setVolumes(100, 0);
    CHECK(Mix_VolumeMusic(-1) == MIX_MAX_VOLUME);
    CHECK(Mix_Volume(0, -1) == 0);
}

TEST_CASE("without an audio device the mixer ignores commands") {
    useAudioDriver("no such driver");
    Mixer mixer{getSoundAssetDirectory()};
    mixer.play({.effects = 0xFFU, .loops = {{true, true}}, .newTrack = render::MusicTrack::Title});
    mixer.silence();
    CHECK(Mix_QuerySpec(nullptr, nullptr, nullptr) == 0);
}

TEST_CASE("a missing or damaged sound is reported once, and the other sounds still play") {
    useAudioDriver("dummy");
    test::TempDirectory directory;
    std::filesystem::copy(getSoundAssetDirectory() / "sounds", directory.getPath() / "sounds");
    const std::string name = GENERATE("shot.wav", "enemy-engine.wav", "victory.ogg");
    const std::filesystem::path file = directory.write("sounds/" + name, GENERATE("", "damaged"));
    if (GENERATE(false, true)) std::filesystem::remove(file);

    Mixer mixer{directory.getPath()};
    const std::vector<FileError> errors = mixer.pollErrors();
    REQUIRE(errors.size() == 1);
    CHECK(test::contains(errors.front().what(), name));

    render::AudioCommands audio{
        .effects = {}, .loops = {{true, true}}, .newTrack = render::MusicTrack::Victory};
    audio.play(Shot);
    mixer.setVolumes(50, 50);
    mixer.play(audio);
    CHECK(Mix_Playing(effectChannelCount + static_cast<int>(render::LoopedSound::PlayerEngine)) == 1);
    CHECK(mixer.pollErrors().empty());
}

TEST_CASE("a music file that is deleted during play is reported when it is requested") {
    useAudioDriver("dummy");
    const test::TempDirectory directory;
    std::filesystem::copy(getSoundAssetDirectory() / "sounds", directory.getPath() / "sounds");
    Mixer mixer{directory.getPath()};
    CHECK(mixer.pollErrors().empty());
    std::filesystem::remove(directory.getPath() / "sounds/title.ogg");
    mixer.play({.effects = {}, .newTrack = render::MusicTrack::Title});
    const std::vector<FileError> errors = mixer.pollErrors();
    REQUIRE(errors.size() == 1);
    CHECK(test::contains(errors.front().what(), "title.ogg"));
}

TEST_CASE("a battle track is loaded once the jingle has ended, and an invalid file is reported once",
          "[S24]") {
    useAudioDriver("dummy");
    test::TempDirectory directory;
    std::filesystem::copy(getSoundAssetDirectory() / "sounds", directory.getPath() / "sounds");
    const std::string name = GENERATE("battle-river.ogg", "battle-river-urgent.ogg");
    const std::filesystem::path file = directory.write("sounds/" + name, GENERATE("", "damaged"));
    if (GENERATE(false, true)) std::filesystem::remove(file);

    Mixer mixer{directory.getPath()};
    const auto playBattle = [&](render::BattleTrack track) {
        render::AudioCommands audio;
        audio.battleMusic = {track, render::MusicIntensity::Normal};
        mixer.play(audio);
        return mixer.pollErrors();
    };
    mixer.play({.effects = {}, .newTrack = render::MusicTrack::Title});
    CHECK(playBattle(render::BattleTrack::River).empty());

    Mix_HaltMusic();
    const std::vector<FileError> errors = playBattle(render::BattleTrack::River);
    REQUIRE(errors.size() == 1);
    CHECK(test::contains(errors.front().what(), name));
    CHECK(playBattle(render::BattleTrack::Town).empty());
    CHECK(playBattle(render::BattleTrack::River).empty());
}

#ifndef _WIN32 // a track cannot be removed while it plays
TEST_CASE("a battle track restarts after a jingle, and continues after a menu's music", "[S24]") {
    useAudioDriver("dummy");
    const test::TempDirectory directory;
    std::filesystem::copy(getSoundAssetDirectory() / "sounds", directory.getPath() / "sounds");
    Mixer mixer{directory.getPath()};
    render::AudioCommands battle;
    battle.battleMusic = {render::BattleTrack::Town, render::MusicIntensity::Normal};
    mixer.play(battle);
    std::filesystem::remove(directory.getPath() /
                            "sounds/battle-town.ogg"); // so that a restart reports an error

    const auto [track, expectedErrorCount] =
        GENERATE(table<render::MusicTrack, std::size_t>({{render::MusicTrack::Title, 0},
                                                         {render::MusicTrack::Silence, 0},
                                                         {render::MusicTrack::StageStart, 1}}));
    mixer.play({.effects = {}, .newTrack = track});
    Mix_HaltMusic();
    mixer.play(battle);
    CHECK(mixer.pollErrors().size() == expectedErrorCount);
}
#endif
