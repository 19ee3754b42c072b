#pragma once

#include "tankcity/store/progress.hpp"
#include "tankcity/ui/common_types.hpp"

// Elements that several scenes draw. Text parameters are already translated.
namespace tankcity::ui {

// The width that a list row reserves for render::drawAssistedMark.
inline constexpr int assistedMarkWidth = 60;

// The background and the title of a full-screen menu.
void drawMenuBackground(DrawList& list, std::string_view title);

// A small panel in the center of the screen, for an operation in progress.
void drawBusyPanel(DrawList& list, int width, std::string_view text);

// Draws nothing for a score of 0. The text is centered on `anchor`.
void drawBestScore(DrawList& list, Point anchor, store::Score best, int maxWidth);

} // namespace tankcity::ui
