#include "tankcity/render/particle_system.hpp"

#include "tankcity/sim/upgrades/targeting.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

using sim::EventType;

constexpr int treadSpacing = 5;
constexpr int treadTicks = 54;
constexpr int treadFadeIntervalTicks = 4;
constexpr int ambusherTrackTicks = 110;
constexpr int scorchTicks = 600;
constexpr int smokeTicks = 32;
constexpr int recoilTicks = 5;
constexpr int flashTicks = 4;
constexpr int hitFlashTicks = 5;
constexpr int maxSmokeDamage = 3; // in hits
constexpr int velocityUnitsPerPixel = 16;

void forEachActiveTank(const sim::World& world, auto action) {
    for (const sim::EnemyTank& enemy : world.enemies)
        if (enemy.isActive()) action(enemy);
    for (const sim::PlayerTank& player : world.players)
        if (player.isActive()) action(player);
}

sim::Terrain getTerrainAtPixel(Point pixel, const sim::World& world) {
    return world.map.getBounds().containsPoint(pixel) ? world.map[toCell(pixel)].getTerrain()
                                                      : sim::Terrain::Steel;
}

bool acceptsDecals(Point pixel, const sim::World& world) {
    const sim::Terrain terrain = getTerrainAtPixel(pixel, world);
    return terrain == sim::Terrain::Empty || terrain == sim::Terrain::Ice || terrain == sim::Terrain::Sand;
}

bool showsWake(Point pixel, const sim::World& world) {
    if (!world.mission.hasStoryPieces) return false;
    const sim::Terrain terrain = getTerrainAtPixel(pixel, world);
    return sim::terrainTraits[terrain].isWater ||
           (sim::Terrain::CurrentUp <= terrain && terrain <= sim::Terrain::CurrentLeft);
}

// Returns 0 to maxSmokeDamage. A weak point smokes by the share of its hits that it has taken.
int getSmokeDamage(const sim::EnemyTank& enemy, const sim::World& world) {
    if (const std::optional<sim::Boss>& boss = world.mission.boss; boss && isBossPart(enemy.getKind())) {
        const int totalHits = boss->getPartHits(boss->getPhase());
        return std::clamp((totalHits - enemy.getHitsLeft()) * maxSmokeDamage / totalHits, 0, maxSmokeDamage);
    }
    return std::min(enemy.countHitsTaken(), maxSmokeDamage);
}

void drawRepairSign(DrawList& list, Point center) {
    const std::array bars{Rect{center.x - 2, center.y, 5, 1}, Rect{center.x, center.y - 2, 1, 5}};
    for (const Rect& bar : bars) list.fillRect(bar.inflate(1), colors::leaf);
    for (const Rect& bar : bars) list.fillRect(bar, colors::untinted);
}

} // namespace

void ParticleSystem::emitAmbientParticles(const sim::World& world) {
    for (const sim::EnemyTank& enemy : world.enemies) {
        if (world.mission.hasStoryPieces || enemy.isBulldozer()) emitAbilityParticles(enemy, world);
        if (!enemy.isActive()) continue;
        if (!enemy.isFixture())
            emitTreadMark(enemy, enemy.getAbility() == sim::EnemyAbility::Cloak ? Type::Tracks : Type::Tread,
                          world.tick);
        if (const int damage = getSmokeDamage(enemy, world); damage > 0 && world.tick % (24 / damage) == 0)
            emitSmoke(enemy.getCenter(), world.tick);
    }
    for (const sim::PlayerTank& player : world.players)
        if (player.isActive()) emitTreadMark(player, Type::Tread, world.tick);
    if (const auto* expedition = world.findModeState<sim::ExpeditionMode>();
        expedition != nullptr && expedition->getBaseHitPoints() == 1 && world.tick % 10 == 0)
        emitSmoke(sim::getBaseCenter(world), world.tick);
    if (world.mission.boss) emitBossParticles(*world.mission.boss, world.tick);
}

