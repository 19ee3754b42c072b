#include "tankcity/ui/deleted_items.hpp"

#include "tankcity/io/directory_scan.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/store/pack_editing.hpp"
#include "tankcity/ui/level_commands.hpp"
#include "tankcity/ui/level_row_view.hpp"
#include "tankcity/ui/pack_view.hpp"
#include "tankcity/ui/scenes/item_picker.hpp"

#include <set>

namespace tankcity::ui {
namespace {

PickerItem makeDeletedItem(LibraryEditor& editor, const store::TrashEntry& entry, std::string levelSubtitle) {
    const bool isPack = io::isDirectory(entry.path) || io::isArchive(entry.path);
    const auto restore = [&editor, entry, isPack] {
        editor.clearUndoSteps(); // one may refer to this entry
        if (editor.applyChange(translate("This cannot be restored"),
                               [&] { return isPack ? restoreFromTrash(entry) : restoreLevel(entry); }))
            editor.getIo().toast.show(Toast::Type::Info, translate("Restored"), {});
        return SceneTransition{};
    };
    if (isPack) {
        const store::Pack pack = store::readPack(entry.path);
        return {pack.getTitle(), translate("pack, {}", formatPackCredit(pack)), restore,
                pack.isInArchive ? Icon::Zip : Icon::Folder};
    }
    const store::LevelFile file = readLevelFile(entry.path);
    return {getDisplayName(file), std::move(levelSubtitle), restore, Icon::Warning,
            [level = file.level] { return level; }};
}

// Returns each directory from which a level or a pack can have been deleted, before its subdirectories.
std::vector<std::filesystem::path> listLibraryDirectories(const store::GamePaths& paths) {
    std::vector<std::filesystem::path> directories;
    for (const std::filesystem::path& root : {paths.getUserLevelDirectory(), paths.gameLevels})
        io::walkLevelDirectories(root, [&](io::DirectoryListing& listing) {
            directories.push_back(listing.directory);
            std::erase_if(listing.subdirectories, [](const std::filesystem::path& directory) {
                return io::isArchive(directory) || directory.filename() == store::skinDirectoryName;
            });
            return true;
        });
    return directories;
}

SceneTransition openDeletedItems(LibraryEditor& editor, const std::filesystem::path& packDirectory) {
    const store::GamePaths& paths = editor.getServices().paths;
    PickerContent content{
        .title = translate("DELETED ITEMS"),
        .note = std::string{translate("They are kept until you restore them, and are never exported.")},
        .prompt = translate("restore"),
        .emptyText = translate("Nothing has been deleted.")};
    std::set<std::filesystem::path> listedPaths; // a pack's trash includes that of its `levels` subdirectory
    for (const std::filesystem::path& directory :
         packDirectory.empty() ? listLibraryDirectories(paths) : std::vector{packDirectory}) {
        const std::vector<store::TrashEntry> entries = store::listTrash(directory);
        if (entries.empty()) continue;
        const std::string subtitle = translate("level, from {}", store::readPack(directory).getTitle());
        for (const store::TrashEntry& entry : entries)
            if (listedPaths.insert(entry.path).second)
                content.items.push_back(
                    {.loadItem = std::bind_front(makeDeletedItem, std::ref(editor), entry, subtitle)});
    }
    return PushScene{createItemPickerScene(editor.getIo(), std::move(content))};
}

} // namespace

Command makeDeletedItemsCommand(LibraryEditor& editor, const std::filesystem::path& packDirectory) {
    return {std::string{translate("Deleted items")}, translate("get back what you deleted"),
            [&editor, packDirectory] { return openDeletedItems(editor, packDirectory); }};
}

} // namespace tankcity::ui
