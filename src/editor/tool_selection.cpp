#include "tankcity/editor/tool_controller.hpp"

// ToolController's handling of the selection and of a paste.
namespace tankcity::ui::editor {

std::optional<Rect> ToolController::getSelection() const {
    return selection_ ? std::optional{getDisplayedLevel().map.getBounds().clip(*selection_)} : std::nullopt;
}

void ToolController::previewFloatingRegion() {
    if (!floatingRegion_) return;
    selection_ = floatingRegion_->getRect();
    previewResult_ = floatingRegion_->mergeInto(preview_.emplace(document_.getLevel()));
}

std::optional<TileRegion> ToolController::copySelection() const {
    const std::optional<Rect> area = getSelection();
    if (!area || area->width == 0 || area->height == 0) return std::nullopt;
    return copyRegion(getDisplayedLevel(), *area);
}

void ToolController::eraseSelection() {
    const std::optional<Rect> area = getSelection();
    if (!area || isBusy()) return;
    floatingRegion_.reset();
    eraseRegion(preview_.emplace(document_.getLevel()), *area);
    commit();
}

void ToolController::liftSelection() {
    if (floatingRegion_ && mergedLevel_ == document_.getLevel()) return;
    floatingRegion_.reset();
    if (const std::optional<TileRegion> region = copySelection())
        floatingRegion_ = FloatingRegion::liftArea(document_.getLevel(), region->sourceRect);
}

bool ToolController::canTransform() const {
    return selection_ || (!pieceType_ && getDriftDirection(brushSettings.terrain));
}

void ToolController::applyTransform(Symmetry symmetry) {
    if (stroke_) return;
    if (!canTransform()) {
        notice_ = {translate("Nothing is selected"),
                   std::string{translate("Drag out a box with Select first.")}};
        return;
    }
    if (!selection_) {
        brushSettings.terrain = sim::Tile{brushSettings.terrain}.applySymmetry(symmetry).getTerrain();
        return;
    }
    if (!isPasting_) liftSelection();
    if (!floatingRegion_) return;
    floatingRegion_->transform(symmetry, getBrushRect().width);
    if (isPasting_) {
        updatePreview(getBrushRect());
    } else {
        previewFloatingRegion();
        commit();
    }
}

void ToolController::beginPaste(TileRegion region) {
    cancel();
    floatingRegion_.emplace(document_.getLevel(), std::move(region));
    isPasting_ = true;
    updatePreview(getBrushRect());
}

} // namespace tankcity::ui::editor
