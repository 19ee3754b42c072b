#pragma once

#include "tankcity/ui/library_editor.hpp"
#include "tankcity/ui/pack_level_list.hpp"

namespace tankcity::ui {

// Saves `fileIndices`, a permutation of those of `levels`, as the pack's order, and adds an undo step with
// the translated `undoLabel`. Returns false on failure.
bool saveLevelOrder(LibraryEditor& editor, PackLevelList& levels, const std::vector<std::size_t>& fileIndices,
                    std::string_view undoLabel);

} // namespace tankcity::ui
