#pragma once

#include "tankcity/editor/editor_state.hpp"

namespace tankcity::ui::editor {

// Draws the first that applies of: the playtest's progress, the level's warnings, the playtest's result, and
// the help for the current tool.
void drawInfoBox(DrawList& list, const Rect& bounds, const EditorState& state, DeviceType device);

// `report` is null until the first run has finished.
void drawPlaytestProgress(DrawList& list, const Rect& bounds, const match::PlaytestReport* report);

// The result is marked as outdated unless `report` is of `currentLevel`.
void drawPlaytestResult(DrawList& list, const Rect& bounds, const match::PlaytestReport& report,
                        const sim::Level& currentLevel);

// Draws `shortcutLabel` and then `description`. The label uses Font::Narrow if the two would not fit
// otherwise.
void drawShortcutLine(DrawList& list, const Rect& line, std::string_view shortcutLabel,
                      std::string_view description, Color color);

} // namespace tankcity::ui::editor
