#include "tankcity/sim/upgrades/effect_dispatch.hpp"

#include "tankcity/sim/upgrades/actions.hpp"
#include "tankcity/sim/upgrades/targeting.hpp"

#include <bit>

namespace tankcity::sim {
namespace {

constexpr int closeKillDistance = 32;
constexpr int baseThreatRadius = 48;
constexpr int minFrenzyTicks = 2;      // a tank that is dug in has no more rapid fire than this
constexpr int maxMovingPauseTicks = 3; // a tank does not move on every tick (M1)
constexpr int minReloadTicks = 6;

static_assert(upgradeCount + upgradeFamilyCount <= std::numeric_limits<PerkMask>::digits);

// Those of a tank without any perk (R3).
constexpr TankStats defaultStats = [] {
    TankStats stats{};
    stats[Stat::ReloadTicks] = 24;
    stats[Stat::Damage] = 1;
    stats[Stat::RangePixels] = maxFieldCells * cellSize;
    stats[Stat::BarrelCount] = 1;
    stats[Stat::SpeedPercent] = 100;
    stats[Stat::BlastRadius] = 12;
    stats[Stat::GadgetReloadTicks] = 90;
    return stats;
}();

// `bitIndex` is one of a PerkMask.
const Perk& getPerkOfBit(int bitIndex) {
    return bitIndex < upgradeCount ? getPerk(static_cast<Upgrade>(bitIndex))
                                   : getPerk(static_cast<UpgradeFamily>(bitIndex - upgradeCount));
}

void applyStatChanges(const Perk& perk, TankSystems& systems) {
    for (const auto [stat, amount] : perk.statChanges)
        systems.stats[stat] =
            stat == Stat::RangePixels ? std::min(systems.stats[stat], amount) : systems.stats[stat] + amount;
    if (perk.shotKind != ShotKind::Shell) systems.shotKind = perk.shotKind;
}

void installPerk(int bitIndex, TankSystems& systems) {
    const Perk& perk = getPerkOfBit(bitIndex);
    applyStatChanges(perk, systems);
    for (const Effect& effect : perk.effects)
        if (!std::holds_alternative<std::monostate>(effect.action))
            systems.triggeredPerks[effect.trigger] |= PerkMask{1} << static_cast<unsigned>(bitIndex);
}

bool isBaseThreatened(const World& world) {
    const Point center = getBaseCenter(world);
    return findNearestEnemy(world, center, [&](const EnemyTank& enemy) {
               return !enemy.isFixture() && isWithinRadius(enemy, center, baseThreatRadius);
           }) != nullptr;
}

bool isConditionMet(Condition condition, const Stimulus& stimulus, const CombatContext& context) {
    const PlayerTank& player = context.world.players[stimulus.playerIndex];
    const TankSystems& systems = context.arsenal.tanks[stimulus.playerIndex];
    switch (condition) {
    case Condition::Steering: return player.holdsDirection();
    case Condition::Moving: return player.holdsDirection() && systems.parkedTicks < maxMovingPauseTicks;
    case Condition::Parked: return systems.isParked();
    case Condition::Sprinting: return systems.isSprinting();
    case Condition::Charged: return systems.isCharged();
    case Condition::Frenzied: return systems.rapidFireTicks > minFrenzyTicks;
    case Condition::BaseThreatened: return isBaseThreatened(context.world);
    case Condition::Close:
        return isWithinChebyshevDistance(closeKillDistance, player.getCenter(), stimulus.position);
    case Condition::Always: break;
    }
    return true;
}

bool runPerk(const Perk& perk, const Stimulus& stimulus, CombatContext& context) {
    bool hasActed = false;
    for (const Effect& effect : perk.effects)
        if (effect.trigger == stimulus.trigger && isConditionMet(effect.condition, stimulus, context))
            hasActed |= performAction(effect.action, stimulus, context);
    return hasActed;
}

bool runUpgrade(Upgrade upgrade, const Stimulus& stimulus, CombatContext& context) {
    const Perk& perk = getPerk(upgrade);
    std::uint16_t& cooldown = context.arsenal.tanks[stimulus.playerIndex].cooldowns[upgrade];
    if (cooldown > 0) {
        if (perk.cooldown.unit == Cooldown::Unit::Triggers) --cooldown;
        return false;
    }
    if (!runPerk(perk, stimulus, context)) return false;
    cooldown = static_cast<std::uint16_t>(perk.cooldown.amount);
    return true;
}

// One hit uses up only one protection.
bool isConsumedByFirstEffect(EffectTrigger trigger) {
    return trigger == EffectTrigger::FrontBullet || trigger == EffectTrigger::FatalHit;
}

} // namespace

TankSystems createTankSystems(const Loadout& loadout) {
    TankSystems systems;
    systems.stats = defaultStats;
    applyStatChanges(getPerk(loadout.chassis), systems);
    for (const Upgrade upgrade : loadout.upgrades) {
        installPerk(static_cast<int>(upgrade), systems);
        if (const Cooldown cooldown = getPerk(upgrade).cooldown; cooldown.unit == Cooldown::Unit::Triggers)
            systems.cooldowns[upgrade] = static_cast<std::uint16_t>(cooldown.amount);
    }
    for (int index = 0; index < upgradeFamilyCount; ++index)
        if (hasMastery(loadout, static_cast<UpgradeFamily>(index)))
            installPerk(upgradeCount + index, systems);
    systems.stats[Stat::ReloadTicks] = std::max(systems.stats[Stat::ReloadTicks], minReloadTicks);
    return systems;
}

bool runEffects(const Stimulus& stimulus, CombatContext& context) {
    bool hasActed = false;
    // From the highest bit, so that a mirror acts before the blocking of a tank that is dug in.
    for (PerkMask perks = context.arsenal.tanks[stimulus.playerIndex].triggeredPerks[stimulus.trigger];
         perks != 0; perks ^= std::bit_floor(perks)) {
        const int bitIndex = std::bit_width(perks) - 1;
        hasActed |= bitIndex < upgradeCount ? runUpgrade(static_cast<Upgrade>(bitIndex), stimulus, context)
                                            : runPerk(getPerkOfBit(bitIndex), stimulus, context);
        if (hasActed && isConsumedByFirstEffect(stimulus.trigger)) break;
    }
    return hasActed;
}

void runQueuedEffects(CombatContext& context) {
    while (const std::optional<Stimulus> stimulus = context.dequeue()) runEffects(*stimulus, context);
}

void countDownCooldowns(const Loadout& loadout, TankSystems& systems) {
    for (const Upgrade upgrade : loadout.upgrades)
        if (systems.cooldowns[upgrade] > 0 && getPerk(upgrade).cooldown.unit == Cooldown::Unit::Ticks)
            --systems.cooldowns[upgrade];
}

} // namespace tankcity::sim
