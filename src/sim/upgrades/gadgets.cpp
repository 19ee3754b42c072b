#include "tankcity/sim/upgrades/gadgets.hpp"

#include "tankcity/sim/upgrades/damage.hpp"
#include "tankcity/sim/upgrades/shots.hpp"
#include "tankcity/sim/upgrades/targeting.hpp"

namespace tankcity::sim {
namespace {

constexpr int nonTrapReserve = 24; // of maxGadgets, so that mines and flames cannot crowd out the rest
constexpr int gadgetFireRange = 72;
constexpr int targetScanTicks = 4; // between the searches of a loaded gadget
constexpr int trapScanTicks = 3;
constexpr int maxDroneOffset = 16; // from its station
constexpr int droneSpeed = 2;
constexpr int droneFlightPixels = 3 * cellSize; // beyond gadgetFireRange, for an enemy to draw it away
constexpr int shellHomingDistance = 40;
constexpr int bladeReloadTicks = 24;
constexpr int bladeReach = 5;

// A quarter of a blade's orbit: 20 * sin(index * 90 / 16 degrees).
constexpr EnumArray<int, int, 17> orbitOffsets{
    {0, 2, 4, 6, 8, 9, 11, 13, 14, 15, 17, 18, 18, 19, 20, 20, 20}};

Point computeOrbitOffset(int tick, Direction phase) {
    constexpr int quarterTicks = orbitOffsets.size() - 1;
    const Direction quadrant = rotateClockwise(phase, tick / quarterTicks);
    return toUnitVector(quadrant) * orbitOffsets[quarterTicks - tick % quarterTicks] +
           toUnitVector(rotateClockwise(quadrant, 1)) * orbitOffsets[tick % quarterTicks];
}

Point clampToRect(Point point, const Rect& rect) {
    return {std::clamp(point.x, rect.x, rect.getRight()), std::clamp(point.y, rect.y, rect.getBottom())};
}

void moveToward(Gadget& gadget, Point target, int speed) {
    gadget.position = clampToRect(target, makeSquare(gadget.position, speed));
}

const EnemyTank* findEnemyWithin(int distance, Point position, const World& world) {
    return findNearestEnemy(world, position, [&](const EnemyTank& enemy) {
        return isWithinChebyshevDistance(distance, position, enemy.getCenter());
    });
}

EnemyTank* findTouchingEnemy(const Gadget& gadget, int radius, World& world) {
    for (EnemyTank& enemy : world.enemies)
        if (isWithinChebyshevDistance(halfBlock + radius, gadget.position, enemy.getCenter()) &&
            enemy.isActive())
            return &enemy;
    return nullptr;
}

void fireAtEnemyInLine(Gadget& gadget, Weapon weapon, CombatContext& context) {
    if (gadget.reloadTicks > 0) return;
    gadget.reloadTicks = targetScanTicks;
    for (const EnemyTank& enemy : context.world.enemies) {
        const std::optional<Direction> direction =
            isTargetable(enemy) ? findClearShot(gadget.position, enemy, gadgetFireRange, context.world)
                                : std::nullopt;
        if (!direction || isNearEntry(enemy.getCenter(), context.world)) continue;
        gadget.facing = *direction;
        gadget.reloadTicks =
            static_cast<std::uint8_t>(context.getStat(gadget.playerIndex, Stat::GadgetReloadTicks));
        launchShot({gadget.position, *direction}, gadget.playerIndex, weapon, context);
        context.report(EventType::Fired, gadget.playerIndex, gadget.position);
        context.events.back().weapon = weapon;
        return;
    }
}

// Without an enemy near, each of the owner's drones keeps to a corner of its own.
void updateDrone(Gadget& drone, int droneIndex, CombatContext& context) {
    const World& world = context.world;
    const PlayerTank& owner = world.players[drone.playerIndex];
    const Point center = makeBlockRect(owner.getPositionOrSpawnPoint(world)).getCenter();
    const Point station = center + Point{droneIndex % 2 == 0 ? -12 : 12, -12};
    const EnemyTank* enemy = findEnemyWithin(gadgetFireRange + droneFlightPixels, center, world);
    const Point target =
        enemy == nullptr ? station : clampToRect(enemy->getCenter(), makeSquare(station, maxDroneOffset));
    moveToward(drone, clampToRect(target, world.map.getBounds().inflate(-pieceSize)), droneSpeed);
    if (owner.isActive()) fireAtEnemyInLine(drone, Weapon::Drone, context);
}

// Each player's turret rests on a part of the wall of its own.
void updateBaseTurret(Gadget& turret, CombatContext& context) {
    const Rect rail = getDefendedRect(context.world).inflate(-pieceSize);
    const Point station{turret.playerIndex % 2 == 0 ? rail.x : rail.getRight(),
                        turret.playerIndex < 2 ? rail.y : rail.getBottom()};
    const EnemyTank* enemy = findEnemyWithin(gadgetFireRange, station, context.world);
    moveToward(turret, enemy == nullptr ? station : clampToRect(enemy->getCenter(), rail), 1);
    fireAtEnemyInLine(turret, Weapon::Turret, context);
}

void updateBlade(Gadget& blade, CombatContext& context) {
    const PlayerTank& owner = context.world.players[blade.playerIndex];
    blade.position = owner.getCenter() + computeOrbitOffset(context.world.tick, blade.facing);
    if (!owner.isActive()) return;
    destroyBullets(makeSquare(blade.position, bladeReach), blade.playerIndex, context);
    EnemyTank* enemy = blade.reloadTicks == 0 ? findTouchingEnemy(blade, bladeReach, context.world) : nullptr;
    if (enemy != nullptr && damageEnemy(*enemy, {blade.playerIndex, Weapon::Blade}, context))
        blade.reloadTicks = bladeReloadTicks;
}

// Returns whether an enemy has set `trap` off.
bool triggerTrap(const Gadget& trap, CombatContext& context) {
    EnemyTank* enemy = findTouchingEnemy(trap, pieceSize, context.world);
    if (enemy == nullptr) return false;
    if (trap.kind == GadgetKind::Mine)
        explodeAt(trap.position, pieceSize, {trap.playerIndex, Weapon::Mine, 4}, context);
    else
        damageEnemy(*enemy, {trap.playerIndex, Weapon::Fire}, context);
    return true;
}

// It turns only where it must: when it draws level with its target, or meets a wall or water.
void driveWreck(Gadget& wreck, Point target, const World& world) {
    const Point gap = target - wreck.position;
    const Direction horizontal = gap.x < 0 ? Direction::Left : Direction::Right;
    const Direction vertical = gap.y < 0 ? Direction::Up : Direction::Down;
    for (const Direction direction : {wreck.facing, horizontal, vertical}) {
        const Ray path{wreck.position, direction};
        if (path.getForwardDistance(target) <= 0 ||
            !world.map.canOccupy(makeSquare(path.at(1), pieceSize), Hull::Tracks))
            continue;
        wreck.facing = direction;
        wreck.position = path.at(1);
        return;
    }
}

// Returns whether it has exploded.
bool updateWreck(Gadget& wreck, bool expires, CombatContext& context) {
    const World& world = context.world;
    const EnemyTank* enemy = findNearestEnemy(world, wreck.position, [&](const EnemyTank& other) {
        return !isNearEntry(other.getCenter(), world);
    });
    if (expires || (enemy != nullptr && isWithinRadius(*enemy, wreck.position, halfBlock))) {
        explodeAt(wreck.position, pieceSize, {wreck.playerIndex, Weapon::Blast, 2}, context);
        return true;
    }
    if (enemy != nullptr && wreck.reloadTicks == 0) driveWreck(wreck, enemy->getCenter(), world);
    return false;
}

// Returns false if `gadget` is spent.
bool updateGadget(Gadget& gadget, PerPlayer<int>& droneCounts, CombatContext& context) {
    if (gadget.reloadTicks > 0) --gadget.reloadTicks;
    const bool expires = gadget.ticksLeft == 1;
    if (gadget.ticksLeft > 0) --gadget.ticksLeft;
    switch (gadget.kind) {
    case GadgetKind::Mine:
    case GadgetKind::Flame:
        return !expires && (context.world.tick % trapScanTicks != 0 || !triggerTrap(gadget, context));
    case GadgetKind::Shell:
        if (const EnemyTank* enemy = findEnemyWithin(shellHomingDistance, gadget.position, context.world))
            moveToward(gadget, enemy->getCenter(), 1);
        if (expires) explodeAt(gadget.position, 0, {gadget.playerIndex, Weapon::Blast, 2}, context);
        break;
    case GadgetKind::Fuse:
        if (expires) explodeAt(gadget.position, 14, {gadget.playerIndex, Weapon::Blast, 2}, context);
        break;
    case GadgetKind::Sentry: fireAtEnemyInLine(gadget, Weapon::Turret, context); break;
    case GadgetKind::Wreck: return !updateWreck(gadget, expires, context);
    case GadgetKind::BaseTurret: updateBaseTurret(gadget, context); break;
    case GadgetKind::Drone: updateDrone(gadget, droneCounts[gadget.playerIndex]++, context); break;
    case GadgetKind::Blade: updateBlade(gadget, context); break;
    }
    return !expires;
}

} // namespace

bool addGadget(const Gadget& gadget, CombatContext& context) {
    const bool isTrap = gadget.kind == GadgetKind::Mine || gadget.kind == GadgetKind::Flame;
    if (context.arsenal.gadgets.size() >= maxGadgets - (isTrap ? nonTrapReserve : 0)) return false;
    context.arsenal.gadgets.add(gadget);
    return true;
}

void updateGadgets(CombatContext& context) {
    auto& gadgets = context.arsenal.gadgets;
    PerPlayer<int> droneCounts{};
    int keptCount = 0;
    for (Gadget& gadget : gadgets)
        if (updateGadget(gadget, droneCounts, context)) gadgets[keptCount++] = gadget;
    while (gadgets.size() > keptCount) gadgets.removeLast();
}

} // namespace tankcity::sim
