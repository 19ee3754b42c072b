#include "tankcity/match/hit_attribution.hpp"

namespace tankcity::match {
namespace {

// Returns the kind of the source of `event`, if it is a bulldozer or a plough whose blade reaches a tank or a
// cell at the event's position.
std::optional<sim::EnemyKind> findRammingKind(const sim::Event& event, const sim::World& world) {
    if (!world.enemies.contains(event.source.index)) return std::nullopt;
    const sim::EnemyTank& enemy = world.enemies[event.source.index];
    const bool isRamming =
        (enemy.isBulldozer() || enemy.getAbility() == sim::EnemyAbility::Charge) &&
        isWithinChebyshevDistance(blockSize + pieceSize, enemy.getCenter(), event.position);
    return isRamming ? std::optional{enemy.getKind()} : std::nullopt;
}

} // namespace

void HitAttribution::recordEvent(const sim::Event& event, const sim::World& world) {
    using enum sim::EventType;
    if (event.type == TerrainHit) terrainHit_ = event;
    if (event.source.side != sim::Side::Enemies) return;
    const int slot = event.source.index;
    if (event.type == BarrelLit)
        igniterKinds_[slot] = getEnemyKind(event, world);
    else if ((event.type == Fired || event.type == PowerUpTaken) && world.enemies.contains(slot))
        shooterKinds_[slot] = world.enemies[slot].getKind();
}

void HitAttribution::finishTick(const sim::World& world) {
    while (!dueStrikes_.empty()) dueStrikes_.removeLast();
    for (const sim::Strike& strike : world.mission.strikes)
        if (strike.ticksLeft == 1 && strike.kind != sim::StrikeKind::Charge) dueStrikes_.add(strike);
    for (const sim::Strike& strike : world.mission.strikes)
        if (strike.kind == sim::StrikeKind::Charge) dueStrikes_.add(strike);
    terrainHit_.reset();
}

std::optional<sim::StrikeKind> HitAttribution::findStrike(const sim::Event& hit) const {
    if (findTerrain(hit)) return std::nullopt;
    const bool isBarrelProof =
        hit.type == sim::EventType::BaseDestroyed || hit.type == sim::EventType::AllyDestroyed;
    for (const sim::Strike& strike : dueStrikes_) {
        const bool isBarrel = strike.kind == sim::StrikeKind::Barrel;
        if (strike.owner != hit.source || (isBarrel && isBarrelProof)) continue;
        // A hit's position is the center of its target.
        const int reach = blockSize / 2 + (isBarrel ? sim::barrelReachCells * cellSize : 0);
        if (strike.area.inflate(reach).containsPoint(hit.position)) return strike.kind;
    }
    return std::nullopt;
}

std::optional<sim::Terrain> HitAttribution::findTerrain(const sim::Event& hit) const {
    if (!terrainHit_ || hit.source != terrainHit_->source || hit.target != terrainHit_->target)
        return std::nullopt;
    return terrainHit_->terrain;
}

sim::EnemyKind HitAttribution::getEnemyKind(const sim::Event& hit, const sim::World& world) const {
    if (hit.source == sim::bossId) return sim::EnemyKind::BossGun;
    const std::optional<sim::StrikeKind> strike = findStrike(hit);
    if (!strike) return findRammingKind(hit, world).value_or(shooterKinds_[hit.source.index]);
    switch (*strike) {
    case sim::StrikeKind::Barrel: return igniterKinds_[hit.source.index];
    case sim::StrikeKind::Flame: return sim::EnemyKind::Torch;
    case sim::StrikeKind::Mortar: return sim::EnemyKind::Mortar;
    case sim::StrikeKind::Charge: return sim::EnemyKind::Plough;
    case sim::StrikeKind::Cannon:
    case sim::StrikeKind::Crush:
    case sim::StrikeKind::Swipe: break;
    }
    return sim::EnemyKind::BossGun;
}

} // namespace tankcity::match
