#include "tankcity/sim/power_up.hpp"

#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {

namespace {

// D10
std::optional<Cell> pickRandomDropBlock(World& world) {
    const bool isAnyAfloat = std::ranges::any_of(world.players, [&](const PlayerTank& player) {
        return player.getHull() == Hull::Boat ||
               world.map.hasWaterUnder(makeBlockRect(player.getPositionOrSpawnPoint(world)));
    });
    ReachabilityMap reach{world.map, isAnyAfloat ? Hull::Boat : Hull::Tracks};
    FixedVector<Point, maxPlayers + maxEnemiesAtOnce> collectors;
    for (const PlayerTank& player : world.players) {
        if (player.isOut()) continue;
        collectors.add(player.getPositionOrSpawnPoint(world));
        reach.addReachableFrom(toCell(player.getPositionOrSpawnPoint(world)));
    }
    for (const EnemyTank& enemy : world.enemies)
        if (world.rules.getRuleSetConfig().enemiesCollect) collectors.add(enemy.getPosition());

    FixedVector<Cell, maxCells> blocks;
    forEachCellUnder(world.map.getBounds(), [&](Cell block) {
        const auto collectsAtOnce = [&](Point tank) {
            return isWithinChebyshevDistance(pickupDistance, tank, block.getTopLeft());
        };
        // A boat can be lost, so the spot itself is dry.
        if (reach.contains(block) && (!isAnyAfloat || isPassable(block, world.map, Hull::Tracks)) &&
            std::ranges::none_of(collectors, collectsAtOnce))
            blocks.add(block);
    });
    if (blocks.empty()) return std::nullopt;
    return blocks[world.random.nextInt(blocks.size())];
}

PowerUpKind pickWeightedKind(World& world) {
    int totalOdds = 0;
    for (const PowerUpTraits& traits : powerUpTraits) totalOdds += traits.odds[world.rules.ruleSet];
    int remainder = world.random.nextInt(totalOdds);
    std::size_t kind = 0;
    while ((remainder -= powerUpTraits.values[kind].odds[world.rules.ruleSet]) >= 0) ++kind;
    return static_cast<PowerUpKind>(kind);
}

// U4, R6
bool canDrop(PowerUpKind kind, const World& world) {
    if (world.mode == GameMode::Expedition)
        return kind == PowerUpKind::Grenade || kind == PowerUpKind::Helmet || kind == PowerUpKind::Clock;
    return kind != PowerUpKind::Tank || world.getModeDefinition().countsLives;
}

PowerUpKind pickRandomKind(World& world) {
    PowerUpKind kind = pickWeightedKind(world);
    while (!canDrop(kind, world)) kind = pickWeightedKind(world);
    return kind;
}

// What a clock and a grenade do to the players who are hostile to the collector (X5, U4).
void stunPlayers(TankId collector, World& world) {
    for (PlayerTank& player : world.players)
        if (player.isActive() && world.areHostile(collector, player.getId())) player.stun();
}

void bombPlayers(TankId collector, World& world, Events& events) {
    for (PlayerTank& player : world.players)
        if (player.isActive() && world.areHostile(collector, player.getId()) && player.getShieldTicks() == 0)
            player.takeDamage(collector, world, events);
}

// P4-P10, X2-X4
void applyEffect(PowerUpKind kind, PlayerTank& player, World& world, Events& events) {
    player.addPoints(powerUpPoints, world, events);
    switch (kind) {
    case PowerUpKind::Star: player.gainStars(1, world); break;
    case PowerUpKind::Gun: player.gainStars(maxStars, world); break;
    case PowerUpKind::Grenade:
        for (EnemyTank& enemy : world.enemies) enemy.takeGrenade(player.getId(), events);
        bombPlayers(player.getId(), world, events);
        break;
    case PowerUpKind::Helmet: player.raiseShield(fullHelmetTicks); break;
    case PowerUpKind::Clock:
        world.clockTicks = fullClockTicks;
        stunPlayers(player.getId(), world);
        break;
    case PowerUpKind::Shovel: {
        const TeamId team = world.getTeam(player.getIndex());
        world.bases[team].reinforceWall(world.layout.getBaseCell(team), world);
        break;
    }
    case PowerUpKind::Tank: player.gainLife(world, events); break;
    case PowerUpKind::Boat: player.gainBoat(); break;
    }
}

// X5
void applyEffect(PowerUpKind kind, EnemyTank& enemy, World& world, Events& events) {
    switch (kind) {
    case PowerUpKind::Star: world.enemyShotsAreFast = true; break;
    case PowerUpKind::Gun: enemy.gear.gun = true; break;
    case PowerUpKind::Grenade: bombPlayers(enemy.getId(), world, events); break;
    case PowerUpKind::Helmet:
    case PowerUpKind::Tank:
        for (EnemyTank& each : world.enemies) each.gear.plates = !each.isFixture();
        break;
    case PowerUpKind::Clock: stunPlayers(enemy.getId(), world); break;
    case PowerUpKind::Shovel: world.removeBaseWall(defendingTeam, wallRemovalTicks, events); break;
    case PowerUpKind::Boat: enemy.gear.boat = true; break;
    }
}

bool canCollect(const Tank& tank, const PowerUp& powerUp) {
    return isWithinChebyshevDistance(pickupDistance, tank.getCenter(), powerUp.getCenter()) &&
           tank.isActive();
}

// The player who acts last on this tick wins a tie (P3).
PlayerTank* findCollector(const PowerUp& powerUp, World& world) {
    PlayerTank* collector = nullptr;
    world.forEachPlayerInTurn([&](PlayerTank& player) {
        if (canCollect(player, powerUp)) collector = &player;
    });
    return collector;
}

void grantPowerUp(PowerUp powerUp, auto& tank, World& world, Events& events) {
    events.push_back({.type = EventType::PowerUpTaken,
                      .position = powerUp.getCenter(),
                      .source = tank.getId(),
                      .powerUp = powerUp.kind});
    applyEffect(powerUp.kind, tank, world, events);
}

// Out of line, so that the test on every tick needs no stack frame.
[[gnu::noinline]] void grantPlacedPowerUps(World& world, Events& events) {
    PlacedPowerUps remaining;
    for (const PowerUp& powerUp : world.mission.powerUps) {
        if (PlayerTank* collector = findCollector(powerUp, world))
            grantPowerUp(powerUp, *collector, world, events);
        else
            remaining.add(powerUp);
    }
    world.mission.powerUps = remaining;
}

} // namespace

