#pragma once

#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/editor/editor_state.hpp"

// The positions of the editor's buttons on the virtual screen, which drawing and hit testing share.
namespace tankcity::ui::editor {

inline constexpr Rect toolPanel{1, 1, 82, 214};
inline constexpr Rect statusPanel{301, 1, 82, 214};
inline constexpr int panelRowWidth = 74;
inline constexpr Rect itemNameRect{toolPanel.x + 5, 135, 72, textLineHeight};
inline constexpr Rect infoBoxRect{statusPanel.x + 5, 128, 72, 7 * textLineHeight};

struct PanelButton {
    EditorAction action;
    Rect rect;
    std::string_view label{}; // untranslated; empty if the button shows an image
};

std::vector<PanelButton> listPanelButtons(const EditorState& state);

std::optional<EditorAction> findActionAt(Point position, const EditorState& state);

} // namespace tankcity::ui::editor
