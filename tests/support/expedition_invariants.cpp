#include "support/expedition_invariants.hpp"

namespace tankcity::test {

using namespace sim;

namespace {

bool hasEventOfType(const Events& events, EventType type) {
    return std::ranges::contains(events, type, &Event::type);
}

// R4. Terrain names its victim as the source, and a barrel the player who lit it.
bool isHarmFromPlayer(const Event& event, const Events& events) {
    if (event.source.side != Side::Players) return false;
    if (event.type == EventType::PlayerDestroyed)
        return !hasEventOfType(events, EventType::TerrainHit) &&
               !hasEventOfType(events, EventType::BarrelBlasted);
    return event.type == EventType::PartnerStunned || event.type == EventType::BaseHit ||
           event.type == EventType::BaseDestroyed || event.type == EventType::AllyHit;
}

// R4. A bullet that breaks a brick and hits the base on one tick reports no broken brick.
bool hasPlayerDamagedWall(const World& before, const World& world, const Events& events) {
    const auto isDamageBy = [&](Side side) {
        return std::ranges::any_of(events, [&](const Event& event) {
            return event.source.side == side &&
                   (event.type == EventType::BrickBroken || event.type == EventType::BrickCrushed ||
                    event.type == EventType::SteelBroken);
        });
    };
    const Rect baseRect = world.layout.getBaseCell(defendingTeam).getBlockRect().inflate(1);
    for (const Bullet& bullet : world.bullets)
        if (baseRect.containsPoint(bullet.position)) return false;
    return isDamageBy(Side::Players) && !isDamageBy(Side::Enemies) &&
           !hasEventOfType(events, EventType::PlayerJoined) &&
           countWallPieces(world) < countWallPieces(before);
}

bool hasFrozenEnemyFired(const Event& event, const World& before, const World& world) {
    const auto isFrozenIn = [&](const World& state) {
        return state.enemies.contains(event.source.index) && state.enemies[event.source.index].isFrozen();
    };
    return event.type == EventType::Fired && event.source.side == Side::Enemies &&
           event.source.index < maxEnemiesAtOnce && isFrozenIn(before) && isFrozenIn(world);
}

} // namespace

std::string_view findExpeditionViolation(const World& before, const World& world, const Events& events) {
    const auto* previous = before.findModeState<ExpeditionMode>();
    const auto* expedition = world.findModeState<ExpeditionMode>();
    if (previous == nullptr || expedition == nullptr) return "";

    // R2. The grace period can end within the tick.
    const int lostHitPoints = previous->getBaseHitPoints() - expedition->getBaseHitPoints();
    if (lostHitPoints != int{hasEventOfType(events, EventType::BaseHit)} +
                             int{hasEventOfType(events, EventType::BaseDestroyed)})
        return "the base's hit points have changed by other than its hits";
    if (lostHitPoints > 0 && previous->getBaseGraceTicks() > 1) return "the base was hit in its grace period";
    if (hasPlayerDamagedWall(before, world, events)) return "a player has damaged the base's wall";
    for (const Event& event : events) {
        if (isHarmFromPlayer(event, events)) return "a player has harmed a player, an ally or the base";
        if (hasFrozenEnemyFired(event, before, world)) return "a frozen enemy has fired";
        if (event.type == EventType::PowerUpAppeared && !isExpeditionDrop(event.powerUp))
            return "a carrier has dropped other than a helmet, a clock or a grenade";
    }
    for (const Bullet& bullet : world.bullets)
        if (bullet.owner.side == Side::Players) return "a player has fired a classic bullet";
    return "";
}

} // namespace tankcity::test