void ParticleSystem::handleEvent(const sim::Event& event, const sim::World& world) {
    const int tick = world.tick;
    const auto emitExplosion = [&](int shakeTicks) {
        emitBurst(Type::Spark, 10, event.position, tick);
        emitScorchMark(event.position, tick);
        startShake(shakeTicks, tick);
    };
    switch (event.type) {
    case EventType::Fired:
        if (event.weapon == sim::Weapon::Gun) getTankState(event.source).lastShotTick = tick;
        break;
    case EventType::BrickBroken: emitBurst(Type::Debris, 5, event.position, tick); break;
    case EventType::ForestCleared: emitBurst(Type::Leaf, 6, event.position, tick); break;
    case EventType::WallStripped: emitBurst(Type::Debris, 30, event.position, tick); break;
    case EventType::HitAbsorbed:
    case EventType::SteelBroken: emitBurst(Type::Spark, 9, event.position, tick); break;
    case EventType::WallStruck: emitBurst(Type::Spark, 5, event.position, tick); break;
    case EventType::ArmourStruck:
        emitBurst(Type::Spark, 5, event.position, tick);
        if (event.target) getTankState(*event.target).lastHitTick = tick;
        break;
    case EventType::EnemyDestroyed: // an expedition's kills can follow each other without a gap
        emitExplosion(world.mode == sim::GameMode::Expedition && isShakeRecent(tick) ? 0 : 5);
        break;
    case EventType::Rammed:
        emitBurst(Type::Spark, 10, event.position, tick);
        if (!isShakeRecent(tick)) startShake(6, tick);
        break;
    case EventType::BaseHit:
    case EventType::BaseDestroyed:
        emitBurst(Type::Debris, 20, event.position, tick);
        shakeEndTick_ = tick + 30;
        break;
    case EventType::PlayerDestroyed: emitExplosion(14); break;
    default: handleMissionEvent(event, world);
    }
}

void ParticleSystem::emitSmoke(Point origin, int tick) {
    const int velocityX = random_.nextInt(7) - 1;
    airborne_.add({Type::Smoke, {}, origin, {velocityX, -7}, tick, tick + smokeTicks});
}

void ParticleSystem::emitScorchMark(Point center, int tick) {
    scorchMarks_.add({Type::Scorch, {}, center, {}, tick, tick + scorchTicks});
}

void ParticleSystem::startShake(int durationTicks, int tick) {
    if (durationTicks > 0) shakeEndTick_ = std::max(shakeEndTick_, tick + durationTicks);
}

bool ParticleSystem::isShakeRecent(int tick) const {
    constexpr int minShakeGapTicks = 45;
    return shakeEndTick_ > 0 && tick < shakeEndTick_ + minShakeGapTicks;
}

void ParticleSystem::emitBurst(Type type, int particleCount, Point origin, int tick) {
    const int maxSpeed = type == Type::Spark ? 30 : 18;
    for (; particleCount > 0; --particleCount) {
        const int velocityX = random_.nextInt(2 * maxSpeed + 1) - maxSpeed;
        const int velocityY = random_.nextInt(2 * maxSpeed + 1) - maxSpeed;
        const int lifetimeTicks = (type == Type::Spark ? 9 : 16) + random_.nextInt(8);
        airborne_.add({type, {}, origin, {velocityX, velocityY}, tick, tick + lifetimeTicks});
    }
}

// `type` is Tread or Tracks.
void ParticleSystem::emitTreadMark(const sim::Tank& tank, Type type, int tick) {
    Point& lastPosition = getTankState(tank.getId()).lastTreadPosition;
    if (isWithinChebyshevDistance(type == Type::Tread ? treadSpacing : cellSize, lastPosition,
                                  tank.getCenter()))
        return;
    if (isWithinChebyshevDistance(blockSize, lastPosition, tank.getCenter())) { // a longer jump is a spawn
        const Point origin =
            tank.getCenter() - toUnitVector(tank.getFacing()) * (type == Type::Tread ? 6 : 0);
        if (type == Type::Tread)
            treadMarks_.add({type, tank.getFacing(), origin, {}, tick, tick + treadTicks});
        else
            abilityMarks_.add({type, tank.getFacing(), origin, {}, tick, tick + ambusherTrackTicks});
    }
    lastPosition = tank.getCenter();
}

