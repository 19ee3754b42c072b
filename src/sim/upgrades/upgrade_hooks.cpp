#include "tankcity/sim/upgrades/upgrade_hooks.hpp"

#include "tankcity/sim/upgrades/actions.hpp"
#include "tankcity/sim/upgrades/effect_dispatch.hpp"
#include "tankcity/sim/upgrades/gadgets.hpp"
#include "tankcity/sim/upgrades/shots.hpp"
#include "tankcity/sim/upgrades/targeting.hpp"

namespace tankcity::sim {
namespace {

// A player's tank moves a pixel on three ticks of each cycle (M1).
constexpr int driveCycleTicks = 4;
constexpr int drivePixelsPerCycle = 3;
constexpr int maxSprintPauseTicks = 4;
constexpr int contactDistance = 2;

// Calls action(context) in an expedition, and then runs the effects that it has triggered.
void runInContext(World& world, Events& events, auto action) {
    auto* expedition = world.findModeState<ExpeditionMode>();
    if (expedition == nullptr) return;
    CombatContext context{world, events, expedition->arsenal};
    action(context);
    runQueuedEffects(context);
}

// Returns the pixels that a tank gains in the cycle of `tick`, or if negative loses.
int countExtraPixels(const TankSystems& systems, int tick) {
    const int cycleIndex = tick / driveCycleTicks % 100;
    const int pixelsPer100Cycles = drivePixelsPerCycle * (systems.stats[Stat::SpeedPercent] - 100);
    return (cycleIndex + 1) * pixelsPer100Cycles / 100 - cycleIndex * pixelsPer100Cycles / 100;
}

void applySpeed(PlayerTank& player, const TankSystems& systems, const World& world) {
    if (player.getTraction() == Traction::Stalled) player.setTraction(Traction::Firm);
    if (player.isActionTick(world.tick) || !player.holdsDirection() || player.isStunned()) return;
    for (int pixelCount = countExtraPixels(systems, world.tick); pixelCount > 0; --pixelCount)
        player.drift(player.getFacing(), world);
}

void countUp(int& ticks) {
    ticks = std::min(ticks + 1, maxCountedTicks);
}

void trackMotion(const PlayerTank& player, TankSystems& systems, CombatContext& context) {
    countUp(systems.parkedTicks);
    countUp(systems.straightTicks);
    if (player.getPosition() != systems.lastPosition || !player.isActive()) systems.parkedTicks = 0;
    if (player.getFacing() != systems.lastFacing || !player.holdsDirection() || !player.isActive() ||
        systems.parkedTicks >= maxSprintPauseTicks)
        systems.straightTicks = 0;
    if (player.isActive() && player.getFacing() == getOpposite(systems.lastFacing))
        context.enqueue(makeTankStimulus(EffectTrigger::AboutTurn, player));
    systems.lastPosition = player.getPosition();
    systems.lastFacing = player.getFacing();
}

void detectContacts(const PlayerTank& player, CombatContext& context) {
    const Rect bumper = getAdjacentRect(player.getHitbox(), player.getFacing(), contactDistance);
    for (const EnemyTank& enemy : context.world.enemies)
        if (enemy.getHitbox().overlaps(bumper) && enemy.isActive())
            context.enqueue(makeEnemyStimulus(EffectTrigger::Contact, player.getIndex(), enemy));
}

// The fields of several players do not add up.
void applyTimeFields(CombatContext& context) {
    World& world = context.world;
    if (std::ranges::none_of(context.arsenal.tanks, [](const TankSystems& systems) {
            return systems.stats[Stat::TimeFieldRadius] > 0;
        }))
        return;
    for (Bullet& bullet : world.bullets)
        if (bullet.isFlying() && isInTimeField(bullet.position, world))
            bullet.position = Ray{bullet.position, bullet.direction}.at(-static_cast<int>(bullet.speed) / 2);
    for (EnemyTank& enemy : world.enemies)
        if (world.tick % (2 * enemyTraits[enemy.getKind()].getTicksPerStep()) == 0 &&
            isInTimeField(enemy.getCenter(), world))
            enemy.skipStep();
}

void updateTankSystems(PlayerTank& player, CombatContext& context) {
    TankSystems& systems = context.arsenal.tanks[player.getIndex()];
    countDownCooldowns(player.getPlayerState().loadout, systems);
    countUp(systems.ticksSinceShot);
    systems.reloadTicks = std::max(systems.reloadTicks - (systems.rapidFireTicks > 0 ? 2 : 1), 0);
    systems.rapidFireTicks = std::max(systems.rapidFireTicks - 1, 0);
    if (context.world.tick == 0) context.enqueue(makeTankStimulus(EffectTrigger::StageStart, player));
    if (player.isActive()) applySpeed(player, systems, context.world);
    trackMotion(player, systems, context);
    if (!player.isActive()) return;
    context.enqueue(makeTankStimulus(EffectTrigger::Tick, player));
    if (player.holdsDirection() && systems.triggeredPerks[EffectTrigger::Contact] != 0)
        detectContacts(player, context);
}

} // namespace

void stallSlowTanks(World& world) {
    const auto* expedition = world.findModeState<ExpeditionMode>();
    if (expedition == nullptr || world.tick % driveCycleTicks != 0) return;
    for (PlayerTank& player : world.players)
        if (player.isActive() && player.getTraction() == Traction::Firm &&
            countExtraPixels(expedition->arsenal.tanks[player.getIndex()], world.tick) < 0)
            player.setTraction(Traction::Stalled);
}

void updateArsenal(World& world, Events& events) {
    runInContext(world, events, [&](CombatContext& context) {
        for (PlayerTank& player : world.players) updateTankSystems(player, context);
        applyTimeFields(context);
        updateShots(context);
        updateGadgets(context);
    });
}

void fireMainGun(const PlayerTank& player, World& world, Events& events) {
    runInContext(world, events, [&](CombatContext& context) {
        fireBarrels(player, player.getFacing(), context);
        runEffects(makeTankStimulus(EffectTrigger::Fire, player), context);
        TankSystems& systems = context.arsenal.tanks[player.getIndex()];
        systems.reloadTicks = systems.stats[Stat::ReloadTicks];
        systems.ticksSinceShot = 0;
    });
}

bool applyStimulus(const Stimulus& stimulus, World& world, Events& events) {
    bool hasActed = false;
    runInContext(world, events, [&](CombatContext& context) { hasActed = runEffects(stimulus, context); });
    return hasActed;
}

} // namespace tankcity::sim
