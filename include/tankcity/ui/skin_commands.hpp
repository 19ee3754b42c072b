#pragma once

#include "tankcity/ui/background_job.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/skin_editing.hpp"
#include "tankcity/ui/skin_library.hpp"

#include <deque>

namespace tankcity::ui {

// The skin that a skin screen shows.
struct SkinTarget {
    std::filesystem::path parentDirectory; // a pack's, or the data directory
    std::string title;                     // users' text
    bool isEditable = false;
    std::filesystem::path templateDirectory;
    std::vector<std::filesystem::path> downloadDirectories;
};

// The skin screen's commands. Each queues a step, which opens a scene or runs in the background, so that a
// dialog's callback can make one. The scenes refer to this object.
class SkinCommands {
public:
    SkinCommands(SceneIo io, SkinLibraryPtr library, const SkinTarget& target, const LoadedSkin& skin)
        : io_(io), library_(std::move(library)), target_(target), skin_(skin) {}

    // One of `slot` and `file` may be null.
    void openItemMenu(const render::SkinSlot* slot, const SkinFile* file);
    void openSkinMenu();

    void chooseSpriteToRecolor();
    void chooseBuiltInSound(const render::SkinSlot& slot);

    // With a null `slot`, the file's name or else the player selects one.
    void askForFile(const render::SkinSlot* slot);
    bool addPastedFiles(std::string_view text, const render::SkinSlot* slot); // false if it names no file
    void addFile(const std::filesystem::path& file, const render::SkinSlot* slot);

    void removeFile(const std::filesystem::path& file);
    void restoreLastFile();
    void exportTemplate();

    // Runs the next step, unless a job is running. Call it only while the skin screen is the top scene.
    SceneTransition update();

    bool isBusy() const { return job_.isRunning() || !steps_.empty(); }

    // Returns a value once after each change to the files: the slot that it affected, or null.
    std::optional<const render::SkinSlot*> pollChange() { return std::exchange(change_, std::nullopt); }

private:
    using Step = CommandHandler;

    // A follow-up precedes the other queued steps, such as the rest of several dropped files.
    void queueFollowUp(Step step) { steps_.push_front(std::move(step)); }

    // `work` runs on another thread. `onSuccess` runs on this one.
    void queueJob(std::function<void()> work, Step onSuccess);
    void queueEdit(const render::SkinSlot* slot, std::string_view successTitle, std::string detail,
                   std::function<void(const std::filesystem::path&)> editDirectory);

    void openDialog(std::string question, std::vector<DialogOption> options);
    void askForPath(const render::SkinSlot* slot, const std::string& initialText);
    void recolorSprite(const render::SkinSlot& slot);
    void saveSprite(const render::SkinSlot& slot, const render::Image& image);
    void copyFile(const std::filesystem::path& file, const render::SkinSlot& slot,
                  SourcePolicy policy = SourcePolicy::Copy);
    void askForSlot(const std::filesystem::path& file, SourcePolicy policy);
    void openDirectory(const std::filesystem::path& directory);
    bool checkEditable() const;

    // A problem of the whole skin is listed as a file with the path of its directory.
    bool isSkinDirectory(const std::filesystem::path& path) const;

    SceneIo io_;
    SkinLibraryPtr library_;
    const SkinTarget& target_;
    const LoadedSkin& skin_;
    std::deque<Step> steps_;
    BackgroundJob job_;
    std::optional<const render::SkinSlot*> change_;
};

} // namespace tankcity::ui
