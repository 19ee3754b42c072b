#include "tankcity/sim/strike.hpp"

#include "tankcity/sim/terrain_dynamics.hpp"
#include "tankcity/sim/world.hpp"

#include <algorithm>

namespace tankcity::sim {
namespace {

constexpr int chainFuseTicks = 20;   // K3
constexpr int barrelFixtureHits = 2; // K4

bool stopsBlast(Cell cell, const World& world) {
    if (!world.map.contains(cell)) return true;
    const Terrain terrain = world.map[cell].getTerrain();
    if (terrain != Terrain::Brick) return stopsBullets(terrain) && terrain != Terrain::Barrel;
    return std::ranges::any_of(world.layout.bases,
                               [&](Cell base) { return getBaseWallRect(base).contains(cell.getRect()); });
}

// Returns the length in pixels of one arm of the cross around `origin` (K2).
int measureBlastArm(Cell origin, Direction direction, const World& world) {
    int cellCount = 0;
    for (Cell cell = origin.getNeighbor(direction); cellCount < barrelReachCells && !stopsBlast(cell, world);
         cell = cell.getNeighbor(direction))
        ++cellCount;
    return cellCount * cellSize;
}

Rect getVulnerableRect(const Rect& tankBox, StrikeKind kind) {
    return kind == StrikeKind::Crush ? tankBox : tankBox.inflate(-contactMargin);
}

struct StrikeEventTypes {
    EventType scheduled;
    std::optional<EventType> landed; // a boss reports its own advance
};

constexpr auto strikeEventTypes = makeEnumArray<StrikeKind, StrikeEventTypes>({
    {EventType::BarrelLit, EventType::BarrelBlasted},
    {EventType::MortarFired, EventType::MortarLanded},
    {EventType::CannonCharged, EventType::CannonFired},
    {EventType::BossRevved, std::nullopt},
    {EventType::FlameAnnounced, EventType::FlameFired},
    {EventType::SwipeAnnounced, EventType::SwipeLanded},
    {EventType::ChargeAnnounced, std::nullopt},
});

void reportStrike(EventType type, const Strike& strike, const Rect& area, Events& events) {
    events.push_back(
        {.type = type, .position = strike.area.getCenter(), .source = strike.owner, .area = area});
}

bool isUnlitBarrel(Cell cell, const World& world) {
    return world.map.contains(cell) && world.map[cell].getTerrain() == Terrain::Barrel &&
           std::ranges::none_of(world.mission.strikes, [&](const Strike& strike) {
               return strike.kind == StrikeKind::Barrel && strike.area == cell.getRect();
           });
}

// K4
void damageTanks(const Strike& strike, const FixedVector<Rect, 2>& rects, World& world, Events& events) {
    const auto isHit = [&](const Tank& tank) {
        return tank.isActive() && std::ranges::any_of(rects, [&](const Rect& rect) {
                   return rect.overlaps(getVulnerableRect(tank.getHitbox(), strike.kind));
               });
    };
    const bool isBarrel = strike.kind == StrikeKind::Barrel;
    for (EnemyTank& enemy : world.enemies) {
        if (!isHit(enemy) || (!isBarrel && (enemy.isFixture() || enemy.getId() == strike.owner))) continue;
        enemy.takeDamage(enemy.isFixture() ? barrelFixtureHits : enemy.countHitsToDestroy(), strike.owner,
                         enemy.getCenter(), world, events);
        if (!enemy.isActive() && strike.owner.side == Side::Players) ++world.mission.barrelKillCount;
    }
    for (PlayerTank& player : world.players)
        if (isHit(player) && player.getShieldTicks() == 0) player.takeDamage(strike.owner, world, events);
}

bool isLine(StrikeKind kind) {
    return kind == StrikeKind::Cannon || kind == StrikeKind::Flame;
}

bool isExplosive(StrikeKind kind) {
    return kind == StrikeKind::Barrel || kind == StrikeKind::Mortar || kind == StrikeKind::Flame;
}

} // namespace

void damageDefendedObjects(const Rect& area, TankId attacker, World& world, Events& events) {
    const Rect base = getDefendedBlock(world).getBlockRect();
    if (area.overlaps(base) && world.bases[defendingTeam].isAlive())
        world.destroyBase(defendingTeam, attacker, base.getCenter(), events);
    if (std::optional<Ally>& ally = world.mission.ally;
        ally && area.overlaps(ally->getBlock().getBlockRect()))
        ally->takeHit(attacker, world, events);
}

void landStrike(const Strike& strike, World& world, Events& events) {
    if (strike.kind == StrikeKind::Charge) return;
    const FixedVector<Rect, 2> rects = listStrikeRects(strike, world);
    for (const Rect& rect : rects) {
        if (const std::optional<EventType> type = strikeEventTypes[strike.kind].landed)
            reportStrike(*type, strike, rect, events);
        forEachCellUnder(rect, [&](Cell cell) {
            crushCell(cell, strike.owner, chainFuseTicks, world, events);
            if (isExplosive(strike.kind)) igniteForest(cell, world, events);
        });
        if (isLine(strike.kind) || strike.kind == StrikeKind::Crush)
            damageDefendedObjects(rect, strike.owner, world, events);
    }
    damageTanks(strike, rects, world, events);
    if (strike.kind == StrikeKind::Crush && world.mission.boss)
        world.mission.boss->move(strike.direction, world, events);
}

Rect getAdjacentRect(const Rect& rect, Direction direction, int length) {
    switch (direction) {
    case Direction::Up: return {rect.x, rect.y - length, rect.width, length};
    case Direction::Down: return {rect.x, rect.getBottom(), rect.width, length};
    case Direction::Left: return {rect.x - length, rect.y, length, rect.height};
    case Direction::Right: break;
    }
    return {rect.getRight(), rect.y, length, rect.height};
}

Rect traceLine(const Rect& lane, Direction direction, const TileMap& map) {
    const Rect origin = getAdjacentRect(lane, getOpposite(direction), cellSize);
    int length = 0;
    for (bool isSpent = false; !isSpent; length += cellSize) {
        const Rect row = origin.translate(direction, length + cellSize);
        if (!lane.contains(row) || !map.getBounds().contains(row)) break;
        if (map.hasTerrain(row, [](Terrain terrain) { return terrain == Terrain::Steel; })) break;
        isSpent = map.hasTerrain(row, stopsBullets);
    }
    return getAdjacentRect(origin, direction, length);
}

Rect getMortarRect(Point target, const TileMap& map) {
    constexpr int side = 3 * cellSize;
    const Point corner = toCell(target).getTopLeft() - Point{cellSize, cellSize};
    return {std::clamp(corner.x, 0, map.getBounds().width - side),
            std::clamp(corner.y, 0, map.getBounds().height - side), side, side};
}

FixedVector<Rect, 2> listStrikeRects(const Strike& strike, const World& world) {
    const Rect& area = strike.area;
    if (isLine(strike.kind)) {
        const Rect line = traceLine(area, strike.direction, world.map);
        return line.width * line.height == 0 ? FixedVector<Rect, 2>{} : FixedVector<Rect, 2>{line};
    }
    if (strike.kind != StrikeKind::Barrel) return {area};
    EnumArray<Direction, int, 4> arms{};
    for (const Direction direction : allDirections)
        arms[direction] = measureBlastArm(toCell(area.getTopLeft()), direction, world);
    using enum Direction;
    return {Rect{area.x - arms[Left], area.y, arms[Left] + cellSize + arms[Right], cellSize},
            Rect{area.x, area.y - arms[Up], cellSize, arms[Up] + cellSize + arms[Down]}};
}

bool isWithinStrike(const Rect& tankBox, const Strike& strike, const World& world) {
    const Rect vulnerableRect = getVulnerableRect(tankBox, strike.kind);
    return strike.area.inflate(barrelReachCells * cellSize).overlaps(vulnerableRect) &&
           std::ranges::any_of(listStrikeRects(strike, world),
                               [&](const Rect& rect) { return rect.overlaps(vulnerableRect); });
}

void scheduleStrike(const Strike& strike, World& world, Events& events) {
    if (world.mission.strikes.full() || strike.area.width * strike.area.height == 0) return;
    world.mission.strikes.add(strike);
    reportStrike(strikeEventTypes[strike.kind].scheduled, strike, strike.area, events);
}

void lightBarrel(Cell cell, TankId owner, int fuseTicks, World& world, Events& events) {
    if (!isUnlitBarrel(cell, world)) return;
    Strikes& strikes = world.mission.strikes;
    Strike strike{StrikeKind::Barrel, owner, static_cast<std::uint8_t>(fuseTicks), cell.getRect()};
    // The strikes from `index` on are the queue of a flood fill.
    int index = strikes.size();
    for (scheduleStrike(strike, world, events); index < strikes.size(); ++index) {
        for (const Direction direction : allDirections) {
            const Cell neighbor = toCell(strikes[index].area.getTopLeft()).getNeighbor(direction);
            strike.area = neighbor.getRect();
            if (!strikes.full() && isUnlitBarrel(neighbor, world)) strikes.add(strike);
        }
    }
}

void crushCell(Cell cell, TankId owner, int fuseTicks, World& world, Events& events) {
    lightBarrel(cell, owner, fuseTicks, world, events);
    if (world.map[cell].getTerrain() != Terrain::Brick) return;
    world.map[cell] = {};
    events.push_back({EventType::BrickCrushed, cell.getRect().getCenter(), owner});
}

void updateStrikes(World& world, Events& events) {
    Strikes& strikes = world.mission.strikes;
    bool isAnyDue = false;
    for (Strike& strike : strikes) {
        const bool marksMove = strike.kind == StrikeKind::Charge || strike.kind == StrikeKind::Crush;
        if (!marksMove || !world.enemiesAreFrozen()) isAnyDue |= --strike.ticksLeft == 0;
    }
    if (!isAnyDue) return;

    // Every barrel that is due leaves the map first, so that none of them is lit again.
    const Strikes previousStrikes = std::exchange(strikes, {});
    for (const Strike& strike : previousStrikes) {
        Tile& tile = world.map[toCell(strike.area.getTopLeft())];
        if (strike.ticksLeft > 0)
            strikes.add(strike);
        else if (strike.kind == StrikeKind::Barrel && tile.getTerrain() == Terrain::Barrel)
            tile = {};
    }
    for (const Strike& strike : previousStrikes)
        if (strike.ticksLeft == 0) landStrike(strike, world, events);
}

} // namespace tankcity::sim
