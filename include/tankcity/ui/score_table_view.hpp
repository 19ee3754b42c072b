#pragma once

#include "tankcity/store/progress.hpp"
#include "tankcity/ui/common_types.hpp"

#include <span>

namespace tankcity::ui {

inline constexpr Size scoreTableSize{246, 148};

// Draws a panel with a row for each rank, and highlights the entry of `highlightedSession`.
void drawScoreTable(DrawList& list, Point topLeft, std::span<const store::HighScoreEntry> scores,
                    std::optional<match::SessionId> highlightedSession = {});

} // namespace tankcity::ui
