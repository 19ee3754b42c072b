#include "tankcity/render/gameplay_audio.hpp"

#include "tankcity/render/breach_warning.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::render {
namespace {

constexpr int finalCountdownSeconds = 10;

// Returns the effect for a cell that has become `terrain` (S29).
std::optional<SoundEffect> getTerrainChangeEffect(sim::Terrain terrain) {
    using enum sim::Terrain;
    switch (terrain) {
    case Bridge: return SoundEffect::BridgeCreak;
    case BrokenBridge: return SoundEffect::BridgeCollapse;
    case ThinIce: return SoundEffect::IceCrack;
    case IceHole: return SoundEffect::IceBreak;
    case Fire: return SoundEffect::FireCrackle;
    case Mine: return SoundEffect::MineLaid;
    case Empty: return SoundEffect::MineBlast; // only a detonated mine reports this change
    case Piston: return SoundEffect::PistonSlam;
    case OpenGate: return SoundEffect::GateOpen;
    case Gate: return SoundEffect::GateClose;
    case Brick: return SoundEffect::Repair;
    default: return std::nullopt;
    }
}

} // namespace

void queueEventEffect(const sim::Event& event, AudioCommands& audio) {
    using enum sim::EventType;
    const bool isCausedByPlayer = event.source.side == sim::Side::Players;
    const auto playIfCausedByPlayer = [&](SoundEffect effect) { // S2
        if (isCausedByPlayer) audio.play(effect);
    };
    switch (event.type) {
    case Fired:
        playIfCausedByPlayer(event.weapon == sim::Weapon::Gun ? SoundEffect::Shot : SoundEffect::LightShot);
        break;
    case BrickBroken:
    case SteelBroken: playIfCausedByPlayer(SoundEffect::BrickHit); break;
    case BulletBlocked:
    case WallStruck: playIfCausedByPlayer(SoundEffect::WallHit); break;
    case Skidded: audio.play(SoundEffect::Skid); break;
    case ArmourStruck: audio.play(SoundEffect::ArmourHit); break;
    case EnemyDestroyed: audio.play(SoundEffect::EnemyExplosion); break;
    case BaseDestroyed: audio.play(SoundEffect::BaseExplosion); [[fallthrough]]; // S7
    case PlayerDestroyed: audio.play(SoundEffect::PlayerExplosion); break;
    case PowerUpAppeared: audio.play(SoundEffect::PowerUpAppears); break;
    case PowerUpTaken: audio.play(isCausedByPlayer ? SoundEffect::Pickup : SoundEffect::EnemyPickup); break;
    case ForestCleared: audio.play(SoundEffect::ForestCleared); break;
    case BaseShielded:
    case HitAbsorbed: audio.play(SoundEffect::HitAbsorbed); break;
    case PlayerSpotted: audio.play(SoundEffect::EnemyAlert); break;
    case WallStripped: audio.play(SoundEffect::WallsDown); break;
    case PlayerJoined:
    case ExtraLife: audio.play(SoundEffect::ExtraLife); break;
    case BulletReflected:
    case ShotDeflected: audio.play(SoundEffect::ShotDeflected); break;
    case BrickCrushed: audio.play(SoundEffect::BrickCrush); break;
    case BladePushed: audio.play(SoundEffect::BladePush); break;
    case BarrelLit: audio.play(SoundEffect::Fuse); break;
    case BarrelBlasted: audio.play(SoundEffect::BarrelBlast); break;
    case MortarFired: audio.play(SoundEffect::MortarLaunch); break;
    case MortarLanded: audio.play(SoundEffect::MortarBlast); break;
    case CannonCharged: audio.play(SoundEffect::CannonCharge); break;
    case CannonFired: audio.play(SoundEffect::CannonShot); break;
    case BossRevved: audio.play(SoundEffect::BossRev); break;
    case BossAdvanced: audio.play(SoundEffect::BossLurch); break;
    case BossPhaseChanged: audio.play(SoundEffect::BossPhaseChange); break;
    case BossDestroyed: audio.play(SoundEffect::BossDestroyed); break;
    case ObjectiveCompleted: audio.play(SoundEffect::ObjectiveCompleted); break;
    case TerrainChanged:
        if (const auto effect = getTerrainChangeEffect(event.terrain)) audio.play(*effect);
        break;
    case TerrainHit:
        if (event.terrain == sim::Terrain::BrokenBridge || event.terrain == sim::Terrain::IceHole)
            audio.play(SoundEffect::Splash);
        break;
    case Burrowed: audio.play(SoundEffect::Burrow); break;
    case ChargeAnnounced:
        audio.play(event.source == sim::bossId ? SoundEffect::BossChargeWarning : SoundEffect::ChargeWarning);
        break;
    case Rammed:
    case ChargeEnded: audio.play(SoundEffect::ChargeCrash); break;
    case FlameAnnounced: audio.play(SoundEffect::FlameWarning); break;
    case FlameFired: audio.play(SoundEffect::FlameBurst); break;
    case SwipeAnnounced: audio.play(SoundEffect::SwipeWarning); break;
    case SwipeLanded: audio.play(SoundEffect::SwipeImpact); break;
    case WallRepaired:
    case EnemyRepaired: audio.play(SoundEffect::Repair); break;
    case BossStunned: audio.play(SoundEffect::BossStunned); break;
    case AllyHit: audio.play(SoundEffect::AllyHit); break;
    case AllyDestroyed: audio.play(SoundEffect::AllyDestroyed); break;
    case BaseHit: audio.play(SoundEffect::BaseHit); break;
    case ShotTurned: audio.play(SoundEffect::Ricochet); break;
    case GadgetPlaced: audio.play(SoundEffect::Deploy); break;
    case ShellLaunched: audio.play(SoundEffect::Lob); break;
    case BlastLanded: audio.play(SoundEffect::FriendlyBlast); break;
    case BeamFired: audio.play(SoundEffect::Beam); break;
    case JetFired: audio.play(SoundEffect::Jet); break;
    case ArcStruck: audio.play(SoundEffect::Arc); break;
    case FrostSpread: audio.play(SoundEffect::Frost); break;
    case ShockwaveSpread: audio.play(SoundEffect::Shockwave); break;
    case AlarmRang: audio.play(SoundEffect::Siren); break;
    case PartnerStunned:
    case PlayerOut: break;
    }
}

