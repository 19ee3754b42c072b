#include "tankcity/sim/terrain_dynamics.hpp"

#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

namespace tankcity::sim {
namespace {

constexpr int contactPeriodTicks = 3; // and so a drift of 20 px a second (L3)

// A set of terrains, a bit each, which a loop over cells tests in one instruction.
using TerrainSet = std::uint32_t;

constexpr TerrainSet toTerrainSet(auto... terrains) {
    static_assert(terrainSymbols.size() <= std::numeric_limits<TerrainSet>::digits);
    return ((TerrainSet{1} << static_cast<unsigned>(terrains)) | ...);
}

constexpr TerrainSet alwaysAgingTerrains =
    toTerrainSet(Terrain::BrokenBridge, Terrain::Fire, Terrain::IceHole, Terrain::Mine, Terrain::Piston,
                 Terrain::OpenGate);
constexpr TerrainSet fragileTerrains = toTerrainSet(Terrain::Bridge, Terrain::ThinIce); // age once damaged
constexpr TerrainSet contactTerrains =
    toTerrainSet(Terrain::Fire, Terrain::ThinIce, Terrain::Mine, Terrain::Piston, Terrain::Switch);

// A tank is the source of its own destruction by terrain, so that nobody is credited.
void destroyByTerrain(PlayerTank& player, Terrain terrain, World& world, Events& events) {
    if (player.getShieldTicks() > 0) return;
    events.push_back({.type = EventType::TerrainHit,
                      .position = player.getCenter(),
                      .source = player.getId(),
                      .target = player.getId(),
                      .terrain = terrain});
    while (player.isActive() && player.getShieldTicks() == 0)
        player.takeDamage(player.getId(), world, events);
}

void destroyByTerrain(EnemyTank& enemy, Terrain terrain, World& world, Events& events) {
    if (terrain == Terrain::Fire && enemy.getAbility() == EnemyAbility::Flame) return;
    events.push_back({.type = EventType::TerrainHit,
                      .position = enemy.getCenter(),
                      .source = enemy.getId(),
                      .target = enemy.getId(),
                      .terrain = terrain});
    enemy.takeDamage(enemy.countHitsToDestroy(), enemy.getId(), enemy.getCenter(), world, events);
}

// Fixtures stand on plain ground.
void forEachActiveTank(World& world, auto action) {
    for (PlayerTank& player : world.players)
        if (player.isActive()) action(player);
    for (EnemyTank& enemy : world.enemies)
        if (enemy.isActive() && !enemy.isFixture()) action(enemy);
}

// L2. A cell that still bears a tank, shielded or only by its edge, waits for the next pulse.
void collapseCell(Cell cell, Terrain opening, World& world, Events& events) {
    forEachActiveTank(world, [&](auto& tank) {
        if (tank.getHull() == Hull::Tracks &&
            tank.getHitbox().inflate(-contactMargin).overlaps(cell.getRect()))
            destroyByTerrain(tank, opening, world, events);
    });
    if (!world.hasTankOn(cell.getRect())) changeTerrain(cell, Tile{opening}, world, events);
}

// Returns false if the tile has reached `lastAge`.
bool advanceAge(Tile& tile, int lastAge) {
    if (tile.getAge() >= lastAge) return false;
    tile = tile.withAge(tile.getAge() + 1);
    return true;
}

void ageSlowTile(Cell cell, World& world, Events& events) {
    Tile& tile = world.map[cell];
    const Terrain terrain = tile.getTerrain();
    if (terrain == Terrain::Mine) {
        if (!advanceAge(tile, lastMineAge)) tile = {};
    } else if (terrain == Terrain::OpenGate) {
        if (!advanceAge(tile, lastOpenGateAge) && !world.hasTankOn(cell.getRect()))
            changeTerrain(cell, Tile{Terrain::Gate}, world, events);
    } else if (!advanceAge(tile, lastOpeningAge)) {
        tile = Tile{terrain == Terrain::IceHole ? Terrain::ThinIce : Terrain::Bridge};
    }
}

// A bridge or thin ice in `cell` must be damaged.
void ageTile(Cell cell, World& world, Events& events) {
    Tile& tile = world.map[cell];
    switch (tile.getTerrain()) {
    case Terrain::Bridge:
        if (!advanceAge(tile, lastBridgeAge)) collapseCell(cell, Terrain::BrokenBridge, world, events);
        break;
    case Terrain::ThinIce:
        if (!advanceAge(tile, lastThinIceAge)) collapseCell(cell, Terrain::IceHole, world, events);
        break;
    case Terrain::Fire:
        if (!advanceAge(tile, lastFireAge)) tile = {};
        break;
    case Terrain::Piston:
        if (!advanceAge(tile, pistonSlamAge)) tile = tile.withAge(0);
        if (tile.getAge() == pistonSlamAge) changeTerrain(cell, tile, world, events);
        break;
    case Terrain::BrokenBridge:
    case Terrain::IceHole:
    case Terrain::Mine:
    case Terrain::OpenGate:
        if (world.tick % (2 * terrainPulseTicks) == 0) ageSlowTile(cell, world, events);
        break;
    default: break;
    }
}

// L5
void spreadFires(const CellMask& fires, World& world, Events& events) {
    fires.forEachCell([&](Cell cell) {
        for (const Direction direction : allDirections) {
            const Cell neighbor = cell.getNeighbor(direction);
            if (!world.map.contains(neighbor)) continue;
            igniteForest(neighbor, world, events);
            lightBarrel(neighbor, terrainSource, barrelFuseTicks, world, events);
        }
    });
}

bool isAging(Tile tile) {
    const TerrainSet terrain = toTerrainSet(tile.getTerrain());
    return (terrain & (alwaysAgingTerrains | fragileTerrains)) != 0 &&
           ((terrain & alwaysAgingTerrains) != 0 || tile.getAge() > 0);
}

constexpr std::size_t chunkTileCount = 16;

// Returns the bitwise OR of `tiles`, whose terrain and age are upper bounds of theirs.
Tile mergeTiles(std::span<const Tile, chunkTileCount> tiles) {
    std::array<std::uint64_t, chunkTileCount * sizeof(Tile) / sizeof(std::uint64_t)> words{};
    std::memcpy(words.data(), tiles.data(), tiles.size_bytes());
    std::uint64_t bits = 0;
    for (const std::uint64_t word : words) bits |= word;
    bits |= bits >> 32U;
    return std::bit_cast<Tile>(static_cast<std::uint16_t>(bits | bits >> 16U));
}

bool mayHaveAgingTile(std::span<const Tile, chunkTileCount> tiles) {
    const Tile upperBound = mergeTiles(tiles);
    if (upperBound.getTerrain() < Terrain::Bridge) return false; // the first terrain that ages
    if (upperBound.getAge() > 0) return true;
    TerrainSet terrains = 0;
    for (const Tile tile : tiles) terrains |= toTerrainSet(tile.getTerrain());
    return (terrains & alwaysAgingTerrains) != 0;
}

// Calls action(cell) for each aging cell, in reading order. There are few, so it skips whole chunks of tiles.
void forEachAgingCell(const TileMap& map, auto action) {
    const std::span<const Tile> tiles = map.getTiles();
    const auto columnCount = static_cast<std::size_t>(map.getColumnCount());
    const auto visitRange = [&](std::size_t start, std::size_t end) {
        for (std::size_t index = start; index < end; ++index)
            if (isAging(tiles[index]))
                action(Cell{static_cast<int>(index % columnCount), static_cast<int>(index / columnCount)});
    };
    std::size_t start = 0;
    for (; start + chunkTileCount <= tiles.size(); start += chunkTileCount)
        if (mayHaveAgingTile(tiles.subspan(start).first<chunkTileCount>()))
            visitRange(start, start + chunkTileCount);
    visitRange(start, tiles.size());
}

void runPulse(World& world, Events& events) {
    CellMask spreadingFires;
    bool hasSpreadingFire = false;
    forEachAgingCell(world.map, [&](Cell cell) {
        if (world.map[cell] == Tile{Terrain::Fire}) {
            spreadingFires.insert(cell);
            hasSpreadingFire = true;
        }
        ageTile(cell, world, events);
    });
    if (hasSpreadingFire) spreadFires(spreadingFires, world, events);
}

// L1. The whole of a bridge gives way together.
void weakenBridge(Cell start, World& world, Events& events) {
    const CellMask soundCells =
        findCellsIf(world.map, [](Tile tile) { return tile == Tile{Terrain::Bridge}; });
    soundCells.floodFill(start).forEachCell(
        [&](Cell cell) { changeTerrain(cell, world.map[cell].withAge(1), world, events); });
}

// L10
void openGates(World& world, Events& events) {
    forEachCellUnder(world.map.getBounds(), [&](Cell cell) {
        if (world.map[cell].getTerrain() == Terrain::Gate)
            changeTerrain(cell, Tile{Terrain::OpenGate}, world, events);
        if (world.map[cell].getTerrain() == Terrain::OpenGate) world.map[cell] = Tile{Terrain::OpenGate};
    });
}

void applyTraction(PlayerTank& player, Terrain terrain, const World& world) {
    const std::optional<Direction> drift = getDriftDirection(terrain);
    const Traction groundTraction = terrain == Terrain::Sand ? Traction::Sand : Traction::Firm;
    player.setTraction(drift ? Traction::Drift : groundTraction);
    if (drift) player.drift(*drift, world);
}

// An enemy keeps to its lane, so it drifts only along that, and not off the corner at which it is about to
// turn.
void applyTraction(EnemyTank& enemy, Terrain terrain, const World& world) {
    if (terrain < Terrain::CurrentUp) return;
    if (terrain == Terrain::Sand && world.tick % 2 == 0) enemy.skipStep();
    const EnemyIntent intent = enemy.getIntent();
    const bool isTurning = intent == EnemyIntent::Choose || intent == EnemyIntent::HeadForPlayer ||
                           intent == EnemyIntent::HeadForBase;
    const std::optional<Direction> drift = getDriftDirection(terrain);
    if (drift && isVertical(*drift) == isVertical(enemy.getFacing()) && !isTurning)
        enemy.drift(*drift, world);
}

// The area spans at most three cells each way, so its corners, the middles of its sides and its center lie
// in all of them. Unlike a loop over the cells, this one is unrolled.
[[gnu::always_inline]] inline bool isOnContactTerrain(Point tankPosition, const TileMap& map) {
    constexpr std::array offsets{contactMargin, halfBlock, blockSize - 1 - contactMargin};
    TerrainSet terrains = 0;
    for (const int y : offsets) {
        const std::span<const Tile> row =
            map.getTiles().subspan(map.getTileIndex(toCell({0, tankPosition.y + y})));
        for (const int x : offsets)
            terrains |= toTerrainSet(row[static_cast<unsigned>(tankPosition.x + x) / cellSize].getTerrain());
    }
    return (terrains & contactTerrains) != 0;
}

void touchTerrain(auto& tank, World& world, Events& events) {
    const bool isPlayer = tank.getId().side == Side::Players;
    applyTraction(tank, world.map[toCell(tank.getCenter())].getTerrain(), world);
    if (!isOnContactTerrain(tank.getPosition(), world.map)) return;
    forEachCellUnder(tank.getHitbox().inflate(-contactMargin), [&](Cell cell) {
        const Tile tile = world.map[cell];
        const Terrain terrain = tile.getTerrain();
        if ((contactTerrains & toTerrainSet(terrain)) == 0 || !tank.isActive()) return;
        if (tile == Tile{Terrain::ThinIce}) changeTerrain(cell, tile.withAge(1), world, events);
        if (terrain == Terrain::Switch && isPlayer && world.tick % (5 * contactPeriodTicks) == 0)
            openGates(world, events);
        if (terrain == Terrain::Mine && isPlayer) changeTerrain(cell, {}, world, events);
        if ((terrain == Terrain::Mine && isPlayer) || (terrain == Terrain::Fire && tile.getAge() > 0) ||
            (terrain == Terrain::Piston && tile.getAge() == pistonSlamAge))
            destroyByTerrain(tank, terrain, world, events);
    });
}

} // namespace

bool isHazardous(Tile tile) {
    switch (tile.getTerrain()) {
    case Terrain::Fire:
    case Terrain::Mine: return true;
    case Terrain::Bridge: return tile.getAge() > 0;
    case Terrain::ThinIce: return tile.getAge() >= lastThinIceAge - 1;
    case Terrain::Piston: return tile.getAge() >= firstPistonWarningAge;
    default: return false;
    }
}

void changeTerrain(Cell cell, Tile tile, World& world, Events& events) {
    world.map[cell] = tile;
    events.push_back({.type = EventType::TerrainChanged,
                      .position = cell.getRect().getCenter(),
                      .source = terrainSource,
                      .terrain = tile.getTerrain()});
}

void igniteForest(Cell cell, World& world, Events& events) {
    if (world.map[cell].getTerrain() == Terrain::Forest)
        changeTerrain(cell, Tile{Terrain::Fire}, world, events);
}

bool strikeFloor(const Bullet& bullet, World& world, Events& events) {
    bool hasHit = false;
    for (const Point probe : getProbePoints({bullet.position, bullet.direction}, 0)) {
        const Cell cell = toCell(probe);
        if (!world.map.contains(cell) || world.map[cell].getTerrain() < Terrain::Bridge) continue;
        const Cell previous = cell.getNeighbor(getOpposite(bullet.direction));
        if (world.map[cell].getTerrain() == Terrain::Mine) {
            changeTerrain(cell, {}, world, events);
            hasHit = true;
        } else if (world.map[cell] == Tile{Terrain::Bridge} && world.map.contains(previous) &&
                   world.map[previous].getTerrain() == Terrain::Water) {
            weakenBridge(cell, world, events);
            hasHit = true;
        }
    }
    return hasHit;
}

void updateTerrain(World& world, Events& events) {
    for (Bullet& bullet : world.bullets) {
        if (bullet.owner.side != Side::Players) break; // the players' slots come first
        if (bullet.isFlying() && bullet.probeDue && strikeFloor(bullet, world, events)) bullet.explode();
    }
    if (world.tick % contactPeriodTicks == 0)
        forEachActiveTank(world, [&](auto& tank) { touchTerrain(tank, world, events); });
    if (world.tick % terrainPulseTicks == 0) runPulse(world, events);
}

} // namespace tankcity::sim
