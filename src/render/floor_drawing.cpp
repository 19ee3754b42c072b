#include "tankcity/render/floor_drawing.hpp"

#include "tankcity/render/rect_edges.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

using sim::Terrain;
using sim::TileMap;

constexpr int gateWarningAge = sim::lastOpenGateAge - 3;

bool isBridge(Terrain terrain) {
    return terrain == Terrain::Bridge || terrain == Terrain::BrokenBridge;
}

bool isCurrent(Terrain terrain) {
    return Terrain::CurrentUp <= terrain && terrain <= Terrain::CurrentLeft;
}

// Whether no shore separates `terrain` from water.
bool isPartOfWaterBody(Terrain terrain) {
    return sim::terrainTraits[terrain].isWater || isBridge(terrain) || isCurrent(terrain) ||
           terrain == Terrain::ThinIce;
}

// Terrain has no edge at the playfield's border.
int computeNeighborMask(const TileMap& map, Cell cell, auto hasEdgeToward) {
    return computeEdgeMask([&](Direction side) {
        const Cell neighbor = cell.getNeighbor(side);
        return map.contains(neighbor) && hasEdgeToward(map[neighbor].getTerrain());
    });
}

// Calls action(side) for each side of `cell` whose neighbor's terrain satisfies `predicate`.
void forEachSideToward(const TileMap& map, Cell cell, auto predicate, auto action) {
    for (const Direction side : allDirections)
        if (const Cell neighbor = cell.getNeighbor(side);
            map.contains(neighbor) && predicate(map[neighbor].getTerrain()))
            action(side);
}

// A bridge runs along the axis on which fewer of its ends are in water.
bool isBridgeEastWest(const TileMap& map, Cell cell) {
    int balance = 0;
    for (const Direction direction : allDirections) {
        Cell end = cell;
        while (map.contains(end) && isBridge(map[end].getTerrain())) end = end.getNeighbor(direction);
        if (!map.contains(end) || isPartOfWaterBody(map[end].getTerrain()))
            balance += isVertical(direction) ? 1 : -1;
    }
    return balance > 0;
}

// Returns the offset of `cell` within a 16x16 sprite that repeats from the top left of its terrain's area.
Point getQuarterOffset(const TileMap& map, Cell cell) {
    const auto getOffset = [&](Direction direction) {
        int cellCount = 0;
        for (Cell other = cell.getNeighbor(direction);
             map.contains(other) && map[other].getTerrain() == map[cell].getTerrain();
             other = other.getNeighbor(direction))
            ++cellCount;
        return cellCount % 2 * cellSize;
    };
    return {getOffset(Direction::Left), getOffset(Direction::Up)};
}

Sprite getQuarterSprite(const Sprite& sprite, const TileMap& map, Cell cell) {
    const Point offset = getQuarterOffset(map, cell);
    return sprite.getPart({offset.x, offset.y, cellSize, cellSize});
}

// Returns the sprite of a story terrain that has one for each cell.
std::optional<Sprite> findTerrainSprite(const PlayfieldView& playfield, Cell cell) {
    const TileMap& map = playfield.map;
    const Terrain terrain = map[cell].getTerrain();
    const int age = map[cell].getAge();
    const int step = playfield.animationTick / driftFrameTicks;
    const int flickerStep = step + cell.column + 2 * cell.row;
    if (const std::optional<Direction> drift = getDriftDirection(terrain))
        return getSprite(isCurrent(terrain) ? SpriteId::Current : SpriteId::Belt,
                         static_cast<int>(*drift) * 4 + step % 4);
    switch (terrain) {
    case Terrain::Bridge:
    case Terrain::BrokenBridge: {
        const int state = terrain == Terrain::BrokenBridge ? 2 : std::min(age, 1);
        return getSprite(SpriteId::Bridge, state * 2 + (isBridgeEastWest(map, cell) ? 1 : 0));
    }
    case Terrain::Fire: return getSprite(SpriteId::Fire, age == 0 ? flickerStep % 2 : 2 + flickerStep % 4);
    case Terrain::ThinIce: return getSprite(SpriteId::ThinIce, std::min(age, sim::lastThinIceAge));
    case Terrain::Mine: return getSprite(SpriteId::Mine, step / 4 % 2);
    case Terrain::Gate: return getSprite(SpriteId::Gate);
    case Terrain::OpenGate: return getSprite(SpriteId::Gate, age >= gateWarningAge ? 2 : 1);
    case Terrain::Piston:
        return getQuarterSprite(
            getSprite(SpriteId::Piston, std::clamp(age - sim::firstPistonWarningAge + 1, 0, 3)), map, cell);
    case Terrain::Switch: return getQuarterSprite(getSprite(SpriteId::Switch, std::min(age, 1)), map, cell);
    default: return std::nullopt;
    }
}

int getWaterFrame(const PlayfieldView& playfield) {
    return playfield.animationTick / waterFrameTicks % getSpriteDefinition(SpriteId::Water).frames;
}

// The broken edge of the ice around open water.
void drawIceRim(DrawList& list, Cell cell, Direction side) {
    const Rect edge = getEdgeRect(cell.getRect(), side);
    const int offset = (cell.column * 3 + cell.row * 5 + static_cast<int>(side)) % 5;
    const Rect shard =
        isVertical(side) ? Rect{edge.x + offset, edge.y, 3, 1} : Rect{edge.x, edge.y + offset, 1, 3};
    list.fillRect(edge, colors::untinted);
    list.fillRect(shard.translate(getOpposite(side), 1), colors::frost);
}