void dropPowerUp(TankId source, World& world, Events& events) {
    if (world.rules.expedition.hasHazard(Hazard::NoDrops)) return;
    const std::optional<Cell> block = pickRandomDropBlock(world);
    if (!block) return;
    const PowerUp powerUp{pickRandomKind(world), *block};
    world.powerUp = powerUp;
    events.push_back({.type = EventType::PowerUpAppeared,
                      .position = powerUp.getCenter(),
                      .source = source,
                      .powerUp = powerUp.kind});
}

void collectPlacedPowerUps(World& world, Events& events) {
    const auto touchesAny = [&](const PlayerTank& player) {
        return player.isActive() && std::ranges::any_of(world.mission.powerUps, [&](const PowerUp& powerUp) {
                   return canCollect(player, powerUp);
               });
    };
    if (std::ranges::any_of(world.players, touchesAny)) grantPlacedPowerUps(world, events);
}

// Any player beats an enemy.
void collectPowerUp(World& world, Events& events) {
    if (!world.powerUp) return;
    const PowerUp powerUp = *world.powerUp;
    const auto collect = [&](auto& tank) {
        world.powerUp.reset();
        grantPowerUp(powerUp, tank, world, events);
    };
    if (PlayerTank* collector = findCollector(powerUp, world)) collect(*collector);
    if (!world.rules.getRuleSetConfig().enemiesCollect) return;
    for (EnemyTank& enemy : world.enemies)
        if (world.powerUp && canCollect(enemy, powerUp) && !enemy.isFixture()) collect(enemy);
}

} // namespace tankcity::sim
