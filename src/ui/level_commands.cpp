#include "tankcity/ui/level_commands.hpp"

#include "tankcity/io/files.hpp"
#include "tankcity/store/file_naming.hpp"
#include "tankcity/store/pack_editing.hpp"
#include "tankcity/ui/level_launcher.hpp"
#include "tankcity/ui/level_paste.hpp"
#include "tankcity/ui/level_row_view.hpp"
#include "tankcity/ui/pack_commands.hpp"
#include "tankcity/ui/pack_view.hpp"
#include "tankcity/ui/scenes/item_picker.hpp"
#include "tankcity/ui/scenes/text_prompt.hpp"

namespace tankcity::ui {
namespace {

namespace fs = std::filesystem;

constexpr int maxLevelNameLength = 40;

bool isEditableLevel(const LibraryEditor& editor, const store::LevelFile& file) {
    return file.level && editor.canEditLevel(file.getPath());
}

fs::path renameLevelFile(const fs::path& path, std::string_view newName) {
    store::renameLevel({{path}}, newName);
    return path;
}

// Pushes a step that is refused once the level at `path` has changed, so that no later edit is lost. It
// compares content, since undoing a later step restores that, and not the modification time.
void pushLevelUndoStep(LibraryEditor& editor, std::string_view label, std::string description,
                       const fs::path& path, LibraryEditor::Change revert) {
    editor.pushUndoStep(
        label, std::move(description), [expected = readLevelFile(path), revert = std::move(revert)] {
            const store::LevelFile current = readLevelFile(expected.getPath());
            if (current.error) throw FileError{*current.error};
            if (!expected.level || *current.level != *expected.level ||
                current.authorTime != expected.authorTime)
                throw FileError{expected.getPath(), {}, translate("the level has been edited since")};
            return revert();
        });
}

void pushNewFileUndoStep(LibraryEditor& editor, std::string_view label, const fs::path& path) {
    pushLevelUndoStep(editor, label, translate("Adding {}", getDisplayName(readLevelFile(path))), path,
                      [path] {
                          store::deleteLevel(path);
                          return fs::path{};
                      });
}

// The copy is named `newName`. Throws FileError.
fs::path addLevelCopy(LibraryEditor& editor, const store::LevelFile& file, const fs::path& directory,
                      std::string_view newName) {
    fs::path copy = copyLevel(file, directory, newName);
    pushNewFileUndoStep(editor, translate("Undo copy"), copy);
    return copy;
}

// Throws FileError.
fs::path moveLevel(LibraryEditor& editor, const store::LevelFile& file, const fs::path& directory) {
    fs::path copy = copyLevel(file, directory, file.level->name);
    pushLevelUndoStep(editor, translate("Undo move"), translate("Moving {}", getDisplayName(file)), copy,
                      [copy, entry = store::deleteLevel(file.getPath())] {
                          fs::path original = restoreLevel(entry);
                          store::deleteLevel(copy);
                          return original;
                      });
    return copy;
}

// The legend scene saves a pasted grid as a new file among the loose levels. Returns its path in `directory`.
// Throws FileError.
fs::path movePastedGrid(const fs::path& path, const fs::path& directory) {
    const store::LevelFile file = readLevelFile(path);
    if (!file.level) return path;
    // A grid without a name has read as its file's stem.
    const bool isUnnamed = file.level->name == formatPath(path.stem()) &&
                           file.level->name.starts_with(store::makeFileStem(pastedLevelName));
    const std::string_view name = isUnnamed ? pastedLevelName : std::string_view{file.level->name};
    if (path.parent_path() == directory) return isUnnamed ? renameLevelFile(path, name) : path;
    fs::path copy = copyLevel(file, directory, name);
    io::removeFile(path);
    return copy;
}

SceneTransition openTransferPicker(LibraryEditor& editor, const store::LevelFile& file, Transfer transfer) {
    const auto transferTo = [&editor, file, transfer](const fs::path& directory) {
        if (transferLevel(editor, file, directory, transfer)) {
            editor.requestRescan(); // the cursor stays among the levels that the player is choosing from
            editor.getIo().toast.show(Toast::Type::Info, translate("Added to the pack"),
                                      store::readPack(directory).getTitle());
        }
        return SceneTransition{};
    };
    const bool isCopy = transfer == Transfer::Copy;
    PickerContent content{.title = isCopy ? translate("COPY TO A PACK") : translate("MOVE TO A PACK"),
                          .note = std::string{translate("It becomes the last level of the pack.")},
                          .prompt = isCopy ? translate("copy") : translate("move")};
    const fs::path sourceDirectory = store::findPackDirectory(file.getPath());
    for (const store::Pack& pack : listEditablePacks(editor.getServices().paths))
        if (pack.directory != sourceDirectory)
            content.items.push_back(
                {pack.getTitle(), formatPackCredit(pack),
                 [transferTo, directory = pack.directory] { return transferTo(directory); }});
    content.items.push_back({std::string{translate("A new pack")}, std::string{translate("Give it a title")},
                             [&editor, transferTo] { return askForNewPack(editor, transferTo); },
                             Icon::Plus});
    return PushScene{createItemPickerScene(editor.getIo(), std::move(content))};
}

} // namespace

store::LevelFile readLevelFile(const fs::path& path) {
    store::LevelFile file{{path}};
    file.read();
    return file;
}

Command makeEditCommand(LibraryEditor& editor, const store::LevelFile& file) {
    return {std::string{translate("Edit")}, translate("open it in the editor"),
            [&editor, path = file.getPath()] { return openLevelEditor(editor, {path}); },
            editor.getIo().prompts.makeGlyph(UiAction::Edit).label};
}

Command makeRenameCommand(LibraryEditor& editor, const store::LevelFile& file) {
    const auto rename = [&editor, path = file.getPath(),
                         oldName = file.level ? file.level->name : ""](const std::string& name) {
        if (name != oldName && editor.applyChange(translate("The level cannot be renamed"),
                                                  [&] { return renameLevelFile(path, name); }))
            pushLevelUndoStep(editor, translate("Undo rename"), translate("Renaming {}", oldName), path,
                              [=] { return renameLevelFile(path, oldName); });
    };
    const auto run = [&editor, rename, name = file.level ? file.level->name : ""] {
        return PushScene{createTextPromptScene(
            editor.getIo(), {std::string{translate("The level's new name")}, name, maxLevelNameLength},
            rename)};
    };
    return enableIf(isEditableLevel(editor, file),
                    {std::string{translate("Rename")}, translate("give it another name"), run});
}

Command makeDuplicateCommand(LibraryEditor& editor, const store::LevelFile& file) {
    const auto run = [&editor, file] {
        editor.applyChange(translate("The level cannot be copied"), [&] {
            return addLevelCopy(editor, file, store::findPackDirectory(file.getPath()),
                                formatText("{} (2)", file.level->name));
        });
        return SceneTransition{};
    };
    return enableIf(isEditableLevel(editor, file),
                    {std::string{translate("Duplicate")}, translate("add a copy beside it"), run});
}

Command makeDeleteLevelCommand(LibraryEditor& editor, const store::LevelFile& file) {
    const auto run = [&editor, path = file.getPath(), name = getDisplayName(file)] {
        const auto deleteLevel = [&] {
            editor.pushUndoStep(translate("Undo delete"), translate("Deleting {}", name),
                                [entry = store::deleteLevel(path)] { return restoreLevel(entry); });
            return fs::path{};
        };
        if (editor.applyChange(translate("The level cannot be deleted"), deleteLevel))
            reportDeletion(editor.getIo(), name);
        return SceneTransition{};
    };
    return enableIf(editor.canEditLevel(file.getPath()),
                    {std::string{translate("Delete")}, translate("move it to Deleted items"), run});
}

Command makeCopyCodeCommand(LibraryEditor& editor, const store::LevelFile& file) {
    const auto run = [&editor, file] {
        copyShareCode(file, editor.getServices().clipboard, editor.getIo().toast);
        return SceneTransition{};
    };
    return enableIf(file.level != nullptr, {std::string{translate("Copy its code")},
                                            translate("copy it as one line for a chat"), run, "Ctrl+C"});
}

Command makeTransferCommand(LibraryEditor& editor, const store::LevelFile& file, Transfer transfer) {
    const auto run = [&editor, file, transfer] { return openTransferPicker(editor, file, transfer); };
    if (transfer == Transfer::Copy)
        return enableIf(file.level != nullptr, {std::string{translate("Copy to a pack")},
                                                translate("add a copy to your pack"), run});
    return enableIf(isEditableLevel(editor, file),
                    {std::string{translate("Move to a pack")}, translate("move it into your pack"), run});
}

bool transferLevel(LibraryEditor& editor, const store::LevelFile& file, const fs::path& directory,
                   Transfer transfer) {
    return editor.applyChange(translate("The level cannot be added"), [&] {
        return transfer == Transfer::Copy ? addLevelCopy(editor, file, directory, file.level->name)
                                          : moveLevel(editor, file, directory);
    });
}

SceneTransition openLevelEditor(LibraryEditor& editor, OpenEditor request) {
    editor.clearUndoSteps(); // the player would take an undo after it to be about the level that was edited
    editor.requestRescan();
    return request;
}

SceneTransition pasteClipboardLevel(LibraryEditor& editor, const fs::path& directory,
                                    std::span<const store::LevelFile> knownFiles, LegendOutcome outcome,
                                    const std::function<SceneTransition(const fs::path&)>& onAdded) {
    const std::string text = editor.getServices().clipboard.readText();
    const auto onLegendSaved = [&editor, directory, onAdded](fs::path path) {
        editor.applyChange(translate("The level cannot be added"),
                           [&] { return path = movePastedGrid(path, directory); });
        pushNewFileUndoStep(editor, translate("Undo paste"), path);
        return onAdded(path);
    };
    if (std::optional<LegendRequest> request = findPastedLegendRequest(text))
        return askForLegend(editor.getIo(), editor.getServices().paths, std::move(*request), outcome,
                            onLegendSaved);
    const std::optional<PastedLevel> pasted = pasteLevel(text, directory, knownFiles, editor.getIo().toast);
    if (!pasted) return {};
    if (pasted->isNew) pushNewFileUndoStep(editor, translate("Undo paste"), pasted->file);
    return onAdded(pasted->file);
}

} // namespace tankcity::ui
