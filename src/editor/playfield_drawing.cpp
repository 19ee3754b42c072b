#include "tankcity/editor/playfield_drawing.hpp"

#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/editor/piece_brush.hpp"
#include "tankcity/editor/piece_drawing.hpp"
#include "tankcity/editor/wave_edits.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/level_preview.hpp"

#include <algorithm>

namespace tankcity::ui::editor {
namespace {

constexpr int maxHeatOpacity = 170;
constexpr int minHeatOpacity = 13;

Rect makeSquare(Point center, int radius) {
    return Rect{center.x, center.y, 1, 1}.inflate(radius);
}

// The dark border keeps the outline visible on light terrain.
void drawContrastOutline(DrawList& list, const Rect& rect, Color color) {
    list.drawOutline(rect.inflate(1), colors::ink);
    list.drawOutline(rect, color);
}

void drawGrid(DrawList& list, const Rect& bounds) {
    const Color gridColor = colors::frost.withAlpha(22);
    for (int x = blockSize; x < bounds.width; x += blockSize)
        list.fillRect({x, 0, 1, bounds.height}, gridColor);
    for (int y = blockSize; y < bounds.height; y += blockSize)
        list.fillRect({0, y, bounds.width, 1}, gridColor);
}

void drawSymmetryGuides(DrawList& list, const Rect& bounds, SymmetryMode mode) {
    const auto drawAxis = [&](const Rect& line) {
        list.fillRect(line.inflate(1), colors::shade);
        list.fillRect(line, colors::sky);
    };
    const std::optional<Rect> square =
        mode == SymmetryMode::QuarterTurn ? findRotationSquare(getSize(bounds)) : std::nullopt;
    const Point center = bounds.getCenter();
    if (square || includesMode(mode, SymmetryMode::LeftRight)) drawAxis({center.x, 0, 1, bounds.height});
    if (square || includesMode(mode, SymmetryMode::TopBottom)) drawAxis({0, center.y, bounds.width, 1});
    if (square && *square != bounds) drawContrastOutline(list, *square, colors::sky);
    if (mode == SymmetryMode::HalfTurn || mode == SymmetryMode::QuarterTurn) {
        list.fillRect(makeSquare(center, 3), colors::ink);
        list.fillRect(makeSquare(center, 2), colors::sky);
    }
}

// The heat map is dimmed if `level` has changed since the playtest.
void drawHeatMap(DrawList& list, const match::PlaytestReport& report, const sim::Level& level) {
    const int maxOpacity = report.level == level ? maxHeatOpacity : maxHeatOpacity / 3;
    const sim::TileMap& map = report.level.map;
    // Normalizes to the 95th percentile, since a few cells where tanks are stuck would dominate the maximum.
    std::vector<int> tickCounts = report.heatMap;
    const auto percentile = tickCounts.end() - std::ssize(tickCounts) / 20;
    std::ranges::nth_element(tickCounts, percentile);
    const double fullScaleTicks = std::max(*percentile, 1);
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        const auto opacity = static_cast<int>(
            maxOpacity * std::min(report.heatMap[map.getTileIndex(cell)] / fullScaleTicks, 1.0));
        if (opacity >= minHeatOpacity) list.fillRect(cell.getRect(), colors::orange.withAlpha(opacity));
    });
}

void drawLosses(DrawList& list, const match::PlaytestReport& report) {
    for (const match::PlaytestRun& run : report.runs) {
        for (const Point death : run.deaths) drawDeathSymbol(list, death);
        if (const std::optional<Point> origin = run.baseShotFrom) drawBaseShotSymbol(list, *origin);
    }
}

// Draws the pieces that a press would add, translucent, and outlined in red if they would be refused.
void drawCursorPieces(DrawList& list, std::span<const Piece> pieces, sim::Level level) {
    for (const Piece& piece : pieces) {
        drawPiece(list, piece, colors::untinted.withAlpha(150));
        drawContrastOutline(list, piece.getRect(), placePiece(level, piece) ? colors::untinted : colors::red);
    }
}

