#include "tankcity/render/level_preview.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/boss_sprites.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/tile_map_renderer.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

struct ThemeColors {
    Color ground;
    Color brick;
    Color forest;
};

// Approximately the average color of each sprite.
constexpr EnumArray<sim::Theme, ThemeColors, 11> themeColors{{{
    {{28, 34, 47}, colors::brick, colors::leaf},
    {{21, 50, 41}, {156, 78, 54}, {62, 150, 64}},
    {{35, 28, 22}, {146, 86, 56}, {32, 112, 56}},
    {{54, 62, 88}, {168, 82, 72}, {96, 156, 136}},
    {{76, 55, 38}, {206, 142, 88}, {116, 140, 52}},
    {{43, 40, 41}, {146, 66, 46}, {112, 108, 48}},
    {{38, 27, 58}, {156, 52, 68}, {40, 112, 96}},
    {{155, 145, 116}, {157, 81, 58}, {123, 180, 85}},
    {{113, 152, 78}, {153, 82, 58}, {40, 100, 52}},
    {{200, 215, 234}, {133, 63, 57}, {78, 106, 100}},
    {{205, 167, 110}, {143, 68, 49}, {77, 122, 58}},
}}};

constexpr Color depotColor{0x8c, 0x38, 0xc0};

Color getTerrainColor(sim::Terrain terrain, sim::Theme theme) {
    using enum sim::Terrain;
    const auto& [ground, brick, forest] = themeColors[theme];
    switch (terrain) {
    case Empty:
    case OpenGate:
    case Mine: return ground;
    case Brick: return brick;
    case Steel: return colors::silver;
    case Water:
    case BrokenBridge:
    case IceHole: return colors::blue;
    case Forest: return forest;
    case Ice: return colors::frost;
    case Barrel: return colors::red;
    case Bridge: return {0xa0, 0x6c, 0x40};
    case CurrentUp:
    case CurrentRight:
    case CurrentDown:
    case CurrentLeft: return {0x48, 0x90, 0xdc};
    case ThinIce: return {0x6c, 0xb4, 0xec};
    case Sand: return {0xc0, 0x80, 0x48};
    case BeltUp:
    case BeltRight:
    case BeltDown:
    case BeltLeft: return colors::iron;
    case Fire:
    case Piston: return colors::orange;
    case Gate:
    case Switch: return colors::mint;
    case Boss:
    case Base:
    case Ally: break;
    }
    return colors::untinted;
}

// A red hull with the weak points of the first phase.
void drawMinimapBoss(DrawList& list, const Rect& rect, sim::BossKind kind) {
    list.fillRect(rect, colors::ink);
    list.fillRect(rect.inflate(-1), colors::red);
    list.fillRect(rect.inflate(-rect.width / 3), colors::charcoal);
    forEachPartOffset(sim::bossDefinitions[kind].phases.front(), [&](int /*partIndex*/, Point offset) {
        const Rect part{rect.x + offset.x * rect.width / sim::bossSize,
                        rect.y + offset.y * rect.height / sim::bossSize, rect.width / 3, rect.height / 3};
        list.fillRect(part.inflate(part.width > 4 ? -1 : 0), colors::yellow);
    });
}

// The rectangles are in twelfths of `rect`: the treads, the hull, the turret and the gun.
void drawMinimapSiegeTank(DrawList& list, const Rect& rect) {
    const auto fillPart = [&](const Rect& part, Color color) {
        const auto scalePoint = [&](int x, int y) {
            return Point{x * rect.width / 12, y * rect.height / 12};
        };
        const Point topLeft = scalePoint(part.x, part.y);
        const Point extent = scalePoint(part.getRight(), part.getBottom()) - topLeft;
        list.fillRect({rect.x + topLeft.x, rect.y + topLeft.y, extent.x, extent.y}, color);
    };
    for (const int x : {0, 9}) fillPart({x, 0, 3, 12}, colors::ink);
    for (const int x : {0, 9})
        for (int y = 1; y < 12; y += 3) fillPart({x, y, 3, 1}, colors::iron);
    fillPart({3, 1, 6, 9}, colors::red);
    fillPart({4, 3, 4, 4}, colors::charcoal);
    fillPart({5, 6, 2, 6}, colors::silver);
}

