#include "tankcity/render/sound_bank.hpp"

#include "tankcity/sim/boss_definitions.hpp"

#include <utility>

namespace tankcity::render {
namespace {

constexpr SoundBank makeBank(std::initializer_list<SoundEffect> effects) {
    SoundBank bank;
    for (const SoundEffect effect : effects) bank.set(std::to_underlying(effect));
    return bank;
}

constexpr SoundBank mortarBank = makeBank(
    {SoundEffect::MortarLaunch, SoundEffect::MortarBlast, SoundEffect::BrickCrush, SoundEffect::FireCrackle});

SoundBank getTerrainBank(sim::Terrain terrain) {
    using enum SoundEffect;
    switch (terrain) {
    case sim::Terrain::Barrel: return makeBank({Fuse, BarrelBlast, BrickCrush, FireCrackle});
    case sim::Terrain::Bridge:
    case sim::Terrain::BrokenBridge: return makeBank({BridgeCreak, BridgeCollapse, Splash});
    case sim::Terrain::ThinIce:
    case sim::Terrain::IceHole: return makeBank({IceCrack, IceBreak, Splash});
    case sim::Terrain::Fire: return makeBank({FireCrackle});
    case sim::Terrain::Mine: return makeBank({MineLaid, MineBlast});
    case sim::Terrain::Piston: return makeBank({PistonSlam});
    case sim::Terrain::Gate:
    case sim::Terrain::OpenGate: return makeBank({GateOpen, GateClose});
    default: return {};
    }
}

SoundBank getEnemyBank(sim::EnemyKind kind) {
    using enum SoundEffect;
    if (kind == sim::EnemyKind::Bulldozer) return makeBank({BladePush, BrickCrush, ShotDeflected});
    switch (sim::enemyTraits[kind].ability) {
    case sim::EnemyAbility::Flame: return makeBank({FlameWarning, FlameBurst, BrickCrush, FireCrackle});
    case sim::EnemyAbility::Charge: return makeBank({ChargeWarning, ChargeCrash, BrickCrush, ShotDeflected});
    case sim::EnemyAbility::Burrow: return makeBank({Burrow, BrickCrush});
    case sim::EnemyAbility::LayMines: return getTerrainBank(sim::Terrain::Mine);
    case sim::EnemyAbility::Repair: return makeBank({Repair});
    case sim::EnemyAbility::Lob: return mortarBank;
    case sim::EnemyAbility::None:
    case sim::EnemyAbility::Swim:
    case sim::EnemyAbility::Cloak:
    case sim::EnemyAbility::Sentry: break;
    }
    return {};
}

SoundBank getBossAttackBank(sim::BossAttack attack, sim::EnemyKind launchedKind) {
    using enum SoundEffect;
    switch (attack) {
    case sim::BossAttack::Cannon:
    case sim::BossAttack::Cross: return makeBank({CannonCharge, CannonShot});
    case sim::BossAttack::Mortar:
    case sim::BossAttack::Bombard: return mortarBank;
    case sim::BossAttack::Swipe: return makeBank({SwipeWarning, SwipeImpact});
    case sim::BossAttack::Launch: return getEnemyBank(launchedKind);
    case sim::BossAttack::Rebuild: return makeBank({Repair});
    }
    std::unreachable();
}

SoundBank getBossBank(sim::BossKind kind) {
    using enum SoundEffect;
    SoundBank bank = makeBank({BossPhaseChange, BossDestroyed, BrickCrush, ShotDeflected});
    for (const sim::BossPhaseDefinition& phase : sim::bossDefinitions[kind].phases) {
        if (phase.movement == sim::BossMovement::Charge)
            bank |= makeBank({BossChargeWarning, BossStunned, ChargeCrash, BossLurch});
        else if (phase.movement != sim::BossMovement::None)
            bank |= makeBank({BossRev, BossLurch});
        for (const sim::BossAttack attack : phase.attacks)
            bank |= getBossAttackBank(attack, phase.launchedKind);
    }
    return bank;
}

// The effects of upgrades, of hazards, and of the choice between two stages.
SoundBank getExpeditionBank() {
    using enum SoundEffect;
    return mortarBank | makeBank({Arc, BaseHit, Beam, ChargeCrash, Deploy, ForestCleared, FriendlyBlast,
                                  Frost, Jet, LightShot, Lob, MasteryGained, Repair, Ricochet, Shockwave,
                                  ShotDeflected, Siren, UpgradePicked});
}

} // namespace

SoundBank getCommonSoundBank() {
    using enum SoundEffect;
    static constexpr SoundBank bank = makeBank({AchievementUnlocked,
                                                Alarm,
                                                ArmourHit,
                                                BaseExplosion,
                                                BrickHit,
                                                Countdown,
                                                EnemyAlert,
                                                EnemyExplosion,
                                                ExtraLife,
                                                HitAbsorbed,
                                                Marker,
                                                MenuBack,
                                                MenuMove,
                                                MenuSelect,
                                                Pause,
                                                Pickup,
                                                PlayerExplosion,
                                                PowerUpAppears,
                                                Shot,
                                                Shutter,
                                                Skid,
                                                WallHit});
    return bank;
}

SoundBank selectSoundBank(const sim::World& world, const sim::Level& level) {
    using enum SoundEffect;
    SoundBank bank = getCommonSoundBank();
    for (const sim::Tile tile : level.map.getTiles())
        if (tile.getTerrain() >= sim::Terrain::Barrel) bank |= getTerrainBank(tile.getTerrain());
    for (const sim::Arrival& arrival : level.wave.arrivals) bank |= getEnemyBank(arrival.kind);
    if (level.mission.boss) bank |= getBossBank(level.mission.boss->kind);
    if (level.mission.ally) bank |= makeBank({AllyHit, AllyDestroyed});
    if (level.mission.getObjective() != sim::Objective::Defend) bank |= makeBank({ObjectiveCompleted});
    if (world.rules.ruleSet == sim::RuleSet::Tank1990)
        bank |= makeBank({EnemyPickup, ForestCleared, WallsDown});
    if (world.getModeDefinition().isCompetitive()) bank |= makeBank({WallsDown});
    if (world.mode == sim::GameMode::Expedition) bank |= getExpeditionBank();
    return bank;
}

} // namespace tankcity::render
