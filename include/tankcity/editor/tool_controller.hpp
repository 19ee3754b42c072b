#pragma once

#include "tankcity/editor/floating_region.hpp"
#include "tankcity/editor/level_document.hpp"
#include "tankcity/editor/terrain_edits.hpp"
#include "tankcity/editor/tools.hpp"

#include <utility>

namespace tankcity::ui::editor {

enum class BrushSize : std::uint8_t { Cell, Block };
enum class PaintMode : std::uint8_t { Draw, Erase };

// Reports an edit that was refused, or that had a side effect. Both strings are translated.
struct EditNotice {
    std::string_view title;
    std::string text;
};

// Turns a cursor and a button, from any device, into edits. A stroke is previewed while it lasts, and
// becomes one undo step when it ends.
class ToolController {
public:
    explicit ToolController(LevelDocument& document);

    BrushSettings brushSettings;
    BrushSize brushSize = BrushSize::Block;

    Tool getTool() const { return tool_; }
    void selectTool(Tool tool);

    PaletteItem getItem() const;

    // Also selects the brush, if the current tool cannot draw `item`. Only the brush places pieces.
    void selectItem(PaletteItem item);

    const sim::Level& getDisplayedLevel() const { return preview_ ? *preview_ : document_.getLevel(); }
    Cell getCursor() const;
    Rect getBrushRect() const; // a block is aligned to even cells
    std::optional<Rect> getSelection() const;
    std::optional<Rect> findDraggableRect() const; // of the marker or the piece under the cursor

    // Returns the piece that a press would add, followed by its symmetric copies. Empty unless the brush has
    // a piece.
    std::vector<Piece> listCursorPieces() const;

    // Returns the type that a click would give the piece under the cursor.
    std::optional<PieceType> findSubstituteType() const;

    bool isPasting() const { return isPasting_; }
    bool isBusy() const { return stroke_ || isPasting_; }

    // An error if the preview lacks a piece that was to be added.
    PlacementResult getPreviewResult() const { return previewResult_; }

    // If `cell` is outside the map, the cursor stops at the edge, but a brush stroke follows `cell`.
    void moveTo(Cell cell);
    void moveCursor(Direction direction);

    // On a marker or a piece, every tool except Tool::Select drags it.
    void press(PaintMode paintMode);
    void release(PaintMode paintMode);

    // Applies the preview of the stroke or the paste to the document.
    void commit();

    // Discards the stroke, the paste or the selection. Returns whether there was one.
    bool cancel();

    std::optional<TileRegion> copySelection() const;
    void eraseSelection();

    // Rotates or reflects the paste, or else the selection as one undo step, or else the brush's belt or
    // current.
    void applyTransform(Symmetry symmetry);
    bool canTransform() const;

    // `region` follows the cursor until the next press.
    void beginPaste(TileRegion region);

    // Returns the notice of the last committed edit, once.
    std::optional<EditNotice> pollNotice() { return std::exchange(notice_, std::nullopt); }

    // Returns from Tool::PlayStart to the last painting tool. Returns false if another tool is selected.
    bool cancelPlayStart();

    // Returns true once after a click with Tool::PlayStart.
    bool pollPlayRequest() { return std::exchange(isPlayRequested_, false); }

private:
    struct Stroke {
        enum class Type : std::uint8_t { Paint, DragMarker, DragPiece, DragSelection };

        Type type;
        PaintMode paintMode;
        Rect startRect;
        Cell marker{};            // for Type::DragMarker
        Piece piece{};            // for Type::DragPiece
        Point selectionTopLeft{}; // for Type::DragSelection
    };

    Rect getBrushRect(Cell cell) const;
    BrushSettings getBrushSettings(PaintMode paintMode) const;
    void updatePreview(const Rect& previousRect);
    void updateStroke(const Stroke& stroke, const Rect& previousRect);
    void beginObjectStroke(PaintMode paintMode);
    void applyTool(sim::Level& level, const Stroke& stroke, const Rect& previousRect);
    void sampleItem();
    void liftSelection();
    void previewFloatingRegion();

    // Returns false if the dragged object cannot be at the cursor.
    bool applyDrag(sim::Level& level, const Stroke& stroke);

    LevelDocument& document_;
    Tool tool_ = Tool::Brush;
    Tool lastPaintTool_ = Tool::Brush;
    std::optional<PieceType> pieceType_; // replaces brushSettings.terrain
    Cell cursor_;                        // may be outside the map
    std::optional<Stroke> stroke_;
    std::optional<sim::Level> preview_;
    PlacementResult previewResult_;
    std::optional<EditNotice> notice_;
    std::optional<Rect> selection_;
    std::optional<FloatingRegion> floatingRegion_; // the paste, or the selection once it has been moved
    std::optional<sim::Level> mergedLevel_;        // floatingRegion_ is stale if the document's level differs
    bool isPasting_ = false;
    bool isPlayRequested_ = false;
};

} // namespace tankcity::ui::editor