// Numbers the entries, if the wave refers to any.
void drawEntryBadges(DrawList& list, const sim::Level& level) {
    if (countAssignedArrivals(level.wave.arrivals) == 0) return;
    for (int index = 0; const Cell entry : level.layout.enemySpawnPoints)
        drawEntryBadge(list, entry.getTopLeft(), index++);
}

void drawCursor(DrawList& list, const ToolController& tools) {
    if (tools.isPasting()) return; // the selection's outline follows the cursor
    if (tools.getTool() == Tool::PlayStart) {
        const Cell start =
            findPlayStart(tools.getDisplayedLevel(), toCell(tools.getBrushRect().getTopLeft()));
        list.drawSprite(render::getPlayerSprite(0, 0), start.getTopLeft(), colors::untinted.withAlpha(200));
    }
    if (const std::optional<Rect> rect = tools.findDraggableRect()) {
        drawContrastOutline(list, *rect, colors::yellow);
        return;
    }
    if (const std::vector<Piece> pieces = tools.listCursorPieces(); !pieces.empty() && !tools.isBusy()) {
        drawCursorPieces(list, pieces, tools.getDisplayedLevel());
        return;
    }
    const sim::TileMap& map = tools.getDisplayedLevel().map;
    const Rect brushRect = map.getBounds().clip(tools.getBrushRect());
    if (toolInfos[tools.getTool()].paintsTerrain)
        for (const BrushStamp& stamp : listBrushStamps(brushRect, tools.brushSettings, map)) {
            drawContrastOutline(list, stamp.rect, colors::sky);
            if (const std::optional<Direction> direction = getDriftDirection(stamp.terrain))
                list.drawSpriteCentered(getArrowSprite(*direction), stamp.rect.getCenter());
        }
    drawContrastOutline(list, brushRect, colors::untinted);
}

} // namespace

void drawTrafficSymbol(DrawList& list, Point center) {
    list.fillRect(makeSquare(center, 3), colors::orange);
}

void drawDeathSymbol(DrawList& list, Point center) {
    for (const int radius : {1, 0})
        for (int offset = -3; offset <= 3; ++offset)
            for (const int slope : {-1, 1})
                list.fillRect(makeSquare(center + Point{offset, offset * slope}, radius),
                              radius > 0 ? colors::ink : colors::untinted);
}

void drawBaseShotSymbol(DrawList& list, Point center) {
    list.fillRect(makeSquare(center, 4), colors::ink);
    list.drawOutline(makeSquare(center, 3), colors::mint);
    list.fillRect(makeSquare(center, 1), colors::mint);
}

void drawEditorPlayfield(render::RenderFrame& frame, const EditorState& state) {
    const ToolController& tools = state.toolController;
    const sim::Level& level = tools.getDisplayedLevel();
    DrawList& list = frame.entityLayer;
    frame.playfield = render::PlayfieldView{.map = level.map, .theme = level.theme};
    if (const Camera& camera = state.viewController.getCamera(); camera.getScale())
        frame.playfield->cropRect = camera.getVisibleRect();
    drawPlayfieldBorder(frame, state.viewController.getPlayfieldRect());

    drawGrid(list, level.map.getBounds());
    const bool showsHeatMap = state.isHeatMapVisible && state.report &&
                              state.report->level.map.getBounds() == level.map.getBounds();
    if (showsHeatMap) drawHeatMap(list, *state.report, level);
    drawSymmetryGuides(list, level.map.getBounds(), tools.brushSettings.symmetry);
    for (const Piece& piece : listPieces(level.mission)) drawPiece(list, piece);
    drawMarkers(list, level.layout);
    drawEntryBadges(list, level);
    if (showsHeatMap) drawLosses(list, *state.report);
    for (const sim::LevelWarning& warning : state.getWarnings()) {
        drawContrastOutline(list, warning.at.getBlockRect(), colors::red);
        list.drawSpriteCentered(getIconSprite(Icon::Warning), warning.at.getBlockRect().getCenter());
    }
    if (const std::optional<Rect> selection = tools.getSelection()) {
        list.fillRect(*selection, colors::sky.withAlpha(50));
        drawContrastOutline(list, *selection, colors::frost);
    }
    drawCursor(list, tools);
}

} // namespace tankcity::ui::editor
