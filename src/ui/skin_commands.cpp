#include "tankcity/ui/skin_commands.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/ui/scenes/skin_picker.hpp"
#include "tankcity/ui/scenes/skin_recolor.hpp"
#include "tankcity/ui/scenes/text_prompt.hpp"
#include "tankcity/ui/skin_file_picker.hpp"
#include "tankcity/ui/skin_template.hpp"

namespace tankcity::ui {
namespace {

using render::SkinSlot;

constexpr int maxPastedPathLength = 1000;

std::vector<const SkinSlot*> filterSlots(std::span<const SkinSlot> slots, auto isIncluded) {
    std::vector<const SkinSlot*> result;
    for (const SkinSlot& slot : slots)
        if (isIncluded(slot)) result.push_back(&slot);
    return result;
}

// Returns every sound, or the sprites that have the size of `file`. Throws FileError if there is none.
std::vector<const SkinSlot*> listCandidateSlots(const render::SkinCodec& codec,
                                                const std::filesystem::path& file) {
    if (getSkinFileType(file) == SkinFileType::Sound)
        return filterSlots(render::getSoundSlots(), [](const SkinSlot& /*slot*/) { return true; });
    try {
        const Size size = codec.readPngSize(readSkinBytes(file, maxSkinImageBytes));
        std::vector<const SkinSlot*> slots = filterSlots(
            render::getSpriteSlots(), [&](const SkinSlot& slot) { return slot.getImageSize() == size; });
        if (slots.empty())
            throw FormatError{
                translate("no sprite is {}x{} pixels (the template has each size)", size.width, size.height)};
        return slots;
    } catch (const FormatError& error) {
        throw FileError{file, std::nullopt, error.what()};
    }
}

// The "error:" of a compiler diagnostic is left out.
std::string formatSkinError(const FileError& error) {
    return formatText("{}: {}", formatFileLocation(error.getFile().filename(), error.getLocation()),
                      error.getMessage());
}

} // namespace

SceneTransition SkinCommands::update() {
    try {
        if (!job_.isRunning() && !steps_.empty()) {
            const Step step = std::move(steps_.front());
            steps_.pop_front();
            return step();
        }
        if (const CommandHandler handleResult = job_.pollResult()) return handleResult();
    } catch (const FileError& error) {
        io_.toast.showError(translate("That did not work"), formatSkinError(error));
    } catch (const std::runtime_error& error) {
        io_.toast.showError(translate("That did not work"), error.what());
    }
    return {};
}

void SkinCommands::queueJob(std::function<void()> work, Step onSuccess) {
    queueFollowUp([this, work = std::move(work), onSuccess = std::move(onSuccess)] {
        job_.start([work, onSuccess] {
            work();
            return onSuccess;
        });
        return SceneTransition{};
    });
}

void SkinCommands::queueEdit(const SkinSlot* slot, std::string_view successTitle, std::string detail,
                             std::function<void(const std::filesystem::path&)> editDirectory) {
    if (!checkEditable()) return;
    queueJob(std::bind_front(std::move(editDirectory), findSkinDirectory(target_.parentDirectory)),
             [this, slot, successTitle, detail = std::move(detail)] {
                 change_ = slot;
                 io_.audio.play(SoundEffect::MenuSelect);
                 io_.toast.showInfo(successTitle, detail);
                 return SceneTransition{};
             });
}

bool SkinCommands::checkEditable() const {
    if (!target_.isEditable)
        io_.toast.showError(translate("This skin is read-only"),
                            std::string{translate("Make a copy of the pack to change it.")});
    return target_.isEditable;
}

bool SkinCommands::isSkinDirectory(const std::filesystem::path& path) const {
    return path == findSkinDirectory(target_.parentDirectory);
}

void SkinCommands::openDialog(std::string question, std::vector<DialogOption> options) {
    queueFollowUp([this, question = std::move(question), options = std::move(options)] {
        return PushScene{createDialogScene(io_, question, options)};
    });
}

void SkinCommands::openItemMenu(const SkinSlot* slot, const SkinFile* file) {
    if (!checkEditable()) return;
    if (file != nullptr && isSkinDirectory(file->metadata.path)) return openSkinMenu();
    std::vector<DialogOption> options;
    if (slot != nullptr) {
        if (slot->isSprite())
            options.push_back({{markTranslatable("RECOLOUR")}, [this, slot] { recolorSprite(*slot); }});
        else
            options.push_back(
                {{markTranslatable("USE ONE OF THE GAME'S")}, [this, slot] { chooseBuiltInSound(*slot); }});
        if (slot->isSprite() && file == nullptr)
            options.push_back({{markTranslatable("COPY IT TO PAINT OVER")},
                               [this, slot] { saveSprite(*slot, library_->getImage(*slot, skin_)); }});
        options.push_back({{markTranslatable("USE A FILE")}, [this, slot] { askForFile(slot); }});
    }
    const std::filesystem::path path = file != nullptr ? file->metadata.path : std::filesystem::path{};
    if (file != nullptr && !file->problem.empty() && getSkinFileType(path) != SkinFileType::Other)
        options.push_back({{markTranslatable("SAY WHAT IT REPLACES")},
                           [this, path] { askForSlot(path, SourcePolicy::Rename); }});
    if (file != nullptr)
        options.push_back({{markTranslatable("REMOVE")}, [this, path] { removeFile(path); }});
    openDialog(translate("Change {}:", slot != nullptr && file == nullptr ? std::string{slot->name}
                                                                          : formatPath(path.filename())),
               std::move(options));
}

void SkinCommands::openSkinMenu() {
    std::vector<DialogOption> options;
    if (target_.isEditable) {
        const std::filesystem::path directory = findSkinDirectory(target_.parentDirectory);
        options.push_back({{markTranslatable("ADD A FILE")}, [this] { askForFile(nullptr); }});
        if (!store::listTrash(directory).empty())
            options.push_back({{markTranslatable("RESTORE THE LAST FILE")}, [this] { restoreLastFile(); }});
        options.push_back(
            {{markTranslatable("OPEN THE SKIN'S FOLDER")}, [this, directory] { openDirectory(directory); }});
    }
    options.push_back({{markTranslatable("EXPORT THE TEMPLATE")}, [this] { exportTemplate(); }});
    openDialog({}, std::move(options));
}

void SkinCommands::chooseSpriteToRecolor() {
    queueFollowUp([this] {
        SkinSlotChoice choice{
            std::string{translate("Recolour which sprite?")},
            filterSlots(render::getSpriteSlots(), [](const SkinSlot& /*slot*/) { return true; })};
        return PushScene{createSkinPickerScene(io_, library_, std::move(choice),
                                               [this](const SkinSlot& slot) { recolorSprite(slot); })};
    });
}

void SkinCommands::recolorSprite(const SkinSlot& slot) {
    queueFollowUp([this, &slot] {
        return PushScene{
            createSkinRecolorScene(io_, slot, library_->getImage(slot, skin_),
                                   [this, &slot](const render::Image& image) { saveSprite(slot, image); })};
    });
}

void SkinCommands::saveSprite(const SkinSlot& slot, const render::Image& image) {
    queueEdit(&slot, translate("Saved in the skin"), formatText("{}.png", slot.name),
              [&codec = library_->getServices().codec, &slot, image](const std::filesystem::path& directory) {
                  saveSkinSprite(codec, directory, slot, image);
              });
}

void SkinCommands::copyFile(const std::filesystem::path& file, const SkinSlot& slot, SourcePolicy policy) {
    queueEdit(&slot, translate("Saved in the skin"),
              translate("{} now replaces {}.", formatPath(file.filename()), slot.name),
              [&codec = library_->getServices().codec, &slot, file,
               policy](const std::filesystem::path& directory) {
                  addSkinFile(codec, directory, slot, file, policy);
              });
}

void SkinCommands::chooseBuiltInSound(const SkinSlot& slot) {
    queueFollowUp([this, &slot] {
        std::vector<const SkinSlot*> slots = filterSlots(render::getSoundSlots(), [&](const SkinSlot& other) {
            return other.kind == slot.kind && !other.builtInFileName.empty() && &other != &slot;
        });
        slots.insert(slots.begin(), nullptr);
        SkinSlotChoice choice{translate("What plays as {}?", slot.name), std::move(slots), nullptr,
                              [this, &slot] { askForFile(&slot); }};
        return PushScene{
            createSkinPickerScene(io_, library_, std::move(choice), [this, &slot](const SkinSlot& source) {
                copyFile(library_->getBuiltInSoundPath(source), slot);
            })};
    });
}

void SkinCommands::askForSlot(const std::filesystem::path& file, SourcePolicy policy) {
    queueFollowUp([this, file, policy] {
        SkinSlotChoice choice{translate("What does {:.14} replace?", formatPath(file.filename())),
                              listCandidateSlots(library_->getServices().codec, file),
                              findNearestSlot(getSlotsFor(getSkinFileType(file)), normalizeSlotName(file))};
        return PushScene{createSkinPickerScene(
            io_, library_, std::move(choice),
            [this, file, policy](const SkinSlot& slot) { copyFile(file, slot, policy); })};
    });
}

void SkinCommands::askForFile(const SkinSlot* slot) {
    queueFollowUp([this, slot] {
        return PushScene{createSkinFilePickerScene(
            io_, {target_.downloadDirectories, slot,
                  [this, slot](const std::filesystem::path& file) { addFile(file, slot); },
                  [this, slot] { askForPath(slot, {}); }})};
    });
}

void SkinCommands::askForPath(const SkinSlot* slot, const std::string& initialText) {
    const auto onAccept = [this, slot](const std::string& text) {
        if (!addPastedFiles(text, slot)) askForPath(slot, text);
    };
    queueFollowUp([this, initialText, onAccept] {
        return PushScene{createTextPromptScene(
            io_, {std::string{translate("Paste or type the file's path.")}, initialText, maxPastedPathLength},
            onAccept)};
    });
}

bool SkinCommands::addPastedFiles(std::string_view text, const SkinSlot* slot) {
    const std::vector<std::filesystem::path> files = listPastedMediaFiles(text);
    if (files.empty())
        io_.toast.showError(
            translate("That is not the path of a picture or a sound"),
            std::string{translate("Copy the file in your file manager, or drop it on this window.")});
    bool hasAddedFile = false;
    for (const std::filesystem::path& file : files) {
        if (io::isVirtualFile(file)) {
            addFile(file, slot);
            hasAddedFile = true;
        } else {
            io_.toast.showError(translate("That file was not found"), formatPath(file));
        }
    }
    return hasAddedFile;
}

void SkinCommands::addFile(const std::filesystem::path& file, const SkinSlot* slot) {
    if (!checkEditable()) return;
    steps_.emplace_back([this, file, namedSlot = slot != nullptr ? slot : findFileSlot(file)] {
        if (namedSlot != nullptr)
            copyFile(file, *namedSlot);
        else
            askForSlot(file, SourcePolicy::Copy);
        return SceneTransition{};
    });
}

void SkinCommands::removeFile(const std::filesystem::path& file) {
    if (isSkinDirectory(file)) return openSkinMenu();
    queueEdit(nullptr, translate("Removed from the skin"),
              translate("To restore {}, press Ctrl+Z or open the skin's menu.", formatPath(file.filename())),
              [file](const std::filesystem::path& /*directory*/) { store::moveToTrash(file); });
}

void SkinCommands::restoreLastFile() {
    const std::vector<store::TrashEntry> trash = store::listTrash(findSkinDirectory(target_.parentDirectory));
    if (trash.empty()) return io_.toast.showInfo(translate("No file has been removed or replaced"), {});
    queueEdit(findFileSlot(trash.front().path), translate("Restored"),
              formatPath(trash.front().path.filename()),
              [entry = trash.front()](const std::filesystem::path& directory) {
                  restoreSkinFile(directory, entry);
              });
}

void SkinCommands::exportTemplate() {
    const SkinServices& services = library_->getServices();
    queueJob(std::bind_front(exportSkinTemplate, services.codec, services.assetDirectory,
                             target_.templateDirectory),
             [this] { return OpenDirectory{target_.templateDirectory}; });
}

void SkinCommands::openDirectory(const std::filesystem::path& directory) {
    queueFollowUp([directory] { return OpenDirectory{directory}; });
}

} // namespace tankcity::ui
