// The members of ParticleSystem that emit the particles of the story's pieces.
#include "tankcity/render/boss_explosion.hpp"
#include "tankcity/render/boss_sprites.hpp"
#include "tankcity/render/bulldozer_effects.hpp"
#include "tankcity/render/enemy_effects.hpp"
#include "tankcity/render/particle_system.hpp"
#include "tankcity/render/rect_edges.hpp"
#include "tankcity/render/strike_source.hpp"

#include <utility>

namespace tankcity::render {

void ParticleSystem::handleMissionEvent(const sim::Event& event, const sim::World& world) {
    using enum sim::EventType;
    constexpr int diveTicks = 40;
    const int tick = world.tick;
    switch (event.type) {
    case ShotDeflected: emitBurst(Type::Spark, 16, event.position, tick); break;
    case BladePushed:
    case BarrelLit: emitBurst(Type::Spark, 6, event.position, tick); break;
    case BrickCrushed: emitBurst(Type::Debris, 3, event.position, tick); break;
    case BarrelBlasted:
        emitBurst(Type::Spark, 4, event.position, tick);
        // A group of barrels has eight or more of these events, and needs one mark.
        if (std::exchange(lastBarrelBlastTick_, tick) != tick) emitImpact(event.position, 14, tick);
        break;
    case MortarFired:
        if (const std::optional<Rect> attacker =
                findAttackerRect(event.source, sim::StrikeKind::Mortar, world))
            emitBurst(Type::Dust, 4, attacker->getCenter(), tick);
        break;
    case MortarLanded: emitImpact(event.position, 10, tick); break;
    case CannonFired:
        emitImpact(
            getEdgeCenter(event.area, getStrikeDirection(event, sim::StrikeKind::Cannon, world), cellSize),
            16, tick);
        break;
    case SwipeLanded:
        emitBurst(Type::Dust, 8, event.position, tick);
        startShake(10, tick);
        break;
    case ChargeEnded:
        emitBurst(Type::Spark, 14, event.position, tick);
        emitBurst(Type::Dust, 4, event.position, tick);
        startShake(8, tick);
        break;
    case BossAdvanced:
        if (world.mission.boss) emitBossTrail(*world.mission.boss, tick);
        break;
    case BossStunned:
    case BossPhaseChanged:
        emitBurst(Type::Spark, 30, event.position, tick);
        startShake(30, tick);
        break;
    case Burrowed:
        emitBurst(Type::Dust, 6, event.position, tick);
        abilityMarks_.add({Type::Mound, {}, event.position, {}, tick, tick + diveTicks});
        break;
    case EnemyRepaired:
        for (const Point offset : {Point{-6, 2}, {0, -3}, {6, 2}})
            emitRepairSign(event.position + offset, tick);
        break;
    case AllyHit:
        emitBurst(Type::Spark, 16, event.position, tick);
        startShake(10, tick);
        break;
    case AllyDestroyed: emitImpact(event.position, 30, tick); break;
    case TerrainChanged: handleTerrainChange(event, tick); break;
    case TerrainHit:
        if (sim::terrainTraits[event.terrain].isWater) emitBurst(Type::Splash, 24, event.position, tick);
        break;
    default: break;
    }
}

// An area of terrain has an event for each cell, so each emits little.
void ParticleSystem::handleTerrainChange(const sim::Event& event, int tick) {
    using enum sim::Terrain;
    switch (event.terrain) {
    case Bridge: emitBurst(Type::Debris, 1, event.position, tick); break;
    case BrokenBridge:
    case IceHole: emitBurst(Type::Splash, 3, event.position, tick); break;
    case ThinIce: emitBurst(Type::IceShard, 2, event.position, tick); break;
    case Fire: emitSmoke(event.position, tick); break;
    case Brick: emitRepairSign(event.position, tick); break;
    case Mine:
    case Piston: emitBurst(Type::Dust, 1, event.position, tick); break;
    case Gate:
    case OpenGate: emitBurst(Type::Spark, 2, event.position, tick); break;
    case Empty: emitBurst(Type::Spark, 12, event.position, tick); break; // a mine has detonated
    default: break;
    }
}

void ParticleSystem::emitImpact(Point center, int shakeTicks, int tick) {
    emitBurst(Type::Spark, 12, center, tick);
    emitBurst(Type::Debris, 6, center, tick);
    emitScorchMark(center, tick);
    startShake(shakeTicks, tick);
}

void ParticleSystem::emitRepairSign(Point origin, int tick) {
    constexpr int lifetimeTicks = 30;
    airborne_.add({Type::Repair, {}, origin, {0, -8}, tick, tick + lifetimeTicks});
}

void ParticleSystem::emitAbilityParticles(const sim::EnemyTank& enemy, const sim::World& world) {
    const int tick = world.tick;
    bool& hasCharged = getTankState(enemy.getId()).hasCharged;
    hasCharged = enemy.isActive() &&
                 (enemy.isCharging() || (hasCharged && enemy.getIntent() == sim::EnemyIntent::Wait));
    if (isBladeWorking(enemy, world)) emitBladeDust(enemy, tick);
    if ((isRevving(enemy, world) || isDashing(enemy, world)) && tick % 4 == 0)
        emitBurst(Type::Dust, 1, getEdgeCenter(enemy.getHitbox(), getOpposite(enemy.getFacing())), tick);
    if (enemy.getAbility() == sim::EnemyAbility::Burrow && enemy.getState() == sim::TankState::Spawning &&
        tick % 6 == 0)
        emitBurst(Type::Debris, 1, enemy.getCenter(), tick);
}

// Sparks fly from each end of the blade in turn.
void ParticleSystem::emitBladeDust(const sim::EnemyTank& bulldozer, int tick) {
    constexpr int intervalTicks = 5;
    if (tick % intervalTicks != 0) return;
    const Direction side = rotateClockwise(bulldozer.getFacing(), tick / intervalTicks % 2 == 0 ? 1 : 3);
    emitBurst(Type::Spark, 2,
              bulldozer.getCenter() + toUnitVector(bulldozer.getFacing()) * 8 + toUnitVector(side) * 6, tick);
}

// Only an advance shakes the playfield, since the other moves are too frequent for that.
void ParticleSystem::emitBossTrail(const sim::Boss& boss, int tick) {
    const Direction direction = boss.getLastMoveDirection();
    const sim::Terrain wake = boss.getDefinition().wake;
    const Point front = getEdgeCenter(boss.getBodyRect(), direction);
    for (const int offset : {-20, 0, 20}) {
        const Point origin = front + toUnitVector(rotateClockwise(direction, 1)) * offset;
        if (wake == sim::Terrain::Water)
            emitBurst(Type::Splash, 4, origin, tick);
        else
            emitBurst(wake == sim::Terrain::Ice ? Type::IceShard : Type::Dust, 2, origin, tick);
    }
    if (boss.getPhase().movement == sim::BossMovement::Advance) startShake(12, tick);
}

// The weak points of the first phase smoke in turn, once that is over.
void ParticleSystem::emitBossParticles(const sim::Boss& boss, int tick) {
    constexpr int smokeIntervalTicks = 8;
    const Rect body = boss.getBodyRect();
    if (boss.getPhaseIndex() > 0 && tick % smokeIntervalTicks == 0) {
        const sim::BossPhaseDefinition& firstPhase = boss.getDefinition().phases.front();
        forEachPartOffset(firstPhase, [&](int partIndex, Point offset) {
            if (partIndex == tick / smokeIntervalTicks % firstPhase.getPartCount())
                emitSmoke(makeBlockRect(body.getTopLeft() + offset).getCenter(), tick);
        });
    }
    const std::optional<int> ageTicks = getTicksSinceDestruction(boss, tick);
    if (!ageTicks || *ageTicks > bossFinalBlastTicks || *ageTicks % bossChainIntervalTicks != 0) return;
    if (*ageTicks == bossFinalBlastTicks) {
        emitBurst(Type::Debris, 40, body.getCenter(), tick);
        emitBurst(Type::Spark, 50, body.getCenter(), tick);
        startShake(30, tick);
    } else {
        emitBurst(Type::Spark, 10, getChainExplosionCenter(boss, *ageTicks / bossChainIntervalTicks), tick);
        startShake(bossChainIntervalTicks + 1, tick);
    }
}

} // namespace tankcity::render
