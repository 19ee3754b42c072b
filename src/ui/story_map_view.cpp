#include "tankcity/ui/story_map_view.hpp"

#include "tankcity/level/level_names.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/medal_view.hpp"
#include "tankcity/ui/mission_text.hpp"
#include "tankcity/ui/story_info.hpp"

#include <cmath>

namespace tankcity::ui {
namespace {

constexpr int mapHeaderHeight = 30;
constexpr int mapHeaderSideWidth = 70;
constexpr Rect mapDetailsPanel{2, 152, 274, 46};
constexpr Rect mapPreviewPanel{276, 132, 106, 66};
constexpr int detailsColumnWidth = 128;
constexpr int detailsRowHeight = textLineHeight;
constexpr Point detailsOrigin{mapDetailsPanel.x + 7, mapDetailsPanel.y + 5};

struct LightRing {
    int radiusPercent;
    Color tint;
};

// From the outermost.
constexpr auto lightRings =
    std::to_array<LightRing>({{100, {0x98, 0x98, 0xb8}}, {86, {0xcc, 0xc4, 0xcc}}, {72, colors::untinted}});
constexpr Color darkCityTint{0x68, 0x70, 0xa4};
constexpr int beaconLightRadius = 84;
constexpr int tankLightRadius = 34;

// `area` is on the screen.
void drawCityPart(DrawList& list, const Rect& area, int scrollY, Color tint) {
    const Rect bounds{0, 0, virtualScreen.width, virtualScreen.height - scrollY};
    if (!bounds.overlaps(area)) return;
    const Rect part = bounds.clip(area);
    list.drawSprite(getSprite(SpriteId::CityMap).getPart({part.x, part.y + scrollY, part.width, part.height}),
                    part.getTopLeft(), tint);
}

// Draws the part of the city map that is within `radius` of `center`, as horizontal strips.
void drawCityDisc(DrawList& list, Point center, int radius, int scrollY, Color tint) {
    constexpr int stripHeight = 2;
    for (int offsetY = -radius; offsetY < radius; offsetY += stripHeight) {
        const auto halfWidth = static_cast<int>(std::sqrt(radius * radius - (offsetY + 1) * (offsetY + 1)));
        const Rect strip{center.x - halfWidth, center.y + offsetY, 2 * halfWidth, stripHeight};
        drawCityPart(list, strip, scrollY, tint);
    }
}

void drawLevelPanels(DrawList& list, const sim::Level& level) {
    drawPanel(list, mapDetailsPanel);
    drawPanel(list, mapPreviewPanel);
    drawMinimap(list, mapPreviewPanel.inflate(-5), level);
}

// Draws a heading above two lines of translated `text`, across the details panel.
void drawMapNotice(DrawList& list, std::string_view heading, std::string_view text) {
    constexpr int width = mapDetailsPanel.width - 14;
    drawText(list, detailsOrigin, heading, {.color = colors::yellow, .maxWidth = width});
    drawParagraph(list, {detailsOrigin.x, detailsOrigin.y + detailsRowHeight, width, 2 * textLineHeight},
                  text);
}

void drawLockedStageDetails(DrawList& list, store::StoryStageId id) {
    drawPanel(list, mapDetailsPanel);
    if (id.isSecret())
        drawMapNotice(list, translate("Secret stage"),
                      translatePlural("Earn {1} of this district's {0} medal to open it.",
                                      "Earn {1} of this district's {0} medals to open it.",
                                      store::medalsPerChapter, store::secretStageMedalCount));
    else
        drawMapNotice(list, translateFixed("Stage {}", formatStoryStageId(id).toView()),
                      translate("Win the stage before it to open it."));
}

void drawMedalConditions(DrawList& list, const MapStage& stage) {
    Point position = detailsOrigin + Point{detailsColumnWidth + 2, 0};
    for (const MedalKind kind : allMedalKinds) {
        const FixedString condition = formatMedalCondition(kind, stage.level.mission);
        if (condition.toView().empty()) continue;
        list.drawSprite(getMedalSprite(kind, stage.medals), position);
        drawText(list, position + Point{15, 0}, condition,
                 {.color = hasMedal(stage.medals, kind) ? colors::yellow : colors::steel,
                  .maxWidth = detailsColumnWidth - 11});
        position.y += detailsRowHeight;
    }
}

void drawPaintedTank(DrawList& list, Point center, store::TankPaint paint, Color tint) {
    list.drawSpriteCentered(render::getPlayerSprite(0, 0), center, tint);
    if (const render::Paint decal = paintInfos[paint].decal; decal != render::Paint::None)
        list.drawSpriteCentered(render::getPaintSprite(decal), center, tint);
}

void drawTileLabel(DrawList& list, const Rect& tile, std::string_view label) {
    drawText(list, {tile.getCenter().x, tile.y + 17}, label,
             {Font::Text, colors::silver, Align::Center, tile.width + 4});
}

// A square with cut corners.
void drawRoadStop(DrawList& list, const Rect& rect, Color color) {
    for (int inset = 0; inset <= 2; ++inset)
        list.fillRect(
            {rect.x + inset, rect.y + 2 - inset, rect.width - 2 * inset, rect.height - 4 + 2 * inset}, color);
}

// Draws the road that ends at `end`. It is dotted unless it is open.
void drawRoad(DrawList& list, Point end, const MapStage& stage) {
    constexpr int length = 14;
    if (stage.isUnlocked) {
        list.fillRect({end.x - length, end.y - 1, length, 3}, colors::orange);
        return;
    }
    for (int x = end.x - length + 2; x < end.x; x += 4) list.fillRect({x, end.y, 2, 2}, colors::iron);
}

} // namespace

Rect getMapTileRect(int tileIndex, int tileCount) {
    constexpr int width = 30;
    return {(virtualScreen.width - tileCount * width) / 2 + tileIndex * width, 0, width, mapHeaderHeight};
}

int getTargetScrollY(int chapter) {
    constexpr int southScrollY = 18;
    return getChapterInfo(chapter).beaconPosition.y > virtualScreen.getCenter().y ? southScrollY : 0;
}

Rect getBeaconRect(int chapter, int scrollY) {
    constexpr render::Sprite sprite = getSprite(SpriteId::Beacon);
    const Point position = getChapterInfo(chapter).beaconPosition;
    return {position.x - sprite.width / 2, position.y - sprite.height - scrollY, sprite.width, sprite.height};
}

void drawCity(DrawList& list, const store::StoryProgress& progress, MapCamera camera) {
    // The sea at the bottom of the unscrolled map fills the gap below the scrolled one.
    drawCityPart(list,
                 {0, virtualScreen.height - camera.scrollY - 1, virtualScreen.width, camera.scrollY + 1}, 0,
                 darkCityTint);
    drawCityPart(list, virtualScreen, camera.scrollY, darkCityTint);
    for (const LightRing& ring : lightRings) {
        for (int chapter = 1; chapter <= store::storyChapterCount; ++chapter) {
            const bool isLit = progress.isBeaconLit(chapter);
            if (isLit || chapter == camera.selectedChapter)
                drawCityDisc(list, getBeaconRect(chapter, camera.scrollY).getCenter(),
                             (isLit ? beaconLightRadius : tankLightRadius) * ring.radiusPercent / 100,
                             camera.scrollY, ring.tint);
        }
    }
}

void drawBeacons(DrawList& list, const store::StoryProgress& progress, MapCamera camera, int tick) {
    for (int chapter = 1; chapter <= store::storyChapterCount; ++chapter)
        list.drawSprite(getSprite(SpriteId::Beacon, progress.isBeaconLit(chapter) ? 1 + tick / 12 % 2 : 0),
                        getBeaconRect(chapter, camera.scrollY).getTopLeft());
    const Rect beacon = getBeaconRect(camera.selectedChapter, camera.scrollY);
    list.drawSprite(render::getPlayerSprite(0, 0, {Direction::Right, tick / 6 % 2}),
                    {beacon.x - blockSize - 2, beacon.getBottom() - blockSize});
}

void drawMapHeader(DrawList& list, const store::StoryProgress& progress, int chapter) {
    constexpr int nameX = mapHeaderSideWidth / 2 + 1;
    constexpr int countLeft = virtualScreen.width - mapHeaderSideWidth + 6;
    const bool hasNext = chapter < store::storyChapterCount && progress.isBeaconLit(chapter);
    list.fillRect({0, 0, virtualScreen.width, mapHeaderHeight}, colors::ink.withAlpha(232));
    drawText(list, {nameX, 5}, translate(getChapterInfo(chapter).districtName),
             {Font::Bold, colors::yellow, Align::Center, mapHeaderSideWidth - 4});
    drawText(list, {nameX, 16}, FixedString{"{}/{}", chapter, store::storyChapterCount},
             {.align = Align::Center});
    if (chapter > 1) list.drawSprite(getIconSprite(Icon::ArrowDown), {nameX - 22, 18});
    if (hasNext) list.drawSprite(getIconSprite(Icon::ArrowUp), {nameX + 14, 18});
    list.drawSprite(getMedalSprite(MedalKind::Win), {countLeft, 8});
    drawText(list, {countLeft + 16, 10},
             FixedString{"{}/{}", progress.countChapterMedals(chapter), store::medalsPerChapter},
             {Font::Bold, colors::untinted});
}

void drawStageTile(DrawList& list, const Rect& tile, const MapStage& stage) {
    constexpr int pipSize = 4;
    constexpr int pipSpacing = 6;
    const Rect stop{tile.getCenter().x - 8, tile.y + 3, 16, 16};
    const Point center = stop.getCenter();
    const Color color = stage.isUnlocked ? colors::untinted : colors::iron;
    if (stage.id.stage > 1) drawRoad(list, {stop.x, center.y}, stage);
    if (stage.id.isBoss()) {
        drawRoadStop(list, stop.inflate(1), stage.isUnlocked ? colors::red : colors::iron);
        drawRoadStop(list, stop, colors::ink);
        list.drawSpriteCentered(render::getObjectiveIcon(sim::Objective::Boss), center, color);
    } else {
        drawRoadStop(list, stop, stage.isUnlocked ? colors::orange : colors::iron);
        if (!stage.medals.hasWon) drawRoadStop(list, stop.inflate(-1), colors::ink);
        drawText(list, center - Point{0, 4},
                 stage.id.isSecret() ? FixedString{"?"} : FixedString{"{}", stage.id.stage},
                 {Font::Bold, stage.medals.hasWon ? colors::ink : color, Align::Center});
    }
    if (!stage.isUnlocked) return;
    for (const MedalKind kind : allMedalKinds)
        list.fillRect({center.x - pipSize / 2 + (static_cast<int>(kind) - 1) * pipSpacing, tile.y + 21,
                       pipSize, pipSize},
                      hasMedal(stage.medals, kind) ? colors::yellow : colors::iron);
}

void drawTutorialTile(DrawList& list, const Rect& tile) {
    list.drawSpriteCentered(getIconSprite(Icon::Gamepad), {tile.getCenter().x, tile.y + 10});
    drawTileLabel(list, tile, translate("Learn"));
}

void drawPaintTile(DrawList& list, const Rect& tile, store::TankPaint paint) {
    drawPaintedTank(list, {tile.getCenter().x, tile.y + 9}, paint, {});
    drawTileLabel(list, tile, translate("Paint"));
}

void drawStageDetails(DrawList& list, const MapStage& stage, std::optional<int> bestTicks) {
    if (!stage.isUnlocked) {
        drawLockedStageDetails(list, stage.id);
        return;
    }
    const auto drawIconRow = [&](int row, const render::Sprite& icon, std::string_view text, Color color) {
        const Point position = detailsOrigin + Point{0, row * detailsRowHeight};
        list.drawSprite(icon, position + Point{0, 2});
        drawText(list, position + Point{12, 0}, text, {.color = color, .maxWidth = detailsColumnWidth - 12});
    };
    const sim::MissionConfig& mission = stage.level.mission;
    drawLevelPanels(list, stage.level);
    drawText(list, detailsOrigin, level::translateLevelName(stage.level),
             {Font::Text, colors::yellow, Align::Left, detailsColumnWidth, TextOverflow::ShrinkName});
    drawIconRow(1, render::getObjectiveIcon(mission.getObjective()), formatObjective(mission),
                colors::untinted);
    drawIconRow(2, getIconSprite(Icon::Clock),
                bestTicks ? translateFixed("best {}", render::formatClock(*bestTicks).toView())
                          : translateFixed("no best time"),
                bestTicks ? colors::silver : colors::steel);
    drawMedalConditions(list, stage);
}

void drawTutorialDetails(DrawList& list, const sim::Level& level) {
    drawLevelPanels(list, level);
    drawMapNotice(list, translate("Tutorial"),
                  translate("Learn to drive, fire and defend the base, in about a minute."));
}

void drawPaintDetails(DrawList& list, store::TankPaint selectedPaint, int medalCount) {
    constexpr Rect panel{mapDetailsPanel.x, mapDetailsPanel.y, virtualScreen.width - 4,
                         mapDetailsPanel.height};
    constexpr int columnWidth = (panel.width - 12) / paintInfos.size();
    drawPanel(list, panel);
    for (int index = 0; index < paintInfos.size(); ++index) {
        const auto paint = static_cast<store::TankPaint>(index);
        const Rect column{panel.x + 6 + index * columnWidth, panel.y + 6, columnWidth, panel.height - 12};
        const bool isUnlocked = index < store::countUnlockedPaints(medalCount);
        const Point text{column.x + 25, isUnlocked ? column.getCenter().y - 6 : column.y + 5};
        if (paint == selectedPaint) list.drawOutline(column, colors::yellow);
        drawPaintedTank(list, {column.x + 13, column.getCenter().y}, paint,
                        isUnlocked ? colors::untinted : colors::iron);
        drawText(list, text, translate(paintInfos[paint].name),
                 {.color = isUnlocked ? colors::untinted : colors::steel, .maxWidth = columnWidth - 28});
        if (isUnlocked) continue;
        list.drawSprite(getMedalSprite(MedalKind::Win), text + Point{0, detailsRowHeight});
        drawText(list, text + Point{15, detailsRowHeight},
                 FixedString{"{}/{}", medalCount, store::paintMedalCounts[paint]}, {.color = colors::steel});
    }
}

} // namespace tankcity::ui
