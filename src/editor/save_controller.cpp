#include "tankcity/editor/save_controller.hpp"

#include "tankcity/level/level_names.hpp"
#include "tankcity/store/pack_editing.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/scenes/item_picker.hpp"
#include "tankcity/ui/scenes/text_prompt.hpp"

namespace tankcity::ui::editor {
namespace {

// Keeps the menu's heading within two lines, and a toast within one.
std::string truncateHeadingName(std::string_view name) {
    constexpr std::size_t maxLength = 24;
    const std::u32string codePoints = decodeUtf8Lossy(name);
    return codePoints.size() <= maxLength ? std::string{name}
                                          : encodeUtf8(codePoints.substr(0, maxLength - 3)) + "...";
}

} // namespace

void SaveController::save(const Callback& onSaved) {
    if (!state_->document.hasChangedOnDisk()) {
        writeDocument(&LevelDocument::save, onSaved);
        return;
    }
    const std::string fileName = formatPath(state_->document.getFile().value_or("").filename());
    pendingDialog_ = createDialogScene(
        io_, translate("Something else has written {} since it was opened here.", fileName),
        {{{markTranslatable("SAVE AS A NEW LEVEL")}, [this, onSaved] { saveAsNew(onSaved); }},
         {{markTranslatable("OVERWRITE IT")},
          [this, onSaved] { writeDocument(&LevelDocument::save, onSaved); }},
         {{markTranslatable("CANCEL")}}});
}

void SaveController::promptSaveIntoPack(const std::string& author) {
    const auto askForTitle = [this, author] {
        return PushScene{createTextPromptScene(
            io_, {std::string{translate("The new pack's title")}, std::string{translate("My pack")}},
            [this, author](const std::string& title) { saveIntoNewPack(title, author); })};
    };
    const auto saveIntoDirectory = [this](const std::filesystem::path& directory) {
        if (!directory.empty() && directory == state_->document.getDirectory())
            save();
        else
            saveInto(directory);
        return SceneTransition{};
    };
    PickerContent content{.title = translate("SAVE INTO A PACK"),
                          .note = std::string{translate("It becomes the last level of the pack.")},
                          .prompt = translate("save")};
    content.items.push_back({std::string{translate("A new pack")}, std::string{translate("Give it a title")},
                             askForTitle, Icon::Plus});
    for (const store::Pack& pack : store::listEditablePacks(paths_)) {
        if (pack.directory == state_->document.getDirectory()) content.initialIndex = content.items.size();
        content.items.push_back({pack.getTitle(), formatPath(pack.directory.filename() / ""),
                                 std::bind_front(saveIntoDirectory, pack.directory)});
    }
    content.items.push_back({std::string{translate("Your levels")}, std::string{translate("In no pack")},
                             std::bind_front(saveIntoDirectory, std::filesystem::path{})});
    pendingDialog_ = createItemPickerScene(io_, std::move(content));
}

void SaveController::saveInto(const std::filesystem::path& directory, const Callback& onSaved) {
    writeDocument(
        [&](LevelDocument& document, const store::GamePaths& paths) {
            const bool isCopy = document.getFile().has_value();
            document.saveInto(directory, paths);
            return isCopy ? SaveOutcome::SavedAsCopy : SaveOutcome::Saved;
        },
        onSaved);
}

void SaveController::saveIntoNewPack(const std::string& title, const std::string& author) {
    try {
        saveInto(store::createPack(paths_, title, author));
    } catch (const FileError& error) {
        reportSaveError(error, {});
    }
}

void SaveController::writeDocument(const SaveMethod& method, const Callback& onSaved) {
    SaveOutcome outcome{};
    try {
        outcome = method(state_->document, paths_);
    } catch (const FileError& error) {
        reportSaveError(error, onSaved);
        return;
    }
    io_.audio.play(SoundEffect::MenuSelect);
    achievements_.unlock(match::Achievement::SaveLevel);
    reportSave(outcome, onSaved);
}

void SaveController::reportSaveError(const FileError& error, const Callback& onSaved) {
    const LevelDocument& document = state_->document;
    std::vector<DialogOption> options{
        {{markTranslatable("KEEP EDITING")}},
        {{markTranslatable("SAVE AS A NEW LEVEL")}, [this, onSaved] { saveAsNew(onSaved); }}};
    if (!document.getDirectory().empty())
        options.push_back(
            {{markTranslatable("SAVE OUTSIDE THE PACK")}, [this, onSaved] { saveInto({}, onSaved); }});
    pendingDialog_ = createDialogScene(
        io_,
        document.getFile()
            ? translate("The level was not saved, but it is still here. The trouble with its file: {}.",
                        error.getMessage())
            : translate("The level was not saved, but it is still here. The trouble with its folder: {}.",
                        error.getMessage()),
        std::move(options));
    io_.audio.play(SoundEffect::MenuBack);
}

void SaveController::reportSave(SaveOutcome outcome, const Callback& onSaved) {
    const std::filesystem::path file = state_->document.getFile().value_or("");
    const std::string& packTitle = state_->document.getPackTitle();
    if (outcome == SaveOutcome::SavedInStandardForm) {
        // A dialog, because `onSaved` may exit the game before a toast is read.
        pendingDialog_ = createDialogScene(
            io_,
            translate("Saved as a new level, {}, in {}. The original is unchanged, since its layout or "
                      "encoding cannot hold these edits.",
                      formatPath(file.filename()),
                      packTitle.empty() ? translate("your levels folder") : std::string_view{packTitle}),
            {{{markTranslatable("OK")}, onSaved}});
        return;
    }
    const std::string fileName = truncateHeadingName(formatPath(file.filename()));
    if (outcome == SaveOutcome::SavedAsCopy)
        io_.toast.show(Toast::Type::Report, translate("Saved a copy: {}", fileName), {});
    else
        io_.toast.showInfo(translate("Saved {}", fileName), {});
    if (onSaved) onSaved();
}

void SaveController::confirmUnsavedChanges(const Callback& onConfirmed) {
    state_->document.checkSavedCopy();
    if (state_->document.isSaved()) {
        onConfirmed();
        return;
    }
    const auto discardChanges = [this, onConfirmed] {
        state_->discard();
        onConfirmed();
    };
    const std::string_view question =
        state_->document.isSavedCopyIntact()
            ? translate("This level has changes that are not saved.")
            : translate(
                  "This level's file was deleted or overwritten, so it has changes that are not saved.");
    pendingDialog_ =
        createDialogScene(io_, std::string{question},
                          {{{markTranslatable("SAVE THEM")}, [this, onConfirmed] { save(onConfirmed); }},
                           {{markTranslatable("THROW THEM AWAY")}, discardChanges},
                           {{markTranslatable("CANCEL")}}});
}

void SaveController::promptRestoreAutosave() {
    const std::optional<store::AutosaveStore::Entry> latest = autosaves_.findLatest();
    if (!latest) return;
    const auto restoreAutosave = [this, entry = *latest] {
        if (autosaves_.open(entry.id))
            state_ = std::make_shared<EditorState>(autosaves_, LevelDocument{entry.autosave}, entry.id);
        else
            io_.toast.showError(translate("That work was not brought back"),
                                std::string{translate("Another copy of Tank City has it open.")});
    };
    pendingDialog_ = createDialogScene(
        io_,
        translate("Work from {} was never saved: {}", formatDate(latest->autosave.timestamp),
                  level::translateDefaultName(latest->autosave.level.name)),
        {{{markTranslatable("BRING IT BACK")}, restoreAutosave},
         {{markTranslatable("ASK ME NEXT TIME")}},
         {{markTranslatable("THROW IT AWAY")}, [this, id = latest->id] { autosaves_.remove(id); }}});
}

std::string describeSaveDestination(const LevelDocument& document) {
    const std::string packTitle = truncateHeadingName(document.getPackTitle());
    if (const std::optional<std::filesystem::path> file = document.getFile())
        return packTitle.empty() ? translate("Saves to {}", formatPath(file->filename()))
                                 : translate("Saves to {} in {}",
                                             truncateHeadingName(formatPath(file->filename())), packTitle);
    return packTitle.empty() ? std::string{translate("Saves to a new file in your levels")}
                             : translate("Saves as the last level of {}", packTitle);
}

} // namespace tankcity::ui::editor
