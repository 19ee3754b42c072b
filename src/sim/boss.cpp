#include "tankcity/sim/boss.hpp"

#include "tankcity/sim/boss_attacks.hpp"
#include "tankcity/sim/enemy_hits.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {
namespace {

constexpr int firstAttackTicks = 240;
constexpr int firstMoveTicks = 120;

int sumPartHits(const World& world) {
    int hitCount = 0;
    forEachBossPart(world.enemies, [&](const EnemyTank& part) { hitCount += part.getHitsLeft(); });
    return hitCount;
}

} // namespace

bool isBossStrikePending(StrikeKind kind, const World& world) {
    return std::ranges::contains(world.mission.strikes, kind, &Strike::kind);
}

FixedVector<Cell, 4> Boss::listPartBlocks() const {
    FixedVector<Cell, 4> blocks;
    for (int index = 0; const char symbol : getPhase().partPattern) {
        if (symbol == 'x')
            blocks.add({placement_.cell.column + index % 3 * 2, placement_.cell.row + index / 3 * 2});
        ++index;
    }
    return blocks;
}

int Boss::countHitsFromPhase(int phaseIndex) const {
    int hitCount = 0;
    for (const BossPhaseDefinition& phase :
         getDefinition().phases.subspan(static_cast<std::size_t>(phaseIndex)))
        hitCount += phase.getPartCount() * getPartHits(phase);
    return hitCount;
}

int Boss::countHitsLeft(const World& world) const {
    return sumPartHits(world) + countHitsFromPhase(phaseIndex_ + 1);
}

void Boss::deploy(World& world) {
    playerCount_ = world.players.size();
    hitPercent_ = getWeakPointHitPercent(world);
    attackDelayTicks_ = firstAttackTicks;
    moveDelayTicks_ = firstMoveTicks;
    beginPhase(world);
}

void Boss::beginPhase(World& world) {
    phaseStartTick_ = world.tick;
    attackCount_ = 0;
    for (const Cell block : listPartBlocks())
        addFixture(getPhase().partKind, block, getPartHits(getPhase()), world);
    stampHull(world);
}

void Boss::stampHull(World& world) const {
    world.map.fill(getBodyRect(), Terrain::Boss);
    forEachBossPart(world.enemies,
                    [&](const EnemyTank& part) { world.map.fill(part.getHitbox(), Terrain::Empty); });
}

void Boss::closeHull(World& world) const {
    for (const EnemyTank& enemy : world.enemies)
        if (isBossPart(enemy.getKind()) && !enemy.isActive()) stampHull(world);
}

void Boss::update(World& world, Events& events) {
    if (!events.empty()) updatePhase(world, events); // a weak point falls only on a tick that has events
    if (isDestroyed_ || world.enemiesAreFrozen() || world.isLost()) return;

    updateMovement(world, events);
    if (isStunned() || chargeCellsLeft_ > 0 || --attackDelayTicks_ > 0) return;
    attackDelayTicks_ = 0;
    if (isBossStrikePending(StrikeKind::Crush, world)) return; // it never moves under its own aim
    const BossPhaseDefinition& phase = getPhase();
    attackDelayTicks_ = phase.attackIntervalTicks * world.rules.getDifficultyConfig().threatDelayFactor;
    performBossAttack(phase.attacks[static_cast<std::size_t>(attackCount_++) % phase.attacks.size()], *this,
                      world, events);
}

// Z5
void Boss::updatePhase(World& world, Events& events) {
    closeHull(world);
    if (isDestroyed_ || sumPartHits(world) > 0) return;

    const auto nextPhases = getDefinition().phases.subspan(static_cast<std::size_t>(phaseIndex_) + 1);
    if (nextPhases.empty()) {
        isDestroyed_ = true;
        phaseStartTick_ = world.tick;
    } else if (world.enemies.size() + nextPhases.front().getPartCount() <= maxEnemiesAtOnce) {
        ++phaseIndex_;
        beginPhase(world);
    } else {
        return;
    }
    events.push_back({.type = isDestroyed_ ? EventType::BossDestroyed : EventType::BossPhaseChanged,
                      .position = getBodyRect().getCenter(),
                      .source = bossId,
                      .area = getBodyRect()});
}

} // namespace tankcity::sim
