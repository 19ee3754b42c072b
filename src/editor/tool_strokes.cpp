#include "tankcity/editor/edit_messages.hpp"
#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/editor/piece_brush.hpp"
#include "tankcity/editor/tool_controller.hpp"

#include <algorithm>

// ToolController's handling of a stroke, from the press to the release.
namespace tankcity::ui::editor {

using sim::Terrain;

BrushSettings ToolController::getBrushSettings(PaintMode paintMode) const {
    return {paintMode == PaintMode::Erase ? Terrain::Empty : brushSettings.terrain, brushSettings.symmetry};
}

void ToolController::press(PaintMode paintMode) {
    if (stroke_) return;
    cursor_ = getCursor();
    if (isPasting_) {
        if (paintMode == PaintMode::Draw)
            commit();
        else
            cancel();
        return;
    }
    preview_ = document_.getLevel();
    stroke_ = {Stroke::Type::Paint, paintMode, getBrushRect()};
    if (tool_ == Tool::Select) {
        if (paintMode == PaintMode::Draw && selection_ && selection_->contains(getCursor().getRect()))
            liftSelection();
        else
            floatingRegion_.reset();
        if (floatingRegion_)
            stroke_ = {.type = Stroke::Type::DragSelection,
                       .paintMode = paintMode,
                       .startRect = getBrushRect(),
                       .selectionTopLeft = floatingRegion_->getRect().getTopLeft()};
    } else if (tool_ != Tool::PlayStart) {
        beginObjectStroke(paintMode);
    }
    updatePreview(getBrushRect());
}

// Starts dragging the marker or the piece under the cursor, or erases it.
void ToolController::beginObjectStroke(PaintMode paintMode) {
    sim::Level level = document_.getLevel();
    const std::optional<Cell> marker = findMarker(level.layout, getCursor());
    const std::optional<Piece> piece = findPiece(level.mission, getCursor());
    if (!marker && !piece) return;
    if (paintMode == PaintMode::Draw) {
        stroke_ = {marker ? Stroke::Type::DragMarker : Stroke::Type::DragPiece, paintMode, getBrushRect(),
                   marker.value_or(Cell{}), piece.value_or(Piece{})};
        return;
    }
    if (piece) removeSymmetricPieces(level, *piece, brushSettings.symmetry);
    if (marker && removeEnemySpawnPoint(level, *marker))
        if (std::string text = describeRemovedData(document_.getLevel(), level); !text.empty())
            notice_ = {translate("The entry was in use"), std::move(text)};
    preview_ = std::move(level);
    commit();
}

void ToolController::updateStroke(const Stroke& stroke, const Rect& previousRect) {
    sim::Level level = document_.getLevel();
    if (stroke.type == Stroke::Type::Paint)
        applyTool(level, stroke, previousRect);
    else if (!applyDrag(level, stroke))
        return; // keeps the last valid position
    preview_ = std::move(level);
}

bool ToolController::applyDrag(sim::Level& level, const Stroke& stroke) {
    const Point offset = getBrushRect().getTopLeft() - stroke.startRect.getTopLeft();
    if (stroke.type == Stroke::Type::DragMarker) {
        const Cell target = toCell(stroke.marker.getTopLeft() + offset);
        return moveMarker(level, stroke.marker,
                          {std::clamp(target.column, 0, level.map.getColumnCount() - 2),
                           std::clamp(target.row, 0, level.map.getRowCount() - 2)});
    }
    if (stroke.type == Stroke::Type::DragPiece) {
        const Piece target{stroke.piece.type, toCell(stroke.piece.cell.getTopLeft() + offset)};
        return movePiece(level, stroke.piece, clampPiece(target, level.map.getBounds()).cell).has_value();
    }
    if (!floatingRegion_) return false;
    FloatingRegion movedRegion = *floatingRegion_;
    movedRegion.moveTo(stroke.selectionTopLeft + offset);
    if (!movedRegion.mergeInto(level)) return false;
    selection_ = movedRegion.getRect();
    floatingRegion_ = std::move(movedRegion);
    return true;
}

void ToolController::applyTool(sim::Level& level, const Stroke& stroke, const Rect& previousRect) {
    const Rect currentRect = getBrushRect();
    const BrushSettings brush = getBrushSettings(stroke.paintMode);
    const bool isDrawing = stroke.paintMode == PaintMode::Draw;
    switch (tool_) {
    case Tool::Brush:
        if (pieceType_ && isDrawing) {
            previewResult_ = placePieces(level, listCursorPieces());
        } else {
            level = getDisplayedLevel();
            paintLine(level, previousRect, getBrushRect(cursor_), brush);
        }
        break;
    case Tool::Line: paintLine(level, stroke.startRect, currentRect, brush); break;
    case Tool::Rectangle: paintArea(level, getBoundingRect(stroke.startRect, currentRect), brush); break;
    case Tool::Outline: paintOutline(level, stroke.startRect, currentRect, brush); break;
    case Tool::Fill: floodFill(level, getCursor(), brush); break;
    case Tool::Select:
        selection_ = isDrawing ? std::optional{getBoundingRect(stroke.startRect, currentRect)} : std::nullopt;
        break;
    case Tool::EnemySpawnPoint:
        if (!isDrawing) break;
        for (const Rect& rect : listDisjointCopies(makeBlockRect(currentRect.getTopLeft()), brush.symmetry,
                                                   getSize(level.map.getBounds())))
            addEnemySpawnPoint(level, toCell(rect.getTopLeft()));
        break;
    case Tool::Eyedropper:
    case Tool::PlayStart: break;
    }
}

void ToolController::sampleItem() {
    const sim::Level& level = getDisplayedLevel();
    const Terrain terrain = level.map[getCursor()].getTerrain();
    if (terrain == Terrain::Base) return;
    pieceType_ =
        findPiece(level.mission, getCursor()).transform([](const Piece& piece) { return piece.type; });
    if (!pieceType_) brushSettings.terrain = terrain;
    tool_ = pieceType_ ? Tool::Brush : lastPaintTool_;
}

void ToolController::release(PaintMode paintMode) {
    if (!stroke_ || stroke_->paintMode != paintMode) return;
    const bool isClickOnPiece =
        stroke_->type == Stroke::Type::DragPiece && stroke_->startRect == getBrushRect();
    if (tool_ == Tool::Eyedropper && (stroke_->type == Stroke::Type::Paint || isClickOnPiece))
        sampleItem();
    else if (const std::optional<PieceType> type = findSubstituteType(); type && isClickOnPiece)
        previewResult_ = substitutePiece(preview_.emplace(document_.getLevel()), stroke_->piece, *type);
    if (cancelPlayStart()) isPlayRequested_ = paintMode == PaintMode::Draw;
    commit();
}

} // namespace tankcity::ui::editor