namespace {

// True once per second for the last 3 seconds before a duel's walls fall, and for the round's last 10.
bool isDuelCountdownTick(const sim::World& world) {
    const auto* duel = world.findModeState<sim::VersusMode>();
    if (duel == nullptr || duel->getRoundResult()) return false;
    const int ticksLeft = sim::VersusMode::getTicksLeft(world);
    const auto isWithinSeconds = [&](int seconds, int deadlineTicksLeft) {
        return deadlineTicksLeft < ticksLeft &&
               ticksLeft <= deadlineTicksLeft + seconds * sim::ticksPerSecond;
    };
    return ticksLeft % sim::ticksPerSecond == 0 &&
           (isWithinSeconds(3, sim::wallsDownTicks) || isWithinSeconds(finalCountdownSeconds, 0));
}

// True once per second for the last 10 seconds of a Survive objective.
bool isSurviveCountdownTick(const sim::World& world) {
    if (world.mission.objective != sim::Objective::Survive || world.phase != sim::StagePhase::Fighting ||
        world.isLossCertain(sim::defendingTeam))
        return false;
    const int secondsLeft = sim::getObjectiveProgress(world).remaining;
    return world.tick % sim::ticksPerSecond == 0 && secondsLeft > 0 && secondsLeft <= finalCountdownSeconds;
}

BattleTrack getThemeTrack(sim::Theme theme) {
    switch (theme) {
    case sim::Theme::Village:
    case sim::Theme::Town: return BattleTrack::Town;
    case sim::Theme::Meadow:
    case sim::Theme::River: return BattleTrack::River;
    case sim::Theme::Forest: return BattleTrack::Forest;
    case sim::Theme::Snowfield:
    case sim::Theme::Winter: return BattleTrack::Winter;
    case sim::Theme::Dunes:
    case sim::Theme::Desert: return BattleTrack::Desert;
    case sim::Theme::Foundry: return BattleTrack::Foundry;
    case sim::Theme::Fortress: return BattleTrack::Fortress;
    }
    std::unreachable();
}

BattleTrack getBossTrack(sim::BossKind kind) {
    switch (kind) {
    case sim::BossKind::SiegeTank: return BattleTrack::SiegeTank;
    case sim::BossKind::Gunboat: return BattleTrack::Gunboat;
    case sim::BossKind::Logger: return BattleTrack::Logger;
    case sim::BossKind::Icebreaker: return BattleTrack::Icebreaker;
    case sim::BossKind::Scorpion: return BattleTrack::Scorpion;
    case sim::BossKind::Factory: return BattleTrack::Factory;
    case sim::BossKind::Citadel: return BattleTrack::Citadel;
    }
    std::unreachable();
}

std::optional<BattleMusic> selectBossMusic(const sim::Boss& boss) {
    if (boss.isDestroyed()) return std::nullopt;
    const bool isLastPhase = boss.getPhaseIndex() + 1 == std::ssize(boss.getDefinition().phases);
    return BattleMusic{getBossTrack(boss.getKind()),
                       isLastPhase ? MusicIntensity::Urgent : MusicIntensity::Normal};
}

// The enemy count applies only to Defend and Hold, because the wave repeats under the other objectives (S28).
bool isObjectiveNearlyComplete(const sim::World& world) {
    constexpr int maxUrgentEnemyCount = 3;
    constexpr int maxUrgentSeconds = 15; // so that the next bar line precedes the countdown
    constexpr int maxUrgentTargetCount = 1;
    switch (world.mission.objective) {
    case sim::Objective::Defend:
    case sim::Objective::Hold:
        return world.getModeDefinition().hasEnemies && world.countRemainingEnemies() <= maxUrgentEnemyCount;
    case sim::Objective::Survive: return sim::getObjectiveProgress(world).remaining <= maxUrgentSeconds;
    case sim::Objective::Raid: return sim::getObjectiveProgress(world).remaining <= maxUrgentTargetCount;
    case sim::Objective::Escort:      // see isAllyNearlyLost()
    case sim::Objective::Boss: break; // see selectBossMusic()
    }
    return false;
}

// True if the ally has at most a third of its hits left (S32).
bool isAllyNearlyLost(const sim::Mission& mission) {
    return mission.ally && 3 * mission.ally->getHitsLeft() <= mission.ally->getTotalHits();
}

bool isBattleUrgent(const sim::World& world, const sim::Level& level) {
    return isObjectiveNearlyComplete(world) || isAllyNearlyLost(world.mission) ||
           std::ranges::any_of(listTeams(world.mode), [&](sim::TeamId team) {
               const Cell baseCell = world.layout.getBaseCell(team);
               return countOpenBaseSides(world.map, baseCell) > countOpenBaseSides(level.map, baseCell);
           });
}

} // namespace

