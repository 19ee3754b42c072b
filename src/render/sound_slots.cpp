#include "tankcity/core/translation.hpp"
#include "tankcity/render/battle_music.hpp"
#include "tankcity/render/skin_slot.hpp"
#include "tankcity/render/sounds.hpp"

#include <vector>

namespace tankcity::render {
namespace {

template <class Id>
struct SoundDescription {
    Id id{};
    std::string_view text;
};

constexpr auto effectDescriptions = makeKeyedTable<SoundDescription<SoundEffect>>({
    {SoundEffect::AchievementUnlocked, markTranslatable("An achievement is unlocked.")},
    {SoundEffect::Alarm, markTranslatable("The base's wall is breached.")},
    {SoundEffect::AllyDestroyed, markTranslatable("The convoy or the outpost is destroyed.")},
    {SoundEffect::AllyHit, markTranslatable("The convoy or the outpost is hit.")},
    {SoundEffect::Arc, markTranslatable("Lightning strikes an enemy.")},
    {SoundEffect::ArmourHit, markTranslatable("An enemy survives a hit.")},
    {SoundEffect::BarrelBlast, markTranslatable("A barrel explodes.")},
    {SoundEffect::BaseExplosion, markTranslatable("A base is destroyed.")},
    {SoundEffect::BaseHit, markTranslatable("The base loses a hit point in an expedition.")},
    {SoundEffect::BeaconLit, markTranslatable("A beacon lights on Story's map.")},
    {SoundEffect::Beam, markTranslatable("A railgun fires.")},
    {SoundEffect::BladePush, markTranslatable("A bulldozer is about to push.")},
    {SoundEffect::BossChargeWarning, markTranslatable("A boss is about to charge.")},
    {SoundEffect::BossDestroyed, markTranslatable("A boss is destroyed.")},
    {SoundEffect::BossLurch, markTranslatable("A boss advances.")},
    {SoundEffect::BossPhaseChange, markTranslatable("A boss begins its next phase.")},
    {SoundEffect::BossRev, markTranslatable("A boss is about to advance.")},
    {SoundEffect::BossStunned, markTranslatable("A boss is stunned.")},
    {SoundEffect::BrickCrush, markTranslatable("Brick is crushed.")},
    {SoundEffect::BrickHit, markTranslatable("A player's shot breaks a wall.")},
    {SoundEffect::BridgeCollapse, markTranslatable("A bridge collapses.")},
    {SoundEffect::BridgeCreak, markTranslatable("A bridge is about to collapse.")},
    {SoundEffect::Burrow, markTranslatable("A burrower digs.")},
    {SoundEffect::CannonCharge, markTranslatable("A boss's cannon is about to fire.")},
    {SoundEffect::CannonShot, markTranslatable("A boss's cannon fires.")},
    {SoundEffect::ChargeCrash, markTranslatable("A charge ends.")},
    {SoundEffect::ChargeWarning, markTranslatable("A plough is about to charge.")},
    {SoundEffect::Countdown, markTranslatable("Each of the last seconds of a countdown.")},
    {SoundEffect::Deploy, markTranslatable("A player's mine or gun is set down.")},
    {SoundEffect::EnemyAlert, markTranslatable("An enemy sees a player.")},
    {SoundEffect::EnemyExplosion, markTranslatable("An enemy is destroyed.")},
    {SoundEffect::EnemyPickup, markTranslatable("An enemy takes a power-up.")},
    {SoundEffect::ExtraLife, markTranslatable("A player gains a life, or joins.")},
    {SoundEffect::FireCrackle, markTranslatable("Fire spreads.")},
    {SoundEffect::FlameBurst, markTranslatable("A flame is fired.")},
    {SoundEffect::FlameWarning, markTranslatable("A flame is about to be fired.")},
    {SoundEffect::ForestCleared, markTranslatable("A shot clears forest.")},
    {SoundEffect::FriendlyBlast, markTranslatable("A player's mine, shell or shot explodes.")},
    {SoundEffect::Frost, markTranslatable("Frost freezes enemies.")},
    {SoundEffect::Fuse, markTranslatable("A barrel is lit.")},
    {SoundEffect::GateClose, markTranslatable("A gate closes.")},
    {SoundEffect::GateOpen, markTranslatable("A gate opens.")},
    {SoundEffect::HitAbsorbed, markTranslatable("A player's tank survives a hit.")},
    {SoundEffect::IceBreak, markTranslatable("Thin ice breaks.")},
    {SoundEffect::IceCrack, markTranslatable("Thin ice cracks.")},
    {SoundEffect::Jet, markTranslatable("A player's flamethrower fires.")},
    {SoundEffect::KillBonus, markTranslatable("The results give the bonus for the most kills.")},
    {SoundEffect::LightShot, markTranslatable("A drone or a friendly turret fires.")},
    {SoundEffect::Lob, markTranslatable("A player's shell is lobbed.")},
    {SoundEffect::Marker, markTranslatable("An online player marks a spot.")},
    {SoundEffect::MasteryGained, markTranslatable("An upgrade completes a mastery.")},
    {SoundEffect::MedalEarned, markTranslatable("The results give a medal.")},
    {SoundEffect::MenuBack, markTranslatable("A menu is left.")},
    {SoundEffect::MenuMove, markTranslatable("A menu's cursor moves.")},
    {SoundEffect::MenuSelect, markTranslatable("A menu's item is chosen.")},
    {SoundEffect::MineBlast, markTranslatable("A mine explodes.")},
    {SoundEffect::MineLaid, markTranslatable("A mine is laid.")},
    {SoundEffect::MortarBlast, markTranslatable("A mortar's shell lands.")},
    {SoundEffect::MortarLaunch, markTranslatable("A mortar fires.")},
    {SoundEffect::ObjectiveCompleted, markTranslatable("The objective is completed.")},
    {SoundEffect::Pause, markTranslatable("The game is paused.")},
    {SoundEffect::Pickup, markTranslatable("A player takes a power-up.")},
    {SoundEffect::PistonSlam, markTranslatable("A piston slams.")},
    {SoundEffect::PlayerExplosion, markTranslatable("A player's tank is destroyed.")},
    {SoundEffect::PowerUpAppears, markTranslatable("A power-up appears.")},
    {SoundEffect::Repair, markTranslatable("A repairer mends a tank or a wall.")},
    {SoundEffect::Ricochet, markTranslatable("A player's shot turns.")},
    {SoundEffect::Shockwave, markTranslatable("A shockwave spreads.")},
    {SoundEffect::Shot, markTranslatable("A player fires.")},
    {SoundEffect::ShotDeflected, markTranslatable("A shot bounces off.")},
    {SoundEffect::Shutter, markTranslatable("A screenshot is taken.")},
    {SoundEffect::Siren, markTranslatable("The alarm upgrade freezes every enemy.")},
    {SoundEffect::Skid, markTranslatable("A tank skids on ice.")},
    {SoundEffect::Splash, markTranslatable("A tank falls into water.")},
    {SoundEffect::SwipeImpact, markTranslatable("A boss's swipe lands.")},
    {SoundEffect::SwipeWarning, markTranslatable("A boss is about to swipe.")},
    {SoundEffect::TallyTick, markTranslatable("The results count a kill.")},
    {SoundEffect::UpgradePicked, markTranslatable("An upgrade is picked.")},
    {SoundEffect::WallHit, markTranslatable("A player's shot stops at steel or the edge.")},
    {SoundEffect::WallsDown, markTranslatable("The wall round a base falls.")},
});

constexpr auto loopDescriptions = makeKeyedTable<SoundDescription<LoopedSound>>({
    {LoopedSound::PlayerEngine, markTranslatable("Repeats while a player drives.")},
    {LoopedSound::EnemyEngine, markTranslatable("Repeats while enemies are about.")},
    {LoopedSound::Rewind, markTranslatable("Repeats during a rewind.")},
});

constexpr auto trackDescriptions = makeKeyedTable<SoundDescription<MusicTrack>>({
    {MusicTrack::Title, markTranslatable("Repeats on the title and in menus.")},
    {MusicTrack::StageStart,
     markTranslatable("A stage begins. It also stands for the easy, hard and 1990 tunes.")},
    {MusicTrack::EasyStart, markTranslatable("A stage begins on Easy.")},
    {MusicTrack::HardStart, markTranslatable("A stage begins on Hard.")},
    {MusicTrack::Start1990, markTranslatable("A stage begins under the 1990 rules.")},
    {MusicTrack::EndlessStart, markTranslatable("An endless stage begins.")},
    {MusicTrack::RoundStart, markTranslatable("A versus round begins.")},
    {MusicTrack::RoundWon, markTranslatable("A versus round is won.")},
    {MusicTrack::StageClear, markTranslatable("A stage is won.")},
    {MusicTrack::GameOver, markTranslatable("The game is lost.")},
    {MusicTrack::HighScore, markTranslatable("A high score is entered.")},
    {MusicTrack::Victory, markTranslatable("A game is won.")},
    {MusicTrack::Ending, markTranslatable("Repeats during the parade after the last stage.")},
    {MusicTrack::CityMap, markTranslatable("Repeats on Story's map.")},
});

static_assert(effectDescriptions.size() == soundEffectDefinitions.size() &&
                  loopDescriptions.size() == loopedSoundDefinitions.size() &&
                  trackDescriptions.size() == musicTrackDefinitions.size(),
              "each sound needs a description");

std::string_view describeBattleTrack(BattleTrack track) {
    if (isBossTrack(track)) return markTranslatable("Repeats in the battle with this boss.");
    return track == BattleTrack::Versus ? markTranslatable("Repeats in a versus round.")
                                        : markTranslatable("Repeats in battles on this theme.");
}

std::vector<SkinSlot> createSoundSlots() {
    std::vector<SkinSlot> slots{
        {SlotKind::Music, anyBattleSlotName,
         markTranslatable("Repeats in every battle that has no file of its own.")},
        {SlotKind::Music, anyBossSlotName,
         markTranslatable("Repeats in every boss's battle that has no file of its own.")}};
    const auto addSlot = [&](SlotKind kind, std::string_view fileName, std::string_view description) {
        slots.push_back({.kind = kind,
                         .name = toSlotName(fileName),
                         .description = description,
                         .builtInFileName = fileName});
    };
    for (const auto& track : battleTrackDefinitions)
        addSlot(SlotKind::Music, track.fileNames[MusicIntensity::Normal], describeBattleTrack(track.id));
    for (const auto& track : musicTrackDefinitions)
        addSlot(SlotKind::Music, track.fileName, trackDescriptions[track.id].text);
    for (const auto& track : battleTrackDefinitions)
        addSlot(SlotKind::Music, track.fileNames[MusicIntensity::Urgent],
                markTranslatable("Takes over from the battle's tune when the end is near."));
    for (const auto& loop : loopedSoundDefinitions)
        addSlot(SlotKind::Loop, loop.fileName, loopDescriptions[loop.id].text);
    for (const auto& effect : soundEffectDefinitions)
        addSlot(SlotKind::Effect, effect.fileName, effectDescriptions[effect.id].text);
    return slots;
}

} // namespace

std::span<const SkinSlot> getSoundSlots() {
    static const std::vector<SkinSlot> slots = createSoundSlots();
    return slots;
}

} // namespace tankcity::render
