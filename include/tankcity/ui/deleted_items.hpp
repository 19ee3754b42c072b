#pragma once

#include "tankcity/ui/library_editor.hpp"

namespace tankcity::ui {

// Lists the deleted levels of the pack at `packDirectory`, or if that is empty all deleted levels and packs,
// and restores the selected one. `editor` must outlive the result.
Command makeDeletedItemsCommand(LibraryEditor& editor, const std::filesystem::path& packDirectory = {});

} // namespace tankcity::ui