void queueGameplayEffects(const sim::World& world, const sim::Events& events, AudioCommands& audio) {
    for (const sim::Event& event : events) queueEventEffect(event, audio);
    if (isDuelCountdownTick(world) || isSurviveCountdownTick(world)) audio.play(SoundEffect::Countdown);
}

void setEngineLoops(const sim::World& world, AudioCommands& audio) {
    const auto isDriving = [](const sim::PlayerTank& player) {
        return !player.isOut() && player.holdsDirection();
    };
    audio.loops[LoopedSound::PlayerEngine] = std::ranges::any_of(world.players, isDriving);
    audio.loops[LoopedSound::EnemyEngine] =
        world.phase == sim::StagePhase::Fighting && world.getModeDefinition().hasEnemies;
}

std::optional<BattleMusic> selectBattleMusic(const sim::World& world, const sim::Level& level) {
    if (world.hasOutcome()) return std::nullopt;
    if (world.mission.boss) return selectBossMusic(*world.mission.boss);
    return BattleMusic{world.getModeDefinition().isCompetitive() ? BattleTrack::Versus
                                                                 : getThemeTrack(level.theme),
                       isBattleUrgent(world, level) ? MusicIntensity::Urgent : MusicIntensity::Normal};
}

MusicTrack getOpeningTrack(sim::GameMode mode, sim::StageRules rules) {
    switch (mode) {
    case sim::GameMode::Duel:
    case sim::GameMode::FreeForAll: return MusicTrack::RoundStart;
    case sim::GameMode::Expedition:
    case sim::GameMode::Endless: return MusicTrack::EndlessStart;
    case sim::GameMode::Campaign: break;
    }
    if (rules.ruleSet == sim::RuleSet::Tank1990) return MusicTrack::Start1990;
    switch (rules.difficulty) {
    case sim::Difficulty::Easy: return MusicTrack::EasyStart;
    case sim::Difficulty::Hard: return MusicTrack::HardStart;
    case sim::Difficulty::Normal: break;
    }
    return MusicTrack::StageStart;
}

} // namespace tankcity::render
