#pragma once

#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/text_field.hpp"
#include "tankcity/ui/value_row.hpp"

// Elements that several scenes of online play share. Text parameters are already translated.
namespace tankcity::ui {

inline constexpr Rect onlineHelpPanel{4, 178, 376, 20};

// One line in onlineHelpPanel.
void drawHelpLine(DrawList& list, std::string_view text, Color color = colors::silver);

// The title's painting, dimmed, behind a single panel.
void drawDimmedBackdrop(SceneFrame& frame);

// Returns row `index` of `panel`.
ValueRow getPanelRow(const Rect& panel, int index, int rowHeight, int valueWidth);

struct TextRowContent {
    std::string_view name;
    std::string_view placeholder;
    bool isSelected = false;
};

// Returns the bounds of the field that drawTextRow() draws.
Rect getTextRowLine(const ValueRow& row);

// As drawValueRow(), with `field` as the value.
void drawTextRow(DrawList& list, const ValueRow& row, const TextField& field, const TextRowContent& content);

// The footer of a selected text row, between `confirm` and "back".
void drawTextRowFooter(SceneFrame& frame, const SceneIo& io, const ButtonPrompt& confirm);

// Dots from `start` to `end`, which move with `tick`.
void drawDottedLine(DrawList& list, Point start, Point end, Color color, int tick);

} // namespace tankcity::ui