// Fills `minimap` with the terrain of every `stride`-th cell, as a rectangle for each run.
void drawMinimapTerrain(DrawList& list, const Rect& minimap, int stride, const sim::Level& level) {
    const sim::TileMap& map = level.map;
    const Size sampleCounts{map.getColumnCount() / stride, map.getRowCount() / stride};
    const int scale = minimap.width / sampleCounts.width;
    for (int row = 0; row < sampleCounts.height; ++row) {
        const auto sampleTerrain = [&](int column) {
            return map[{column * stride, row * stride}].getTerrain();
        };
        for (int start = 0, end = 0; start < sampleCounts.width; start = end) {
            const sim::Terrain terrain = sampleTerrain(start);
            while (end < sampleCounts.width && sampleTerrain(end) == terrain) ++end;
            if (terrain == sim::Terrain::Empty) continue;
            const Rect run{minimap.x + start * scale, minimap.y + row * scale, (end - start) * scale, scale};
            list.fillRect(run, getTerrainColor(terrain, level.theme));
            const bool hasShadowLine = scale > 2 && isWall(terrain);
            if (hasShadowLine) list.fillRect({run.x, run.getBottom() - 1, run.width, 1}, colors::shade);
            if (scale > 1 && terrain == sim::Terrain::Barrel)
                list.fillRect({run.x, run.y + scale / 2, run.width, 1}, colors::yellow);
        }
    }
}

} // namespace

void drawMarkers(DrawList& list, const sim::SpawnLayout& layout) {
    const std::span<const sim::TeamId> teams = layout.listBaseTeams();
    for (const sim::TeamId team : teams)
        list.drawSprite(getBaseSprite(layout, toIndex(team)), layout.getBaseCell(team).getTopLeft());
    layout.forEachSpawnPoint([&](int playerIndex, Cell spawnPoint) {
        const sim::TeamId team = teams[static_cast<std::size_t>(playerIndex) % teams.size()];
        list.drawSprite(getPlayerSprite(playerIndex, 0, {layout.getSpawnDirection(team)}),
                        spawnPoint.getTopLeft());
    });
    for (const Cell spawnPoint : layout.enemySpawnPoints)
        list.drawSprite(getEnemySprite(sim::EnemyKind::Basic, {Direction::Down}), spawnPoint.getTopLeft());
}

void drawMissionMarkers(DrawList& list, const sim::MissionConfig& mission) {
    for (const Cell target : mission.targets)
        list.drawSprite(getSprite(SpriteId::Depot), target.getTopLeft());
    for (const sim::PowerUp& powerUp : mission.powerUps)
        list.drawSpriteCentered(getPowerUpSprite(powerUp.kind), powerUp.getCenter());
    for (const Cell turret : mission.turrets) list.drawSprite(getTurretSprite(), turret.getTopLeft());
    if (mission.ally) list.drawSprite(getAllySprite(mission.ally->kind), mission.ally->block.getTopLeft());
    if (mission.boss) drawInitialBoss(list, mission.boss->kind, mission.boss->cell.getTopLeft());
}

void drawLevelPreview(DrawList& list, const sim::Level& level) {
    TileMapRenderer{}.drawChangedCells(list, createLevelView(level));
    drawMarkers(list, level.layout);
    drawMissionMarkers(list, level.mission);
}

