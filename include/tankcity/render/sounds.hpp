#pragma once

#include "tankcity/render/keyed_table.hpp"

#include <cstdint>
#include <string_view>

// The sounds that the game needs, and their files in assets/sounds.
namespace tankcity::render {

enum class SoundEffect : std::uint8_t {
    AchievementUnlocked,
    Alarm,
    AllyDestroyed,
    AllyHit,
    Arc,
    ArmourHit,
    BarrelBlast,
    BaseExplosion,
    BaseHit,
    BeaconLit,
    Beam,
    BladePush,
    BossChargeWarning,
    BossDestroyed,
    BossLurch,
    BossPhaseChange,
    BossRev,
    BossStunned,
    BrickCrush,
    BrickHit,
    BridgeCollapse,
    BridgeCreak,
    Burrow,
    CannonCharge,
    CannonShot,
    ChargeCrash,
    ChargeWarning,
    Countdown,
    Deploy,
    EnemyAlert,
    EnemyExplosion,
    EnemyPickup,
    ExtraLife,
    FireCrackle,
    FlameBurst,
    FlameWarning,
    ForestCleared,
    FriendlyBlast,
    Frost,
    Fuse,
    GateClose,
    GateOpen,
    HitAbsorbed,
    IceBreak,
    IceCrack,
    Jet,
    KillBonus,
    LightShot,
    Lob,
    Marker,
    MasteryGained,
    MedalEarned,
    MenuBack,
    MenuMove,
    MenuSelect,
    MineBlast,
    MineLaid,
    MortarBlast,
    MortarLaunch,
    ObjectiveCompleted,
    Pause,
    Pickup,
    PistonSlam,
    PlayerExplosion,
    PowerUpAppears,
    Repair,
    Ricochet,
    Shockwave,
    Shot,
    ShotDeflected,
    Shutter,
    Siren,
    Skid,
    Splash,
    SwipeImpact,
    SwipeWarning,
    TallyTick,
    UpgradePicked,
    WallHit,
    WallsDown,
};

struct SoundEffectDefinition {
    SoundEffect id{};
    std::string_view fileName;
    int priority = 0; // when every channel is busy, an effect replaces one of lower priority (S1)
};

inline constexpr auto soundEffectDefinitions = makeKeyedTable<SoundEffectDefinition>({
    {SoundEffect::Pause, "pause.wav", 250},
    {SoundEffect::ExtraLife, "extra-life.wav", 240},
    {SoundEffect::ObjectiveCompleted, "objective-completed.wav", 238},
    {SoundEffect::AchievementUnlocked, "achievement-unlocked.wav", 237},
    {SoundEffect::BeaconLit, "beacon-lit.wav", 236},
    {SoundEffect::MedalEarned, "medal-earned.wav", 234},
    {SoundEffect::MasteryGained, "mastery-gained.wav", 233},
    {SoundEffect::UpgradePicked, "upgrade-picked.wav", 232},
    {SoundEffect::Pickup, "pickup.wav", 230},
    {SoundEffect::BaseHit, "base-hit.wav", 228},
    {SoundEffect::BossDestroyed, "boss-destroyed.wav", 226},
    {SoundEffect::BossPhaseChange, "boss-phase-change.wav", 224},
    {SoundEffect::AllyDestroyed, "ally-destroyed.wav", 222},
    {SoundEffect::PlayerExplosion, "player-explosion.wav", 220},
    {SoundEffect::BossStunned, "boss-stunned.wav", 218},
    {SoundEffect::AllyHit, "ally-hit.wav", 212},
    {SoundEffect::Alarm, "alarm.wav", 210},
    {SoundEffect::BossChargeWarning, "boss-charge-warning.wav", 209},
    {SoundEffect::BladePush, "blade-push.wav", 208},
    {SoundEffect::SwipeWarning, "swipe-warning.wav", 207},
    {SoundEffect::CannonCharge, "cannon-charge.wav", 206},
    {SoundEffect::ChargeWarning, "charge-warning.wav", 205},
    {SoundEffect::MortarLaunch, "mortar-launch.wav", 204},
    {SoundEffect::FlameWarning, "flame-warning.wav", 203},
    {SoundEffect::BossRev, "boss-rev.wav", 202},
    {SoundEffect::Fuse, "fuse.wav", 201},
    {SoundEffect::HitAbsorbed, "hit-absorbed.wav", 200},
    {SoundEffect::BridgeCreak, "bridge-creak.wav", 195},
    {SoundEffect::WallsDown, "walls-down.wav", 190},
    {SoundEffect::Siren, "siren.wav", 185},
    {SoundEffect::EnemyPickup, "enemy-pickup.wav", 180},
    {SoundEffect::Marker, "marker.wav", 175},
    {SoundEffect::Countdown, "countdown.wav", 170},
    {SoundEffect::BarrelBlast, "barrel-blast.wav", 168},
    {SoundEffect::SwipeImpact, "swipe-impact.wav", 167},
    {SoundEffect::CannonShot, "cannon-shot.wav", 166},
    {SoundEffect::MineBlast, "mine-blast.wav", 165},
    {SoundEffect::MortarBlast, "mortar-blast.wav", 164},
    {SoundEffect::ChargeCrash, "charge-crash.wav", 163},
    {SoundEffect::BossLurch, "boss-lurch.wav", 162},
    {SoundEffect::FlameBurst, "flame-burst.wav", 161},
    {SoundEffect::PowerUpAppears, "power-up-appears.wav", 160},
    {SoundEffect::BridgeCollapse, "bridge-collapse.wav", 158},
    {SoundEffect::Splash, "splash.wav", 156},
    {SoundEffect::GateOpen, "gate-open.wav", 154},
    {SoundEffect::GateClose, "gate-close.wav", 152},
    {SoundEffect::EnemyExplosion, "enemy-explosion.wav", 150},
    {SoundEffect::Beam, "beam.wav", 148},
    {SoundEffect::Shockwave, "shockwave.wav", 146},
    {SoundEffect::BaseExplosion, "base-explosion.wav", 140},
    {SoundEffect::ShotDeflected, "shot-deflected.wav", 135},
    {SoundEffect::BrickHit, "brick-hit.wav", 130},
    {SoundEffect::WallHit, "wall-hit.wav", 120},
    {SoundEffect::ArmourHit, "armour-hit.wav", 110},
    {SoundEffect::FriendlyBlast, "friendly-blast.wav", 108},
    {SoundEffect::Arc, "arc.wav", 106},
    {SoundEffect::Frost, "frost.wav", 104},
    {SoundEffect::EnemyAlert, "enemy-alert.wav", 100},
    {SoundEffect::Burrow, "burrow.wav", 95},
    {SoundEffect::ForestCleared, "forest-cleared.wav", 90},
    {SoundEffect::Lob, "lob.wav", 88},
    {SoundEffect::Shot, "shot.wav", 80},
    {SoundEffect::Jet, "jet.wav", 78},
    {SoundEffect::BrickCrush, "brick-crush.wav", 75},
    {SoundEffect::Ricochet, "ricochet.wav", 74},
    {SoundEffect::Deploy, "deploy.wav", 72},
    {SoundEffect::Skid, "skid.wav", 70},
    {SoundEffect::Repair, "repair.wav", 69},
    {SoundEffect::MineLaid, "mine-laid.wav", 68},
    {SoundEffect::IceBreak, "ice-break.wav", 67},
    {SoundEffect::IceCrack, "ice-crack.wav", 66},
    {SoundEffect::PistonSlam, "piston-slam.wav", 65},
    {SoundEffect::FireCrackle, "fire-crackle.wav", 64},
    {SoundEffect::LightShot, "light-shot.wav", 62},
    {SoundEffect::TallyTick, "tally-tick.wav", 60},
    {SoundEffect::KillBonus, "kill-bonus.wav", 50},
    {SoundEffect::Shutter, "shutter.wav", 40},
    {SoundEffect::MenuSelect, "menu-select.wav", 30},
    {SoundEffect::MenuBack, "menu-back.wav", 20},
    {SoundEffect::MenuMove, "menu-move.wav", 10},
});
inline constexpr std::size_t soundEffectCount = soundEffectDefinitions.values.size();

enum class LoopedSound : std::uint8_t { PlayerEngine, EnemyEngine, Rewind };

struct LoopedSoundDefinition {
    LoopedSound id{};
    std::string_view fileName;
};

inline constexpr auto loopedSoundDefinitions = makeKeyedTable<LoopedSoundDefinition>({
    {LoopedSound::PlayerEngine, "player-engine.wav"},
    {LoopedSound::EnemyEngine, "enemy-engine.wav"},
    {LoopedSound::Rewind, "rewind.wav"},
});
inline constexpr std::size_t loopedSoundCount = loopedSoundDefinitions.values.size();

enum class MusicTrack : std::uint8_t {
    Title,
    StageStart,
    EasyStart,
    HardStart,
    Start1990,
    EndlessStart,
    RoundStart,
    RoundWon,
    StageClear,
    GameOver,
    HighScore,
    Victory,
    Ending,
    CityMap,
    Silence = UINT8_MAX, // a request to stop the music, which has no row in musicTrackDefinitions
};

enum class Playback : std::uint8_t { Once, Loop };

struct MusicTrackDefinition {
    MusicTrack id{};
    std::string_view fileName;
    Playback playback = Playback::Once;
};

inline constexpr auto musicTrackDefinitions = makeKeyedTable<MusicTrackDefinition>({
    {MusicTrack::Title, "title.ogg", Playback::Loop},
    {MusicTrack::StageStart, "stage-start.ogg", Playback::Once},
    {MusicTrack::EasyStart, "stage-start-easy.ogg", Playback::Once},
    {MusicTrack::HardStart, "stage-start-hard.ogg", Playback::Once},
    {MusicTrack::Start1990, "stage-start-1990.ogg", Playback::Once},
    {MusicTrack::EndlessStart, "endless-start.ogg", Playback::Once},
    {MusicTrack::RoundStart, "round-start.ogg", Playback::Once},
    {MusicTrack::RoundWon, "round-won.ogg", Playback::Once},
    {MusicTrack::StageClear, "stage-clear.ogg", Playback::Once},
    {MusicTrack::GameOver, "game-over.ogg", Playback::Once},
    {MusicTrack::HighScore, "high-score.ogg", Playback::Once},
    {MusicTrack::Victory, "victory.ogg", Playback::Once},
    {MusicTrack::Ending, "ending.ogg", Playback::Loop},
    {MusicTrack::CityMap, "city-map.ogg", Playback::Loop},
});

} // namespace tankcity::render
