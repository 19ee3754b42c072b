#pragma once

#include "tankcity/editor/piece.hpp"
#include "tankcity/ui/scene_frame.hpp"

namespace tankcity::ui::editor {

void drawPiece(DrawList& list, const Piece& piece, Color tint = {});

// Returns a 16x16 image.
render::Sprite getPieceIcon(PieceType type);

// 8x8.
render::Sprite getArrowSprite(Direction direction);

// Draws the 1-based number of an entry, as a badge of entryBadgeSize.
inline constexpr Size entryBadgeSize{7, 9};
void drawEntryBadge(DrawList& list, Point topLeft, int entryIndex, Color color = colors::untinted);

} // namespace tankcity::ui::editor
