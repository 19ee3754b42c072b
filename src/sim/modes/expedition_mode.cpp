#include "tankcity/sim/modes/expedition_mode.hpp"

#include "tankcity/sim/base_condition.hpp"
#include "tankcity/sim/hazards.hpp"
#include "tankcity/sim/stage_result.hpp"
#include "tankcity/sim/upgrades/combat_context.hpp"
#include "tankcity/sim/upgrades/targeting.hpp"

namespace tankcity::sim {
namespace {

constexpr int baseBlastRadius = 40; // R2

// Returns whether an upgrade has stopped the hit. Those of later players are then kept for the next one.
bool applyBaseHitStimulus(World& world, Events& events) {
    return std::ranges::any_of(world.players, [&](const PlayerTank& player) {
        return applyStimulus({.trigger = EffectTrigger::BaseHit,
                              .playerIndex = player.getId().index,
                              .position = getBaseCenter(world)},
                             world, events);
    });
}

} // namespace

void ExpeditionMode::deploy(World& world) {
    const ExpeditionRules& rules = world.rules.expedition;
    baseHitPoints_ = rules.base.hitPoints;
    applyWallDamage(rules.base, world);
    world.enemyShotsAreFast = rules.hasHazard(Hazard::FastShots);
    arsenal.tanks.values.fill(createTankSystems({})); // for those who join
    for (const PlayerTank& player : world.players)
        arsenal.tanks[player.getIndex()] = createTankSystems(player.getPlayerState().loadout);
}

// This and updateTimers() are out of line, or the flattened advanceWorld() would inline them.
[[gnu::noinline]] void ExpeditionMode::startTick(World& world) {
    stallSlowTanks(world);
}

[[gnu::noinline]] void ExpeditionMode::updateTimers(World& world, Events& events) {
    if (baseGraceTicks_ > 0) --baseGraceTicks_;
    updateHazards(world, events);
    updateArsenal(world, events);
}

bool ExpeditionMode::deflectBullet(const PlayerTank& player, const Bullet& bullet, World& world,
                                   Events& events) {
    Stimulus stimulus = makeTankStimulus(EffectTrigger::FrontBullet, player);
    stimulus.position = bullet.position;
    return bullet.direction == getOpposite(player.getFacing()) && applyStimulus(stimulus, world, events);
}

bool ExpeditionMode::absorbPlayerHit(PlayerTank& player, World& world, Events& events) {
    return applyStimulus(makeTankStimulus(EffectTrigger::FatalHit, player), world, events);
}

// R2. The blast keeps one attacker from taking every hit point.
bool ExpeditionMode::absorbBaseHit(TankId attacker, World& world, Events& events) {
    if (baseGraceTicks_ > 0) return true;
    baseGraceTicks_ = baseGraceTicks;
    if (applyBaseHitStimulus(world, events)) return true;
    if (--baseHitPoints_ == 0) return false;

    const Point center = getBaseCenter(world);
    events.push_back({.type = EventType::BaseHit,
                      .position = center,
                      .source = attacker,
                      .baseTeam = defendingTeam,
                      .area = makeSquare(center, baseBlastRadius)});
    for (EnemyTank& enemy : world.enemies)
        if (!enemy.isFixture() && isWithinRadius(enemy, center, baseBlastRadius))
            enemy.destroy(enemy.getId(), events);
    return true;
}

void ExpeditionMode::completeResult(StageResult& result, const World& world) const {
    defense_.completeResult(result, world);
    BaseCondition base = measureWallDamage(world);
    base.hitPoints = std::max(baseHitPoints_, 1);
    result.expedition = {base, world.mission.lostTankCount,
                         std::max(world.rules.expedition.base.hitPoints - baseHitPoints_, 0)};
}

} // namespace tankcity::sim
