#include "tankcity/render/skin.hpp"

namespace tankcity::render {
namespace {

bool isStageStartVariant(MusicTrack track) {
    return track == MusicTrack::EasyStart || track == MusicTrack::HardStart || track == MusicTrack::Start1990;
}

} // namespace

SkinSprites splitSheet(const Image& sheet, const SpriteAtlas& atlas) {
    SkinSprites sprites;
    for (const SkinSlot& slot : getSpriteSlots()) {
        const int frameCount = atlas.getFrameCount(slot.spriteId);
        if (frameCount == 0) continue;
        Image image{slot.getImageSize()};
        for (int frame = 0; frame < frameCount; ++frame)
            image.copyFrom(sheet, atlas.getSourceRect(getSprite(slot.spriteId, frame)),
                           slot.getFrameRect(frame).getTopLeft());
        sprites.push_back(std::make_shared<SpriteImage>(slot.spriteId, frameCount, std::move(image)));
    }
    return sprites;
}

void SoundOverrides::addLayer(const SkinSounds& sounds) {
    const auto assignIfPresent = [&](SkinSoundPtr& target, std::string_view fileName) {
        if (const auto sound = sounds.find(toSlotName(fileName)); sound != sounds.end())
            target = sound->second;
    };
    for (const auto& effect : soundEffectDefinitions) assignIfPresent(effects[effect.id], effect.fileName);
    for (const auto& loop : loopedSoundDefinitions) assignIfPresent(loops[loop.id], loop.fileName);
    for (const auto& track : musicTrackDefinitions) {
        if (isStageStartVariant(track.id))
            assignIfPresent(tracks[track.id], musicTrackDefinitions[MusicTrack::StageStart].fileName);
        assignIfPresent(tracks[track.id], track.fileName);
    }
    for (const auto& track : battleTrackDefinitions) {
        for (const MusicIntensity intensity : {MusicIntensity::Normal, MusicIntensity::Urgent}) {
            SkinSoundPtr& target = battleTracks[track.id][intensity];
            assignIfPresent(target, anyBattleSlotName);
            if (isBossTrack(track.id)) assignIfPresent(target, anyBossSlotName);
            assignIfPresent(target, track.fileNames[MusicIntensity::Normal]);
            assignIfPresent(target, track.fileNames[intensity]);
        }
    }
}

} // namespace tankcity::render
