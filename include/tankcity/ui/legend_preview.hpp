#pragma once

#include "tankcity/level/legend_draft.hpp"
#include "tankcity/ui/scene_frame.hpp"

namespace tankcity::ui {

// Draws draft.symbols[symbolIndex] as it is written, on a color of its own.
void drawSymbolTile(DrawList& list, const Rect& rect, const level::LegendDraft& draft,
                    std::size_t symbolIndex);

// A grid as a playfield: real tiles for the assigned symbols, and the others as they are written.
class LegendPreview {
public:
    // Outlines the cells of draft.symbols[selectedIndex]. `level` is the draft's level if it is valid, or
    // null.
    void update(const level::LegendDraft& draft, std::optional<std::size_t> selectedIndex,
                const sim::Level* level);

    // Shows the size of a tank, until the next update().
    void addSampleTank();

    // Also draws the screen's background.
    void draw(SceneFrame& frame, const Rect& room) const;

private:
    render::PlayfieldView playfield_;
    DrawList entities_;
};

} // namespace tankcity::ui