void drawShore(DrawList& list, const TileMap& map, Cell cell) {
    const bool isHole = map[cell].getTerrain() == Terrain::IceHole;
    const auto isIceRim = [&](Terrain terrain) {
        return terrain == Terrain::ThinIce || (isHole && terrain == Terrain::Ice);
    };
    const int shoreMask = computeNeighborMask(
        map, cell, [&](Terrain terrain) { return !isPartOfWaterBody(terrain) && !isIceRim(terrain); });
    list.drawSprite(getSprite(SpriteId::Shore, shoreMask), cell.getTopLeft());
    forEachSideToward(map, cell, isIceRim, [&](Direction side) { drawIceRim(list, cell, side); });
}

void drawWater(DrawList& list, const PlayfieldView& playfield, Cell cell) {
    list.drawTiled(getSprite(SpriteId::Water, getWaterFrame(playfield)), cell.getRect());
    drawShore(list, playfield.map, cell);
    forEachSideToward(
        playfield.map, cell, [](Terrain terrain) { return terrain == Terrain::Bridge; },
        [&](Direction side) {
            if (side == Direction::Up || side == Direction::Left)
                list.fillRect(getEdgeRect(cell.getRect(), side, 3), colors::shade);
        });
}

void drawBridgeRails(DrawList& list, const TileMap& map, Cell cell) {
    constexpr Color railColor{0xd8, 0xa8, 0x68};
    constexpr Color railShadowColor{0x3c, 0x22, 0x14};
    forEachSideToward(
        map, cell, [](Terrain terrain) { return terrain == Terrain::Water; },
        [&](Direction side) {
            list.fillRect(getEdgeRect(cell.getRect(), side, 2), railShadowColor);
            list.fillRect(getEdgeRect(cell.getRect(), side), railColor);
        });
}

// Sand is a hollow, so its rim is dark on the sides that the light comes from.
void drawSand(DrawList& list, const TileMap& map, Cell cell) {
    list.drawTiled(getSprite(SpriteId::Sand), cell.getRect());
    forEachSideToward(
        map, cell, [](Terrain terrain) { return terrain != Terrain::Sand; },
        [&](Direction side) {
            const bool isShaded = side == Direction::Up || side == Direction::Left;
            list.fillRect(getEdgeRect(cell.getRect(), side),
                          isShaded ? colors::shade : colors::untinted.withAlpha(80));
        });
}

void drawIceEdge(DrawList& list, const TileMap& map, Cell cell) {
    const int edgeMask = computeNeighborMask(map, cell, [](Terrain terrain) {
        return terrain != Terrain::Ice && terrain != Terrain::ThinIce && terrain != Terrain::IceHole;
    });
    list.drawSprite(getSprite(SpriteId::IceEdge, edgeMask), cell.getTopLeft());
}

void drawBurningForest(DrawList& list, const PlayfieldView& playfield, Cell cell) {
    constexpr Color smolderingTint{0xff, 0xb0, 0x60};
    constexpr Color charredTint{0x70, 0x30, 0x20};
    list.drawSprite(getForestSprite(playfield.map, playfield.theme, cell), cell.getTopLeft(),
                    playfield.map[cell].getAge() == 0 ? smolderingTint : charredTint);
}

// Draws the edges that lie over the sprite of a story terrain.
void drawTerrainEdges(DrawList& list, const TileMap& map, Cell cell) {
    const Terrain terrain = map[cell].getTerrain();
    if (terrain == Terrain::Bridge) drawBridgeRails(list, map, cell);
    if (terrain == Terrain::ThinIce) drawIceEdge(list, map, cell);
    if (terrain == Terrain::BrokenBridge || isCurrent(terrain)) drawShore(list, map, cell);
}

} // namespace

Sprite getForestSprite(const TileMap& map, sim::Theme theme, Cell cell) {
    const int quadrant = cell.row % 2 * 2 + cell.column % 2;
    const int edgeMask = computeNeighborMask(
        map, cell, [](Terrain terrain) { return terrain != Terrain::Forest && terrain != Terrain::Fire; });
    return getSprite(SpriteId::Forest, (static_cast<int>(theme) * 16 + edgeMask) * 4 + quadrant);
}

int computeFloorKey(const PlayfieldView& playfield, Cell cell) {
    const Terrain terrain = playfield.map[cell].getTerrain();
    const int waterFrame = sim::terrainTraits[terrain].isWater ? getWaterFrame(playfield) : 0;
    if (terrain < Terrain::Bridge) return waterFrame;
    const Sprite sprite = findTerrainSprite(playfield, cell).value_or(Sprite{});
    return ((sprite.frame * blockSize + sprite.offset.y) * blockSize + sprite.offset.x) * 4 + waterFrame;
}

void drawFloor(DrawList& list, const PlayfieldView& playfield, Cell cell) {
    const TileMap& map = playfield.map;
    const Terrain terrain = map[cell].getTerrain();
    if (terrain == Terrain::Water || terrain == Terrain::IceHole) {
        drawWater(list, playfield, cell);
    } else if (terrain == Terrain::Ice) {
        list.drawTiled(getSprite(SpriteId::Ice), cell.getRect());
        drawIceEdge(list, map, cell);
    } else if (terrain == Terrain::Sand) {
        drawSand(list, map, cell);
    } else if (isPartOfWaterBody(terrain)) {
        list.drawTiled(
            getSprite(SpriteId::Water, terrain == Terrain::BrokenBridge ? getWaterFrame(playfield) : 0),
            cell.getRect());
    } else {
        list.drawTiled(getSprite(SpriteId::Ground, static_cast<int>(playfield.theme)), cell.getRect());
    }
    if (terrain < Terrain::Bridge) return;
    if (terrain == Terrain::Fire) drawBurningForest(list, playfield, cell);
    if (const std::optional<Sprite> sprite = findTerrainSprite(playfield, cell))
        list.drawSprite(*sprite, cell.getTopLeft());
    drawTerrainEdges(list, map, cell);
}

} // namespace tankcity::render