// On water, the marks are foam that drifts apart.
void ParticleSystem::drawTreadMark(DrawList& list, const Particle& particle, const sim::World& world) {
    // All marks fade on the same ticks, so that the other frames need not copy their blocks to the output.
    const int fadeTick = std::max(world.tick - world.tick % treadFadeIntervalTicks, particle.startTick);
    const int ticksLeft = particle.endTick - fadeTick;
    const int lifetimeTicks = particle.endTick - particle.startTick;
    const bool isMarkVertical = isVertical(particle.direction);
    for (const int side : {1, 3}) {
        const Point outward = toUnitVector(rotateClockwise(particle.direction, side));
        if (particle.type == Type::Tracks) {
            const Point center = particle.origin + outward * (cellSize / 2);
            if (getTerrainAtPixel(center, world) != sim::Terrain::Forest)
                list.drawSpriteCentered(
                    getSprite(SpriteId::Tracks, isMarkVertical ? 0 : 1), center,
                    colors::untinted.withAlpha(std::min(255, 510 * ticksLeft / lifetimeTicks)));
            continue;
        }
        const Point track = particle.origin + outward * 6;
        const Rect mark =
            isMarkVertical ? Rect{track.x - 2, track.y - 1, 4, 2} : Rect{track.x - 1, track.y - 2, 2, 4};
        if (acceptsDecals(track, world)) {
            list.fillRect(mark, colors::shade.withAlpha(130 * ticksLeft / lifetimeTicks));
        } else if (const int spread = (lifetimeTicks - ticksLeft) / 10;
                   showsWake(track + outward * spread, world)) {
            list.fillRect(mark.translate(rotateClockwise(particle.direction, side), spread),
                          colors::untinted.withAlpha(240 * ticksLeft / lifetimeTicks));
        }
    }
}

void ParticleSystem::drawParticle(DrawList& list, const Particle& particle, const sim::World& world) {
    const int ticksLeft = particle.endTick - world.tick;
    if (ticksLeft <= 0) return;
    const int ageTicks = world.tick - particle.startTick;
    const int lifetimeTicks = ageTicks + ticksLeft;
    const int travelTicks = particle.type == Type::Smoke
                                ? ageTicks
                                : ageTicks - ageTicks * ageTicks / (2 * lifetimeTicks); // decelerates to 0
    const Point position = particle.origin + Point{particle.velocity.x * travelTicks / velocityUnitsPerPixel,
                                                   particle.velocity.y * travelTicks / velocityUnitsPerPixel};
    if (getTerrainAtPixel(position, world) == sim::Terrain::Forest) return;

    switch (particle.type) {
    case Type::Tread:
    case Type::Tracks: drawTreadMark(list, particle, world); break;
    case Type::Mound:
        list.drawSpriteCentered(getSprite(SpriteId::Mound, std::min(ticksLeft * 4 / lifetimeTicks, 3)),
                                position);
        break;
    case Type::Repair: drawRepairSign(list, position); break;
    case Type::Splash:
    case Type::IceShard: {
        const int size = particle.type == Type::Splash && 3 * ticksLeft > lifetimeTicks ? 2 : 1;
        list.fillRect(
            {position.x, position.y - ageTicks * ticksLeft * 28 / (lifetimeTicks * lifetimeTicks), size, 2},
            particle.endTick % 2 == 0 ? colors::untinted : colors::frost);
        break;
    }
    case Type::Scorch: {
        // Drawn per cell, so that it is masked by walls, water and forest.
        const Sprite sprite = getSprite(SpriteId::Scorch, particle.startTick % 2);
        const Rect spriteRect = centerIn({position.x, position.y, 0, 0}, {sprite.width, sprite.height});
        forEachCellUnder(world.map.getBounds().clip(spriteRect), [&](Cell cell) {
            const Rect part = spriteRect.clip(cell.getRect());
            if (acceptsDecals(cell.getTopLeft(), world))
                list.drawSprite(
                    sprite.getPart({part.x - spriteRect.x, part.y - spriteRect.y, part.width, part.height}),
                    part.getTopLeft(), colors::untinted.withAlpha(std::min(255, ticksLeft * 2)));
        });
        break;
    }
    case Type::Debris:
    case Type::Leaf:
        list.drawSpriteCentered(getSprite(particle.type == Type::Leaf ? SpriteId::Leaf : SpriteId::Debris,
                                          (ageTicks / 3 + particle.endTick) % 4),
                                position -
                                    Point{0, ageTicks * ticksLeft * 12 / (lifetimeTicks * lifetimeTicks)});
        break;
    case Type::Spark:
        list.fillRect({position.x, position.y, 1, 1},
                      ticksLeft > lifetimeTicks / 2 ? colors::untinted : colors::orange);
        break;
    case Type::Dust:
    case Type::Smoke:
        list.drawSpriteCentered(getSprite(SpriteId::Smoke, ageTicks * 4 / lifetimeTicks), position);
        break;
    }
}

