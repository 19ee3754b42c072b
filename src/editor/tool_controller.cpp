#include "tankcity/editor/tool_controller.hpp"

#include "tankcity/editor/edit_messages.hpp"
#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/editor/piece_brush.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::ui::editor {

using sim::Terrain;

namespace {

// Whether `after` has another objective, and `before` had one other than the default.
bool isObjectiveReplaced(const sim::MissionConfig& before, const sim::MissionConfig& after) {
    return before.getObjective() != after.getObjective() && before.getObjective() != sim::Objective::Defend &&
           after.getObjective() != sim::Objective::Defend;
}

} // namespace

ToolController::ToolController(LevelDocument& document)
    : document_(document), cursor_(toCell(document.getLevel().map.getBounds().getCenter())) {}

void ToolController::selectTool(Tool tool) {
    cancel();
    if (toolInfos[tool_].paintsTerrain) lastPaintTool_ = tool_;
    tool_ = tool;
    if (toolInfos[tool].paintsTerrain && tool != Tool::Brush) pieceType_.reset();
}

PaletteItem ToolController::getItem() const {
    return pieceType_ ? PaletteItem{*pieceType_} : PaletteItem{brushSettings.terrain};
}

void ToolController::selectItem(PaletteItem item) {
    if (const auto* terrain = std::get_if<Terrain>(&item)) {
        if (pieceType_ || !toolInfos[tool_].paintsTerrain) selectTool(Tool::Brush);
        brushSettings.terrain = *terrain;
        pieceType_.reset();
    } else {
        selectTool(Tool::Brush);
        pieceType_ = std::get<PieceType>(item);
    }
}

std::optional<Rect> ToolController::findDraggableRect() const {
    if (tool_ == Tool::Select || tool_ == Tool::PlayStart || isPasting_) return std::nullopt;
    const sim::Level& level = getDisplayedLevel();
    if (const std::optional<Cell> marker = findMarker(level.layout, getCursor()))
        return marker->getBlockRect();
    return findPiece(level.mission, getCursor()).transform(&Piece::getRect);
}

std::vector<Piece> ToolController::listCursorPieces() const {
    if (!pieceType_ || tool_ != Tool::Brush) return {};
    return listBrushPieces(*pieceType_, getBrushRect(), brushSettings.symmetry, getDisplayedLevel().map);
}

std::optional<PieceType> ToolController::findSubstituteType() const {
    const std::optional<Piece> piece = findPiece(document_.getLevel().mission, getCursor());
    return tool_ == Tool::Brush && pieceType_ && piece && canSubstitute(*piece, *pieceType_) ? pieceType_
                                                                                             : std::nullopt;
}

// Clamps on every call, since a resize or an undo can shrink the map.
Cell ToolController::getCursor() const {
    const sim::TileMap& map = getDisplayedLevel().map;
    return {std::clamp(cursor_.column, 0, map.getColumnCount() - 1),
            std::clamp(cursor_.row, 0, map.getRowCount() - 1)};
}

Rect ToolController::getBrushRect(Cell cell) const {
    return brushSize == BrushSize::Cell ? cell.getRect()
                                        : Cell{cell.column & ~1, cell.row & ~1}.getBlockRect();
}

Rect ToolController::getBrushRect() const {
    return getBrushRect(getCursor());
}

void ToolController::moveTo(Cell cell) {
    const Rect previousRect = getBrushRect(std::exchange(cursor_, cell));
    if (getBrushRect(cell) != previousRect) updatePreview(previousRect);
}

void ToolController::moveCursor(Direction direction) {
    const Cell target = toCell(getCursor().getRect().translate(direction, getBrushRect().width).getTopLeft());
    const sim::TileMap& map = getDisplayedLevel().map;
    moveTo({std::clamp(target.column, 0, map.getColumnCount() - 1),
            std::clamp(target.row, 0, map.getRowCount() - 1)});
}

void ToolController::updatePreview(const Rect& previousRect) {
    if (stroke_) {
        updateStroke(*stroke_, previousRect);
    } else if (isPasting_ && floatingRegion_) {
        floatingRegion_->moveTo(getBrushRect().getTopLeft());
        previewFloatingRegion();
    }
}

bool ToolController::cancelPlayStart() {
    if (tool_ != Tool::PlayStart) return false;
    tool_ = lastPaintTool_;
    return true;
}

void ToolController::commit() {
    if (preview_) {
        if (isObjectiveReplaced(document_.getLevel().mission, preview_->mission))
            notice_ = {translate("The objective was replaced"),
                       std::string{translate("A level has one. Undo brings the old one back.")}};
        const std::optional<sim::Challenge> challenge = preview_->mission.challenge;
        document_.applyChange(std::move(*preview_));
        if (document_.getLevel().mission.challenge != challenge)
            notice_ = {translate("The challenge was removed"),
                       std::string{translate("It needs a power-up to collect.")}};
        if (floatingRegion_) mergedLevel_ = document_.getLevel();
    }
    if (const PlacementResult result = std::exchange(previewResult_, {}); !result) {
        notice_ = {translate("A piece was not placed"), std::string{getPlacementErrorText(result.error())}};
        if (isPasting_) floatingRegion_.reset(); // the piece would block every later move
    }
    preview_.reset();
    stroke_.reset();
    isPasting_ = false;
    if (tool_ != Tool::Select) cancel();
}

bool ToolController::cancel() {
    const bool hasCancelled = isBusy() || selection_;
    preview_.reset();
    previewResult_ = {};
    stroke_.reset();
    isPasting_ = false;
    floatingRegion_.reset();
    selection_.reset();
    return hasCancelled;
}

} // namespace tankcity::ui::editor
