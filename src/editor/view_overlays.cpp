#include "tankcity/editor/view_overlays.hpp"

#include "tankcity/editor/edit_messages.hpp"
#include "tankcity/editor/piece_brush.hpp"
#include "tankcity/render/level_preview.hpp"

#include <algorithm>

namespace tankcity::ui::editor {
namespace {

struct CursorHint {
    std::string_view text; // translated; empty for no hint
    Color color = colors::yellow;
};

CursorHint makeErrorHint(PlacementError error) {
    return {getPlacementErrorText(error), colors::salmon};
}

CursorHint getPieceHint(const ToolController& tools, std::span<const Piece> pieces) {
    if (tools.findSubstituteType()) return {translate("A press swaps it, and a drag moves it.")};
    if (tools.findDraggableRect()) return {};
    sim::Level level = tools.getDisplayedLevel();
    const std::optional<PlacementError> conflict = findConflictingObjective(level, pieces.front().type);
    if (const PlacementResult result = placePieces(level, pieces); !result)
        return makeErrorHint(result.error());
    return {conflict ? getReplacementText(*conflict) : ""};
}

CursorHint getCursorHint(const ToolController& tools) {
    if (const PlacementResult result = tools.getPreviewResult(); !result)
        return makeErrorHint(result.error());
    if (tools.isBusy()) return {};
    if (tools.getTool() == Tool::PlayStart) return {translate(toolInfos[Tool::PlayStart].helpText)};
    if (const std::vector<Piece> pieces = tools.listCursorPieces(); !pieces.empty())
        return getPieceHint(tools, pieces);
    const sim::TileMap& map = tools.getDisplayedLevel().map;
    if (tools.brushSettings.symmetry == SymmetryMode::QuarterTurn &&
        !findRotationSquare(getSize(map.getBounds())))
        return {translate("Half-turn only: four-way needs the width and height both even or both odd.")};
    const auto hasTerrain = [&](sim::Terrain terrain) {
        return std::ranges::contains(map.getTiles(), terrain, &sim::Tile::getTerrain);
    };
    if (tools.getItem() == PaletteItem{sim::Terrain::Gate} && hasTerrain(sim::Terrain::Gate) &&
        !hasTerrain(sim::Terrain::Switch))
        return {translate("Add a switch, or the gates never open.")};
    return {};
}

// Maps `rect` from a map of `mapSize` into `destination`.
Rect scaleRectInto(const Rect& rect, Size mapSize, const Rect& destination) {
    const auto scalePoint = [&](int x, int y) {
        return Point{x * destination.width / mapSize.width, y * destination.height / mapSize.height};
    };
    const Point topLeft = scalePoint(rect.x, rect.y);
    const Point extent = scalePoint(rect.getRight(), rect.getBottom()) - topLeft;
    return {destination.x + topLeft.x, destination.y + topLeft.y, extent.x, extent.y};
}

void drawScrollBar(DrawList& list, const ViewController& view, ScrollAxis axis, Size mapSize) {
    const std::optional<Rect> bar = view.findScrollBarRect(axis);
    if (!bar) return;
    const Rect shown = scaleRectInto(view.getCamera().getVisibleRect(), mapSize, *bar);
    list.fillRect(*bar, colors::ink);
    list.fillRect(axis == ScrollAxis::Horizontal ? Rect{shown.x, bar->y + 1, shown.width, bar->height - 2}
                                                 : Rect{bar->x + 1, shown.y, bar->width - 2, shown.height},
                  colors::yellow);
}

bool isCursorInLowerPart(const EditorState& state) {
    const Rect visibleRect = state.viewController.getCamera().getVisibleRect();
    return state.toolController.getBrushRect().getCenter().y > visibleRect.y + visibleRect.height * 2 / 3;
}

} // namespace

void drawViewPosition(render::RenderFrame& frame, const EditorState& state) {
    const ViewController& view = state.viewController;
    const sim::Level& level = state.toolController.getDisplayedLevel();
    const Size mapSize = getSize(level.map.getBounds());
    for (const ScrollAxis axis : {ScrollAxis::Horizontal, ScrollAxis::Vertical})
        drawScrollBar(frame.hudLayer, view, axis, mapSize);
    if (!view.isMinimapVisible()) return;

    // One pixel for each cell, in the top corner that is further from the cursor.
    const Rect visibleRect = view.getCamera().getVisibleRect();
    const Rect corners = render::playfieldViewport.inflate(-4);
    const bool isAtLeft = state.toolController.getBrushRect().x > visibleRect.x + visibleRect.width * 3 / 5;
    const Rect minimap{isAtLeft ? corners.x : corners.getRight() - level.map.getColumnCount(), corners.y,
                       level.map.getColumnCount(), level.map.getRowCount()};
    frame.overlayLayer.fillRect(minimap.inflate(2), colors::ink);
    render::drawMinimap(frame.overlayLayer, minimap, level);
    frame.overlayLayer.drawOutline(scaleRectInto(visibleRect, mapSize, minimap), colors::yellow);
}

void drawCursorHint(DrawList& list, const EditorState& state) {
    const CursorHint hint = getCursorHint(state.toolController);
    if (hint.text.empty()) return;
    const Rect area = render::playfieldViewport.inflate(-6);
    const int width = std::min(measureText(hint.text), area.width);
    const int height = render::countLines(hint.text, width) * textLineHeight;
    const Rect textRect{area.getCenter().x - width / 2,
                        isCursorInLowerPart(state) ? area.y : area.getBottom() - height, width, height};
    list.fillRect(textRect.inflate(2), colors::ink.withAlpha(225));
    drawParagraph(list, textRect, hint.text, {.color = hint.color, .align = Align::Center});
}

} // namespace tankcity::ui::editor
