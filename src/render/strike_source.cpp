#include "tankcity/render/strike_source.hpp"

#include "tankcity/sim/sight.hpp"

namespace tankcity::render {
namespace {

bool canMakeStrike(const sim::EnemyTank& enemy, sim::StrikeKind kind) {
    switch (kind) {
    case sim::StrikeKind::Flame: return enemy.getAbility() == sim::EnemyAbility::Flame;
    case sim::StrikeKind::Mortar: return enemy.getAbility() == sim::EnemyAbility::Lob;
    case sim::StrikeKind::Charge: return enemy.isCharging();
    default: return false;
    }
}

bool canMakeStrike(const sim::Boss& boss, sim::StrikeKind kind) {
    if (kind == sim::StrikeKind::Charge) return boss.getPhase().movement == sim::BossMovement::Charge;
    return kind != sim::StrikeKind::Flame;
}

} // namespace

std::optional<Rect> findAttackerRect(sim::TankId owner, sim::StrikeKind kind, const sim::World& world) {
    for (const sim::EnemyTank& enemy : world.enemies)
        if (enemy.getId() == owner && enemy.isActive() && canMakeStrike(enemy, kind))
            return enemy.getHitbox();
    const std::optional<sim::Boss>& boss = world.mission.boss;
    if (boss && owner == sim::bossId && canMakeStrike(*boss, kind)) return boss->getBodyRect();
    return std::nullopt;
}

Direction getStrikeDirection(const sim::Event& event, sim::StrikeKind kind, const sim::World& world) {
    const std::optional<Rect> attacker = findAttackerRect(event.source, kind, world);
    if (attacker) return sim::getDirectionTo(event.area.getCenter() - attacker->getCenter());
    return event.area.width > event.area.height ? Direction::Right : Direction::Down;
}

} // namespace tankcity::render