void drawMinimap(DrawList& list, const Rect& bounds, const sim::Level& level) {
    const sim::TileMap& map = level.map;
    const int stride =
        std::max((map.getColumnCount() - 1) / bounds.width, (map.getRowCount() - 1) / bounds.height) + 1;
    const Size sampleCounts{map.getColumnCount() / stride, map.getRowCount() / stride};
    const int scale = std::min(bounds.width / sampleCounts.width, bounds.height / sampleCounts.height);
    const Rect minimap = centerIn(bounds, {sampleCounts.width * scale, sampleCounts.height * scale});

    list.fillRect(minimap.inflate(1), colors::slate);
    list.fillRect(minimap, themeColors[level.theme].ground);
    drawMinimapTerrain(list, minimap, stride, level);

    // A marker is a colored square, or its icon if that fits.
    const int markerSize = std::max(2 * scale / stride, 1);
    const bool fitsIcon = markerSize >= getSpriteDefinition(SpriteId::Icon).width;
    const Color groundColor = themeColors[level.theme].ground;
    const auto drawMarker = [&](Cell cell, const Sprite& icon, Color color, Color iconBackground) {
        const Rect rect = minimap.clip({minimap.x + cell.column * scale / stride,
                                        minimap.y + cell.row * scale / stride, markerSize, markerSize});
        list.fillRect(rect, fitsIcon ? iconBackground : color);
        if (fitsIcon) list.drawSpriteCentered(icon, rect.getCenter());
    };
    const sim::SpawnLayout& layout = level.layout;
    const bool isCompetitive = sim::gameModeDefinitions[level.getMode()].isCompetitive();
    for (const sim::TeamId team : layout.listBaseTeams()) {
        const Color teamColor = getPlayerColor(toIndex(team));
        drawMarker(layout.getBaseCell(team), getIconSprite(Icon::Flag),
                   isCompetitive ? teamColor : colors::untinted, isCompetitive ? teamColor : groundColor);
    }
    layout.forEachSpawnPoint([&](int playerIndex, Cell spawnPoint) {
        drawMarker(spawnPoint, getPlayerIcon(playerIndex), getPlayerColor(playerIndex), groundColor);
    });
    for (const Cell spawnPoint : layout.enemySpawnPoints)
        drawMarker(spawnPoint, getIconSprite(Icon::Enemy), colors::salmon, groundColor);
    const sim::MissionConfig& mission = level.mission;
    for (const Cell target : mission.targets)
        drawMarker(target, getObjectiveIcon(sim::Objective::Raid), depotColor, colors::ink);
    for (const sim::PowerUp& powerUp : mission.powerUps)
        drawMarker(powerUp.block, getPowerUpIcon(powerUp.kind), colors::sky, colors::blue);
    for (const Cell turret : mission.turrets)
        drawMarker(turret, getSprite(SpriteId::Alert), colors::pink, colors::ink);
    if (mission.ally)
        drawMarker(mission.ally->block, getObjectiveIcon(mission.getObjective()), colors::mint, colors::ink);
    if (mission.boss) {
        const int size = sim::bossSize / cellSize * scale / stride;
        const Rect body = minimap.clip({minimap.x + mission.boss->cell.column * scale / stride,
                                        minimap.y + mission.boss->cell.row * scale / stride, size, size});
        if (mission.boss->kind == sim::BossKind::SiegeTank)
            drawMinimapSiegeTank(list, body);
        else
            drawMinimapBoss(list, body, mission.boss->kind);
    }
}

void drawThumbnail(DrawList& list, const Rect& bounds, const sim::Level* level) {
    if (level != nullptr)
        drawMinimap(list, bounds, *level);
    else
        drawIconTile(list, bounds, Icon::Warning);
}

void drawEnemyComposition(DrawList& list, Point anchor, const sim::Arrivals& arrivals, int maxWidth) {
    const sim::PerEnemyKind<int> counts = countByKind(arrivals);
    const auto typeCount =
        static_cast<int>(std::ranges::count_if(counts, [](int count) { return count > 0; }));
    const int spacing = std::clamp(maxWidth / std::max(typeCount, 1), 12, 28);
    Point cursorPosition{anchor.x - (typeCount - 1) * spacing / 2, anchor.y};
    for (const sim::EnemyTraits& definition : sim::enemyTraits) {
        if (counts[definition.kind] == 0) continue;
        list.drawSpriteCentered(getEnemySprite(definition.kind, {Direction::Down}),
                                cursorPosition + Point{0, 8});
        drawText(list, cursorPosition + Point{0, 17}, FixedString{"{}", counts[definition.kind]},
                 {.align = Align::Center, .maxWidth = spacing});
        cursorPosition.x += spacing;
    }
}

} // namespace tankcity::render
