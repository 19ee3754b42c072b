#include "tankcity/ui/browser_menu.hpp"

#include "tankcity/ui/archive_picker.hpp"
#include "tankcity/ui/deleted_items.hpp"
#include "tankcity/ui/install_offer.hpp"
#include "tankcity/ui/level_commands.hpp"
#include "tankcity/ui/level_row_view.hpp"
#include "tankcity/ui/pack_commands.hpp"
#include "tankcity/ui/scenes/command_menu.hpp"
#include "tankcity/ui/scenes/pack_editor.hpp"

#include <ranges>

namespace tankcity::ui {
namespace {

PackHandler makePackEditorOpener(LibraryEditor& editor) {
    return [&editor](const std::filesystem::path& directory) {
        return PushScene{createPackEditorScene(editor, directory)};
    };
}

CommandGroup listLevelCommands(LibraryEditor& editor, const store::LevelFile& file,
                               const store::LevelPack* pack, const AuthorRunPtr& authorRun) {
    std::vector<Command> commands{makeCopyCodeCommand(editor, file)};
    if (authorRun) {
        const auto watch = [&editor, authorRun, levelFile = file.getPath()] {
            return PushScene{createAuthorRunScene(editor.getIo(), editor.getServices().settings.getSettings(),
                                                  *authorRun, levelFile)};
        };
        commands.push_back(restrictToOffline(
            editor, {std::string{translate("Watch the author")}, translate("see the time to beat"), watch}));
    }
    for (const Command& command :
         {makeTransferCommand(editor, file, Transfer::Copy),
          makeTransferCommand(editor, file, Transfer::Move), makeRenameCommand(editor, file),
          makeDuplicateCommand(editor, file), makeDeleteLevelCommand(editor, file)})
        commands.push_back(restrictToOffline(editor, command));
    if (pack != nullptr) commands.push_back(makeEditPackCommand(editor, *pack->info, file.getPath()));
    return {getDisplayName(file), std::move(commands)};
}

CommandGroup listPackCommands(LibraryEditor& editor, const store::LevelCatalog& catalog,
                              const store::LevelPack& pack) {
    const store::Pack& info = *pack.info;
    std::vector<Command> commands{makeEditPackCommand(editor, info)};
    if (editor.canEditPack(pack.directory))
        commands.push_back(enableIf(pack.fileCount > 0,
                                    restrictToOffline(editor, makeExportCommand(editor, pack.directory))));
    if (info.isInArchive)
        commands.push_back({std::string{translate("Skin and music")},
                            translate("see what this pack replaces"),
                            [directory = pack.directory] { return OpenSkin{directory}; }});
    for (const store::InstallPlan& plan : findCatalogUpdates(catalog, editor.getServices().paths))
        if (plan.pack.directory == pack.directory)
            commands.push_back({std::string{translate("Replace older version")},
                                translate("keep only this version"),
                                [&editor, plan] { return PushScene{createUpdateDialog(editor, plan)}; }});
    commands.push_back(restrictToOffline(editor, makeDeletePackCommand(editor, info)));
    return {pack.name, std::move(commands)};
}

} // namespace

Command restrictToOffline(const LibraryEditor& editor, Command command) {
    if (command.run && editor.getServices().sessions.isOnline())
        command.run = [&toast = editor.getIo().toast] {
            toast.showError(translate("Leave the online game first"), {});
            return SceneTransition{};
        };
    return command;
}

ScenePtr createBrowserMenuScene(LibraryEditor& editor, const LevelList& levels, const BrowserState& state,
                                CommandHandler paste) {
    const store::LevelPack* pack = levels.findCurrentPack();
    std::vector<CommandGroup> groups;
    if (const store::LevelFile* file = levels.findSelectedFile())
        groups.push_back(listLevelCommands(editor, *file, pack, state.authorRun));
    else if (pack != nullptr)
        groups.push_back(listPackCommands(editor, levels.getCatalog(), *pack));
    const auto openDirectory = [directory = getBrowserDirectory(editor.getServices().paths)] {
        return OpenDirectory{directory};
    };
    groups.push_back(
        {std::string{translate("All levels")},
         {makeNewPackCommand(editor),
          makeInstallCommand(editor),
          {std::string{translate("Paste a code")}, translate("add and play a copied level"), std::move(paste),
           "Ctrl+V"},
          restrictToOffline(editor, editor.makeUndoCommand()),
          restrictToOffline(editor, makeDeletedItemsCommand(editor)),
          {std::string{translate("Open the folder")}, translate("show your levels' files"), openDirectory}}});
    return createCommandMenuScene(editor.getIo(), std::move(groups));
}

Command makeEditPackCommand(LibraryEditor& editor, const store::Pack& pack,
                            const std::filesystem::path& selectedLevel) {
    if (!editor.canEditPack(pack.directory))
        return restrictToOffline(
            editor,
            {std::string{translate("Make an editable copy")}, translate("copy the whole pack, to change it"),
             [&editor, pack] { return askForPackCopy(editor, pack, makePackEditorOpener(editor)); }});
    return restrictToOffline(
        editor, {std::string{translate("Edit this pack")}, translate("add, reorder, test and export"),
                 [&editor, directory = pack.directory, selectedLevel] {
                     return PushScene{createPackEditorScene(editor, directory, selectedLevel)};
                 }});
}

Command makeNewPackCommand(LibraryEditor& editor) {
    return restrictToOffline(editor,
                             {std::string{translate("Make a pack")}, translate("start a set of levels"),
                              [&editor] { return askForNewPack(editor, makePackEditorOpener(editor)); }});
}

Command makeInstallCommand(const LibraryEditor& editor) {
    return {std::string{translate("Install a pack")}, translate("choose a zip that you were sent"),
            [&editor] { return PushScene{createArchivePickerScene(editor.getIo(), editor.getServices())}; }};
}

std::vector<store::InstallPlan> findCatalogUpdates(const store::LevelCatalog& catalog,
                                                   const store::GamePaths& paths) {
    return findUpdates({std::from_range, catalog.getPacks() | std::views::transform(&store::LevelPack::info)},
                       paths);
}

} // namespace tankcity::ui
