#pragma once

#include "tankcity/editor/editor_state.hpp"
#include "tankcity/input/clipboard.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/ui/toast.hpp"

namespace tankcity::ui::editor {

// Copies the selection within the editor, or without a selection the whole level to the system clipboard.
class EditorClipboard {
public:
    EditorClipboard(input::Clipboard& systemClipboard, Toast& toast)
        : systemClipboard_(systemClipboard), toast_(toast) {}

    void copy(const EditorState& state);
    void cut(EditorState& state);

    // Copies the whole level as a share code, with its author time.
    void copyCode(const EditorState& state);

    // Starts pasting the copied selection, or else returns the level in the system clipboard.
    std::optional<level::ParsedLevel> paste(EditorState& state);

private:
    input::Clipboard& systemClipboard_;
    Toast& toast_;
    std::optional<TileRegion> region_;
    std::string textAtCopy_; // while the system clipboard still holds this, region_ is the newer copy
};

} // namespace tankcity::ui::editor
