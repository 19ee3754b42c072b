#pragma once

#include "tankcity/ui/library_editor.hpp"
#include "tankcity/ui/scenes/legend.hpp"

// What the level browser and the pack editor can do with one level. `editor` must outlive each result. A
// command is disabled if it needs a valid or an editable level, and `file` is none.
namespace tankcity::ui {

// The result has a level or an error.
store::LevelFile readLevelFile(const std::filesystem::path& path);

Command makeEditCommand(LibraryEditor& editor, const store::LevelFile& file);
Command makeRenameCommand(LibraryEditor& editor, const store::LevelFile& file);
Command makeDuplicateCommand(LibraryEditor& editor, const store::LevelFile& file);
Command makeDeleteLevelCommand(LibraryEditor& editor, const store::LevelFile& file);
Command makeCopyCodeCommand(LibraryEditor& editor, const store::LevelFile& file);

enum class Transfer : std::uint8_t { Copy, Move };

// Asks which pack `file` goes to.
Command makeTransferCommand(LibraryEditor& editor, const store::LevelFile& file, Transfer transfer);

// Adds `file`, which must be a valid level, as the last level of `directory`. Returns false on failure.
bool transferLevel(LibraryEditor& editor, const store::LevelFile& file,
                   const std::filesystem::path& directory, Transfer transfer);

// Opens the level editor, clears the undo history, and has the scene rescan afterwards.
SceneTransition openLevelEditor(LibraryEditor& editor, OpenEditor request);

// Adds the level on the clipboard to `directory`, unless `knownFiles` has it, and returns the result of
// `onAdded`. For a grid without a legend, it first opens the scene that asks for one.
SceneTransition
pasteClipboardLevel(LibraryEditor& editor, const std::filesystem::path& directory,
                    std::span<const store::LevelFile> knownFiles, LegendOutcome outcome,
                    const std::function<SceneTransition(const std::filesystem::path&)>& onAdded);

} // namespace tankcity::ui
