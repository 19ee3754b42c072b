#pragma once

#include "tankcity/render/battle_music.hpp"
#include "tankcity/render/image.hpp"
#include "tankcity/render/skin_slot.hpp"
#include "tankcity/render/sounds.hpp"
#include "tankcity/render/sprite_atlas.hpp"

#include <map>
#include <memory>

// Sprites and sounds that replace the built-in ones, as decoded and validated data (docs/skins.md).
namespace tankcity::render {

struct SpriteImage {
    SpriteId id{};
    int frameCount = 0; // fewer than the sprite has only if it is from a partial sheet
    Image image;        // in the layout of its SkinSlot
};

using SpriteImagePtr = std::shared_ptr<const SpriteImage>;

// A later image replaces an earlier one of the same sprite.
using SkinSprites = std::vector<SpriteImagePtr>;

// Returns an image for each sprite that has frames in `atlas`, which must be the index of `sheet`.
SkinSprites splitSheet(const Image& sheet, const SpriteAtlas& atlas);

enum class SoundFormat : std::uint8_t { Samples, Wav, Vorbis, Mp3, Flac };

struct SkinSound {
    SlotKind kind = SlotKind::Music;
    SoundFormat format = SoundFormat::Samples;
    std::string bytes;       // a file to stream, or with SoundFormat::Samples the mixer's own samples
    float gain = 1;          // of a streamed file
    bool isSeamless = false; // the audio thread can repeat it: it is long enough, and has no loop points
};

using SkinSoundPtr = std::shared_ptr<const SkinSound>;

// By slot name.
using SkinSounds = std::map<std::string_view, SkinSoundPtr>;

// The sound that replaces each built-in one, or null.
struct SoundOverrides {
    EnumArray<SoundEffect, SkinSoundPtr, soundEffectCount> effects{};
    EnumArray<LoopedSound, SkinSoundPtr, loopedSoundCount> loops{};
    EnumArray<MusicTrack, SkinSoundPtr, musicTrackDefinitions.values.size()> tracks{};
    EnumArray<BattleTrack, PerIntensity<SkinSoundPtr>, battleTrackDefinitions.values.size()> battleTracks{};

    // Applies one skin over the earlier ones. Within it, the most specific name wins.
    void addLayer(const SkinSounds& sounds);

    friend bool operator==(const SoundOverrides&, const SoundOverrides&) = default;
};

} // namespace tankcity::render