void ParticleSystem::drawDecals(DrawList& list, const sim::World& world) const {
    for (const Particle& particle : scorchMarks_.getParticles()) drawParticle(list, particle, world);
    for (const Particle& particle : treadMarks_.getParticles()) drawParticle(list, particle, world);
    for (const Particle& particle : abilityMarks_.getParticles()) drawParticle(list, particle, world);
}

void ParticleSystem::drawAirborne(DrawList& list, const sim::World& world,
                                  AccessibilityOptions accessibility) const {
    for (const Particle& particle : airborne_.getParticles()) drawParticle(list, particle, world);
    if (!accessibility.areFlashesEnabled) return;
    forEachActiveTank(world, [&](const sim::Tank& tank) {
        const int ageTicks = getTicksSinceShot(tank, world.tick).value_or(flashTicks);
        const Point muzzle = tank.getCenter() + toUnitVector(tank.getFacing()) * 11;
        if (ageTicks < flashTicks && getTerrainAtPixel(muzzle, world) != sim::Terrain::Forest)
            list.drawSpriteCentered(
                getSprite(SpriteId::MuzzleFlash, ageTicks / 2 * 4 + static_cast<int>(tank.getFacing())),
                muzzle);
    });
}

std::optional<int> ParticleSystem::getTicksSinceShot(const sim::Tank& tank, int tick) const {
    const std::optional<int> shotTick = getTankState(tank.getId()).lastShotTick;
    return shotTick ? std::optional{tick - *shotTick} : std::nullopt;
}

bool ParticleSystem::wasJustHit(const sim::Tank& tank, int tick) const {
    const std::optional<int> hitTick = getTankState(tank.getId()).lastHitTick;
    return hitTick && tick - *hitTick < hitFlashTicks;
}

bool ParticleSystem::isDazed(const sim::EnemyTank& enemy) const {
    return getTankState(enemy.getId()).hasCharged && enemy.getIntent() == sim::EnemyIntent::Wait;
}

Point ParticleSystem::getRecoilOffset(const sim::Tank& tank, int tick) const {
    return getTicksSinceShot(tank, tick).value_or(recoilTicks) < recoilTicks
               ? toUnitVector(getOpposite(tank.getFacing()))
               : Point{};
}

Point ParticleSystem::getShakeOffset(int tick) const {
    constexpr int weakShakeTicks = 8;
    const int ticksLeft = shakeEndTick_ - tick;
    if (ticksLeft <= 0) return {};
    constexpr EnumArray<int, Point, 4> directions{{Point{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    return directions[ticksLeft / 2 % 4] * (ticksLeft > weakShakeTicks ? 2 : 1);
}

} // namespace tankcity::render
