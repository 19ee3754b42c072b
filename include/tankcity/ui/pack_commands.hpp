#pragma once

#include "tankcity/ui/library_editor.hpp"

// What the level browser and the pack editor can do with a pack. `editor` must outlive each result.
namespace tankcity::ui {

inline constexpr int maxPackTitleLength = 40;

using PackHandler = std::function<SceneTransition(const std::filesystem::path& packDirectory)>;

// Both ask for a title, create the pack, and continue with the result of `onCreated`.
SceneTransition askForNewPack(LibraryEditor& editor, const PackHandler& onCreated);
SceneTransition askForPackCopy(LibraryEditor& editor, const store::Pack& pack, const PackHandler& onCreated);

// Asks first. It is disabled unless `pack` is a directory or a whole archive among the user's levels.
Command makeDeletePackCommand(LibraryEditor& editor, const store::Pack& pack,
                              const std::function<void()>& onDeleted = {});

// Shows a toast that says how to get the level or the pack `name` back.
void reportDeletion(SceneIo io, std::string_view name);

// Writes the zip, and opens a dialog that says where it is, or else which file prevents the export.
Command makeExportCommand(LibraryEditor& editor, const std::filesystem::path& packDirectory);

} // namespace tankcity::ui
