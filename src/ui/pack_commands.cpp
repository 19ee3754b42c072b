#include "tankcity/ui/pack_commands.hpp"

#include "tankcity/io/virtual_files.hpp"
#include "tankcity/store/pack_editing.hpp"
#include "tankcity/store/pack_export.hpp"
#include "tankcity/store/pack_scan.hpp"
#include "tankcity/ui/details_layout.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/pack_view.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/scenes/job.hpp"
#include "tankcity/ui/scenes/text_prompt.hpp"

#include <ranges>

namespace tankcity::ui {
namespace {

namespace fs = std::filesystem;

struct ReportParagraph {
    std::string text;
    Color color;
    int maxLineCount;
};

// Returns a header with `icon` and `title`, which is translated, above paragraphs of a user's text.
DialogHeader makeReportHeader(Icon icon, Color color, std::string_view title,
                              std::vector<ReportParagraph> paragraphs) {
    constexpr int titleHeight = 16;
    constexpr int gap = 4;
    int height = titleHeight;
    for (const ReportParagraph& paragraph : paragraphs)
        height += std::min(render::countLines(paragraph.text, DialogHeader::width), paragraph.maxLineCount) *
                      textLineHeight +
                  gap;
    return {height, [=, paragraphs = std::move(paragraphs)](DrawList& list, const Rect& bounds) {
                list.drawSprite(getIconSprite(icon), bounds.getTopLeft() + Point{0, 2});
                drawText(list, bounds.getTopLeft() + Point{12, 2}, title,
                         {Font::Bold, color, Align::Left, bounds.width - 12});
                Rect rest = removeTop(bounds, titleHeight);
                for (const ReportParagraph& paragraph : paragraphs)
                    rest = removeTop(rest,
                                     gap + drawParagraph(list, getFirstLines(rest, paragraph.maxLineCount),
                                                         paragraph.text, makeUserTextStyle(paragraph.color)));
            }};
}

std::string formatOmittedFiles(const std::vector<fs::path>& files) {
    std::string names;
    for (const fs::path& file : files) names = joinListItems(names, formatPath(file.filename()));
    return translatePlural("{} file was left out: {}", "{} files were left out: {}", files.size(), names);
}

ScenePtr createExportDialog(SceneIo io, const store::PackExport& result, const store::Pack& previous) {
    std::vector<ReportParagraph> paragraphs{
        {translate("{} (version {})", formatPath(result.file.filename()), result.version), colors::yellow, 2},
        {translate("in {}", formatPath(result.file.parent_path())), colors::steel, 3}};
    if (result.version != getDisplayVersion(previous))
        paragraphs.push_back(
            {translate("The pack has changed since version {:.12}, so its version was raised.",
                       getDisplayVersion(previous)),
             colors::sky, 3});
    if (!result.omittedFiles.empty())
        paragraphs.push_back({formatOmittedFiles(result.omittedFiles), colors::orange, 3});
    const auto openDirectory = [directory = result.file.parent_path()] { return OpenDirectory{directory}; };
    return createDialogScene(
        io, std::string{translate("Send this file to a friend, who drops it on the game's window.")},
        {{.label = {markTranslatable("OPEN ITS FOLDER")}, .getTransition = openDirectory},
         {{markTranslatable("DONE")}}},
        makeReportHeader(Icon::Tick, colors::mint, translate("EXPORTED"), std::move(paragraphs)));
}

// Returns the level that `error` is about, or else an empty path. It reads no level.
fs::path findLevelOfError(const fs::path& directory, const FileError& error) {
    for (const store::LevelFile& file : store::listPack(directory).files)
        if (error.getFile() == file.getPath()) return file.getPath();
    return {};
}

// Runs on a job's thread, so only its result uses `editor`.
CommandHandler runExportJob(LibraryEditor& editor, const fs::path& directory, const store::GamePaths& paths) {
    try {
        const store::Pack previous = store::readPack(directory);
        store::PackExport result = exportPack(directory, paths);
        return [&editor, previous, result = std::move(result),
                hasManifestChanged = store::readPack(directory) != previous]() -> SceneTransition {
            editor.getServices().achievements.unlock(match::Achievement::ExportPack);
            PushScene dialog{createExportDialog(editor.getIo(), result, previous)};
            if (!hasManifestChanged) return dialog;
            editor.requestRescan(); // before the dialog, so that the scene below it shows the new version
            editor.deferTransition(std::move(dialog));
            return {};
        };
    } catch (const FileError& error) {
        return
            [&editor, message = error.getShortMessage(), invalidLevel = findLevelOfError(directory, error)] {
                editor.requestRescan(invalidLevel);
                return PushScene{createDialogScene(editor.getIo(), {}, {{{markTranslatable("OK")}}},
                                                   makeReportHeader(Icon::Warning, colors::salmon,
                                                                    translate("CANNOT BE EXPORTED"),
                                                                    {{message, colors::silver, 6}}))};
            };
    }
}

// Runs on a job's thread, so only its result uses `editor`. Throws FileError.
CommandHandler runCopyJob(LibraryEditor& editor, const fs::path& directory, const store::GamePaths& paths,
                          const std::string& title, const PackHandler& onCreated) {
    return [&editor, onCreated, copy = store::copyPack(directory, paths, title)] {
        editor.requestRescan(copy);
        return onCreated(copy);
    };
}

// Returns false on failure.
bool deletePack(LibraryEditor& editor, const fs::path& directory, std::string_view title) {
    const bool isDeleted = editor.applyChange(translate("The pack cannot be deleted"), [&] {
        editor.pushUndoStep(translate("Undo delete"), translate("Deleting {}", title),
                            [entry = store::moveToTrash(directory)] { return restoreFromTrash(entry); });
        return fs::path{};
    });
    if (isDeleted) reportDeletion(editor.getIo(), title);
    return isDeleted;
}

} // namespace

SceneTransition askForNewPack(LibraryEditor& editor, const PackHandler& onCreated) {
    const auto onAccept = [&editor, onCreated](const std::string& title) {
        const LibraryServices& services = editor.getServices();
        fs::path directory;
        if (editor.applyChange(translate("The pack cannot be made"), [&] {
                return directory = store::createPack(services.paths, title,
                                                     services.settings.getSettings().authorName);
            }))
            editor.deferTransition(onCreated(directory));
    };
    return PushScene{createTextPromptScene(
        editor.getIo(), {std::string{translate("The new pack's title")}, {}, maxPackTitleLength}, onAccept)};
}

SceneTransition askForPackCopy(LibraryEditor& editor, const store::Pack& pack, const PackHandler& onCreated) {
    const auto onAccept = [&editor, directory = pack.directory, onCreated](const std::string& title) {
        editor.deferTransition(startJob(editor.getIo(), translate("The pack cannot be made"),
                                        std::bind_front(runCopyJob, std::ref(editor), directory,
                                                        editor.getServices().paths, title, onCreated)));
    };
    return PushScene{createTextPromptScene(editor.getIo(),
                                           {std::string{translate("The title of your copy")},
                                            translate("{} copy", pack.getTitle()), maxPackTitleLength},
                                           onAccept)};
}

Command makeDeletePackCommand(LibraryEditor& editor, const store::Pack& pack,
                              const std::function<void()>& onDeleted) {
    const auto run = [&editor, directory = pack.directory, onDeleted] {
        const std::string title = store::readPack(directory).getTitle();
        const auto onConfirm = [&editor, directory, title, onDeleted] {
            if (deletePack(editor, directory, title) && onDeleted) onDeleted();
        };
        return PushScene{createDialogScene(
            editor.getIo(),
            std::string{translate("You can get it back from Deleted items, in the list's menu.")},
            {{{markTranslatable("KEEP IT")}}, {{markTranslatable("DELETE THE PACK")}, onConfirm}},
            makeReportHeader(Icon::Trash, colors::salmon, translate("DELETE THIS PACK?"),
                             {{title, colors::yellow, 2}}))};
    };
    const bool isWholeArchive = pack.isInArchive && io::isArchive(pack.directory);
    return enableIf(editor.canEditPack(isWholeArchive ? pack.directory.parent_path() : pack.directory),
                    {std::string{translate("Delete the pack")}, translate("move it to Deleted items"), run});
}

void reportDeletion(SceneIo io, std::string_view name) {
    io.toast.show(Toast::Type::Report,
                  io.input.activeDevice == DeviceType::Keyboard ? translate("Deleted. Ctrl+Z brings it back")
                                                                : translate("Deleted. Undo brings it back"),
                  std::string{name});
}

Command makeExportCommand(LibraryEditor& editor, const fs::path& packDirectory) {
    const auto run = [&editor, packDirectory] {
        return startJob(
            editor.getIo(), translate("CANNOT BE EXPORTED"),
            std::bind_front(runExportJob, std::ref(editor), packDirectory, editor.getServices().paths));
    };
    return {std::string{translate("Export as a zip")}, translate("make one file to send"), run};
}

} // namespace tankcity::ui
