#pragma once

#include "tankcity/store/pack_install.hpp"
#include "tankcity/ui/browser_view.hpp"
#include "tankcity/ui/library_editor.hpp"

// The level browser's menu. `editor` must outlive each result.
namespace tankcity::ui {

// Has the commands for the selected level or pack, and those for the whole list. `paste` does what Ctrl+V
// does.
ScenePtr createBrowserMenuScene(LibraryEditor& editor, const LevelList& levels, const BrowserState& state,
                                CommandHandler paste);

// Opens the pack editor, or for a read-only pack first makes a copy.
Command makeEditPackCommand(LibraryEditor& editor, const store::Pack& pack,
                            const std::filesystem::path& selectedLevel = {});

Command makeNewPackCommand(LibraryEditor& editor);
Command makeInstallCommand(const LibraryEditor& editor);

// Returns a plan for each archive in `catalog` that is a newer version of another of its packs.
std::vector<store::InstallPlan> findCatalogUpdates(const store::LevelCatalog& catalog,
                                                   const store::GamePaths& paths);

// While a room is open, makes an enabled `command` only show a warning. It is for the commands that change a
// level or a pack, or that lead to the level editor.
Command restrictToOffline(const LibraryEditor& editor, Command command);

} // namespace tankcity::ui
